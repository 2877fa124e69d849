//! Keeps account of the cells of a list. Whatever is not entered as used ends up named in a finding.

use std::collections::BTreeMap;

use super::Field;
use super::dates::is_ambiguous;
use crate::findings::{Finding, FindingKind, quoted};
use crate::table::{Row, Table};

/// How a cell has ended. There is no third way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It is in the tags of a game, or shows how to read the list. So is a cell without a letter or a figure.
    Used,
    /// With the index of the finding.
    Named(usize),
}

pub struct Ledger<'a> {
    rows: &'a [Row],
    fields: &'a [Field],
    fates: Vec<Vec<Option<Fate>>>,
    findings: Vec<Finding>,
    /// The findings that are about a whole column.
    of_columns: BTreeMap<usize, usize>,
    headings: Option<&'a Row>,
}

impl<'a> Ledger<'a> {
    pub fn open(table: &'a Table, fields: &'a [Field], headings: Option<&'a Row>) -> Self {
        let says_nothing = |cell: &String| cell.chars().all(|c| " -–—_=|:.*".contains(c));
        let fates = table
            .rows
            .iter()
            .map(|row| row.cells.iter().map(|it| says_nothing(it).then_some(Fate::Used)).collect());
        Self {
            rows: &table.rows,
            fields,
            fates: fates.collect(),
            findings: table.findings.clone(),
            of_columns: BTreeMap::new(),
            headings,
        }
    }

    pub fn use_cells(&mut self, row: usize, is_used: impl Fn(usize) -> bool) {
        for (_, fate) in
            self.fates[row].iter_mut().enumerate().filter(|(column, _)| is_used(*column))
        {
            fate.get_or_insert(Fate::Used);
        }
    }

    /// Adds a finding that is about no cell in particular.
    pub fn find(&mut self, row: usize, kind: FindingKind) -> usize {
        self.findings.push(Finding { place: self.rows[row].place.clone(), kind });
        self.findings.len() - 1
    }

    /// Names those of some cells that are still open, if any is.
    pub fn name_cells(
        &mut self,
        row: usize,
        is_meant: impl Fn(usize) -> bool,
        kind: fn(String) -> FindingKind,
    ) {
        let columns = Vec::from_iter(
            (0..self.fates[row].len()).filter(|&it| self.fates[row][it].is_none() && is_meant(it)),
        );
        if !columns.is_empty() {
            let finding =
                self.find(row, kind(quoted(columns.iter().map(|&it| self.rows[row].cell(it)))));
            columns
                .into_iter()
                .for_each(|column| self.fates[row][column] = Some(Fate::Named(finding)));
        }
    }

    /// For the row of a game. A result, a date or a colour that is not understood is a problem.
    pub fn close_game(&mut self, row: usize, used: &[bool]) {
        self.use_cells(row, |column| used[column]);
        let (fields, cells) = (self.fields, &self.rows[row]);
        self.name_cells(row, |it| matches!(fields[it], Field::Point(_)), FindingKind::UnreadCell);
        for (column, cell) in cells.filled() {
            match fields[column] {
                _ if self.fates[row][column].is_some() => {}
                Field::Unused => {
                    let heading =
                        self.headings.map(|it| it.cell(column)).filter(|it| !it.is_empty());
                    self.name_with_its_column(row, column, || {
                        FindingKind::UnusedColumn(column + 1, quoted([heading.unwrap_or(cell)]))
                    });
                }
                Field::Date if is_ambiguous(cell) => self.name_with_its_column(row, column, || {
                    FindingKind::AmbiguousDate(quoted([cell]))
                }),
                Field::Rating(_) | Field::Title(_) | Field::FideId(_) => {}
                _ => self.name_cells(row, |it| it == column, FindingKind::UnreadCell),
            }
        }
    }

    /// One finding stands for all such cells of a column.
    fn name_with_its_column(
        &mut self,
        row: usize,
        column: usize,
        kind: impl FnOnce() -> FindingKind,
    ) {
        let finding =
            self.of_columns.get(&column).copied().unwrap_or_else(|| self.find(row, kind()));
        self.of_columns.insert(column, finding);
        self.fates[row][column] = Some(Fate::Named(finding));
    }

    pub fn close(mut self) -> (Vec<Vec<Fate>>, Vec<Finding>) {
        for row in 0..self.rows.len() {
            self.name_cells(row, |_| true, FindingKind::UnusedText);
        }
        (
            self.fates.into_iter().map(|row| row.into_iter().flatten().collect()).collect(),
            self.findings,
        )
    }
}
