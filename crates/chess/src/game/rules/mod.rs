//! The laws of chess beyond legal moves: where a game may start, and how it ends.

pub mod arrangement;
pub mod draws;
pub mod finish;
pub mod game_result;
mod hopeless;
mod impossible_position;
pub mod material;
pub mod start_position;
