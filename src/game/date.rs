//! The day of a game, of which the day or the month may be unknown.

use std::fmt;

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    year: i16,
    month: Option<i8>,
    day: Option<i8>,
}

impl Date {
    pub fn today() -> Self {
        let now = jiff::Zoned::now();
        Self { year: now.year(), month: Some(now.month()), day: Some(now.day()) }
    }

    /// Reads `2026.12.25`, `2026-12-25`, `25.12.2026`, `25 Dec 2026`, `Dec 2026` and `2026.??.??`.
    /// `01/02/2026` is refused: countries disagree on what it means.
    pub fn parse(text: &str) -> Option<Self> {
        let parts = text.split(['.', '-', '/', ' ', ',']);
        let mut parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
        let is_year = |part: &str| part.len() == 4 && part.bytes().all(|b| b.is_ascii_digit());
        if !is_year(parts.first()?) {
            parts.reverse();
            match parts.as_slice() {
                [_, _, month] if month_named(month).is_some() => parts.swap(1, 2),
                [_, month, _] if month_named(month).is_none() && !text.contains('.') => {
                    return None;
                }
                _ => {}
            }
        }
        let year = parts.first().filter(|year| is_year(year) && parts.len() <= 3)?.parse().ok()?;
        let known = |index| parts.get(index).filter(|part: &&&str| **part != "??");
        let month = match known(1) {
            Some(month) => Some(month_named(month).or_else(|| month.parse().ok())?),
            None => None,
        };
        let day = known(2).map(|day| day.parse()).transpose().ok()?;
        jiff::civil::Date::new(year, month.unwrap_or(1), day.unwrap_or(1)).ok()?;
        (month.is_some() || day.is_none()).then_some(Self { year, month, day })
    }

    pub fn in_pgn(self) -> String {
        let two_digits = |part: Option<i8>| part.map_or("??".into(), |part| format!("{part:02}"));
        format!("{:04}.{}.{}", self.year, two_digits(self.month), two_digits(self.day))
    }
}

fn month_named(text: &str) -> Option<i8> {
    let begins = |name: &str| name.get(..text.len()).is_some_and(|s| s.eq_ignore_ascii_case(text));
    let found = (1..).zip(MONTHS).find(|(_, name)| text.len() >= 3 && begins(name));
    found.map(|(number, _)| number)
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(day) = self.day {
            write!(f, "{day} ")?;
        }
        if let Some((_, name)) = (1..).zip(MONTHS).find(|&(number, _)| Some(number) == self.month) {
            write!(f, "{} ", &name[..3])?;
        }
        write!(f, "{:04}", self.year)
    }
}
