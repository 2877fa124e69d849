//! The commands of practice.

use scorebook_practice::{Answer, Setup};

use crate::core::commands::{Prepare, Rules, Views};

#[derive(Clone, Debug, PartialEq)]
pub enum PracticeCommand {
    /// Starts the exercise again, in this way.
    Restart(Setup),
    /// The text in the answer's field.
    Type(String),
    /// Gives that text as the answer.
    Enter,
    Answer(Answer),
    /// Guesses the game below in the list, from its start.
    NextGame,
}

impl PracticeCommand {
    pub(crate) fn rules(&self) -> Rules {
        let in_practice = Rules::new(Views::Practice, Prepare::Nothing);
        match self {
            Self::Type(_) | Self::Enter | Self::Answer(_) => in_practice,
            Self::Restart(_) | Self::NextGame => in_practice.when_idle(),
        }
    }
}
