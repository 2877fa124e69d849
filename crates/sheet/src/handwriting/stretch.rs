//! Finds where a run of good values starts and ends, past the odd bad one.

use std::ops::Range;

/// The run of values with the largest sum. It starts at the first unless it `may_start_late`.
pub fn best_stretch(values: impl Iterator<Item = f32>, may_start_late: bool) -> Range<usize> {
    let (mut best, mut most, mut start, mut sum) = (0..0, 0.0, 0, 0.0);
    for (index, value) in values.enumerate() {
        if may_start_late && sum <= 0.0 {
            (start, sum) = (index, 0.0);
        }
        sum += value;
        if sum > most {
            (best, most) = (start..index + 1, sum);
        }
    }
    best
}
