//! A game: its tags, its tree of moves, and the edits to both. No file formats.

mod arrangement;
mod builder;
mod clock_time;
mod clocks;
mod comment;
mod correct;
mod date;
mod detection;
mod draws;
mod edit;
mod finish;
mod hindsight;
mod limits;
mod outline;
mod pending;
mod rejoin;
mod sequel;
mod shape;
mod sheet;
mod start;
mod tags;
mod time_control;
mod timing;
mod tree;
mod typed_control;
mod verdict;

pub use arrangement::Arrangement;
pub use builder::{Builder, Fault};
pub use clock_time::ClockTime;
pub use clocks::Clocks;
pub use comment::Comment;
pub use correct::Patch;
pub use date::Date;
pub use detection::{Detection, detect};
pub use draws::{AUTOMATIC_HALFMOVES, Ending, Ground};
pub use edit::Slot;
pub use finish::Finish;
pub use hindsight::Hindsight;
pub use limits::{Limit, MAX_BYTES, MAX_DEPTH, MAX_PLIES};
pub use outline::{Block, Paragraph, Span, outline};
pub use pending::{Pending, UNKNOWN_MOVE, Written};
pub use shape::{Brush, Shape};
pub use sheet::{Cell, Sheet};
pub use start::fen_of;
pub use tags::Tags;
pub use time_control::TimeControl;
pub use tree::{Game, NodeId, Step, Visit, looks_the_same};
pub use verdict::{Verdict, forfeit};

#[cfg(test)]
mod tests;
