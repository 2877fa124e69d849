//! Points, counted exactly.

use std::fmt;
use std::iter::Sum;
use std::ops::AddAssign;

/// In quarters, which a draw against a half score gives to Sonneborn-Berger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u64);

impl Points {
    pub fn of_halves(halves: u32) -> Self {
        Self(2 * u64::from(halves))
    }

    /// Whole and half points up to 999, as `3`, `0.5` or `0,5`.
    pub fn parse(text: &str) -> Option<Self> {
        let halves = 2.0 * text.trim().replace(',', ".").parse::<f32>().ok()?;
        let fits = halves.fract() == 0.0 && (0.0..2000.0).contains(&halves);
        fits.then(|| Self::of_halves(halves as u32))
    }

    pub(super) fn of_count(count: usize) -> Self {
        Self(4 * count as u64)
    }

    /// Exact for whole and half points.
    pub(super) fn times(self, other: Self) -> Self {
        Self(self.0 * other.0 / 4)
    }

    pub(super) fn quarters(self) -> u64 {
        self.0
    }

    /// `14.5`, for programs.
    pub fn decimal(self) -> String {
        format!("{}{}", self.0 / 4, ["", ".25", ".5", ".75"][(self.0 % 4) as usize])
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self(all.map(|points| points.0).sum())
    }
}

/// `14½`, for people.
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fraction = ["", "¼", "½", "¾"][(self.0 % 4) as usize];
        match self.0 {
            1..4 => f.write_str(fraction),
            quarters => write!(f, "{}{fraction}", quarters / 4),
        }
    }
}
