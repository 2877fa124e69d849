//! The ways in which an engine can fail.

use scorebook_chess::notation::excerpt;

/// Each reads as the end of a sentence about the engine.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EngineError {
    #[error("{}", tr!("it cannot be started: {cause}", cause = _0))]
    NotStarted(String),
    #[error("{}", tr!("it does not answer as a UCI engine"))]
    NotUci,
    #[error("{}", tr!("it has stopped answering"))]
    Silent,
    #[error("{}", tr!("it stopped unexpectedly"))]
    Stopped,
    #[error("{}", tr!("it does not play Chess960"))]
    NoChess960,
    #[error("{}", tr!("it gave no evaluation"))]
    NoEvaluation,
    #[error("{}", tr!("it gave a score that is no number"))]
    BadScore,
    #[error("{}", tr!("it suggested “{text}”, which is no legal move", text = excerpt(_0)))]
    IllegalMove(String),
}
