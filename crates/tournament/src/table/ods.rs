//! The cells of an OpenDocument spreadsheet. calamine would hold every empty cell up to the farthest one.

use std::collections::{HashMap, HashSet};
use std::io::{BufRead, BufReader, Cursor, Read};

use calamine::Data;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, escape};
use zip::ZipArchive;

use super::workbook::Cells;
use super::{MOST_COLUMNS, MOST_ROWS};

/// A small archive can unpack to any size.
const MOST_XML_BYTES: u64 = 100_000_000;

/// The visible sheets with their names, or `None` if this is no such spreadsheet.
pub fn visible_sheets(bytes: &[u8]) -> Option<Vec<(String, Cells)>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
    sheets_in(BufReader::new(archive.by_name("content.xml").ok()?.take(MOST_XML_BYTES)))
}

type Attributes = HashMap<String, String>;

fn attributes_of(tag: &BytesStart<'_>) -> Attributes {
    let pairs = tag.attributes().flatten().filter_map(|attribute| {
        let value = escape::unescape(&attribute.value).ok()?.into_owned();
        Some((attribute.key.local_name().as_ref().to_owned(), value))
    });
    pairs.collect()
}

fn sheets_in(xml: impl BufRead) -> Option<Vec<(String, Cells)>> {
    let (mut reader, mut buffer) = (Reader::from_reader(xml), Vec::new());
    reader.config_mut().expand_empty_elements = true;
    let (mut sheets, mut cells, mut hidden_styles) = (Vec::new(), Cells::default(), HashSet::new());
    let [mut style, mut sheet, mut cell]: [Attributes; 3] = Default::default();
    let (mut row, mut rows, mut column, mut text) = (0_usize, 1, 0_usize, String::new());
    let repeats = |of: &Attributes, name| of.get(name).map_or(Some(1), |count| count.parse().ok());
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).ok()? {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "style" => style = attributes_of(&tag),
                "table-properties"
                    if attributes_of(&tag).get("display").is_some_and(|shown| shown == "false") =>
                {
                    hidden_styles.extend(style.remove("name"));
                }
                "table" => (sheet, row) = (attributes_of(&tag), 0),
                "table-row" => {
                    (rows, column) = (repeats(&attributes_of(&tag), "number-rows-repeated")?, 0);
                }
                "table-cell" | "covered-table-cell" => {
                    (cell, text) = (attributes_of(&tag), String::new());
                }
                "annotation" => _ = reader.read_to_end_into(tag.name(), &mut Vec::new()).ok()?,
                "p" | "s" | "tab" | "line-break" => text.push(' '),
                _ => {}
            },
            Event::Text(part) => text.push_str(&part),
            Event::GeneralRef(name) => text += &escape::unescape(&format!("&{};", &*name)).ok()?,
            Event::End(tag) => match tag.local_name().as_ref() {
                "table-cell" | "covered-table-cell" => {
                    let columns: usize = repeats(&cell, "number-columns-repeated")?;
                    let value = value_of(&mut cell, &text);
                    for down in (0..rows.min(MOST_ROWS + 1)).take_while(|_| value != Data::Empty) {
                        let (row, mut across) =
                            (row.checked_add(down)?, 0..columns.min(MOST_COLUMNS));
                        if !across.all(|step| cells.keep(row, column.saturating_add(step), &value))
                        {
                            break;
                        }
                    }
                    column = column.checked_add(columns)?;
                }
                "table-row" => row = row.checked_add(rows)?,
                "table" => {
                    let cells = std::mem::take(&mut cells);
                    if sheet.get("style-name").is_none_or(|style| !hidden_styles.contains(style)) {
                        sheets.push((sheet.remove("name").unwrap_or_default(), cells));
                    }
                    if super::workbook::is_enough(&sheets) {
                        return Some(sheets);
                    }
                }
                "spreadsheet" => return Some(sheets),
                _ => {}
            },
            Event::Eof => return None,
            _ => {}
        }
    }
}

/// What is stored, and not how it is shown.
fn value_of(cell: &mut Attributes, text: &str) -> Data {
    if let Some(date) = cell.remove("date-value") {
        Data::DateTimeIso(date)
    } else if let Some(time) = cell.remove("time-value") {
        Data::DurationIso(time)
    } else if let Some(number) = cell.remove("value") {
        Data::String(number)
    } else if text.trim().is_empty() {
        Data::Empty
    } else {
        Data::String(text.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn far_cells_notes_and_hidden_sheets_leave_the_table_as_it_is() {
        let xml = r#"<o:d><s:style s:name="off"><s:table-properties t:display="false"/></s:style>
            <o:spreadsheet><t:table t:name="Old" t:style-name="off"></t:table>
            <t:table t:name="Round 2"><t:table-row>
              <t:table-cell><o:annotation><x:p>Late</x:p></o:annotation><x:p>A<x:s/>&amp; B</x:p></t:table-cell>
              <t:table-cell t:number-columns-repeated="2" o:value="0.5"><x:p>0,50</x:p></t:table-cell>
              <t:table-cell o:date-value="2026-08-11T19:00:00"/><t:table-cell o:time-value="PT01H00M00S"/>
            </t:table-row>
            <t:table-row t:number-rows-repeated="1000000"><t:table-cell t:number-columns-repeated="16384"/></t:table-row>
            <t:table-row><t:table-cell t:number-columns-repeated="16383"/><t:table-cell><x:p>x</x:p></t:table-cell></t:table-row>
            </t:table></o:spreadsheet></o:d>"#;
        let [(name, cells)] = &sheets_in(xml.as_bytes()).unwrap()[..] else { panic!() };
        assert_eq!(name, "Round 2");
        let rows = Vec::from_iter(cells.as_rows().iter().map(|row| row.cells.join("|")));
        assert_eq!(rows, ["A & B|0.5|0.5|2026-08-11|1:00|", "|||||x"]);
        assert!(sheets_in(&xml.as_bytes()[..400]).is_none());
    }
}
