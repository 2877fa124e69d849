//! What a comment can hold: words, arrows and circles, and an evaluation.

pub mod comment;
pub mod evaluation;
pub mod named_moves;
pub mod reading;
pub mod shape;
pub mod transcription;
mod uncertain;
