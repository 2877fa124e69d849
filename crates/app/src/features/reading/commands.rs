//! The commands of the move list.

use scorebook_chess::game::NodeId;

use crate::core::commands::{Prepare, Rules, Views};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FoldCommand {
    /// Folds or unfolds the branch that starts with this move.
    Switch(NodeId),
    FoldAll,
    UnfoldAll,
}

impl FoldCommand {
    pub(crate) fn rules(&self) -> Rules {
        match self {
            // The cursor leaves a branch that folds.
            Self::Switch(_) | Self::FoldAll => Rules::new(Views::Board, Prepare::Commit),
            Self::UnfoldAll => Rules::new(Views::Board, Prepare::Nothing),
        }
    }
}
