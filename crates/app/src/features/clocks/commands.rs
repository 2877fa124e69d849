//! The commands of the clocks.

use scorebook_chess::game::{ClockTime, TimeControl};

use crate::core::commands::{Prepare, Rules, Views};
use crate::core::editor::Anchor;

#[derive(Clone, Debug, PartialEq)]
pub enum ClockCommand {
    /// The time that was left after a move.
    Record(Anchor, ClockTime),
    /// White's and Black's time, if they were changed, and the time control.
    Set {
        times: [Option<ClockTime>; 2],
        control: Option<TimeControl>,
        running: bool,
    },
    StartOrPause,
    Remove,
}

impl ClockCommand {
    pub(crate) fn rules(&self) -> Rules {
        match self {
            Self::Record(..) | Self::Set { .. } | Self::StartOrPause | Self::Remove => {
                Rules::new(Views::WithGame, Prepare::Nothing)
            }
        }
    }
}
