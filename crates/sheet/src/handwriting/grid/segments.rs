//! Finds short straight pieces of the thin lines that run one way across a picture.

use image::GrayImage;
use rayon::prelude::*;

use scorebook_vision::Point;

/// The picture is searched in upright strips of this width. Over so short a way a curved rule is straight.
pub const STRIP: usize = BUNDLE * BUNDLES;
/// So many columns are added up before any slope is tried.
const BUNDLE: usize = 5;
const BUNDLES: usize = 8;
/// In pixels for each strip.
const STEEPEST: i32 = 9;
/// Handwriting seldom runs straight for more of a strip's width.
const LEAST_COVER: f32 = 0.58;

#[derive(Clone, Copy)]
pub struct Segment {
    /// In the middle of its strip.
    pub y: f32,
    pub slope: f32,
    /// The share of the strip's width that it covers.
    pub cover: f32,
}

/// A picture turned by an angle, with what runs from left to right in it.
pub struct Segments {
    /// The direction in the picture of this one's x.
    along: Point,
    origin: Point,
    pub width: usize,
    height: usize,
    /// How much each pixel looks like part of a thin dark line, column by column.
    ridges: Vec<u8>,
    /// For each strip, from the top down.
    pub strips: Vec<Vec<Segment>>,
}

/// The angle by which most edges lean from the upright or the level, up to 45° either way.
pub fn lean(picture: &GrayImage) -> f32 {
    let grey = |x, y| f32::from(picture[(x, y)].0[0]);
    let mut sum = Point::default();
    for y in (2..picture.height().saturating_sub(2)).step_by(3) {
        for x in (2..picture.width().saturating_sub(2)).step_by(3) {
            let mut gradient = Point::default();
            for (step, weight) in [(0, 1.0), (1, 3.0), (2, 4.0), (3, 3.0), (4, 1.0)] {
                let (column, row) = (x + step - 2, y + step - 2);
                let across =
                    grey(x + 2, row) + grey(x + 1, row) - grey(x - 1, row) - grey(x - 2, row);
                let down = grey(column, y + 2) + grey(column, y + 1)
                    - grey(column, y - 1)
                    - grey(column, y - 2);
                gradient = gradient + Point::new(across, down) * weight;
            }
            // At four times their angle, edges that meet square point the same way.
            if gradient.length() > 80.0 {
                let doubled = |p: Point| Point::new(p.x * p.x - p.y * p.y, 2.0 * p.x * p.y);
                sum = sum + doubled(doubled(gradient * gradient.length().recip()));
            }
        }
    }
    sum.y.atan2(sum.x) / 4.0
}

impl Segments {
    pub fn find(picture: &GrayImage, angle: f32) -> Self {
        let (along, size) = (
            Point::new(angle.cos(), angle.sin()),
            Point::new(picture.width() as f32, picture.height() as f32),
        );
        let extent = |x: f32, y: f32| (x.abs() * size.x + y.abs() * size.y).round() as usize;
        let (width, height) = (extent(along.x, along.y), extent(along.y, along.x));
        let mut found = Self {
            along,
            origin: Point::default(),
            width,
            height,
            ridges: Vec::new(),
            strips: Vec::new(),
        };
        found.origin =
            size * 0.5 - found.in_the_picture(Point::new(width as f32, height as f32) * 0.5);
        found.ridges =
            (0..width).into_par_iter().flat_map_iter(|x| found.ridges_in(picture, x)).collect();
        found.strips = found
            .ridges
            .par_chunks_exact(STRIP * height)
            .map(|strip| segments_in(strip, height))
            .collect();
        found
    }

    pub fn in_the_picture(&self, Point { x, y }: Point) -> Point {
        self.origin + self.along * x + Point::new(-self.along.y, self.along.x) * y
    }

    pub fn of_the_picture(&self, point: Point) -> Point {
        let offset = point - self.origin;
        Point::new(offset.x * self.along.x + offset.y * self.along.y, self.along.cross(offset))
    }

