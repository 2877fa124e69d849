//! Finds the list among the tables of a file, and what its rows and columns are.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::byes::suspects;
use super::cells::is_a_blank;
use super::content::Content;
use super::headings::{Headings, headed, looks_like_headings};
use super::row_game::RowGame;
use super::titles::teams_in;
use super::written_result::any_result_in;
use super::{Colours, Field, Pairings, Role};
use crate::findings::{Finding, FindingKind, Place};
use crate::table::{Row, Table};

/// So many rows show how a text is to be split.
const SAMPLE_ROWS: usize = 500;

impl Pairings {
    pub(super) fn likeliest(mut tables: Vec<Table>) -> Option<Self> {
        let best = |most_rows: usize| {
            let merit = |table: &Table| {
                Self::guessed(Vec::from_iter(table.rows.iter().take(most_rows).cloned()).into())
                    .merit()
            };
            let merits = tables.iter().map(merit).enumerate().rev();
            merits
                .filter(|(_, (_, games))| *games > 0)
                .max_by_key(|(_, merit)| *merit)
                .map(|(at, _)| at)
        };
        let is_long = tables.iter().any(|table| table.rows.len() > SAMPLE_ROWS);
        let best = best(SAMPLE_ROWS).or_else(|| is_long.then(|| best(usize::MAX))?)?;
        Some(Self::guessed(tables.swap_remove(best)).with_byes_and_colours())
    }

    /// One list from the likeliest sheet and all others that have headings or the same columns.
    pub(super) fn of_sheets(sheets: Vec<(String, Vec<Row>)>) -> Option<Self> {
        let lists = Vec::from_iter(
            sheets
                .iter()
                .map(|(_, rows)| Self::guessed(rows.clone().into()))
                .map(|it| (it.merit(), it.fields)),
        );
        let ((has_headings, _), fields) = lists
            .iter()
            .rev()
            .filter(|((_, games), _)| *games > 0)
            .max_by_key(|(merit, _)| *merit)?;
        let (mut all, are_several) = (Table::default(), sheets.len() > 1);
        for ((name, rows), ((is_headed, games), own)) in sheets.into_iter().zip(&lists) {
            let sheet = are_several.then(|| Arc::from(name.as_str()));
            let place = Place { sheet: sheet.clone(), line: 0 };
            if *games > 0 && (*is_headed || (!has_headings && own == fields)) {
                all.rows.push(Row { place, cells: vec![name] });
                all.rows.extend(
                    rows.into_iter().map(|row| Row {
                        place: Place { sheet: sheet.clone(), ..row.place },
                        ..row
                    }),
                );
            } else {
                all.findings.push(Finding { place, kind: FindingKind::UnusedSheet });
            }
        }
        Self::likeliest(vec![all])
    }

    /// Whether it has headings that are understood, and how many rows are games of two players.
    fn merit(&self) -> (bool, usize) {
        let is_headed = self
            .rows()
            .iter()
            .zip(&self.roles)
            .any(|(row, &role)| role == Role::Headings && headed(&row.cells).is_some());
        (
            is_headed,
            self.games_in_rows()
                .filter(|(_, game)| game.tags.get("Black") != Some("Bye") || is_headed)
                .count(),
        )
    }

    fn games_in_rows(&self) -> impl Iterator<Item = (usize, RowGame)> {
        let rows = self.rows().iter().enumerate().filter(|(at, _)| self.roles[*at] == Role::Body);
        rows.filter_map(|(at, row)| {
            Some((at, RowGame::read(row, &self.fields, Some(super::DateOrder::DayFirst))?))
        })
    }

    fn guessed(mut table: Table) -> Self {
        let rows = &mut table.rows;
        unstack(rows);
        let headings = Vec::from_iter(rows.iter().map(|row| headed(&row.cells)));
        let first = headings.iter().position(Option::is_some);
        let role = |at: usize| match () {
            () if rows[at].place.line == 0 => Role::Sheet,
            () if headings[at].is_some() => Role::Headings,
            () if teams_in(&rows[at], rows.get(at + 1)).is_some() => Role::Match,
            () if looks_like_headings(&rows[at].cells) => Role::Headings,
            () if at < first.unwrap_or(0) => Role::Title,
            () => Role::Body,
        };
        let roles = Vec::from_iter((0..rows.len()).map(role));
        let Headings { mut fields, name_the_colours, is_by_player, has_the_winner_first } =
            first.and_then(|row| headings[row].clone()).unwrap_or_default();
        fields.resize(rows.iter().map(|row| row.cells.len()).max().unwrap_or(0), Field::Unused);
        line_up(rows, &headings, &mut fields);
        let body = (0..rows.len()).filter(|&at| roles[at] == Role::Body);
        let body = body.map(|at| (&rows[at], at == 0 || roles[at - 1] != Role::Body)).collect();
        Content {
            rows: body,
            headings: first.map(|at| &rows[at]),
            is_by_player,
            fields: &mut fields,
        }
        .tell_columns();
        let colours = (!name_the_colours).then_some(Colours::Always);
        let mut list = Self {
            table: table.into(),
            fields,
            roles,
            colours,
            date_order: None,
            byes: BTreeMap::new(),
            has_the_winner_first,
            is_by_player,
        };
        if first.is_none() {
            list.find_unknown_headings();
        }
        list
    }

