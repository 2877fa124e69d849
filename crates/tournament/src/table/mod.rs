//! Rows of cells from a workbook, or from text in any encoding and with any separator.

mod ods;
mod text;
mod trf;
mod trf_line;
mod workbook;

use std::io::{self, Read};
use std::path::Path;

use scorebook_chess::pgn::{FileType, NotChess, decode_table};
use scorebook_text::cause;
pub use text::tables_in_text;

use crate::findings::{Finding, Place};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub place: Place,
    pub cells: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    pub rows: Vec<Row>,
    /// About all of the file that is in none of the rows.
    pub findings: Vec<Finding>,
    /// A report numbers its players, so nobody in it is a bye in disguise.
    pub is_a_report: bool,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// Each cell that is not empty, with its column.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }
}

impl From<Vec<Row>> for Table {
    fn from(rows: Vec<Row>) -> Self {
        Self { rows, ..Self::default() }
    }
}

const MOST_BYTES: u64 = 10_000_000;
pub const MOST_ROWS: usize = 50_000;
/// The last holds the text of all further ones.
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
    #[error("{}", tr!("it has more than the limit of 50,000 rows"))]
    TooManyRows,
    #[error("{}", tr!("it holds no row with two names"))]
    NoPairings,
}

pub enum Content {
    Text(String),
    /// The visible sheets, each with its name.
    Workbook(Vec<(String, Vec<Row>)>),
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

/// From the number and the cells of each line. One row more than the limit is kept, so that a longer list can be told.
fn tidied(rows: impl Iterator<Item = (usize, Vec<String>)>) -> Vec<Row> {
    let tidy = |cell: &String| {
        // Pages and word processors leave marks of direction and of zero width.
        let is_blank = |c: char| c.is_whitespace() || c.is_control();
        let cell = cell.replace(['\u{200B}', '\u{200E}', '\u{200F}', '\u{2060}', '\u{FEFF}'], "");
        let text = Vec::from_iter(cell.split(is_blank).filter(|word| !word.is_empty())).join(" ");
        whole_number(&text).unwrap_or(text)
    };
    let row = |(line, mut cells): (usize, Vec<String>)| {
        if cells.len() > MOST_COLUMNS {
            let last = cells.split_off(MOST_COLUMNS - 1).join(" ");
            cells.push(last);
        }
        Row { place: Place { sheet: None, line }, cells: cells.iter().map(tidy).collect() }
    };
    rows.map(row).filter(|row| row.filled().next().is_some()).take(MOST_ROWS + 1).collect()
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
