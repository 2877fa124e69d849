//! What stands beside the board in the place of the moves, or under them.

pub mod engine;
pub mod evaluation_graph;
mod explorer;
mod main_line;
pub mod position;
mod review;
pub mod time_chart;
