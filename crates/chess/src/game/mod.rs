//! A game: its tags, its tree of moves, and the edits to both. No file formats.

mod annotation;
mod clock;
mod date;
mod opening;
mod pending;
mod rules;
mod tags;
mod tree;

pub use annotation::comment::Comment;
pub use annotation::evaluation::Evaluation;
pub use annotation::named_moves::{NamedLine, NamedMove};
pub use annotation::reading::DIAGRAM_SIGN;
pub use annotation::shape::{Brush, Shape};
pub use annotation::transcription::Note;
pub use clock::clock_time::ClockTime;
pub use clock::running_clocks::Clocks;
pub use clock::time_control::TimeControl;
pub use date::{Date, day_and_time};
pub use opening::{Opening, prepare_openings};
pub use pending::detect_language::{Detection, detect};
pub use pending::disambiguate::Disambiguator;
pub use pending::gap::Gap;
pub use pending::rejoin::Prospect;
pub use pending::{Pending, UNKNOWN_MOVE, Written};
pub use rules::arrangement::Arrangement;
pub use rules::draws::{AUTOMATIC_HALFMOVES, Ending, Ground};
pub use rules::finish::Finish;
pub use rules::game_result::{GameResult, forfeit, half_points, uneven_result};
pub use rules::material::material_lead;
pub use rules::start_position::{BadFen, fen_of};
pub use tags::{TagChanges, Tags};
pub use tree::builder::{BuildError, Builder};
pub use tree::correct::Patch;
pub use tree::edit::Slot;
pub use tree::limits::{Limit, MAX_BYTES, MAX_DEPTH, MAX_PLIES};
pub use tree::passages::{Branch, Content, Part, Passage, PassageOptions, Passages};
pub use tree::{Game, NodeId, Step, Visit, looks_the_same};

#[cfg(test)]
mod tests;
