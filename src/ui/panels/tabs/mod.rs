//! What stands beside the board in the place of the moves, or under them.

pub mod main_line;
pub mod position;
