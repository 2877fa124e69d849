//! A list of pairings: a table, and what each of its columns is taken to be.

mod cells;
mod columns;

use std::collections::BTreeSet;
use std::path::Path;

use shakmaty::Color;

use self::cells::{Line, is_rating, set_player, set_result};
use self::columns::{ROUND, by_content, headed};
use super::spreadsheet::{MOST_ROWS, Rows, TableError, tables_in_file, tables_in_text};
use crate::game::{Date, Tags};
use crate::notation::{is_dash, side_name};
use crate::text::folded;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Unused,
    Board,
    Player(Color),
    /// Where it has a column of its own.
    FirstName(Color),
    Rating(Color),
    /// Both names, with a dash between them.
    Players,
    Result,
    Round,
}

impl Field {
    pub const ALL: [Self; 11] = [
        Self::Unused,
        Self::Board,
        Self::Player(Color::White),
        Self::Rating(Color::White),
        Self::Player(Color::Black),
        Self::Rating(Color::Black),
        Self::FirstName(Color::White),
        Self::FirstName(Color::Black),
        Self::Players,
        Self::Result,
        Self::Round,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Unused => "Not used",
            Self::Board => "Board",
            Self::Player(side) => side_name(side),
            Self::Rating(side) => side.fold_wb("White’s rating", "Black’s rating"),
            Self::FirstName(side) => side.fold_wb("White’s first name", "Black’s first name"),
            Self::Players => "White – Black",
            Self::Result => "Result",
            Self::Round => "Round",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairings {
    pub rows: Rows,
    /// One for each column.
    pub fields: Vec<Field>,
    /// The rows that are no games whatever they hold: titles, headings, and those that the user unticked.
    pub left_out: BTreeSet<usize>,
}

impl Pairings {
    pub fn open(path: &Path) -> Result<Self, TableError> {
        let found = Self::likeliest(tables_in_file(path)?).ok_or(TableError::NoPairings)?;
        if found.rows.len() > MOST_ROWS { Err(TableError::TooManyRows) } else { Ok(found) }
    }

    pub fn from_text(text: &str) -> Option<Self> {
        Self::likeliest(tables_in_text(text)).filter(|found| found.rows.len() <= MOST_ROWS)
    }

    /// Gives a column a meaning, and takes it from any other.
    pub fn assign(&mut self, column: usize, field: Field) {
        for (index, old) in self.fields.iter_mut().enumerate() {
            if index == column || *old == field {
                *old = if index == column { field } else { Field::Unused };
            }
        }
    }

    /// The tags that a row gives, laid over those that all games share. `None` if it lacks a player.
    pub fn game_in(&self, row: usize, shared: &Tags) -> Option<Tags> {
        let mut tags = shared.clone();
        for (field, cell) in self.fields.iter().zip(&self.rows[row]) {
            match *field {
                Field::Unused | Field::FirstName(_) => {}
                Field::Board => tags.set_if_given("Board", cell.trim_end_matches('.')),
                Field::Round => tags.set_if_given("Round", cell),
                Field::Rating(side) if is_rating(cell) => tags.set(Tags::rating_tag(side), cell),
                Field::Rating(_) => {}
                Field::Player(side) => set_player(&mut tags, side, cell)?,
                Field::Players => {
                    let Line { board, white, black, result } = Line::parse(cell)?;
                    tags.set_if_given("Board", board);
                    set_player(&mut tags, Color::White, white)?;
                    set_player(&mut tags, Color::Black, black)?;
                    set_result(&mut tags, result);
                }
                Field::Result => set_result(&mut tags, cell),
            }
        }
        for (field, cell) in
            self.fields.iter().zip(&self.rows[row]).filter(|(_, cell)| !cell.is_empty())
        {
            if let Field::FirstName(side) = *field {
                tags.set(side_name(side), &format!("{}, {cell}", tags.player(side)?));
            }
        }
        Color::ALL.iter().all(|&side| tags.player(side).is_some()).then_some(tags)
    }

    pub fn games(&self, shared: &Tags) -> Vec<Tags> {
        (0..self.rows.len())
            .filter(|row| !self.left_out.contains(row))
            .filter_map(|row| self.game_in(row, shared))
            .collect()
    }

    /// The tags that all its games share. What the list does not say about the event is taken from
    /// the current game, unless that is of another event.
    pub fn shared_tags(&self, current: &Tags) -> Tags {
        let mut shared = self.titles();
        if shared.get("Date").is_none() {
            shared.set("Date", &Date::today().in_pgn());
        }
        if shared.get("Event").is_none_or(|event| current.get("Event") == Some(event)) {
            for name in ["Event", "Site", "TimeControl"] {
                shared.set_if_given(name, current.get(name).unwrap_or_default());
            }
        }
        shared
    }

    /// The event, the round and the date, as far as the rows above the list say.
    pub fn titles(&self) -> Tags {
        let mut tags = Tags::default();
        let is_game =
            |row| !self.left_out.contains(&row) && self.game_in(row, &Tags::default()).is_some();
        for row in (0..self.rows.len())
            .take_while(|&row| !is_game(row))
            .filter(|&row| headed(&self.rows[row]).is_none())
        {
            let title = self.rows[row].join(" ");
            let words: Vec<&str> = title.split_whitespace().collect();
            let number = |word: &str| word.trim_matches(['.', ',', ':']).parse::<u8>().ok();
            let at =
                words.iter().position(|word| ROUND.contains(&folded(word).trim_end_matches('.')));
            let beside = |at: usize| {
                [at + 1, at.wrapping_sub(1)]
                    .into_iter()
                    .find_map(|next| Some((at.min(next), number(words.get(next)?)?)))
            };
            let round = at.and_then(beside);
            let is_a_whole_date = |word: &&&str| word.matches(['.', '/', '-']).count() >= 2;
            if let Some(date) =
                words.iter().filter(is_a_whole_date).find_map(|word| Date::parse(word))
            {
                tags.set("Date", &date.in_pgn());
            }
            if let Some((_, round)) = round {
                tags.set("Round", &round.to_string());
            }
            let event = words[..round.map_or(words.len(), |(start, _)| start)].join(" ");
            if tags.get("Event").is_none()
                && !event.contains("http")
                && !["sep=", "#", "```"].iter().any(|sign| event.starts_with(sign))
            {
                tags.set_if_given(
                    "Event",
                    event.trim_end_matches(|c| is_dash(c) || matches!(c, ',' | ':' | ' ')),
                );
            }
        }
        tags
    }

    fn likeliest(tables: Vec<Rows>) -> Option<Self> {
        let count = |found: &Self| found.games(&Tags::default()).len();
        let all = tables.into_iter().map(Self::guessed).filter(|found| count(found) > 0);
        all.rev().max_by_key(|found| (!found.left_out.is_empty(), count(found)))
    }

    fn guessed(rows: Rows) -> Self {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let headings: Vec<(usize, Vec<Field>)> = rows
            .iter()
            .enumerate()
            .filter_map(|(index, row)| Some((index, headed(row)?)))
            .collect();
        let titles = 0..headings.first().map_or(0, |&(first, _)| first);
        let left_out = titles.chain(headings.iter().map(|&(row, _)| row)).collect();
        let mut fields = headings
            .into_iter()
            .next()
            .map_or_else(|| by_content(&rows, width), |(_, fields)| fields);
        fields.resize(width, Field::Unused);
        Self { rows, fields, left_out }
    }
}