    /// Headings in an unknown language look like a game, and so does a title with a dash in it.
    fn find_unknown_headings(&mut self) {
        let (games, table) = (Vec::from_iter(self.games_in_rows()), self.table.clone());
        let board = |game: &RowGame| {
            game.tags.get("Board").map(|it| it.starts_with(|c: char| c.is_ascii_digit()))
        };
        let are_numbered =
            2 * games.iter().filter(|(_, game)| board(game) == Some(true)).count() >= games.len();
        for (place, (at, game)) in games.iter().enumerate() {
            let row = &table.rows[*at];
            let has_a_word_for_a_figure = |(column, cell): (usize, &str)| {
                matches!(
                    self.fields[column],
                    Field::Board
                        | Field::Round
                        | Field::Rating(_)
                        | Field::Result
                        | Field::Point(_)
                        | Field::Date
                ) && !is_a_blank(cell)
                    && any_result_in(cell).is_none()
            };
            let has_no_figure = !row.cells.iter().any(|cell| cell.contains(char::is_numeric));
            let is_like_the_first = row.cells == table.rows[games[0].0].cells;
            let is_above_board_1 =
                games.get(place + 1).is_some_and(|(_, next)| next.tags.get("Board") == Some("1"));
            if games.len() > 1
                && has_no_figure
                && (is_like_the_first || is_above_board_1)
                && row.filled().any(has_a_word_for_a_figure)
            {
                self.roles[*at] = Role::Headings;
            } else if are_numbered
                && is_above_board_1
                && board(game).is_none()
                && (game.result.is_none() || has_no_figure)
            {
                self.roles[*at] =
                    if row.filled().nth(1).is_none() { Role::Title } else { Role::Headings };
            }
        }
    }

    /// These follow from the games, and so from what the columns are.
    pub(super) fn with_byes_and_colours(mut self) -> Self {
        let (table, mut stretch, mut last) = (self.table.clone(), 0, 0);
        let games = Vec::from_iter(self.games_in_rows().map(|(at, game)| {
            stretch += usize::from(at > std::mem::replace(&mut last, at) + 1);
            (&table.rows[at], game, stretch)
        }));
        if !table.is_a_report {
            self.byes = suspects(&games, &self.fields);
        }
        if games.iter().all(|(_, game, _)| game.colour.is_some()) {
            self.colours = None;
        }
        self
    }
}

/// Where the first headings repeat themselves, lists stand side by side. This puts them below each other.
fn unstack(rows: &mut Vec<Row>) {
    let Some(first) = rows.iter().position(|row| headed(&row.cells).is_some()) else { return };
    let headings = &rows[first];
    let repeats_after = |&width: &usize| {
        (width..headings.cells.len()).all(|at| headings.cell(at) == headings.cell(at - width))
            && headings.filled().any(|(at, _)| at > width)
            && headed(&headings.cells[..width]).is_some()
    };
    let Some(width) = (2..headings.cells.len()).find(repeats_after) else { return };
    let below = rows.split_off(first);
    for block in 0..below.iter().map(|row| row.cells.len().div_ceil(width)).max().unwrap_or(0) {
        let part = |row: &Row| {
            Some(Row {
                place: row.place.clone(),
                cells: row.cells.chunks(width).nth(block)?.to_vec(),
            })
        };
        rows.extend(below.iter().filter_map(part).filter(|row| row.filled().next().is_some()));
    }
}

/// Moves the cells below later headings into the columns of the first.
fn line_up(rows: &mut [Row], headings: &[Option<Headings>], fields: &mut Vec<Field>) {
    let mut current: Option<&[Field]> = None;
    for (row, heading) in rows.iter_mut().zip(headings) {
        if let Some(Headings { fields: own, .. }) = heading {
            current = (!fields.starts_with(own)).then_some(own);
        }
        let Some(own) = current.filter(|_| row.filled().nth(1).is_some()) else { continue };
        let (mut moved, mut unused) = (vec![String::new(); fields.len()], 0);
        for (at, cell) in row.cells.drain(..).enumerate() {
            let field = own.get(at).copied().unwrap_or(Field::Unused);
            let earlier = if field == Field::Unused { unused } else { 0 };
            unused += usize::from(field == Field::Unused);
            match (0..fields.len()).filter(|&column| fields[column] == field).nth(earlier) {
                Some(column) => moved[column] = cell,
                None => {
                    fields.push(field);
                    moved.push(cell);
                }
            }
        }
        row.cells = moved;
    }
}
