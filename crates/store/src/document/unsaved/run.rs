//! Long lists of places, written briefly.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// One number, or the first and the last of several in a row: `[3, [10, 99999]]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Run {
    One(usize),
    Several([usize; 2]),
}

impl Run {
    pub fn all_of(numbers: impl IntoIterator<Item = usize>) -> Vec<Self> {
        let mut runs: Vec<Self> = Vec::new();
        for number in numbers {
            match runs.last_mut().filter(|last| last.numbers().end() + 1 == number) {
                Some(last) => *last = Self::Several([*last.numbers().start(), number]),
                None => runs.push(Self::One(number)),
            }
        }
        runs
    }

    pub fn numbers(self) -> RangeInclusive<usize> {
        match self {
            Self::One(number) => number..=number,
            Self::Several([first, last]) => first..=last,
        }
    }
}
