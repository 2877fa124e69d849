//! The ways in which a text may be split into cells.

use super::{MOST_ROWS, Rows, tidied, trf};

/// Wider than any printed list.
const MOST_WIDTH: usize = 400;

/// Each way to split a text, the least doubtful first. Names often have a comma in them.
pub fn tables_in_text(text: &str) -> Vec<Rows> {
    let text = text.trim_start_matches('\u{feff}');
    let lines = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    let lines = Vec::from_iter(lines.take(MOST_ROWS + 1));
    if let Some(report) = trf::games_in_report(&lines) {
        return vec![report];
    }
    vec![
        parted_by(b'\t', text),
        parted_by(b';', text),
        parted_by(b'|', text),
        fixed_width(&lines)
            .unwrap_or_else(|| tidied(lines.iter().map(|line| parted_by_gaps(line)))),
        tidied(lines.iter().map(|&line| vec![line.to_owned()])),
        parted_by(b',', text),
    ]
}

fn parted_by(separator: u8, text: &str) -> Rows {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    tidied(reader.into_records().flatten().map(|record| record.iter().map(str::to_owned).collect()))
}

fn parted_by_gaps(line: &str) -> Vec<String> {
    line.split("  ").filter(|cell| !cell.trim().is_empty()).map(str::to_owned).collect()
}

/// Cuts where all rows are blank, so that an empty cell keeps its place. `None` if they do not line up.
fn fixed_width(lines: &[&str]) -> Option<Rows> {
    let is_a_row =
        |line: &str| line.contains(char::is_alphabetic) && parted_by_gaps(line).len() > 2;
    let (mut is_filled, mut has_a_gap) = ([false; MOST_WIDTH], [false; MOST_WIDTH]);
    for line in lines.iter().filter(|line| is_a_row(line)) {
        let line = Vec::from_iter(line.trim_end().chars().take(MOST_WIDTH + 1));
        for (at, &c) in line.iter().enumerate() {
            *is_filled.get_mut(at)? |= c != ' ';
            has_a_gap[at] |=
                line[at.saturating_sub(1)..].iter().take(3).filter(|&&c| c == ' ').count() > 1;
        }
    }
    let is_a_cut = |at: usize| at > 0 && is_filled[at - 1] && !is_filled[at] && has_a_gap[at];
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
    Some(tidied(lines.iter().map(|line| cells(line)).collect::<Option<Rows>>()?.into_iter()))
}
