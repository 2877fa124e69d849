//! The game details as text to edit, and the tags that the text comes to.

use scorebook_chess::game::{Date, Tags, TimeControl};
use scorebook_chess::notation::side_name;
use shakmaty::Color;

/// The tags that have a field of their own.
const FIELDS: [&str; 16] = [
    "White",
    "WhiteElo",
    "Black",
    "BlackElo",
    "Event",
    "Site",
    "Date",
    "Round",
    "Board",
    "TimeControl",
    "WhiteTitle",
    "WhiteFideId",
    "WhiteTeam",
    "BlackTitle",
    "BlackFideId",
    "BlackTeam",
];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FieldError {
    #[error("{}", tr!("Write the date as 25 Dec 2026 or 2026-12-25."))]
    Date,
    #[error("{}", tr!("Write the time control as 90+30, or 40/90, 30, +30, or 60 d5."))]
    TimeControl,
    #[error("{}", tr!("Write the time as 89 for minutes, or as 1:29 or 1:29:30."))]
    ClockTime,
    #[error("{}", tr!("{side}’s rating must be a number, such as 1640.", side = side_name(*_0)))]
    Rating(Color),
    #[error("{}", tr!("The tag with the value “{name}” needs a name.", name = _0))]
    NoName(String),
    #[error("{}", tr!("A tag’s name has only letters, digits and _, as in Annotator."))]
    BadName,
    #[error("{}", tr!("To start from a position, use Game ▸ Set Up Position."))]
    StartTag,
    #[error("{}", tr!("There is a {name} field already.", name = _0))]
    Twice(String),
}

impl FieldError {
    /// The tag whose field is wrong, if it has a field of its own.
    pub fn field(&self) -> Option<&'static str> {
        match self {
            Self::Date => Some("Date"),
            Self::TimeControl => Some("TimeControl"),
            Self::Rating(side) => Some(Tags::rating_tag(*side)),
            Self::ClockTime | Self::NoName(_) | Self::BadName | Self::StartTag | Self::Twice(_) => {
                None
            }
        }
    }
}

/// The result has no text. It is a choice that goes straight into the game.
#[derive(Clone, Debug, PartialEq)]
pub struct DetailsText {
    original: Tags,
    fields: [String; FIELDS.len()],
    /// Name and value.
    pub other_tags: Vec<(String, String)>,
}

impl DetailsText {
    pub fn new(tags: &Tags) -> Self {
        let others = tags.iter().filter(|(name, _)| !has_its_place(name));
        Self {
            original: tags.clone(),
            fields: FIELDS.map(|name| shown(tags, name)),
            other_tags: others.map(|(name, value)| (name.into(), value.into())).collect(),
        }
    }

    pub fn field(&mut self, name: &str) -> Option<&mut String> {
        self.fields.get_mut(FIELDS.iter().position(|&field| field == name)?)
    }

    /// The tags, and what is wrong with the text. What is wrong or untouched leaves its tag as it was.
    pub fn tags(&self) -> (Tags, Vec<FieldError>) {
        let mut tags = self.original.clone();
        let mut faults = Vec::new();
        for (name, text) in FIELDS.into_iter().zip(&self.fields) {
            if *text != shown(&self.original, name) {
                match stored(name, text.trim()) {
                    Ok(value) if value.is_empty() => tags.remove(name),
                    Ok(value) => tags.set(name, &value),
                    Err(error) => faults.push(error),
                }
            }
        }
        for (name, _) in self.original.iter().filter(|(name, _)| !has_its_place(name)) {
            tags.remove(name);
        }
        let mut refuse = |error| faults.push(error);
        for (name, value) in &self.other_tags {
            match name.trim() {
                "" if value.is_empty() => {}
                "" => refuse(FieldError::NoName(value.clone())),
                name if let Err(error) = check_name(name) => refuse(error),
                name if has_its_place(name) || tags.raw(name).is_some() => {
                    refuse(FieldError::Twice(name.into()))
                }
                name => tags.set(name, value),
            }
        }
        (tags, faults)
    }
}

/// Whether the user may set a tag of this name.
pub fn check_name(name: &str) -> Result<&str, FieldError> {
    match name {
        _ if !Tags::is_name(name) => Err(FieldError::BadName),
        _ if Tags::OF_THE_START.contains(&Tags::canonical(name)) => Err(FieldError::StartTag),
        _ => Ok(name),
    }
}

fn has_its_place(name: &str) -> bool {
    let name = Tags::canonical(name);
    name == "Result" || FIELDS.contains(&name) || Tags::OF_THE_START.contains(&name)
}

pub fn shown(tags: &Tags, name: &str) -> String {
    let value = match name {
        "Date" => tags.shown_date(),
        "TimeControl" => tags.shown_time_control(),
        _ => tags.get(name).map(str::to_owned),
    };
    value.unwrap_or_default()
}

pub fn stored(name: &str, text: &str) -> Result<String, FieldError> {
    match name {
        _ if text.is_empty() => Ok(String::new()),
        "Date" => Date::parse(text).map(Date::in_pgn).ok_or(FieldError::Date),
        "TimeControl" if !text.starts_with(['*', '-', '?']) => TimeControl::from_typed(text)
            .map(|control| control.in_pgn())
            .ok_or(FieldError::TimeControl),
        "WhiteElo" | "BlackElo" if text.parse::<u16>().is_err() => {
            Err(FieldError::Rating(Color::from_white(name == "WhiteElo")))
        }
        _ => Ok(text.into()),
    }
}
