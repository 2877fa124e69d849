//! The commands of the board view.

use std::path::PathBuf;

use scorebook_chess::game::NodeId;

use crate::core::commands::{Prepare, Rules, Views};

/// What the panel beside the board shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Moves,
    Position,
    Engine,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BoardCommand {
    ShowTab(Tab),
    Autoplay,
    SwitchEngine,
    ChooseEngine,
    UseEngine(PathBuf),
    /// Adds the engine's line with this rank as a variation.
    AddLine(usize),
    Review,
    DropReview,
    ApplyReview,
    /// Adds what the review prefers as a variation: to one move, or to every marked one.
    AddBetterLines(Option<NodeId>),
}

impl BoardCommand {
    pub(crate) fn rules(&self) -> Rules {
        match self {
            Self::Autoplay
            | Self::AddLine(_)
            | Self::Review
            | Self::ApplyReview
            | Self::AddBetterLines(_) => Rules::new(Views::Board, Prepare::Commit),
            Self::ShowTab(_) | Self::SwitchEngine | Self::UseEngine(_) | Self::DropReview => {
                Rules::new(Views::Board, Prepare::Nothing)
            }
            Self::ChooseEngine => Rules::new(Views::Board, Prepare::Nothing).when_idle(),
        }
    }
}
