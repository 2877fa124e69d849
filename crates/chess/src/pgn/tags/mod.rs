//! The tags at the head of a game.

pub mod heading;
pub mod listed_tags;
pub mod tag_pair;
pub mod tag_section;
pub mod tag_table;
