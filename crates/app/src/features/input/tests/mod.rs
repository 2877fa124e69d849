//! Entering moves.

pub mod gaps;
pub mod typing;
