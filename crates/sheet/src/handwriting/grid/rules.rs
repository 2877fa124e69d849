//! Finds the evenly spaced rules between the rows, and follows them across the page.
//!
//! They are followed together, like the teeth of a comb, so one that is hidden by writing or
//! bent by a fold goes where its neighbours go.

use super::segments::{STRIP, Segment, Segments, middle_of};
use crate::handwriting::cell_picture::quantile;

/// The distances between rules that are looked for, in pixels.
const PITCHES: std::ops::Range<f32> = 12.0..160.0;
const FEWEST_RULES: usize = 7;
/// So many strips without rules may lie between two blocks.
const WIDEST_GAP: usize = 4;

pub struct Rules {
    first_strip: usize,
    /// From the top down, each rule's height in each strip.
    pub heights: Vec<Vec<f32>>,
    /// How many segments lie on the rules, less half of those that are missing.
    pub support: f32,
}

impl Rules {
    pub fn find(segments: &Segments) -> Option<Self> {
        let runs = segments
            .strips
            .iter()
            .enumerate()
            .filter_map(|(strip, found)| Some((strip, best_run(found)?)));
        let mut runs = Vec::from_iter(runs);
        runs.sort_by(|(_, a), (_, b)| b.0.total_cmp(&a.0));
        let followed =
            runs.iter().take(6).map(|(strip, (_, run))| Self::trace(segments, *strip, run));
        let mut best = followed
            .filter(|rules| rules.heights[0].len() >= 4)
            .max_by(|a, b| a.support.total_cmp(&b.support))?;
        for _ in 0..2 {
            best.add_rules_below(segments);
            best.heights.reverse();
        }
        Some(best)
    }

    /// From the middle of the first strip to that of the last.
    pub fn extent(&self) -> (f32, f32) {
        (middle_of(self.first_strip), middle_of(self.first_strip + self.heights[0].len() - 1))
    }

    pub fn height_at(&self, rule: usize, x: f32) -> f32 {
        let (heights, strips) = (&self.heights[rule], (x - self.extent().0) / STRIP as f32);
        let left = (strips as usize).min(heights.len() - 2);
        heights[left] + (heights[left + 1] - heights[left]) * (strips - left as f32)
    }

    fn trace(segments: &Segments, start: usize, run: &[Segment]) -> Self {
        let (mut columns, left_support) = sweep(run, -1.0, segments.strips[..start].iter().rev());
        let (right, right_support) = sweep(run, 1.0, segments.strips[start + 1..].iter());
        let first_strip = start - columns.len();
        columns.reverse();
        columns.push(run.iter().map(|segment| segment.y).collect());
        columns.extend(right);
        let heights = (0..run.len())
            .map(|rule| columns.iter().map(|column| column[rule]).collect())
            .collect();
        Self { first_strip, heights, support: left_support + right_support }
    }

    /// Adds those that a fold or a higher row kept out of the run, and two more in case their rules are too faint.
    fn add_rules_below(&mut self, segments: &Segments) {
        let mut unruled = 0;
        while unruled < super::UNRULED_ROWS && self.heights.len() < 2 * super::MOST_ROWS {
            let (last, back) = (self.heights.len() - 1, 4);
            let step = |strip: usize| {
                (self.heights[last][strip] - self.heights[last - back][strip]) / back as f32
            };
            let expected = Vec::from_iter(
                self.heights[last].iter().enumerate().map(|(strip, y)| y + step(strip)),
            );
            let misses = expected.iter().enumerate().filter_map(|(strip, &y)| {
                Some(
                    nearest(
                        &segments.strips[self.first_strip + strip],
                        y,
                        step(strip).abs() * 0.35,
                    )?
                    .y - y,
                )
            });
            let misses = Vec::from_iter(misses);
            let shift = quantile(&misses, 0.5);
            let is_ruled = 2 * misses.iter().filter(|&miss| (miss - shift).abs() < 3.0).count()
                > expected.len();
            self.heights
                .push(expected.iter().map(|y| if is_ruled { y + shift } else { *y }).collect());
            unruled = if is_ruled { 0 } else { unruled + 1 };
        }
    }
}

