//! The grammar of each way to write a move.

pub mod algebraic;
pub mod descriptive;
pub mod exact;
pub mod numeric;
pub mod suffixes;
