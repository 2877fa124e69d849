//! The ways in which an engine can fail.

use crate::notation::excerpt;

/// Each reads as the end of a sentence about the engine.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EngineError {
    #[error("it does not answer as a UCI engine")]
    NotUci,
    #[error("it has stopped answering")]
    Silent,
    #[error("it stopped unexpectedly")]
    Stopped,
    #[error("it does not play Chess960")]
    NoChess960,
    #[error("it gave no evaluation")]
    NoEvaluation,
    #[error("it gave a score that is no number")]
    BadScore,
    #[error("it suggested “{}”, which is no legal move", excerpt(.0))]
    IllegalMove(String),
}
