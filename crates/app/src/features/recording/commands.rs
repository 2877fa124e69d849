//! The commands of the recording view.

use crate::core::commands::{InFront, Prepare, Rules, Views};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordingCommand {
    SwitchSound,
    /// Plays the sound of a move, if the sound is on.
    SoundMove,
}

impl RecordingCommand {
    pub(crate) fn rules(&self) -> Rules {
        match self {
            Self::SwitchSound | Self::SoundMove => {
                Rules::new(Views::Recording, Prepare::Nothing).even_behind(InFront::Dialog)
            }
        }
    }
}
