//! From a picture of a scoresheet to its cells: the grid, and what each cell may say.
//!
//! Choosing among those readings is left to [`crate::repair`], which knows the rules of chess.

mod belonging;
mod cell_picture;
mod decoding;
mod grid;
mod network;
mod page;
mod reader;
mod scanned_sheet;
mod stretch;

pub use belonging::{are_of_one_game, is_the_next_page, starts_a_game};
pub use grid::{GridLayout, MOST_BLOCKS, MOST_ROWS};
pub use page::Page;
pub use scanned_sheet::{Answer, MOST_PAGES, ScannedSheet, Spot};
pub use scorebook_vision::{Point, Quad};
