//! Commands for a game that is being played: the electronic board, and the broadcast.

use std::path::PathBuf;

use scorebook_live::Answer;
use shakmaty::Move;

use super::rules::{Prepare, Reach, Rules, Views};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EboardCommand {
    /// To this port, for the current game.
    Connect(String),
    Disconnect,
    /// Lets the board write to the current game from now on.
    RecordHere,
    ShowItsGame,
    Answer(Answer),
    /// Makes one game of the board's two parts, with these moves between them.
    Join(Vec<Move>),
    LeaveApart,
}

impl EboardCommand {
    pub(super) fn rules(&self) -> Rules {
        match self {
            Self::Connect(_) | Self::RecordHere | Self::ShowItsGame | Self::Join(_) => {
                Rules::new(Views::WithGame, Prepare::Leave)
            }
            Self::Disconnect | Self::Answer(_) | Self::LeaveApart => Rules::anywhere(Reach::Window),
        }
    }
}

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
    pub(super) fn rules(&self) -> Rules {
        match self {
            Self::ChooseFolder | Self::Start(_) | Self::StartReplacing(_) => {
                Rules::new(Views::WithGame, Prepare::Nothing).when_idle()
            }
            Self::Stop => Rules::anywhere(Reach::Window),
        }
    }
}
