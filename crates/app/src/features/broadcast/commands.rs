//! The commands of the broadcast.

use std::path::PathBuf;

use crate::core::commands::{InFront, Prepare, Rules, Views};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BroadcastCommand {
    ChooseFolder,
    /// With the current game's round, once the folder has been found fit.
    Start(PathBuf),
    /// The same, when the user has agreed to replace the file that is there.
    StartReplacing(PathBuf),
    Stop,
}

impl BroadcastCommand {
    pub(crate) fn rules(&self) -> Rules {
        match self {
            Self::ChooseFolder | Self::Start(_) | Self::StartReplacing(_) => {
                Rules::new(Views::WithGame, Prepare::Nothing).when_idle()
            }
            Self::Stop => Rules::anywhere(InFront::Nothing),
        }
    }
}
