//! The commands for copying to the clipboard.

use crate::core::commands::{Prepare, Rules, Views};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CopyCommand {
    /// The selected games.
    Pgn,
    Text,
    /// The moves up to the current one.
    Line,
    Fen,
    /// The results of the current game's round.
    Results,
}

impl CopyCommand {
    pub(crate) fn rules(&self) -> Rules {
        let whole_games = Rules::new(Views::WithGame, Prepare::Commit);
        match self {
            Self::Pgn | Self::Text => whole_games,
            Self::Results => whole_games.when_idle(),
            Self::Line | Self::Fen => Rules::new(Views::WithGame, Prepare::Nothing),
        }
    }
}
