//! Bytes to games and back.
//!
//! An [`Indexer`] finds the games of a file without playing a move. [`RawGame::read`] builds one:
//! through pgn-reader if every token is standard, and through the forgiving reader otherwise.

mod file;
mod lexer;
mod read;
mod rest_of_score;
mod rewrite;
mod script;
mod summary;
mod tags;
mod write;

pub use file::charset::{Charset, CodePage, decode_table};
pub use file::file_type::{FileType, NotChess};
pub use file::indexer::{Batch, Extent, Indexer};
pub use lexer::phrases::{closed_up, phrases};
pub use lexer::{Kind, Token, tokens};
pub use read::cross_check::cross_check;
pub use read::remark::{Remark, Severity, Subject};
pub use read::written_game::{WrittenGame, WrittenGameError};
pub use read::{RawGame, Reading, read_all, read_fragment, reads_back};
pub use rest_of_score::pending_to_text;
pub use rewrite::{read_text, retag, retagged_as, standing_alone};
pub use script::{MoveNumber, aside_as_comment, half_move_of, pending_from_text};
pub use summary::commentary::Commentary;
pub use summary::digest::Digest;
pub use summary::lines::{Lines, MoveCode, Reached};
pub use summary::main_lines::{MainLines, Trail};
pub use tags::heading::heading;
pub use tags::listed_tags::{Column, ListedTags};
pub use tags::tag_section::tags_in;
pub use tags::tag_table::TagTable;
pub use write::write;

#[cfg(test)]
pub mod tests;
