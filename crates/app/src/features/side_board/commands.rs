//! The commands of the side board.

use std::sync::Arc;

use scorebook_chess::game::{Game, NamedLine};
use shakmaty::Chess;

use super::TriedMoves;
use crate::core::commands::{Next, Prepare, Rules, Views};

#[derive(Clone, Debug, PartialEq)]
pub enum SideCommand {
    /// Starts to try moves, or returns.
    SwitchTrying,
    /// Goes along a line. What the game lacks of it is tried.
    Follow(NamedLine),
    /// Shows a game from elsewhere at this position.
    Visit(Arc<Game>, Box<Chess>),
    Return,
    /// Adds the moves to the user's game as variations, and returns.
    Keep,
    /// Keeps or drops the tried moves, and goes on to leave the document.
    End {
        keep: bool,
        then: Next,
    },
    /// The same as `Keep`, for moves that were left behind.
    KeepAfterAll(TriedMoves),
}

impl SideCommand {
    pub(crate) fn rules(&self) -> Rules {
        match self {
            Self::SwitchTrying
            | Self::Follow(_)
            | Self::Visit(..)
            | Self::Return
            | Self::Keep
            | Self::End { .. } => Rules::new(Views::Board, Prepare::Commit),
            Self::KeepAfterAll(_) => Rules::new(Views::WithGame, Prepare::Leave),
        }
    }
}
