//! The ways in which a text may be split into cells.

use super::{MOST_ROWS, Row, Table, tidied, trf};

/// Wider than any printed list.
const MOST_WIDTH: usize = 400;

/// Each way to split a text, the least doubtful first. Names often have a comma in them.
pub fn tables_in_text(text: &str) -> Vec<Table> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let lines = (1..).zip(text.split('\n')).filter(|(_, line)| !line.trim().is_empty());
    let lines = Vec::from_iter(lines.take(MOST_ROWS + 1));
    if let Some(report) = trf::games_in_report(&lines) {
        return vec![report];
    }
    let by =
        |separator: u8| text.contains(char::from(separator)).then(|| parted_by(separator, &text));
    // Bars and the blanks for writing in a result part the columns too.
    let spaced = Vec::from_iter(lines.iter().map(|&(number, line)| {
        (number, line.replace("__", "  ").replace(" _ ", "   ").replace('|', " "))
    }));
    let spaced = Vec::from_iter(spaced.iter().map(|(number, line)| (*number, line.as_str())));
    let by_gaps = || tidied(spaced.iter().map(|&(number, line)| (number, parted_by_gaps(line))));
    let has_gaps = text.contains("  ");
    let (in_columns, by_gaps) = (has_gaps.then(|| fixed_width(&spaced)), has_gaps.then(by_gaps));
    let whole_lines =
        Some(tidied(lines.iter().map(|&(number, line)| (number, vec![line.to_owned()]))));
    [by(b'\t'), by(b';'), by(b'|'), in_columns.flatten(), by_gaps, whole_lines, by(b',')]
        .into_iter()
        .flatten()
        .map(Table::from)
        .collect()
}

fn parted_by(separator: u8, text: &str) -> Vec<Row> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    tidied(reader.into_records().flatten().map(|record| {
        // A record's position is before the blank lines above it.
        let line = record.position().map_or(0, |at| {
            at.line() as usize
                + text.as_bytes()[at.byte() as usize..]
                    .iter()
                    .take_while(|&&byte| byte == b'\n')
                    .count()
        });
        let mut cells = Vec::<String>::new();
        for cell in &record {
            // A comma between brackets parts no cells.
            match cells
                .last_mut()
                .filter(|last| separator == b',' && last.rfind('(') > last.rfind(')'))
            {
                Some(last) => *last += &format!(",{cell}"),
                None => cells.push(cell.into()),
            }
        }
        (line, cells)
    }))
}

fn parted_by_gaps(line: &str) -> Vec<String> {
    line.split("  ").filter(|cell| !cell.trim().is_empty()).map(str::to_owned).collect()
}

/// Cuts where all rows are blank, so that an empty cell keeps its place. `None` if they do not line up.
fn fixed_width(lines: &[(usize, &str)]) -> Option<Vec<Row>> {
    let is_a_row =
        |line: &str| line.contains(char::is_alphabetic) && parted_by_gaps(line).len() > 2;
    let [mut is_filled, mut has_a_gap, mut starts_a_cell] = [[false; MOST_WIDTH + 1]; 3];
    for (_, line) in lines.iter().filter(|(_, line)| is_a_row(line)) {
        let line = Vec::from_iter(line.trim_end().chars().take(MOST_WIDTH + 1));
        let mut is_in_brackets = false;
        for (at, &c) in line.iter().enumerate() {
            is_in_brackets =
                c != ')' && (is_in_brackets || (c == '(' && line[at..].contains(&')')));
            *is_filled[..MOST_WIDTH].get_mut(at)? |= c != ' ' || is_in_brackets;
            has_a_gap[at] |=
                line[at.saturating_sub(1)..].iter().take(3).filter(|&&c| c == ' ').count() > 1;
            let goes_on_with_a_name = (c.is_alphabetic() || c == '(')
                && at > 1
                && (line[at - 2].is_alphabetic() || line[at - 2] == ',');
            starts_a_cell[at] |= c != ' ' && !goes_on_with_a_name;
        }
    }
    // In "Player A" and "Player B", the spaces line up too.
    let is_a_cut = |at: usize| {
        at > 0
            && is_filled[at - 1]
            && !is_filled[at]
            && has_a_gap[at]
            && (starts_a_cell[at + 1] || !is_filled[at + 1])
    };
    let cells = |line: &str| {
        if !is_a_row(line) {
            return Some(parted_by_gaps(line));
        }
        let mut cells = vec![String::new()];
        for (at, c) in line.trim_end().chars().enumerate() {
            cells.extend(is_a_cut(at).then(String::new));
            cells.last_mut()?.push(c);
        }
        cells.iter().all(|cell| !cell.trim().contains("  ")).then_some(cells)
    };
    let rows = lines.iter().map(|&(number, line)| Some((number, cells(line)?)));
    Some(tidied(rows.collect::<Option<Vec<_>>>()?.into_iter()))
}
