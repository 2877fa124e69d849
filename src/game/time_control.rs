//! The TimeControl tag, such as `40/5400+30:1800+30`, and its meaning in words.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimeControl(Vec<Period>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Period {
    /// `None` for the rest of the game.
    moves: Option<u32>,
    seconds: u32,
    increment_seconds: u32,
}

impl TimeControl {
    pub fn parse(text: &str) -> Option<Self> {
        let periods: Vec<Period> = text.split(':').map(Period::parse).collect::<Option<_>>()?;
        // Only the last period can last for the rest of the game; `1:30` is a clock time.
        let bounded = periods.iter().rev().skip(1).all(|period| period.moves.is_some());
        bounded.then_some(Self(periods))
    }

    /// The number of the move that reaches the first time control.
    pub fn first_control_move(&self) -> Option<u32> {
        self.0.first()?.moves
    }
}

impl Period {
    fn parse(text: &str) -> Option<Self> {
        let (moves, time) = match text.split_once('/') {
            Some((moves, time)) => (Some(moves.parse().ok()?), time),
            None => (None, text),
        };
        let (seconds, increment) = time.split_once('+').unwrap_or((time, "0"));
        Some(Self {
            moves,
            seconds: seconds.parse().ok()?,
            increment_seconds: increment.parse().ok()?,
        })
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let same_increment =
            |pair: &[Period]| pair[0].increment_seconds == pair[1].increment_seconds;
        let said_once = self.0.len() > 1 && self.0.windows(2).all(same_increment);
        for (index, period) in self.0.iter().enumerate() {
            if index > 0 {
                f.write_str(", then ")?;
            }
            if let Some(moves) = period.moves {
                write!(f, "{moves} {} in ", if moves == 1 { "move" } else { "moves" })?;
            }
            match period.seconds {
                seconds if seconds % 60 == 0 => write!(f, "{} min", seconds / 60)?,
                seconds => write!(f, "{seconds} s")?,
            }
            if period.increment_seconds > 0 && (!said_once || index + 1 == self.0.len()) {
                let comma = if said_once { "," } else { "" };
                write!(f, "{comma} + {} s", period.increment_seconds)?;
            }
        }
        Ok(())
    }
}
