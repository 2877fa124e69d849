//! The few tags by which a game is listed, read without touching its moves.

use std::borrow::Cow;
use std::str::Utf8Error;

use shakmaty::Color;

use super::tag_pair::plain_tags;
use super::tag_section::tags_in;
use crate::game::{GameResult, Tags};
use crate::pgn::RawGame;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    White,
    Black,
    Result,
    Date,
    Event,
    Round,
    Eco,
    Board,
    WhiteElo,
    BlackElo,
    WhiteTitle,
    BlackTitle,
    WhiteFideId,
    BlackFideId,
    WhiteTeam,
    BlackTeam,
    Termination,
    Opening,
    ContinuedAt,
    PairingResult,
    TieBreaks,
    Scoring,
}

impl Column {
    pub const COUNT: usize = Self::ALL.len();

    /// With the names of their tags.
    const NAMED: [(Self, &str); 22] = [
        (Self::White, "White"),
        (Self::Black, "Black"),
        (Self::Result, "Result"),
        (Self::Date, "Date"),
        (Self::Event, "Event"),
        (Self::Round, "Round"),
        (Self::Eco, "ECO"),
        (Self::Board, "Board"),
        (Self::WhiteElo, "WhiteElo"),
        (Self::BlackElo, "BlackElo"),
        (Self::WhiteTitle, "WhiteTitle"),
        (Self::BlackTitle, "BlackTitle"),
        (Self::WhiteFideId, "WhiteFideId"),
        (Self::BlackFideId, "BlackFideId"),
        (Self::WhiteTeam, "WhiteTeam"),
        (Self::BlackTeam, "BlackTeam"),
        (Self::Termination, "Termination"),
        (Self::Opening, "Opening"),
        (Self::ContinuedAt, Tags::CONTINUED_AT),
        (Self::PairingResult, Tags::PAIRING_RESULT),
        (Self::TieBreaks, Tags::TIE_BREAKS),
        (Self::Scoring, Tags::SCORING),
    ];

    pub const ALL: [Self; 22] = {
        let (mut all, mut index) = ([Self::White; 22], 0);
        while index < all.len() {
            all[index] = Self::NAMED[index].0;
            index += 1;
        }
        all
    };

    /// Those that `scorebook list` writes and searches.
    pub const MAIN: [Self; 7] =
        [Self::White, Self::Black, Self::Result, Self::Date, Self::Event, Self::Round, Self::Eco];

    pub fn tag(self) -> &'static str {
        Self::NAMED[self as usize].1
    }

    pub fn player(side: Color) -> Self {
        side.fold_wb(Self::White, Self::Black)
    }

    pub fn rating(side: Color) -> Self {
        side.fold_wb(Self::WhiteElo, Self::BlackElo)
    }

    pub fn title(side: Color) -> Self {
        side.fold_wb(Self::WhiteTitle, Self::BlackTitle)
    }

    pub fn fide_id(side: Color) -> Self {
        side.fold_wb(Self::WhiteFideId, Self::BlackFideId)
    }

    pub fn team(side: Color) -> Self {
        side.fold_wb(Self::WhiteTeam, Self::BlackTeam)
    }

    fn named(name: &[u8]) -> Option<Self> {
        let exact = Self::NAMED.into_iter().find(|(_, tag)| tag.as_bytes() == name);
        let is_in_another_case = |(_, tag): &(_, &str)| {
            tag.as_bytes().eq_ignore_ascii_case(name) && Tags::is_understood(tag)
        };
        exact.or_else(|| Self::NAMED.into_iter().find(is_in_another_case)).map(|(column, _)| column)
    }
}

/// One value for each [`Column`], free of tabs and line ends. What is unknown is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListedTags<'a>(pub [Cow<'a, str>; Column::COUNT]);

impl ListedTags<'_> {
    pub fn of(tags: &Tags) -> Self {
        let mut heading = Self(
            Column::ALL.map(|column| tags.get(column.tag()).unwrap_or_default().to_owned().into()),
        );
        if tags.result() == Some(GameResult::Open) {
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
        let (mut values, mut end) = ([None; Column::COUNT], 0);
        let start = |error: Utf8Error| str::from_utf8(&self.bytes[..error.valid_up_to()]);
        let text = str::from_utf8(self.bytes).or_else(start).ok()?;
        for tag in plain_tags(self.bytes) {
            if let Some(column) = Column::named(tag.name) {
                let value = text.get(tag.range.end - 2 - tag.value.len()..tag.range.end - 2)?;
                values[column as usize].get_or_insert(value);
            }
            end = tag.range.end;
        }
        let result = values[Column::Result as usize]?;
        let agrees = matches!(result, "1-0" | "0-1" | "1/2-1/2")
            || (result == "*" && self.bytes.ends_with(b" *"));
        let rest = self.bytes[end..].trim_ascii_start();
        let after_a_comment = |comment| Some(&rest[memchr::memchr(b'}', comment)? + 2..]);
        let moves = rest.strip_prefix(b"{").and_then(after_a_comment).unwrap_or(rest);
        let complete = moves.trim_ascii_start().first().is_some_and(u8::is_ascii_alphanumeric);
        // Tags that share a line with text in a code page are in that code page too.
        let decoded_alike = self.charset.code_page().is_none() || self.bytes[..end].is_ascii();
        let known = |value: Option<&'a str>| value.and_then(Tags::known).unwrap_or_default().into();
        (agrees && complete && decoded_alike).then(|| ListedTags(values.map(known)))
    }

    pub(in crate::pgn) fn any_listed_tags(self) -> ListedTags<'a> {
        ListedTags::of(&tags_in(&self.charset.decode(self.bytes)))
    }
}
