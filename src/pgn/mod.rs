//! Bytes to games and back.
//!
//! [`split`] finds the games of a file without playing a move. [`read`] builds one of them:
//! through pgn-reader if every token is standard, and through the forgiving reader otherwise.

mod decode;
mod forgiving;
mod header;
mod lexer;
mod phrases;
mod read;
mod remark;
mod rest_of_score;
mod split;
mod standard;
mod tag_pair;
mod words;
mod write;

pub use decode::{NotText, check_is_text};
pub use lexer::{Kind, Token, tokens};
pub use phrases::{closed_up, phrases};
pub use read::{Reading, read, read_fragment, read_tags, reads_back};
pub use remark::{Remark, Severity};
pub use rest_of_score::{pending_from_text, pending_to_text};
pub use split::{Extent, split};
pub use write::write;

#[cfg(test)]
mod dialect_tests;
#[cfg(test)]
pub mod tests;
