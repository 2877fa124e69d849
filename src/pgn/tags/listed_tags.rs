//! The few tags by which a game is listed, read without touching its moves.

use std::borrow::Cow;

use super::tag_pair::plain_tags;
use super::tag_section::read_tag_section;
use crate::game::{Tags, Verdict};
use crate::pgn::RawGame;
use crate::pgn::read::closing_result;
use crate::pgn::read::remark::Remarks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    White,
    Black,
    Result,
    Date,
    Event,
    Round,
    Eco,
}

impl Column {
    pub const ALL: [Self; 7] =
        [Self::White, Self::Black, Self::Result, Self::Date, Self::Event, Self::Round, Self::Eco];

    pub fn tag(self) -> &'static str {
        ["White", "Black", "Result", "Date", "Event", "Round", "ECO"][self as usize]
    }
}

/// One value for each [`Column`], free of tabs and line ends. What is unknown is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListedTags<'a>(pub [Cow<'a, str>; 7]);

impl ListedTags<'_> {
    pub fn of(tags: &Tags) -> Self {
        let mut heading = Self(
            Column::ALL.map(|column| tags.get(column.tag()).unwrap_or_default().to_owned().into()),
        );
        if tags.verdict() == Some(Verdict::Open) {
            heading.0[Column::Result as usize] = "*".into();
        }
        heading
    }

    pub fn get(&self, column: Column) -> &str {
        &self.0[column as usize]
    }

    pub fn to_tags(&self) -> Tags {
        let mut tags = Tags::default();
        for column in Column::ALL.into_iter().filter(|&column| !self.get(column).is_empty()) {
            tags.set(column.tag(), self.get(column));
        }
        tags
    }
}

impl<'a> RawGame<'a> {
    pub fn listed_tags(self) -> ListedTags<'a> {
        self.plain_listed_tags().unwrap_or_else(|| self.any_listed_tags())
    }

    /// The fast way. It declines whatever would need more than a copy.
    pub(in crate::pgn) fn plain_listed_tags(self) -> Option<ListedTags<'a>> {
        let (mut values, mut end) = ([None; 7], 0);
        for tag in plain_tags(self.bytes) {
            let named = |column: &&Column| column.tag().as_bytes().eq_ignore_ascii_case(tag.name);
            if let Some(&column) = Column::ALL.iter().find(named) {
                let value = str::from_utf8(tag.value)
                    .ok()
                    .filter(|value| !value.bytes().any(|byte| byte.is_ascii_control()))?;
                values[column as usize].get_or_insert(value);
            }
            end = tag.range.end;
        }
        let result = values[Column::Result as usize]?;
        let agrees = matches!(result, "1-0" | "0-1" | "1/2-1/2")
            || (result == "*" && self.bytes.ends_with(b" *"));
        let moves_follow =
            self.bytes[end..].trim_ascii_start().first().is_some_and(u8::is_ascii_alphanumeric);
        let complete = values.iter().all(Option::is_some) || moves_follow;
        // Tags that share a line with text in a code page are in that code page too.
        let decoded_alike = self.charset.code_page().is_none() || self.bytes[..end].is_ascii();
        let known = |value: Option<&'a str>| value.and_then(Tags::known).unwrap_or_default().into();
        (agrees && complete && decoded_alike).then(|| ListedTags(values.map(known)))
    }

    pub(in crate::pgn) fn any_listed_tags(self) -> ListedTags<'a> {
        let text = self.charset.decode(self.bytes);
        let mut tags = read_tag_section(&text, &mut Remarks::default()).tags;
        if tags.verdict() == Some(Verdict::Open) {
            tags.set_verdict(closing_result(&text).map_or(Verdict::Open, |(verdict, _)| verdict));
        }
        ListedTags::of(&tags)
    }
}
