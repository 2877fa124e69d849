//! The day of a game, of which the day or the month may be unknown.

use std::fmt;

use scorebook_text::{Locale, folded};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    year: i16,
    month: Option<i8>,
    day: Option<i8>,
}

impl Date {
    pub fn today() -> Self {
        Self::of(&jiff::Zoned::now())
    }

    fn of(time: &jiff::Zoned) -> Self {
        Self { year: time.year(), month: Some(time.month()), day: Some(time.day()) }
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

/// Each month by itself, and as it stands between a day and a year.
fn months() -> [[&'static str; 2]; 12] {
    [
        [tr!("month by itself" => "January"), tr!("month after a day" => "Jan")],
        [tr!("month by itself" => "February"), tr!("month after a day" => "Feb")],
        [tr!("month by itself" => "March"), tr!("month after a day" => "Mar")],
        [tr!("month by itself" => "April"), tr!("month after a day" => "Apr")],
        [tr!("month by itself" => "May"), tr!("month after a day" => "May")],
        [tr!("month by itself" => "June"), tr!("month after a day" => "Jun")],
        [tr!("month by itself" => "July"), tr!("month after a day" => "Jul")],
        [tr!("month by itself" => "August"), tr!("month after a day" => "Aug")],
        [tr!("month by itself" => "September"), tr!("month after a day" => "Sep")],
        [tr!("month by itself" => "October"), tr!("month after a day" => "Oct")],
        [tr!("month by itself" => "November"), tr!("month after a day" => "Nov")],
        [tr!("month by itself" => "December"), tr!("month after a day" => "Dec")],
    ]
}

/// By three letters or more, in the user's language or in English. They must fit only one month.
fn month_named(text: &str) -> Option<i8> {
    if text.chars().count() < 3 || !text.starts_with(char::is_alphabetic) {
        return None;
    }
    let text = folded(text);
    let fits = |name: &&str| folded(name).starts_with(&text);
    let among = |months: [[&str; 2]; 12]| {
        let mut found = (1..).zip(months).filter(|(_, names)| names.iter().any(fits));
        found.next().filter(|_| found.next().is_none()).map(|(number, _)| number)
    };
    among(months()).or_else(|| among(Locale::ENGLISH.speak(months)))
}

/// "25 Dec 2026, 14:05" for a time on this computer's clock.
pub fn day_and_time(time: &jiff::Zoned) -> String {
    format!("{}, {}", Date::of(time), time.strftime("%H:%M"))
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let year = format!("{:04}", self.year);
        let month = (1..).zip(months()).find(|&(number, _)| Some(number) == self.month);
        f.write_str(&match (self.day, month) {
            (Some(day), Some((_, [_, month]))) if Locale::current().writes_the_month_first => {
                format!("{month} {day}, {year}")
            }
            (Some(day), Some((_, [_, month]))) => tr!("{day} {month} {year}", day, month, year),
            (None, Some((_, [name, short]))) => {
                // English shortens it. Other languages have another form for it after a day.
                format!("{} {year}", if Locale::current().code() == "en" { short } else { name })
            }
            (_, None) => year,
        })
    }
}
