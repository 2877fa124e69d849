//! A game: its tags, its tree of moves, and the edits to both. No file formats.

mod builder;
mod comment;
mod date;
mod detection;
mod edit;
mod hindsight;
mod limits;
mod outline;
mod pending;
mod rejoin;
mod shape;
mod start;
mod tags;
mod time_control;
mod tree;
mod verdict;

pub use builder::{Builder, Fault};
pub use comment::Comment;
pub use date::Date;
pub use detection::{Detection, detect};
pub use edit::Slot;
pub use hindsight::Hindsight;
pub use limits::{Limit, MAX_BYTES, MAX_DEPTH, MAX_PLIES};
pub use outline::{Block, Paragraph, Span, outline};
pub use pending::{Pending, Written};
pub use shape::{Brush, Shape};
pub use start::fen_of;
pub use tags::Tags;
pub use time_control::TimeControl;
pub use tree::{Game, NodeId, Step, Visit, looks_the_same};
pub use verdict::{Verdict, forfeit};

#[cfg(test)]
mod tests;
