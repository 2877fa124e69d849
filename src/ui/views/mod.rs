//! What fills the window between the menus and the status line.

pub mod board;
pub mod games;
pub mod practice;
pub mod recording;
pub mod sheet;
