//! The result of a game.

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Position};

use crate::game::Tags;
use crate::notation::is_dash;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameResult {
    #[serde(rename = "1-0")]
    WhiteWins,
    #[serde(rename = "1/2-1/2")]
    Draw,
    #[serde(rename = "0-1")]
    BlackWins,
    /// Unfinished or unknown.
    #[serde(rename = "*")]
    Open,
}

impl GameResult {
    pub const ALL: [Self; 4] = [Self::WhiteWins, Self::Draw, Self::BlackWins, Self::Open];

    /// Reads `1-0`, `1:0`, `1 – 0`, `½-½`, `1/2`, `0.5-0.5`, `*` and the like.
    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once(|c| c == ':' || is_dash(c)) {
            Some((white, black)) => match (half_points(white)?, half_points(black)?) {
                (2, 0) => Some(Self::WhiteWins),
                (1, 1) => Some(Self::Draw),
                (0, 2) => Some(Self::BlackWins),
                _ => None,
            },
            None if text == "*" => Some(Self::Open),
            None => ["½", "1/2", "draw", "remis"]
                .iter()
                .any(|draw| draw.eq_ignore_ascii_case(text))
                .then_some(Self::Draw),
        }
    }

    pub fn forced_in(position: &Chess) -> Option<Self> {
        match (position.legal_moves().is_empty(), position.is_check()) {
            (false, _) => None,
            (true, true) => Some(position.turn().fold_wb(Self::BlackWins, Self::WhiteWins)),
            (true, false) => Some(Self::Draw),
        }
    }

    pub fn in_pgn(self) -> &'static str {
        match self {
            Self::WhiteWins => "1-0",
            Self::Draw => "1/2-1/2",
            Self::BlackWins => "0-1",
            Self::Open => "*",
        }
    }

    pub fn shown(self) -> &'static str {
        match self {
            Self::Draw => "½-½",
            other => other.in_pgn(),
        }
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Self::WhiteWins => tr!("White wins"),
            Self::Draw => tr!("Draw"),
            Self::BlackWins => tr!("Black wins"),
            Self::Open => tr!("Unfinished"),
        }
    }
}

/// The result that the sign for a forfeit stands for. A double forfeit has none but `0-0`.
pub fn forfeit(sign: &str) -> Option<&'static str> {
    let sign = sign.trim().replace(is_dash, "-");
    // Without the spaces, three dashes only fill an empty cell.
    if sign == "- - -" {
        return Some("0-0");
    }
    match sign.replace([' ', '(', ')'], "").to_lowercase().as_str() {
        "+/-" | "+:-" | "+-" | "+--" | "1f-0f" | "1-0f" | "1-0ff" | "1-f" | "1-0k" => Some("1-0"),
        "-/+" | "-:+" | "-+" | "--+" | "0f-1f" | "0-1f" | "0f-1" | "0-1ff" | "f-1" | "0-1k" => {
            Some("0-1")
        }
        "0-0" | "0:0" | "-/-" | "-:-" | "0f-0f" => Some("0-0"),
        _ => None,
    }
}

/// The Result tag for `½-0` or `0-½`, in any spelling.
pub fn uneven_result(text: &str) -> Option<&'static str> {
    let (white, black) = text.split_once(|c| c == ':' || is_dash(c))?;
    match (half_points(white)?, half_points(black)?) {
        (1, 0) => Some(Tags::HALF_TO_NIL),
        (0, 1) => Some(Tags::NIL_TO_HALF),
        _ => None,
    }
}

/// One side's score, counted in halves.
pub fn half_points(score: &str) -> Option<u8> {
    match score.trim() {
        "0" | "0.0" => Some(0),
        "½" | "1/2" | "1⁄2" | "0.5" | "0,5" | ".5" => Some(1),
        "1" | "1.0" => Some(2),
        _ => None,
    }
}
