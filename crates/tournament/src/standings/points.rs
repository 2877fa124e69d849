//! Points, counted exactly.

use std::fmt;
use std::ops::AddAssign;

/// In quarters, which a draw against a half score gives to Sonneborn-Berger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u64);

impl Points {
    pub fn of_halves(halves: u32) -> Self {
        Self(2 * u64::from(halves))
    }

    pub(super) fn times_halves(self, halves: u32) -> Self {
        Self(self.0 * u64::from(halves) / 2)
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
