//! The ruled part of a page as a mesh, with the places at which something divides its rows.

use super::rules::Rules;
use super::segments::{STRIP, Segments};
use crate::handwriting::cell_picture::quantile;
use scorebook_vision::{Point, Quad};

/// Each rule is kept as so many straight pieces.
const PIECES: usize = 48;
/// In pixels: how far a divider may stray from a straight line.
const SLACK: f32 = 4.0;

#[derive(Clone)]
pub struct Table {
    /// From the top down, and each from left to right.
    rules: Vec<Vec<Point>>,
    /// Upright rules, and places where the level ones break off, as shares of the width. It starts with 0 and ends with 1.
    pub dividers: Vec<f32>,
}

/// The upright lines of a page in perspective: their slants change evenly from left to right.
#[derive(Clone, Copy)]
struct Slant {
    middle: Point,
    at_the_middle: f32,
    change: f32,
}

impl Slant {
    /// Where the upright through a point crosses the middle row.
    fn foot_of(self, point: Point) -> f32 {
        let offset = point - self.middle;
        self.middle.x + (offset.x - self.at_the_middle * offset.y) / (1.0 + self.change * offset.y)
    }

    fn x_at(self, foot: f32, y: f32) -> f32 {
        foot + (self.at_the_middle + self.change * (foot - self.middle.x)) * (y - self.middle.y)
    }

    /// The one under which most points stand above each other.
    fn fitting(points: &[Point], middle: Point, size: Point) -> Self {
        let sharpness = |slant: &Self, bin: f32| {
            let mut counts = vec![0.0_f32; (2.0 * size.x / bin) as usize + 2];
            for &point in points {
                let place = (slant.foot_of(point) - middle.x + size.x) / bin;
                if let Some([left, right]) =
                    counts.get_mut(place as usize..).and_then(|rest| rest.first_chunk_mut())
                {
                    *left += 1.0 - place.fract();
                    *right += place.fract();
                }
            }
            counts.windows(2).map(|pair| (pair[0] + pair[1]).powi(2)).sum::<f32>()
        };
        let mut best = Self { middle, at_the_middle: 0.0, change: 0.0 };
        for (step, steps) in [(0.02, 13), (0.004, 5)] {
            let (around, bin) = (best, (step * size.y / 3.0).max(2.0));
            let mut most = sharpness(&best, bin);
            for (first, second) in (-steps..=steps)
                .flat_map(|first| (-steps..=steps).map(move |second| (first, second)))
            {
                let at_the_middle = around.at_the_middle + step * first as f32;
                let slant = Self {
                    middle,
                    at_the_middle,
                    change: around.change + step * second as f32 / size.x,
                };
                let found = sharpness(&slant, bin);
                if found > most {
                    (best, most) = (slant, found);
                }
            }
        }
        best
    }
}

impl Table {
    /// `level` has the segments along the rules, and `upright` those across them.
    pub fn around(rules: &Rules, level: &Segments, upright: &Segments) -> Self {
        let ((left, right), last) = (rules.extent(), rules.heights.len() - 1);
        let (margin, middle_x) = (1.6 * STRIP as f32, (left + right) / 2.0);
        let is_inside = |point: &Point| {
            (left - margin..right + margin).contains(&point.x)
                && (rules.height_at(0, point.x)..rules.height_at(last, point.x)).contains(&point.y)
        };
        let crossings = Vec::from_iter(
            upright.middles().map(|point| level.of_the_picture(point)).filter(is_inside),
        );
        let ends = Vec::from_iter((1..last).flat_map(|rule| ends_of(rule, rules, level, margin)));
        let (top, bottom) = (rules.height_at(0, middle_x), rules.height_at(last, middle_x));
        let size = Point::new(right - left + 2.0 * margin, bottom - top);
        let slant = Slant::fitting(
            &[&crossings[..], &ends].concat(),
            Point::new(middle_x, (top + bottom) / 2.0),
            size,
        );

        let feet =
            |points: &[Point]| Vec::from_iter(points.iter().map(|&point| slant.foot_of(point)));
        let mut dividers = clusters(feet(&crossings), 0.45 * size.y / STRIP as f32);
        for end in clusters(feet(&ends), 0.5 * last as f32) {
            if dividers.iter().all(|other| (other - end).abs() > 2.0 * SLACK) {
                dividers.push(end);
            }
        }
        // Where the picture cuts the table off, nothing marks its edge.
        for (edge, outward) in [(left, -1.0), (right, 1.0)] {
            if dividers.iter().all(|divider| (divider - edge) * outward < -0.9 * STRIP as f32) {
                dividers.push(edge + outward * STRIP as f32 * 0.7);
            }
        }
        dividers.sort_by(f32::total_cmp);
        let (first, width) = (dividers[0], dividers[dividers.len() - 1] - dividers[0]);
        let height = |x: f32| (rules.height_at(last, x) - rules.height_at(0, x)).max(1.0);
        let growth = (height(right) / height(left)).powf(width / (right - left));
        let point = |rule: usize, piece: usize| {
            let foot = first + width * foreshortened(piece as f32 / PIECES as f32, growth);
            let x = (0..3).fold(foot, |x, _| slant.x_at(foot, rules.height_at(rule, x)));
            level.in_the_picture(Point::new(x, rules.height_at(rule, x)))
        };
        Self {
            rules: mesh(last, point),
            dividers: dividers
                .iter()
                .map(|divider| foreshortened((divider - first) / width, growth.recip()))
                .collect(),
        }
    }

