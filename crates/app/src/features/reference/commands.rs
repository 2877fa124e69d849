//! The commands for the reference file, and how their jobs end.

use std::path::PathBuf;
use std::sync::Arc;

use scorebook_chess::game::Game;
use scorebook_store::{LookedUp, ReadError, Reference};
use shakmaty::Chess;

use crate::core::commands::{Prepare, Rules, Views};

#[derive(Clone, Debug, PartialEq)]
pub enum ReferenceCommand {
    Choose,
    Use(PathBuf),
    /// Goes without a reference, and deletes its index.
    Remove,
    /// Calls off the building of the index.
    Stop,
    Rebuild,
    /// Whether the Position tab shows the reference, or the open file.
    Show(bool),
    /// Shows the game with this number, from 0, on the side board.
    Visit(usize),
}

impl ReferenceCommand {
    pub(crate) fn rules(&self) -> Rules {
        match self {
            Self::Choose => Rules::new(Views::Board, Prepare::Nothing).when_idle(),
            Self::Use(_)
            | Self::Remove
            | Self::Stop
            | Self::Rebuild
            | Self::Show(_)
            | Self::Visit(_) => Rules::new(Views::Board, Prepare::Nothing),
        }
    }
}

pub enum ReferenceEvent {
    Opened(Result<Arc<Reference>, ReadError>),
    LookedUp(Result<Box<LookedUp>, ReadError>),
    /// How many half-moves of the line that was asked about the reference follows, if it has any of its positions.
    Followed(Option<usize>),
    /// With the position to show it at.
    GameRead(Result<Arc<Game>, ReadError>, Box<Chess>),
}
