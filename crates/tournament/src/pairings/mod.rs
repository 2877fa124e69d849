//! A list of pairings: a table, and what each of its columns is taken to be.

mod byes;
mod cells;
mod colours;
mod content;
pub mod dates;
mod field;
mod guess;
mod headings;
pub mod known;
mod ledger;
mod line;
mod reading;
mod row_game;
mod sections;
mod titles;
mod written_result;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

pub use colours::Colours;
pub use dates::DateOrder;
pub use field::Field;
pub use ledger::Fate;
pub use reading::ListReading;
use scorebook_chess::game::NodeId;
use scorebook_chess::pgn::{self, Kind};

use self::row_game::RowGame;
use crate::table::{Content, MOST_ROWS, Row, Table, TableError, tables_in_text};

/// A longer text is taken for games, unless its name says that it is a table.
const MOST_UNNAMED_BYTES: usize = 200_000;

/// All but the table are guesses, which the user may change. [`Self::read`] gives the games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairings {
    table: Arc<Table>,
    /// One for each column.
    pub fields: Vec<Field>,
    /// One for each row.
    roles: Vec<Role>,
    /// What is assumed, if the list does not show the colours.
    pub colours: Option<Colours>,
    /// For dates that do not show it.
    pub date_order: Option<DateOrder>,
    /// The names that may stand for a bye, and whether they are taken for one.
    pub byes: BTreeMap<String, bool>,
    /// Whether each game is listed under both its players.
    is_by_player: bool,
    /// Whether the columns of the players are headed Winner and Loser.
    has_the_winner_first: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    /// A game, if its cells make one.
    Body,
    Title,
    Headings,
    /// The row with the teams of a match.
    Match,
    /// It has the name of the sheet whose rows follow.
    Sheet,
    Unticked,
}

/// Whether a file is to be read as pairings and not as games, by its name or else by its text.
pub fn is_a_list_of_pairings(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    // Looking into a pipe would use it up.
    let is_small =
        |file: std::fs::Metadata| file.is_file() && file.len() < MOST_UNNAMED_BYTES as u64;
    let holds_pairings = |file| match Content::read(file, path) {
        Ok(Content::Text(text)) => Pairings::unless_games(&text).is_some(),
        Ok(Content::Workbook(_)) | Err(_) => false,
    };
    matches!(extension.as_str(), "csv" | "tsv" | "xlsx" | "xlsm" | "xls" | "ods" | "trf")
        || (path.metadata().is_ok_and(is_small) && File::open(path).is_ok_and(holds_pairings))
}

impl Pairings {
    pub fn open(path: &Path) -> Result<Self, TableError> {
        Self::from_bytes(File::open(path)?, path)
    }

    /// The path only lends its ending.
    pub fn from_bytes(input: impl Read, path: &Path) -> Result<Self, TableError> {
        let found = match Content::read(input, path)? {
            Content::Text(text) => Self::likeliest(tables_in_text(&text)),
            Content::Workbook(sheets) => Self::of_sheets(sheets),
        };
        let found = found.ok_or(TableError::NoPairings)?;
        if found.rows().len() > MOST_ROWS { Err(TableError::TooManyRows) } else { Ok(found) }
    }

    pub fn from_text(text: &str) -> Option<Self> {
        Self::likeliest(tables_in_text(text)).filter(|found| found.rows().len() <= MOST_ROWS)
    }

    /// The list in a text that has no tags and no moves. One line with a comma or a dash in it is more likely prose.
    pub fn unless_games(text: &str) -> Option<Self> {
        let is_pgn = || {
            pgn::tokens(text.as_bytes()).any(|token| token.kind == Kind::Tag)
                || pgn::read_all(text.as_bytes(), None).is_ok_and(|readings| {
                    readings
                        .iter()
                        .any(|reading| reading.game.continuations(NodeId::ROOT).next().is_some())
                })
        };
        let is_a_list = |found: &Self| {
            found.read().count() > 1 || text.contains('\t') || found.colours.is_none()
        };
        (text.len() < MOST_UNNAMED_BYTES && !is_pgn())
            .then(|| Self::from_text(text))?
            .filter(is_a_list)
    }

    pub fn rows(&self) -> &[Row] {
        &self.table.rows
    }

    /// Gives a column a meaning, and takes it from any other.
    pub fn assign(&mut self, column: usize, field: Field) {
        for (index, old) in self.fields.iter_mut().enumerate() {
            if index == column || *old == field {
                *old = if index == column { field } else { Field::Unused };
            }
        }
        let chosen = std::mem::take(&mut self.byes);
        *self = self.clone().with_byes_and_colours();
        for (name, is_a_bye) in &mut self.byes {
            *is_a_bye = chosen.get(name).copied().unwrap_or(*is_a_bye);
        }
    }

    /// Whether a row could be a game, whatever it is taken for.
    pub fn holds_a_game(&self, row: usize) -> bool {
        RowGame::read(&self.rows()[row], &self.fields, self.date_order).is_some()
    }

    #[cfg(test)]
    pub(crate) fn is_a_row_of_headings(&self, row: &Row) -> bool {
        self.rows().iter().zip(&self.roles).any(|(own, &role)| own == row && role == Role::Headings)
    }

    pub fn is_ticked(&self, row: usize) -> bool {
        self.roles[row] == Role::Body
    }

    pub fn tick(&mut self, row: usize, is_a_game: bool) {
        self.roles[row] = if is_a_game { Role::Body } else { Role::Unticked };
    }
}
