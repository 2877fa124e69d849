//! What a list of pairings says and its games lack, each with its place, so that nothing is left out in silence.

use std::fmt;
use std::sync::Arc;

use crate::Points;

/// Where a row stands in its file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// Only in a workbook with several.
    pub sheet: Option<Arc<str>>,
    /// From 1. It is 0 for the sheet as a whole.
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub place: Place,
    pub kind: FindingKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FindingKind {
    UnreadGame(String),
    UnreadCell(String),
    AmbiguousDate(String),
    /// With the players.
    TwoResults(String),
    /// With the player whose line in a report is not borne out by the opponent's.
    OneSidedGame {
        player: String,
        round: usize,
    },
    UnusedText(String),
    /// With its number and its heading or first cell.
    UnusedColumn(usize, String),
    UnusedSheet,
    /// The row of someone who has no opponent and gets no points.
    NoGame(String),
    TakenForABye(String),
    TakenForAPlayer(String),
    /// With the name that tells a player from a namesake.
    Namesake(String),
    OtherPoints {
        player: String,
        given: Points,
        counted: Points,
    },
    UnusedPlayerDetails,
}

impl Finding {
    /// Whether a game, a result or a date may be missing or wrong. The others are notes.
    pub fn is_a_problem(&self) -> bool {
        use FindingKind as K;
        match self.kind {
            K::UnreadGame(_)
            | K::UnreadCell(_)
            | K::AmbiguousDate(_)
            | K::TwoResults(_)
            | K::OneSidedGame { .. } => true,
            K::UnusedText(_)
            | K::UnusedColumn(..)
            | K::UnusedSheet
            | K::NoGame(_)
            | K::TakenForABye(_)
            | K::TakenForAPlayer(_)
            | K::Namesake(_)
            | K::OtherPoints { .. }
            | K::UnusedPlayerDetails => false,
        }
    }
}

/// Cells as a message quotes them.
pub fn quoted<'a>(cells: impl IntoIterator<Item = &'a str>) -> String {
    const MOST_BYTES: usize = 300;
    let text = Vec::from_iter(cells.into_iter().filter(|cell| !cell.is_empty())).join(" ");
    if text.len() > MOST_BYTES {
        format!("{}…", &text[..text.floor_char_boundary(MOST_BYTES)])
    } else {
        text
    }
}

impl fmt::Display for FindingKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::UnreadGame(row) => tr!("“{row}” is not understood as a game, so it is left out.", row),
            Self::UnreadCell(cell) => tr!("“{cell}” is not understood, so it is left out.", cell),
            Self::AmbiguousDate(date) => tr!("Dates such as “{date}” are left out, since the list does not show whether the day or the month comes first.", date),
            Self::TwoResults(players) => tr!("The list gives two different results for {players}, so both are left out.", players),
            Self::OneSidedGame { player, round } => tr!("The report has the game of {player} in round {round} differently for the opponent, so check it.", player, round),
            Self::UnusedText(text) => tr!("“{text}” is not used.", text),
            Self::UnusedColumn(number, text) => tr!("Column {number}, with “{text}”, is not used.", number, text),
            Self::UnusedSheet => tr!("This sheet is not used.").into(),
            Self::NoGame(row) => tr!("“{row}” has no opponent and no points, so it is no game.", row),
            Self::TakenForABye(name) => tr!("“{name}” is taken for a bye, and not for a player.", name),
            Self::TakenForAPlayer(name) => tr!("“{name}” is taken for a player, though it may mean a bye.", name),
            Self::Namesake(name) => tr!("Two players have one name, so this one is called {name}.", name),
            Self::OtherPoints { player, given, counted } => tr!("The report gives {player} a score of {given}, but the games add up to {counted}.", player, given, counted),
            Self::UnusedPlayerDetails => tr!("The players’ sex, federation, date of birth and rank are not used.").into(),
        })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match (&self.sheet, self.line) {
            (Some(sheet), 0) => sheet.to_string(),
            (Some(sheet), number) => tr!("{sheet}, row {number}", sheet, number),
            (None, number) => tr!("Row {number}", number),
        })
    }
}
