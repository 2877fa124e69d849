//! Strings the cells that were found into columns, which may bend and may have lost some cells.

use super::cells::Cell;
use crate::handwriting::stretch::best_stretch;

/// A signature or a finger may hide so many rows.
const LONGEST_GAP: usize = 7;
/// Fewer cells above each other are no column.
const FEWEST_ROWS: f32 = 3.0;

/// From the top down, and never empty.
#[derive(Clone, Debug)]
pub struct Column(pub Vec<Cell>);

impl Column {
    /// Beyond its ends, it goes on as it ends.
    pub fn row(&self, row: isize) -> Cell {
        let nearest = row.clamp(0, self.0.len() as isize - 1);
        let cell = self.0[nearest as usize];
        if row == nearest { cell } else { cell.shifted(0.0, (row - nearest) as f32) }
    }

    pub fn certainty(&self) -> f32 {
        self.0.iter().map(|cell| cell.certainty).sum()
    }

    pub fn upside_down(&self) -> Self {
        Self(self.0.iter().rev().map(Cell::upside_down).collect())
    }

    /// How many cells to the right another column lies, and which of its rows is beside this one's first.
    /// `None` if no rows of theirs are side by side.
    pub fn way_to(&self, other: &Self) -> Option<(f32, isize)> {
        let beside = |(row, own): (usize, &Cell)| {
            // On a bent page, a row runs between the slopes of its two cells.
            let way = |theirs: &Cell| (own.way_to(theirs) - theirs.way_to(own)) * 0.5;
            let ways = other.0.iter().map(way).enumerate();
            let (theirs, way) = ways.min_by(|a, b| a.1.y.abs().total_cmp(&b.1.y.abs()))?;
            (way.y.abs() < 0.55).then_some((way.x, theirs as isize - row as isize))
        };
        let mut ways = Vec::from_iter(self.0.iter().enumerate().filter_map(beside));
        ways.sort_by(|a, b| a.0.total_cmp(&b.0));
        let right = ways.get(ways.len() / 2)?.0;
        ways.sort_by_key(|way| way.1);
        Some((right, ways[ways.len() / 2].1))
    }

    /// A cell's neighbours know its sides and its height better than it does alone.
    fn smoothed(&self) -> Self {
        let smooth = |(row, own): (usize, &Cell)| {
            let near = &self.0[row.saturating_sub(5)..self.0.len().min(row + 6)];
            let usual = Cell::mean(near.iter());
            let down =
                (near[near.len() - 1].middle - near[0].middle) * ((near.len() - 1) as f32).recip();
            let usual = Cell { down, ..usual };
            Cell { certainty: own.certainty, ..usual.shifted(0.0, usual.way_to(own).y) }
        };
        Self(self.0.iter().enumerate().map(smooth).collect())
    }
}

/// From left to right, as the cells' own directions have it.
pub fn columns_of(mut cells: Vec<Cell>) -> Vec<Column> {
    cells.sort_by(|a, b| a.certainty.total_cmp(&b.certainty));
    let mut found = Vec::new();
    while let Some(surest) = cells.pop() {
        let mut chain = vec![surest];
        grow(&mut chain, -1.0, &mut cells);
        chain.reverse();
        grow(&mut chain, 1.0, &mut cells);
        let rows = best_stretch(chain.iter().map(|cell| cell.certainty - 0.3), true);
        let column = Column(chain[rows].into());
        found.extend((column.certainty() >= FEWEST_ROWS).then(|| column.smoothed()));
    }
    found.sort_by(|a, b| b.certainty().total_cmp(&a.certainty()));
    let mut columns = Vec::<Column>::new();
    for column in found {
        let overlaps =
            |other: &Column| other.way_to(&column).is_some_and(|(right, _)| right.abs() < 0.7);
        columns.extend((!columns.iter().any(overlaps)).then_some(column));
    }
    let usual = Cell::mean(columns.iter().flat_map(|column| &column.0));
    let place = |column: &Column| {
        let own = Cell::mean(column.0.iter());
        Cell { down: own.down, ..usual }.way_to(&own).x
    };
    columns.sort_by(|a, b| place(a).total_cmp(&place(b)));
    columns
}

/// Moves the cells that lie below a chain's last into it, or with a `direction` of -1 those above.
fn grow(chain: &mut Vec<Cell>, direction: f32, cells: &mut Vec<Cell>) {
    while let Some(&last) = chain.last() {
        let recent = Cell::mean(chain.iter().rev().take(4));
        let from = Cell { middle: last.middle, ..recent };
        let next = |(index, cell): (usize, &Cell)| {
            let way = from.way_to(cell) * direction;
            let is_below = way.x.abs() < 0.35 && (0.6..LONGEST_GAP as f32 + 1.5).contains(&way.y);
            let is_alike = (0.6..1.6).contains(&(cell.across.length() / from.across.length()));
            (is_below && is_alike).then_some((index, way.y))
        };
        let nearest = cells.iter().enumerate().filter_map(next).min_by(|a, b| a.1.total_cmp(&b.1));
        let Some((index, rows)) = nearest else { return };
        let (cell, rows) = (cells.remove(index), rows.round());
        let between = |row: usize| Cell {
            middle: last.middle.towards(cell.middle, row as f32 / rows),
            certainty: 0.0,
            ..recent
        };
        chain.extend((1..rows as usize).map(between).chain([cell]));
    }
}
