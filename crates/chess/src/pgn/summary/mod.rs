//! What is kept in memory of the moves of many games, to compare and search them without the disk.

pub mod digest;
pub mod lines;
