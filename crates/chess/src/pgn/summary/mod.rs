//! What is kept in memory of the moves of many games, to compare and search them without the disk.

pub mod commentary;
pub mod digest;
pub mod lines;
pub mod main_lines;
mod placement;
