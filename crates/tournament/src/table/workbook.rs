//! The cells of a workbook, as the text that was typed into them.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;

use calamine::{
    Cell, Data, DataRef, Error, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError, XlsOptions,
};
use jiff::SignedDuration;

use super::{MOST_COLUMNS, MOST_ROWS, Row, TableError, ods, tidied};

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

/// The old format is only read with its empty cells, which take 32 bytes each.
const MOST_XLS_CELLS: usize = 2_000_000;

/// Long sheets of something else, such as a rating list, must not fill the memory.
const MOST_CELLS: usize = 1_000_000;

/// The cells that hold something, by row and column.
#[derive(Default)]
pub struct Cells {
    rows: BTreeMap<usize, BTreeMap<usize, String>>,
    count: usize,
}

impl Cells {
    /// Says whether there is room for more.
    pub fn keep(&mut self, row: usize, column: usize, value: &Data) -> bool {
        let text = as_typed(value);
        if self.has_room() && !text.trim().is_empty() {
            self.rows.entry(row).or_default().insert(column, text);
            self.count += 1;
        }
        self.has_room()
    }

    fn has_room(&self) -> bool {
        self.rows.len() <= MOST_ROWS && self.count <= MOST_CELLS
    }

    /// Without the empty rows and columns.
    pub fn as_rows(&self) -> Vec<Row> {
        let columns =
            Vec::from_iter(BTreeSet::from_iter(self.rows.values().flat_map(BTreeMap::keys)));
        tidied(self.rows.iter().map(|(&number, row)| {
            let near = columns
                .iter()
                .take(MOST_COLUMNS)
                .map(|column| row.get(column).cloned().unwrap_or_default());
            let far = columns.get(MOST_COLUMNS).into_iter().flat_map(|&&first| row.range(first..));
            (number.saturating_add(1), near.chain(far.map(|(_, text)| text.clone())).collect())
        }))
    }
}

pub fn is_enough(sheets: &[(String, Cells)]) -> bool {
    sheets.iter().map(|(_, cells)| cells.count + 1).sum::<usize>() > 2 * MOST_CELLS
}

pub fn visible_sheets(bytes: &[u8]) -> Result<Vec<(String, Vec<Row>)>, TableError> {
    let sheets = match ods::visible_sheets(bytes) {
        Some(sheets) => sheets,
        None => sheets_of(&mut open(bytes)?)?,
    };
    if is_enough(&sheets) || sheets.iter().all(|(_, cells)| !cells.has_room()) && !sheets.is_empty()
    {
        return Err(TableError::TooManyRows);
    }
    // A sheet that was cut short counts as empty, and so is named as not used.
    let rows = |cells: Cells| if cells.has_room() { cells.as_rows() } else { Vec::new() };
    let filled = sheets.into_iter().filter(|(_, cells)| cells.count > 0);
    Ok(filled.map(|(name, cells)| (name, rows(cells))).collect())
}

fn open(bytes: &[u8]) -> Result<Workbook<'_>, TableError> {
    let mut options = XlsOptions::default();
    options.max_cells = MOST_XLS_CELLS;
    match Xls::new_with_options(Cursor::new(bytes), options) {
        Ok(old) => Ok(Sheets::Xls(old)),
        Err(XlsError::CellLimitExceeded { .. }) => Err(TableError::FarCell),
        Err(_) => {
            let xlsx = Reader::new(Cursor::new(bytes)).map(Sheets::Xlsx).map_err(Error::Xlsx);
            Ok(xlsx.or_else(|error| {
                Reader::new(Cursor::new(bytes)).map(Sheets::Xlsb).or(Err(error))
            })?)
        }
    }
}

fn sheets_of(workbook: &mut Workbook<'_>) -> Result<Vec<(String, Cells)>, Error> {
    let mut sheets = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        let is_shown = sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet;
        if is_shown && !is_enough(&sheets) {
            let cells = cells_of(workbook, &sheet.name)?;
            sheets.push((sheet.name, cells));
        }
    }
    Ok(sheets)
}

fn cells_of(workbook: &mut Workbook<'_>, name: &str) -> Result<Cells, Error> {
    let mut cells = Cells::default();
    let mut keep = |cell: Cell<DataRef<'_>>| {
        let (row, column) = cell.get_position();
        cells.keep(row as usize, column as usize, &cell.get_value().clone().into())
    };
    // A range would hold every empty cell up to the farthest one.
    match workbook {
        Sheets::Xlsx(xlsx) => {
            let mut reader = xlsx.worksheet_cells_reader(name)?;
            while reader.next_cell()?.is_some_and(&mut keep) {}
        }
        Sheets::Xlsb(xlsb) => {
            let mut reader = xlsb.worksheet_cells_reader(name)?;
            while reader.next_cell()?.is_some_and(&mut keep) {}
        }
        Sheets::Xls(_) | Sheets::Ods(_) => {
            let range = workbook.worksheet_range(name)?;
            range.used_cells().all(|(row, column, value)| cells.keep(row, column, value));
        }
    }
    Ok(cells)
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
