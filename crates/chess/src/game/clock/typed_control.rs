//! A time control as people write it: `90+30`, `40/90, 30, +30`, `G/60 d5`, `40 moves in 2 hours`.

use super::time_control::{Bonus, Period};
use crate::game::TimeControl;

/// A bare number from here on is seconds, as in PGN: `180+2` is blitz, and `150` is minutes.
const FEWEST_SECONDS: u32 = 180;

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Number(u32),
    /// So many seconds.
    Unit(u32),
    Moves,
    Plus,
    /// Starts a bonus that all periods have.
    With,
    Delay,
    Break,
}

impl TimeControl {
    pub fn from_typed(text: &str) -> Option<Self> {
        use Word::{Break, Delay, Moves, Number, Plus, Unit, With};
        if text.contains(':') {
            return Self::parse(text);
        }
        let words = words(&text.to_lowercase())?;
        let mut periods: Vec<Period> = Vec::new();
        let (mut moves, mut rest, mut for_all) = (None, words.as_slice(), false);
        while !rest.is_empty() {
            rest = match *rest {
                [Break | With, ..] => {
                    for_all = true;
                    &rest[1..]
                }
                [Number(count), Moves, ..] if moves.is_none() => {
                    moves = Some(count);
                    &rest[2..]
                }
                [Plus, Delay, ..] | [Moves, ..] => &rest[1..],
                [Plus, Number(seconds), Unit(1), Delay] | [Plus, Number(seconds), Delay] => {
                    give(&mut periods, Bonus::of(Bonus::Delay, seconds), for_all)?;
                    &[]
                }
                [Delay, Number(seconds), ..] | [Number(seconds), Unit(1), Delay] => {
                    give(&mut periods, Bonus::of(Bonus::Delay, seconds), true)?;
                    rest.get(3..).unwrap_or_default()
                }
                [Plus, Number(seconds), ..] => {
                    let delays = rest[2..].starts_with(&[Unit(1), Delay]);
                    let kind = if delays { Bonus::Delay } else { Bonus::Increment };
                    give(&mut periods, Bonus::of(kind, seconds), for_all)?;
                    &rest[2 + usize::from(rest.get(2) == Some(&Unit(1))) + usize::from(delays)..]
                }
                [Number(count), ..] => {
                    let (unit, length) = match rest.get(1) {
                        Some(&Unit(unit)) => (unit, 2),
                        _ => (if count < FEWEST_SECONDS { 60 } else { 1 }, 1),
                    };
                    let seconds = count.checked_mul(unit)?;
                    periods.push(Period { moves: moves.take(), seconds, bonus: Bonus::None });
                    for_all = false;
                    &rest[length..]
                }
                _ => return None,
            };
        }
        Self::new(periods).filter(|_| moves.is_none())
    }
}

fn give(periods: &mut [Period], bonus: Bonus, for_all: bool) -> Option<()> {
    let last = periods.len().checked_sub(1)?;
    periods[if for_all { 0 } else { last }..].iter_mut().for_each(|period| period.bonus = bonus);
    Some(())
}

fn in_english(word: &str) -> &str {
    // Translators: List every form that may be typed, in small letters and with spaces between.
    let lists = [
        ("h", tr!("typed in a time control" => "hour hours")),
        ("min", tr!("typed in a time control" => "minute minutes")),
        ("s", tr!("typed in a time control" => "second seconds")),
        ("/", tr!("typed in a time control" => "move moves")),
        ("with", tr!("typed in a time control" => "with")),
        ("d", tr!("typed in a time control" => "delay")),
        ("then", tr!("typed in a time control" => "then")),
        ("in", tr!("typed in a time control" => "in per and increment")),
    ];
    let found = lists.into_iter().find(|(_, own)| own.split(' ').any(|own| own == word));
    found.map_or(word, |(english, _)| english)
}

fn words(text: &str) -> Option<Vec<Word>> {
    let alike = |a: &char, b: &char| {
        (a.is_ascii_digit() && b.is_ascii_digit()) || (a.is_alphabetic() && b.is_alphabetic())
    };
    let mut words = Vec::new();
    for run in Vec::from_iter(text.chars()).chunk_by(alike).map(String::from_iter) {
        match in_english(&run) {
            "h" | "hr" | "hrs" | "hour" | "hours" => words.push(Word::Unit(3600)),
            "m" | "min" | "mins" | "minute" | "minutes" | "'" | "′" => words.push(Word::Unit(60)),
            "s" | "sec" | "secs" | "second" | "seconds" | "\"" | "″" => words.push(Word::Unit(1)),
            "/" | "move" | "moves" => words.push(Word::Moves),
            "+" | "|" => words.push(Word::Plus),
            "with" | "inc" => words.extend([Word::With, Word::Plus]),
            "d" | "delay" => words.push(Word::Delay),
            "," | ";" | "then" => words.push(Word::Break),
            " " | "in" | "g" | "sd" | "game" | "a" | "per" | "increment" | "and" => {}
            number => words.push(Word::Number(number.parse().ok()?)),
        }
    }
    Some(words)
}
