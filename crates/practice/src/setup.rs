//! Which exercise is practised, and how.

use serde::{Deserialize, Serialize};

use super::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    FindSquare,
    NameSquare,
    WriteMove,
    PlayMove,
    WriteCaptures,
    GuessMove,
    Level(Level),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub from_blacks_side: bool,
    pub without_coordinates: bool,
    pub timed: bool,
    /// Positions come from the open file as far as it has fitting ones.
    pub from_the_file: bool,
}

impl Exercise {
    pub fn is_about_squares(self) -> bool {
        matches!(self, Self::FindSquare | Self::NameSquare)
    }

    pub fn level(self) -> Option<Level> {
        if let Self::Level(level) = self { Some(level) } else { None }
    }

    /// The name under which the best score is stored. Guessing has none, since games differ.
    pub fn score_name(self, setup: Setup) -> Option<String> {
        let name = match self {
            Self::FindSquare => "find-square",
            Self::NameSquare => "name-square",
            Self::WriteMove => "write-move",
            Self::PlayMove => "play-move",
            Self::WriteCaptures => "write-captures",
            Self::GuessMove => return None,
            Self::Level(level) => return Some(level.score_name().into()),
        };
        let flags = [
            (setup.from_blacks_side, "-black"),
            (setup.without_coordinates, "-bare"),
            (setup.timed, "-timed"),
        ];
        Some(
            flags
                .into_iter()
                .filter(|&(on, _)| on)
                .fold(name.into(), |name, (_, flag)| name + flag),
        )
    }
}
