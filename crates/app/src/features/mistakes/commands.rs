//! The commands for practising mistakes, and how their jobs end.

use scorebook_engine::{EngineError, Line};
use scorebook_store::ReadError;
use shakmaty::Move;

use super::gathering::{Gathered, Learner};
use crate::core::commands::{Prepare, Rules, Views};

#[derive(Clone, Debug, PartialEq)]
pub enum MistakesCommand {
    ChooseLearner(Learner),
    /// The text in the answer's field.
    Type(String),
    /// Gives that text as the answer.
    Enter,
    Play(Move),
    ShowAnswer,
    Next,
    /// Starts over, with what was missed.
    Again,
    /// Leaves the practice for the game, at the mistake.
    ShowInTheGame,
    PrintWorksheet,
}

impl MistakesCommand {
    pub(crate) fn rules(&self) -> Rules {
        let rules = Rules::new(Views::Practice, Prepare::Nothing);
        match self {
            Self::ChooseLearner(_)
            | Self::Type(_)
            | Self::Enter
            | Self::Play(_)
            | Self::ShowAnswer
            | Self::Next
            | Self::Again
            | Self::ShowInTheGame => rules,
            Self::PrintWorksheet => rules.when_idle(),
        }
    }
}

pub enum MistakesEvent {
    Gathered(Result<Box<Gathered>, ReadError>),
    /// The engine's reply to the move that is being checked.
    Checked(Result<Option<Line>, EngineError>),
}