    /// Even rows between four corners. `marks` are the middles of all segments in the picture.
    pub fn between(corners: &Quad, rows: usize, marks: &[Point]) -> Self {
        let point = |rule: usize, piece: usize| {
            corners.in_perspective(piece as f32 / PIECES as f32, rule as f32 / rows as f32)
        };
        let width = corners.width();
        let foot_of = |&mark: &Point| {
            let upright =
                |share| (corners.in_perspective(share, 0.0), corners.in_perspective(share, 1.0));
            let (mut low, mut high) = (0.0, 1.0);
            for _ in 0..12 {
                let (top, bottom) = upright((low + high) / 2.0);
                *(if (bottom - top).cross(mark - top) < 0.0 { &mut low } else { &mut high }) =
                    (low + high) / 2.0;
            }
            let [a, b, c, d] = corners.0;
            ((b - a).cross(mark - a) > 0.0 && (d - c).cross(mark - c) > 0.0).then_some(low * width)
        };
        let found = clusters(
            marks.iter().filter_map(foot_of).collect(),
            0.4 * corners.height() / STRIP as f32,
        );
        let inner = found
            .into_iter()
            .map(|foot| foot / width)
            .filter(|share| (0.015..0.985).contains(share));
        let mut dividers = Vec::from_iter(inner.chain([0.0, 1.0]));
        dividers.sort_by(f32::total_cmp);
        Self { rules: mesh(rows, point), dividers }
    }

    pub fn upside_down(&self) -> Self {
        let rules =
            self.rules.iter().rev().map(|rule| rule.iter().rev().copied().collect()).collect();
        Self { rules, dividers: self.dividers.iter().rev().map(|divider| 1.0 - divider).collect() }
    }

    pub fn scaled(mut self, factor: f32) -> Self {
        for point in self.rules.iter_mut().flatten() {
            *point = *point * factor;
        }
        self
    }

    pub fn rows(&self) -> usize {
        self.rules.len() - 1
    }

    /// The height of a row, as a share of the width.
    pub fn pitch(&self) -> f32 {
        let whole = self.part(0..self.rows(), (0.0, 1.0));
        whole.height() / self.rows() as f32 / whole.width()
    }

    /// Some rows, between two shares of the width.
    pub fn part(&self, rows: std::ops::Range<usize>, (left, right): (f32, f32)) -> Quad {
        let at = |rule: usize, share: f32| {
            let piece = ((share * PIECES as f32) as usize).min(PIECES - 1);
            self.rules[rule][piece]
                .towards(self.rules[rule][piece + 1], share * PIECES as f32 - piece as f32)
        };
        Quad([at(rows.start, left), at(rows.start, right), at(rows.end, right), at(rows.end, left)])
    }
}

/// Where a share of the paper's width is seen, if its right edge looks `growth` times as high as its left.
fn foreshortened(share: f32, growth: f32) -> f32 {
    share * growth / (1.0 - share + share * growth)
}

fn mesh(rows: usize, point: impl Fn(usize, usize) -> Point) -> Vec<Vec<Point>> {
    (0..=rows).map(|rule| (0..=PIECES).map(|piece| point(rule, piece)).collect()).collect()
}

/// Where the long pieces of a rule start and stop.
fn ends_of(rule: usize, rules: &Rules, level: &Segments, margin: f32) -> Vec<Point> {
    const BRIDGED: usize = 6;
    let (left, right) = rules.extent();
    let columns = (left - margin) as usize..(right + margin) as usize;
    let ruled =
        Vec::from_iter(columns.filter(|&x| level.is_ruled_at(x, rules.height_at(rule, x as f32))));
    let pieces = ruled.chunk_by(|a, b| b - a <= BRIDGED).filter(|piece| piece.len() > STRIP);
    let ends = pieces
        .flat_map(|piece| [piece[0], piece[piece.len() - 1]])
        .filter(|&x| x > 1 && x + 2 < level.width);
    ends.map(|x| Point::new(x as f32, rules.height_at(rule, x as f32))).collect()
}

/// The places at which enough of the values lie close together.
fn clusters(mut values: Vec<f32>, enough: f32) -> Vec<f32> {
    values.sort_by(f32::total_cmp);
    let mut found = Vec::new();
    loop {
        let crowd = |first: usize| {
            first..values.partition_point(|value| *value <= values[first] + 2.0 * SLACK)
        };
        let largest = (0..values.len()).map(crowd).max_by_key(|crowd| crowd.len());
        let Some(crowd) = largest.filter(|crowd| crowd.len() as f32 >= enough.max(3.0)) else {
            return found;
        };
        let middle = quantile(&values[crowd], 0.5);
        values.retain(|value| (value - middle).abs() > 2.0 * SLACK);
        found.push(middle);
    }
}
