//! The commands of the board view.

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
    /// Adds the engine's line with this rank as a variation.
    AddLine(usize),
}

impl BoardCommand {
    pub(crate) fn rules(&self) -> Rules {
        match self {
            Self::Autoplay | Self::AddLine(_) => Rules::new(Views::Board, Prepare::Commit),
            Self::ShowTab(_) | Self::SwitchEngine => Rules::new(Views::Board, Prepare::Nothing),
        }
    }
}
