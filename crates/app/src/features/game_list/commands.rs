//! The commands of the game list.

use scorebook_chess::notation::Ply;
use scorebook_store::{Filter, GameId, Order};

use crate::core::commands::{Prepare, Rules, Views};

#[derive(Clone, Debug, PartialEq)]
pub enum ListCommand {
    Above,
    Below,
    Pick(GameId, Picking),
    /// Opens a game at the end of a path through it.
    ShowMove(GameId, Vec<usize>),
    /// Moves the far end of the selection by so many rows.
    Extend(isize),
    SelectAll,
    /// The text of the filter.
    SetQuery(String),
    SetFilter(Filter),
    /// Looks for the words in the tags alone, until the search is emptied.
    LeaveOutComments,
    ShowAll,
    /// From now on lists only the games with the position on the board, or stops that.
    FindPosition,
    /// Goes on with a move that was played from here: in the open game if it has it, and else in this one.
    Explore(Ply, GameId),
    /// Returns to where the exploring left the user's game.
    StopExploring,
    SortBy(Order),
    StopIndexing,
    ResumeIndexing,
}

impl ListCommand {
    pub(crate) fn rules(&self) -> Rules {
        let prepare = match self {
            Self::Explore(..) | Self::StopExploring => {
                return Rules::new(Views::Board, Prepare::Leave);
            }
            Self::Above
            | Self::Below
            | Self::ShowMove(..)
            | Self::Pick(_, Picking::Only | Picking::Range) => Prepare::Leave,
            Self::Pick(_, Picking::Toggle)
            | Self::SelectAll
            | Self::Extend(_)
            | Self::SetQuery(_)
            | Self::SetFilter(_)
            | Self::LeaveOutComments
            | Self::ShowAll
            | Self::FindPosition
            | Self::SortBy(_)
            | Self::StopIndexing
            | Self::ResumeIndexing => Prepare::Nothing,
        };
        Rules::new(Views::WithGame, prepare)
    }
}

/// How a click on a row changes the selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picking {
    Only,
    Toggle,
    /// From the current game to this one.
    Range,
}
