//! Bytes to games and back.
//!
//! A [`Scanner`] finds the games of a file without playing a move. [`RawGame::read`] builds one:
//! through pgn-reader if every token is standard, and through the forgiving reader otherwise.

mod braces;
mod charset;
mod cross_check;
mod file_type;
mod forgiving;
mod header;
mod heading;
mod lexer;
mod phrases;
mod quick;
mod read;
mod remark;
mod rest_of_score;
mod scanner;
mod sheet;
mod split;
mod standard;
mod tag_pair;
mod utf16;
mod words;
mod write;

pub use charset::{Charset, CodePage};
pub use cross_check::cross_check;
pub use file_type::{FileType, NotChess};
pub use heading::{Column, Heading};
pub use lexer::{Kind, Token, tokens};
pub use phrases::{closed_up, phrases};
pub use read::{RawGame, Reading, read_all, read_fragment, reads_back};
pub use remark::{Remark, Severity};
pub use rest_of_score::{pending_from_text, pending_to_text};
pub use scanner::{Batch, Extent, Scanner};
pub use sheet::SheetFile;
pub use utf16::find_mark;
pub use write::write;

#[cfg(test)]
mod dialect_tests;
#[cfg(test)]
mod file_tests;
#[cfg(test)]
pub mod tests;
