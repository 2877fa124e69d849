//! A reading of a chess clock, as it is stored, shown and written by hand.

use std::fmt;
use std::ops::{Add, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ClockTime(u32);

impl ClockTime {
    pub const ZERO: Self = Self(0);

    pub const fn from_seconds(seconds: u32) -> Self {
        Self(seconds)
    }

    pub fn seconds(self) -> u32 {
        self.0
    }

    /// The value of `%clk`. Fractions of a second are dropped.
    pub(in crate::game) fn from_pgn(text: &str) -> Option<Self> {
        // Nearly all have this form, and a long game has thousands.
        if let &[
            hours @ b'0'..=b'9',
            b':',
            a @ b'0'..=b'5',
            b @ b'0'..=b'9',
            b':',
            c @ b'0'..=b'5',
            d @ b'0'..=b'9',
        ] = text.as_bytes()
        {
            let digits = [hours, a, b, c, d].into_iter().zip([3600, 600, 60, 10, 1]);
            return Some(Self(
                digits.map(|(digit, seconds)| u32::from(digit - b'0') * seconds).sum(),
            ));
        }
        let whole = text.split('.').next().filter(|whole| whole.contains(':'))?;
        Self::readings(whole).pop()
    }

    pub(in crate::game) fn in_pgn(self) -> String {
        format!("{}:{:02}:{:02}", self.0 / 3600, self.0 / 60 % 60, self.0 % 60)
    }

    /// What a text can mean, longest first: `1:29` is h:mm or m:ss, and `89` is minutes.
    pub fn readings(text: &str) -> Vec<Self> {
        let number = |(index, part): (usize, &str)| {
            let value = part.bytes().all(|byte| byte.is_ascii_digit()).then(|| part.parse::<u32>());
            let value = value?.ok().filter(|_| part.len() <= 3)?;
            (index == 0 || (value < 60 && part.len() == 2)).then_some(value)
        };
        let parts: Option<Vec<u32>> = text.split(':').enumerate().map(number).collect();
        let all = match *parts.unwrap_or_default() {
            [minutes] => vec![minutes * 60],
            [a, b] if a < 10 && a + b > 0 => vec![a * 3600 + b * 60, a * 60 + b],
            [minutes, seconds] => vec![minutes * 60 + seconds],
            [hours, minutes, seconds] => vec![hours * 3600 + minutes * 60 + seconds],
            _ => Vec::new(),
        };
        all.into_iter().map(Self).collect()
    }

    /// The same for a time that a person has typed, since many write `1.29` for `1:29`.
    pub fn typed_readings(text: &str) -> Vec<Self> {
        Self::readings(&text.trim().replace('.', ":"))
    }

    /// Whether a word among moves is a time. A bare number there is a move number.
    pub fn is_written(word: &str) -> bool {
        word.contains(':') && !Self::readings(word).is_empty()
    }

    /// "1 h 29 min"
    pub fn in_words(self) -> String {
        let (hours, minutes, seconds) = (self.0 / 3600, self.0 / 60 % 60, self.0 % 60);
        let parts = [
            (hours > 0).then(|| tr!("{hours} h", hours)),
            (minutes > 0).then(|| tr!("{minutes} min", minutes)),
            (seconds > 0 || self.0 == 0).then(|| tr!("{seconds} s", seconds)),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(" ")
    }
}

/// `1:26:00` or `4:55`.
impl fmt::Display for ClockTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            3600.. => f.write_str(&self.in_pgn()),
            _ => write!(f, "{}:{:02}", self.0 / 60, self.0 % 60),
        }
    }
}

impl Add for ClockTime {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// Stops at zero, as a clock does.
impl Sub for ClockTime {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}
