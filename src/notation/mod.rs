//! One move to and from text.
//!
//! Every spelling parses to a [`pattern::Pattern`] of optional facts, and one matcher filters the
//! legal moves by it. Text that fits no move, or several, is refused with the reason.

mod algebraic;
mod completion;
mod illegal;
mod nag;
mod pattern;
mod ply;
mod read;
mod words;
mod write;

pub use completion::completions;
pub use nag::Nag;
pub use ply::{Ply, playable_position};
pub use read::{AFTERWORDS, Origin, Refusal, is_afterword, read};
pub use words::{excerpt, in_words, role_name, side_name};
pub use write::{Style, move_number, numbered, write};

#[cfg(test)]
pub mod tests;