    /// The middle of each segment, in the picture.
    pub fn middles(&self) -> impl Iterator<Item = Point> {
        self.strips.iter().enumerate().flat_map(move |(strip, segments)| {
            segments
                .iter()
                .map(move |segment| self.in_the_picture(Point::new(middle_of(strip), segment.y)))
        })
    }

    /// Whether a line passes within two pixels above or below a point.
    pub fn is_ruled_at(&self, x: usize, y: f32) -> bool {
        let rows = (y as usize).saturating_sub(2)..(y as usize + 3).min(self.height);
        x < self.width && rows.into_iter().any(|row| self.ridges[x * self.height + row] > 127)
    }

    fn ridges_in(&self, picture: &GrayImage, x: usize) -> Vec<u8> {
        /// Lines are darker than the paper by this share at least, and count in full at the second.
        const CONTRAST: (f32, f32) = (0.015, 0.045);
        let grey_at = |y: usize| {
            let point = self.in_the_picture(Point::new(x as f32 + 0.5, y as f32 + 0.5));
            let is_inside = (0.0..picture.width() as f32).contains(&point.x)
                && (0.0..picture.height() as f32).contains(&point.y);
            if is_inside { point.grey_in(picture) } else { 0.0 }
        };
        let (grey, mut ridges) =
            (Vec::from_iter((0..self.height).map(grey_at)), vec![0; self.height]);
        for (ridge, near) in ridges.iter_mut().skip(4).zip(grey.windows(9)) {
            let paper = near[0].max(near[2]).min(near[6].max(near[8]));
            // Only the core of a thick stroke counts, or handwriting would join up into lines.
            if near[4] < paper && near[4] <= near[2] && near[4] <= near[6] {
                let contrast = (paper - near[4]) / (paper + 30.0);
                *ridge = (255.0 * (contrast - CONTRAST.0) / (CONTRAST.1 - CONTRAST.0)) as u8;
            }
        }
        ridges
    }
}

pub fn middle_of(strip: usize) -> f32 {
    (strip as f32 + 0.5) * STRIP as f32
}

fn segments_in(strip: &[u8], height: usize) -> Vec<Segment> {
    let reach = STEEPEST as usize;
    let mut bundles = vec![vec![0_u16; height + 2 * reach]; BUNDLES];
    for (index, column) in strip.chunks_exact(height).enumerate() {
        for (sum, &ridge) in bundles[index / BUNDLE][reach..].iter_mut().zip(column) {
            *sum += u16::from(ridge);
        }
    }
    // For each row the best sum, and the first and last rise that gives it.
    let mut best = vec![(0, 0, 0); height];
    for rise in -STEEPEST..=STEEPEST {
        let mut sums = vec![0; height];
        for (index, bundle) in bundles.iter().enumerate() {
            let offset = rise as f32 * ((index as f32 + 0.5) / BUNDLES as f32 - 0.5);
            for (sum, part) in
                sums.iter_mut().zip(&bundle[(reach as f32 + offset).round() as usize..])
            {
                *sum += part;
            }
        }
        for (best, sum) in best.iter_mut().zip(sums) {
            if sum >= best.0 {
                *best = (sum, if sum > best.0 { rise } else { best.1 }, rise);
            }
        }
    }
    let (mut segments, mut y) = (Vec::new(), 0);
    while y < height {
        let (sum, near) = (best[y].0, &best[y.saturating_sub(4)..height.min(y + 5)]);
        let cover = f32::from(sum) / (255 * STRIP) as f32;
        if cover >= LEAST_COVER && near.iter().all(|other| other.0 <= sum) {
            let thickness = best[y..].iter().take(4).take_while(|other| other.0 == sum).count();
            let (_, first, last) = best[y + thickness / 2];
            segments.push(Segment {
                y: y as f32 + thickness as f32 / 2.0,
                slope: (first + last) as f32 / (2 * STRIP) as f32,
                cover,
            });
            y += 4;
        }
        y += 1;
    }
    segments
}
