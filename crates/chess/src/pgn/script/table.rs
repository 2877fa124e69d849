//! Moves in the rows of a spreadsheet. What each column is follows from its cells.

use std::ops::Range;

use crate::notation::could_be_a_move;
use crate::pgn::lexer::{Kind, Token, tokens_from};

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// The table starts within so many lines, and no row of it is longer than so many bytes.
const MOST_LINES_ABOVE: usize = 4;
const LONGEST_ROW: usize = 2_000;

type Cells = Vec<Range<usize>>;

/// Without the quotes and the spaces around each.
fn cells_of(bytes: &[u8], line: Range<usize>, separator: u8) -> Cells {
    let (mut cells, mut start, mut is_quoted) = (Vec::new(), line.start, false);
    for at in line.start..=line.end {
        is_quoted ^= at < line.end && bytes[at] == b'"';
        if at == line.end || (bytes[at] == separator && !is_quoted) {
            let cell = &bytes[start..at];
            let first = at - cell.trim_ascii_start().len();
            let quote = usize::from(matches!(cell.trim_ascii(), [b'"', .., b'"']));
            cells.push(first + quote..first + cell.trim_ascii().len() - quote);
            start = at + 1;
        }
    }
    cells
}

fn number_in(cell: &[u8]) -> Option<u32> {
    let digits = cell.strip_suffix(b".").unwrap_or(cell);
    str::from_utf8(digits)
        .ok()
        .filter(|it| it.len() <= 3 && !it.starts_with(['0', '+']))?
        .parse()
        .ok()
}

fn is_a_move(cell: &[u8]) -> bool {
    let cell = str::from_utf8(cell).unwrap_or_default().trim_end_matches(['!', '?']);
    cell.parse::<f32>().is_err() && could_be_a_move(cell).is_some()
}

/// Whether a line has a move number and two moves in cells of their own, whatever else it has.
pub fn is_a_row_of_moves(line: &[u8]) -> bool {
    SEPARATORS.into_iter().filter(|it| line.len() <= LONGEST_ROW && line.contains(it)).any(
        |separator| {
            let cells =
                cells_of(line, 0..line.len(), separator).into_iter().map(|cell| &line[cell]);
            cells.clone().any(|cell| number_in(cell).is_some())
                && cells.filter(|cell| is_a_move(cell)).count() > 1
        },
    )
}

struct Table<'a> {
    bytes: &'a [u8],
    rows: Vec<Cells>,
    numbers: usize,
    /// White's and Black's.
    moves: [usize; 2],
    /// From the headings, if there are any, to the last row.
    range: Range<usize>,
}

/// The tokens of a text that has such a table, in the order of play. Any other cell is a remark on the move before it.
pub fn tokens_of_a_table(text: &str) -> Option<Vec<Token>> {
    let table =
        SEPARATORS.into_iter().find_map(|separator| Table::find(text.as_bytes(), separator))?;
    let within = |range: Range<usize>| tokens_from(&table.bytes[..range.end], range.start);
    let mut all = Vec::from_iter(within(0..table.range.start));
    for row in &table.rows {
        all.push(Token { kind: Kind::Number, range: row[table.numbers].clone() });
        for column in table.order(row.len()).filter(|&it| it < row.len() && !row[it].is_empty()) {
            let own = Vec::from_iter(within(row[column].clone()));
            let is_one_token = matches!(
                own[..],
                [Token { kind: Kind::Result(_) | Kind::Comment | Kind::Nag(_), .. }]
            );
            if is_one_token || table.moves.contains(&column) {
                all.extend(own);
            } else {
                all.push(Token { kind: Kind::Aside, range: row[column].clone() });
            }
        }
    }
    all.extend(within(table.range.end..text.len()));
    Some(all)
}

impl<'a> Table<'a> {
    fn find(bytes: &'a [u8], separator: u8) -> Option<Self> {
        let mut start = 0;
        let lines = bytes.split(|byte| matches!(byte, b'\n' | b'\r')).map(|line| {
            start += line.len() + 1;
            start - line.len() - 1..start - 1
        });
        let mut lines =
            lines.filter(|line| !bytes[line.clone()].trim_ascii().is_empty()).peekable();
        let is_a_row = |line: &Range<usize>| {
            bytes[line.clone()].contains(&separator) && is_a_row_of_moves(&bytes[line.clone()])
        };
        let above = std::iter::from_fn(|| lines.next_if(|line| !is_a_row(line)))
            .take(MOST_LINES_ABOVE)
            .last();
        let first = lines.next().filter(is_a_row)?;
        let is_a_heading = |line: &Range<usize>| {
            bytes[line.clone()].contains(&separator)
                && !bytes[line.clone()].iter().any(|it| it.is_ascii_digit() || b"{}()".contains(it))
        };
        let mut range =
            above.filter(is_a_heading).map_or(first.start, |line| line.start)..first.end;
        let mut rows = vec![cells_of(bytes, first, separator)];
        let number = |row: &Cells, column: usize| number_in(&bytes[row.get(column)?.clone()]);
        let second = cells_of(
            bytes,
            lines.peek().filter(|line| line.len() <= LONGEST_ROW)?.clone(),
            separator,
        );
        let numbers = (0..second.len()).find(|&it| {
            number(&rows[0], it).is_some_and(|first| number(&second, it) == Some(first + 1))
        })?;
        for line in lines.take_while(|line| line.len() <= LONGEST_ROW) {
            let row = cells_of(bytes, line.clone(), separator);
            if number(&row, numbers).is_none() || row.len() < 2 {
                break;
            }
            rows.push(row);
            range.end = line.end;
        }
        let has_moves = |&column: &usize| {
            let filled = rows
                .iter()
                .filter_map(|row| row.get(column))
                .map(|it| &bytes[it.clone()])
                .filter(|it| !it.is_empty());
            2 * filled.clone().filter(|cell| is_a_move(cell)).count() > filled.count()
        };
        let [one, other] = Vec::from_iter((0..rows[0].len()).filter(has_moves))[..] else {
            return None;
        };
        // No first move of White's ends on the fifth or sixth rank.
        let ends_on = |column: usize, ranks: &[u8]| {
            bytes[rows[0][column].clone()].last().is_some_and(|it| ranks.contains(it))
        };
        let is_black_first =
            number(&rows[0], numbers) == Some(1) && ends_on(one, b"56") && ends_on(other, b"34");
        let moves = if is_black_first { [other, one] } else { [one, other] };
        Some(Self { bytes, rows, numbers, moves, range })
    }

    /// Each move with the columns that follow it, and last those that stand before both.
    fn order(&self, width: usize) -> impl Iterator<Item = usize> {
        let with_its_own = move |first: usize| {
            std::iter::once(first)
                .chain((first + 1..width).take_while(|it| !self.moves.contains(it)))
        };
        let before = 0..self.moves[0].min(self.moves[1]);
        self.moves.into_iter().flat_map(with_its_own).chain(before).filter(|&it| it != self.numbers)
    }
}
