//! Rows of cells from a workbook, or from text in any encoding and with any separator.

mod ods;
mod text;
mod trf;
mod workbook;

use std::io::{self, Read};
use std::path::Path;

use scorebook_chess::pgn::{FileType, NotChess, decode_table};
use scorebook_text::cause;
pub use text::tables_in_text;

pub type Rows = Vec<Vec<String>>;

const MOST_BYTES: u64 = 10_000_000;
pub const MOST_ROWS: usize = 5_000;
const MOST_COLUMNS: usize = 40;

#[derive(Debug, thiserror::Error)]
pub enum TableError {
    #[error("{}", cause(.0))]
    Io(#[from] io::Error),
    #[error("{}", tr!("it is larger than 10 MB, which no list of pairings is"))]
    TooLarge,
    #[error("{}", tr!("it is no spreadsheet that can be read ({name})", name = _0))]
    Spreadsheet(#[from] calamine::Error),
    #[error("{}", tr!("it has cells very far from its table, so delete those or save it as an .xlsx file"))]
    FarCell,
    #[error("{}", tr!("it is neither text nor a spreadsheet"))]
    NoTable,
    #[error("{}", tr!("it has more than the limit of 5,000 rows"))]
    TooManyRows,
    #[error("{}", tr!("it holds no row with two names"))]
    NoPairings,
}

pub enum Content {
    Text(String),
    /// The visible sheets, each with its name.
    Workbook(Vec<(String, Rows)>),
}

impl Content {
    /// The path only lends its ending.
    pub fn read(input: impl Read, path: &Path) -> Result<Self, TableError> {
        let mut bytes = Vec::new();
        if input.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
            return Err(TableError::TooLarge);
        }
        match FileType::of(&bytes[..bytes.len().min(FileType::HEAD_BYTES)], path) {
            Ok(kind) => {
                let mut text = Vec::new();
                kind.reader(bytes.as_slice()).read_to_end(&mut text)?;
                Ok(Self::Text(decode_table(&text)))
            }
            Err(NotChess::Office | NotChess::Archive) => {
                Ok(Self::Workbook(workbook::visible_sheets(&bytes)?))
            }
            Err(_) => Err(TableError::NoTable),
        }
    }
}

/// One row more than the limit is kept, so that a longer list can be told.
fn tidied(rows: impl Iterator<Item = Vec<String>>) -> Rows {
    let tidy = |cell: &String| {
        let text = Vec::from_iter(
            cell.split(|c: char| c.is_whitespace() || c.is_control())
                .filter(|word| !word.is_empty()),
        )
        .join(" ");
        whole_number(&text).unwrap_or(text)
    };
    let rows = rows.map(|row| Vec::from_iter(row.iter().take(MOST_COLUMNS).map(tidy)));
    rows.filter(|row| row.iter().any(|cell| !cell.is_empty())).take(MOST_ROWS + 1).collect()
}

/// `1640` from the ways in which spreadsheets write it: `1640.0`, `1,640`, `1 640` or `１６４０`.
fn whole_number(text: &str) -> Option<String> {
    let plain = deunicode::deunicode(text.contains(char::is_numeric).then_some(text)?);
    let (first, rest) = plain.split_once(['.', ',', ' ', '\'']).unwrap_or((&plain, ""));
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    match (first.len(), rest.len()) {
        _ if !is_digits(first) || !is_digits(rest) => None,
        (1, 3) => Some(format!("{first}{rest}")),
        (1.., _) if rest.bytes().all(|byte| byte == b'0') && !text.contains(' ') => {
            Some(first.into())
        }
        _ => None,
    }
}
