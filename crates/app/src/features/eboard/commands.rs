//! The commands of the electronic board.

use scorebook_live::{Answer, Source};
use shakmaty::Move;

use crate::core::commands::{InFront, Prepare, Rules, Views};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EboardCommand {
    /// For the current game.
    Connect(Source),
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
    pub(crate) fn rules(&self) -> Rules {
        match self {
            Self::Connect(_) | Self::RecordHere | Self::ShowItsGame | Self::Join(_) => {
                Rules::new(Views::WithGame, Prepare::Leave)
            }
            Self::Disconnect | Self::Answer(_) | Self::LeaveApart => {
                Rules::anywhere(InFront::Nothing)
            }
        }
    }
}
