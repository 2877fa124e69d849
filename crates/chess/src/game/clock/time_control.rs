//! The TimeControl tag, such as `40/5400+30:1800+30`, and what it gives a player.

use std::fmt;

use crate::game::ClockTime;

/// Never empty. Only the last period can last for the rest of the game; if it does not, it repeats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimeControl(Vec<Period>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Period {
    /// `None` for the rest of the game.
    pub moves: Option<u32>,
    pub seconds: u32,
    pub bonus: Bonus,
}

/// Seconds for each move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Bonus {
    #[default]
    None,
    Increment(u32),
    /// The clock waits this long before it runs.
    Delay(u32),
}

impl TimeControl {
    pub const PRESETS: [&str; 9] = [
        "40/5400+30:1800+30",
        "5400+30",
        "40/7200:1800",
        "3600+30",
        "3600+5d",
        "1500+10",
        "900+10",
        "300+3",
        "180+2",
    ];

    pub(super) fn new(periods: Vec<Period>) -> Option<Self> {
        let (_, earlier) = periods.split_last()?;
        let sound = earlier.iter().all(|period| period.moves.is_some())
            && periods.iter().all(|period| period.moves != Some(0));
        sound.then_some(Self(periods))
    }

    /// Reads the tag. PGN has no form for a delay, so that is an increment with a `d` after it.
    pub fn parse(text: &str) -> Option<Self> {
        Self::new(text.split(':').map(Period::parse).collect::<Option<_>>()?)
    }

    pub fn in_pgn(&self) -> String {
        let spelled = |period: &Period| {
            let moves = period.moves.map(|moves| format!("{moves}/")).unwrap_or_default();
            let bonus = match period.bonus {
                Bonus::None => String::new(),
                Bonus::Increment(seconds) => format!("+{seconds}"),
                Bonus::Delay(seconds) => format!("+{seconds}d"),
            };
            format!("{moves}{}{bonus}", period.seconds)
        };
        Vec::from_iter(self.0.iter().map(spelled)).join(":")
    }

    pub fn first_allowance(&self) -> ClockTime {
        ClockTime::from_seconds(self.0[0].seconds)
    }

    /// What a clock shows at the start. Tournament clocks give the first move its increment beforehand.
    pub fn starting_time(&self) -> ClockTime {
        let increment = if let Bonus::Increment(seconds) = self.0[0].bonus { seconds } else { 0 };
        self.first_allowance() + ClockTime::from_seconds(increment)
    }

    /// The number of the move that ends the period in which this move is made.
    pub fn control_move_from(&self, number: u32) -> Option<u32> {
        self.period_of(number).1
    }

    pub fn is_control_move(&self, number: u32) -> bool {
        self.control_move_from(number) == Some(number)
    }

    /// What a player gains by completing a move: its increment, and at a control the next period.
    pub fn gain_after(&self, number: u32) -> ClockTime {
        let increment = match self.period_of(number).0.bonus {
            Bonus::Increment(seconds) => seconds,
            Bonus::None | Bonus::Delay(_) => 0,
        };
        let next = self.period_of(number.saturating_add(1)).0.seconds;
        let period = if self.is_control_move(number) { next } else { 0 };
        ClockTime::from_seconds(increment.saturating_add(period))
    }

    pub fn delay_of(&self, number: u32) -> ClockTime {
        match self.period_of(number).0.bonus {
            Bonus::Delay(seconds) => ClockTime::from_seconds(seconds),
            Bonus::None | Bonus::Increment(_) => ClockTime::ZERO,
        }
    }

    /// With the number of the period's last move.
    fn period_of(&self, number: u32) -> (Period, Option<u32>) {
        let mut end = 0_u32;
        for &period in &self.0 {
            let Some(moves) = period.moves else { return (period, None) };
            end = end.saturating_add(moves);
            if number <= end {
                return (period, Some(end));
            }
        }
        let last = self.0[self.0.len() - 1];
        let beyond = last.moves.and_then(|moves| (number - end).checked_next_multiple_of(moves));
        (last, beyond.and_then(|beyond| end.checked_add(beyond)))
    }
}

impl Period {
    fn parse(text: &str) -> Option<Self> {
        let (moves, time) = match text.split_once('/') {
            Some((moves, time)) => (Some(moves.parse().ok()?), time),
            None => (None, text),
        };
        let (seconds, extra) = time.split_once(['+', 'd']).unwrap_or((time, "0"));
        let kind = if time.contains('d') { Bonus::Delay } else { Bonus::Increment };
        let extra = extra.strip_suffix('d').unwrap_or(extra).parse().ok()?;
        Some(Self { moves, seconds: seconds.parse().ok()?, bonus: Bonus::of(kind, extra) })
    }
}

impl Bonus {
    pub fn of(kind: fn(u32) -> Self, seconds: u32) -> Self {
        if seconds == 0 { Self::None } else { kind(seconds) }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let said_once =
            self.0.len() > 1 && self.0.windows(2).all(|pair| pair[0].bonus == pair[1].bonus);
        for (index, period) in self.0.iter().enumerate() {
            // Translators: A time control must read back when it is typed, with the words marked “typed in a time control”.
            let mut text = match period.seconds {
                seconds if seconds % 60 == 0 => tr!("{minutes} min", minutes = seconds / 60),
                seconds => tr!("{seconds} s", seconds),
            };
            if let Some(moves) = period.moves {
                text =
                    tr!("{n} move in {time}" | "{n} moves in {time}" % moves as usize, time = text);
            }
            if index > 0 {
                text = format!(", {}", tr!("then {period}", period = text));
            }
            f.write_str(&text)?;
            let comma = if said_once { "," } else { "" };
            match period.bonus {
                _ if said_once && index + 1 < self.0.len() => {}
                Bonus::None => {}
                Bonus::Increment(seconds) => {
                    write!(f, "{comma} + {}", tr!("{seconds} s", seconds))?
                }
                Bonus::Delay(seconds) => {
                    write!(f, "{comma} + {}", tr!("{seconds} s delay", seconds))?
                }
            }
        }
        Ok(())
    }
}
