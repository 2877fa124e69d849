//! The cells of a workbook, as the text that was typed into them.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;

use calamine::{Data, Error, Reader, SheetType, SheetVisible, Sheets};
use jiff::SignedDuration;

use super::{MOST_COLUMNS, MOST_ROWS, Rows, tidied};

type Workbook = Sheets<Cursor<Vec<u8>>>;
/// The cells that hold something, by row and column.
type Cells = BTreeMap<usize, BTreeMap<usize, String>>;

pub fn visible_sheets(bytes: Vec<u8>) -> Result<Vec<(String, Rows)>, Error> {
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))?;
    let (mut sheets, mut row_count) = (Vec::new(), 0);
    for sheet in workbook.sheets_metadata().to_vec() {
        let is_shown = sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet;
        // Long sheets of something else, such as a rating list, must not fill the memory.
        if is_shown && row_count <= 20 * MOST_ROWS {
            let rows = as_rows(&cells_of(&mut workbook, &sheet.name)?);
            row_count += rows.len();
            sheets.push((sheet.name, rows));
        }
    }
    Ok(sheets)
}

fn cells_of(workbook: &mut Workbook, name: &str) -> Result<Cells, Error> {
    let mut cells = Cells::new();
    let mut keep = |row: usize, column: usize, value: &Data| {
        let text = as_typed(value);
        if !text.trim().is_empty() && cells.entry(row).or_default().len() < MOST_COLUMNS {
            cells.entry(row).or_default().insert(column, text);
        }
        cells.len() <= MOST_ROWS
    };
    // A range would hold every empty cell up to the farthest one.
    if let Sheets::Xlsx(xlsx) = workbook {
        let mut reader = xlsx.worksheet_cells_reader(name)?;
        while let Some(cell) = reader.next_cell()? {
            let (row, column) = cell.get_position();
            if !keep(row as usize, column as usize, &cell.get_value().clone().into()) {
                break;
            }
        }
    } else {
        let range = workbook.worksheet_range(name)?;
        range.used_cells().all(|(row, column, value)| keep(row, column, value));
    }
    Ok(cells)
}

/// Without the empty rows and columns.
fn as_rows(cells: &Cells) -> Rows {
    let columns = BTreeSet::from_iter(cells.values().flat_map(BTreeMap::keys));
    tidied(cells.values().map(|row| {
        let columns = columns.iter().take(MOST_COLUMNS);
        columns.map(|&column| row.get(column).cloned().unwrap_or_default()).collect()
    }))
}

/// A spreadsheet takes the result `1:0` for a time of day.
fn as_typed(value: &Data) -> String {
    let time = |minutes: i64| format!("{}:{:02}", minutes / 60, minutes % 60);
    match value {
        Data::DateTime(moment) if moment.as_f64() < 1.0 || moment.is_duration() => {
            time((moment.as_f64() * 1440.0).round() as i64)
        }
        Data::DateTime(moment) if moment.as_f64() < 3e6 => {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        Data::DateTimeIso(moment) => moment.split('T').next().unwrap_or_default().into(),
        Data::DurationIso(text) if let Ok(duration) = text.parse::<SignedDuration>() => {
            time(duration.as_mins())
        }
        _ => value.to_string(),
    }
}