fn nearest(segments: &[Segment], y: f32, reach: f32) -> Option<Segment> {
    let near = segments[segments.partition_point(|segment| segment.y < y - reach)..]
        .iter()
        .take_while(|segment| segment.y <= y + reach);
    near.min_by(|a, b| (a.y - y).abs().total_cmp(&(b.y - y).abs())).copied()
}

/// The best series of evenly spaced segments in a strip, with its score. Those that are missing are filled in.
fn best_run(segments: &[Segment]) -> Option<(f32, Vec<Segment>)> {
    let score = |run: &[Segment]| {
        run.iter()
            .map(|segment| if segment.cover > 0.0 { segment.cover - 0.4 } else { -0.45 })
            .sum::<f32>()
    };
    let pairs = segments.iter().enumerate().flat_map(|(index, first)| {
        segments[index + 1..].iter().take(4).map(move |second| [*first, *second])
    });
    let runs = pairs
        .filter(|[first, second]| PITCHES.contains(&(second.y - first.y)))
        .map(|pair| run_from(pair, segments));
    runs.filter(|run| run.len() >= FEWEST_RULES)
        .map(|run| (score(&run), run))
        .max_by(|a, b| a.0.total_cmp(&b.0))
}

fn run_from(pair: [Segment; 2], segments: &[Segment]) -> Vec<Segment> {
    let (mut run, mut last, mut pitch) = (Vec::from(pair), pair[1], pair[1].y - pair[0].y);
    while let Some((rows, next)) = (1..=3).find_map(|rows| {
        Some((rows, nearest(segments, last.y + pitch * rows as f32, pitch * 0.2)?))
    }) {
        let step = (next.y - last.y) / rows as f32;
        run.extend((1..rows).map(|row| Segment {
            y: last.y + step * row as f32,
            cover: 0.0,
            ..last
        }));
        run.push(next);
        // In perspective, the rows get wider or narrower down the page.
        (last, pitch) = (next, 0.7 * pitch + 0.3 * step);
    }
    run
}

/// The heights of the rules in each further strip, as far as they go, and their support.
fn sweep<'a>(
    run: &[Segment],
    direction: f32,
    strips: impl Iterator<Item = &'a Vec<Segment>>,
) -> (Vec<Vec<f32>>, f32) {
    let around = |values: &[Option<f32>], rule: usize, reach: usize| {
        let near = Vec::from_iter(
            values[rule.saturating_sub(reach)..]
                .iter()
                .take(reach + 1 + rule.min(reach))
                .flatten()
                .copied(),
        );
        (!near.is_empty()).then(|| quantile(&near, 0.5))
    };
    let own_slopes = Vec::from_iter(run.iter().map(|segment| Some(segment.slope)));
    let mut slopes =
        Vec::from_iter((0..run.len()).map(|rule| around(&own_slopes, rule, 3).unwrap_or(0.0)));
    let mut heights = Vec::from_iter(run.iter().map(|segment| segment.y));
    let pitch = (heights[run.len() - 1] - heights[0]) / (run.len() - 1) as f32;
    let (mut columns, mut support, mut gap) = (Vec::new(), 0.0, 0);
    for strip in strips {
        for (y, slope) in heights.iter_mut().zip(&slopes) {
            *y += slope * direction * STRIP as f32;
        }
        let reach = (3.5 + gap as f32).min(pitch * 0.25);
        let misses = Vec::from_iter(heights.iter().map(|&y| Some(nearest(strip, y, reach)?.y - y)));
        let found = misses.iter().flatten().count();
        if 5 * found >= 2 * run.len() {
            for (rule, miss) in misses.iter().enumerate() {
                let usual = around(&misses, rule, 3)
                    .or_else(|| around(&misses, rule, run.len()))
                    .unwrap_or(0.0);
                heights[rule] += miss.filter(|miss| (miss - usual).abs() < 2.0).unwrap_or(usual);
                slopes[rule] += 0.4 * usual * direction / ((gap + 1) * STRIP) as f32;
            }
            support += found as f32 - 0.5 * (run.len() - found) as f32;
            gap = 0;
        } else {
            gap += 1;
        }
        columns.push(heights.clone());
        if gap > WIDEST_GAP {
            break;
        }
    }
    columns.truncate(columns.len() - gap);
    (columns, support)
}
