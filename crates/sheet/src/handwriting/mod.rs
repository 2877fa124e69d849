//! From a picture of a scoresheet to its cells: the grid, and what each cell may say.
//!
//! Choosing among those readings is left to [`crate::repair`], which knows the rules of chess.

mod cell_picture;
mod decoding;
mod grid;
mod network;
mod page;
mod scanned_sheet;

pub use grid::{GridLayout, MOST_BLOCKS, MOST_ROWS};
pub use page::Page;
pub use scanned_sheet::{Answer, MOST_PAGES, ScannedSheet, Spot};
pub use scorebook_vision::{Point, Quad};
