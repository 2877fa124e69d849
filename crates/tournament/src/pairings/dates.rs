//! Dates such as `03/04/2026`, of which only the whole list can tell whether the day or the month comes first.

use scorebook_chess::game::Date;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

impl DateOrder {
    pub const ALL: [Self; 2] = [Self::DayFirst, Self::MonthFirst];

    /// `None` if no date shows it, or if they disagree.
    pub fn shown_by<'a>(dates: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let mut shown = dates.into_iter().filter_map(|text| match readings(text) {
            [Some(_), None] => Some(Self::DayFirst),
            [None, Some(_)] => Some(Self::MonthFirst),
            _ => None,
        });
        shown.next().filter(|&first| shown.all(|other| other == first))
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Self::DayFirst => tr!("The day comes first."),
            Self::MonthFirst => tr!("The month comes first."),
        }
    }
}

/// A date that can be read in only one way needs no order.
pub fn date_in(text: &str, order: Option<DateOrder>) -> Option<Date> {
    match readings(text) {
        [Some(one), Some(other)] if one != other => Some([one, other][order? as usize]),
        [one, other] => one.or(other),
    }
}

pub fn is_a_date(text: &str) -> bool {
    date_in(text, Some(DateOrder::DayFirst)).is_some()
}

pub fn is_ambiguous(text: &str) -> bool {
    is_a_date(text) && date_in(text, None).is_none()
}

/// With the day first, and with the month first. A time of day may follow.
fn readings(text: &str) -> [Option<Date>; 2] {
    let is_a_time = |time: &str| {
        time.contains(':') && time.chars().all(|c| c.is_ascii_digit() || " :.+-ZAPMapm".contains(c))
    };
    let day = text
        .split_once([' ', 'T'])
        .filter(|(_, time)| is_a_time(time))
        .map_or(text, |(day, _)| day);
    if let Some(date) = Date::parse(text).or_else(|| Date::parse(day)) {
        return [Some(date); 2];
    }
    let [first, second, year] = Vec::from_iter(day.split(['/', '-', '.']))[..] else {
        return [None; 2];
    };
    let century = match year.len() {
        2 if year < "70" => "20",
        2 => "19",
        _ => "",
    };
    let date = |day, month| {
        Date::parse(&format!("{century}{year}.{month}.{day}")).filter(|_| year.len() > 1)
    };
    // Nobody who parts a date by dots puts the month first, and a month in letters is plain.
    let is_plain = day.contains('.') || second.contains(char::is_alphabetic);
    if is_plain { [date(first, second); 2] } else { [date(first, second), date(second, first)] }
}
