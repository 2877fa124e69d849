//! One move to and from text, in every style and language.
//!
//! Every spelling parses to a [`pattern::Pattern`] of optional facts, and one matcher filters the
//! legal moves by it. Text that fits no move, or several, is refused with the reason.

mod characters;
mod language;
mod nag;
mod nag_meanings;
mod ply;
mod read;
mod sample;
mod situation;
mod styles;
mod words;
mod write;

pub use characters::is_dash;
pub use language::Language;
pub use nag::Nag;
pub use ply::{Ply, playable_position, plies_before};
pub use read::clue::{Clue, Sign};
pub use read::completion::completions;
pub use read::dialect::{Dialect, Family, could_be_a_move, is_piece_letter};
pub use read::refused_drag::why_not;
pub use read::{Refusal, possible_moves, read};
pub use sample::sample;
pub use situation::{Situation, Wings};
pub use styles::descriptive::names_of;
pub use styles::exact::{Exact, exact_text};
pub use styles::suffixes::{afterwords, is_afterword};
pub use words::{excerpt, in_words, listed, role_label, role_name, side_label, side_name};
pub use write::{Habits, Spelling, Style, move_number, move_number_after, numbered, write};

#[cfg(test)]
pub mod tests;
