//! What a comment can hold: words, arrows and circles, and an evaluation.

pub mod comment;
pub mod evaluation;
pub mod shape;
