//! Rows of cells from a spreadsheet, or from text in any encoding and with any separator.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use calamine::Reader;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::pgn::{Charset, FileType, NotChess};
use crate::text::cause;

pub type Rows = Vec<Vec<String>>;

const MOST_BYTES: u64 = 10_000_000;
pub const MOST_ROWS: usize = 5_000;
const MOST_COLUMNS: usize = 40;

#[derive(Debug, thiserror::Error)]
pub enum TableError {
    #[error("{}", cause(.0))]
    Io(#[from] io::Error),
    #[error("it is larger than 10 MB, which no list of pairings is")]
    TooLarge,
    #[error("it is no spreadsheet that can be read ({0})")]
    Spreadsheet(#[from] calamine::Error),
    #[error("it is neither text nor a spreadsheet")]
    NoTable,
    #[error("it has more than the limit of 5,000 rows")]
    TooManyRows,
    #[error("it holds no row with two names")]
    NoPairings,
}

pub fn is_table(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    matches!(extension.as_str(), "csv" | "tsv" | "xlsx" | "xlsm" | "xls" | "ods")
}

/// Each sheet of a workbook, or each way to split a text file.
pub fn tables_in_file(path: &Path) -> Result<Vec<Rows>, TableError> {
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(TableError::TooLarge);
    }
    match FileType::of(&bytes[..bytes.len().min(FileType::HEAD_BYTES)], path) {
        Ok(kind) => {
            let mut text = Vec::new();
            kind.reader(bytes.as_slice()).read_to_end(&mut text)?;
            Ok(tables_in_text(&decoded(&text)))
        }
        Err(NotChess::Office | NotChess::Archive) => Ok(sheets(bytes)?),
        Err(_) => Err(TableError::NoTable),
    }
}

/// Each way to split a text, the least doubtful first. Names often have a comma in them.
pub fn tables_in_text(text: &str) -> Vec<Rows> {
    let text = text.trim_start_matches('\u{feff}');
    let split = |text: &str, separator| {
        let reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(separator)
            .from_reader(text.as_bytes());
        tidied(
            reader
                .into_records()
                .flatten()
                .map(|record| record.iter().map(str::to_owned).collect()),
        )
    };
    let lines = || text.split(['\n', '\r']);
    let aligned = tidied(lines().map(|line| {
        line.split("  ").filter(|cell| !cell.trim().is_empty()).map(str::to_owned).collect()
    }));
    let whole_lines = tidied(lines().map(|line| vec![line.to_owned()]));
    vec![
        split(text, b'\t'),
        split(text, b';'),
        split(text, b'|'),
        aligned,
        whole_lines,
        split(text, b','),
    ]
}

fn sheets(bytes: Vec<u8>) -> Result<Vec<Rows>, calamine::Error> {
    let sheets = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))?.worksheets();
    Ok(sheets
        .iter()
        .map(|(_, sheet)| {
            tidied(sheet.rows().map(|row| row.iter().map(ToString::to_string).collect()))
        })
        .collect())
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

/// Unlike PGN, a table may be in an East Asian encoding.
fn decoded(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(None, Utf8Detection::Allow);
    let has_foreign_words =
        bytes.windows(4).any(|four| four.iter().filter(|byte| !byte.is_ascii()).count() >= 3);
    if !guess.is_single_byte() && has_foreign_words {
        guess.decode(bytes).0.into()
    } else {
        Charset::default().decode(bytes).into()
    }
}
