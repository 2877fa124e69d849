//! Finds the list among the tables of a file, and the columns, rounds and matches in the list.

use std::collections::BTreeSet;

use scorebook_chess::game::Tags;

use super::columns::{Headings, by_content, headed};
use super::titles::{read_title, round_of_sheet, teams_in};
use super::{Colours, Field, Pairings};
use crate::table::Rows;

impl Pairings {
    pub(super) fn likeliest(tables: Vec<Rows>) -> Option<Self> {
        let all = tables.into_iter().map(Self::guessed).rev().map(|found| (found.merit(), found));
        all.filter(|((_, games), _)| *games > 0)
            .max_by_key(|(merit, _)| *merit)
            .map(|(_, found)| found)
    }

    /// One list from the likeliest sheet and all others that have headings or the same columns.
    pub(super) fn of_sheets(sheets: Vec<(String, Rows)>) -> Option<Self> {
        let mut sheets =
            Vec::from_iter(sheets.into_iter().map(|(name, rows)| (name, Self::guessed(rows))));
        sheets.retain(|(_, sheet)| sheet.merit().1 > 0);
        let (_, best) = sheets.iter().rev().max_by_key(|(_, sheet)| sheet.merit())?;
        let (has_headings, fields) = (best.merit().0, best.fields.clone());
        let mut all = Rows::new();
        for (name, sheet) in sheets {
            if sheet.merit().0 || (!has_headings && sheet.fields == fields) {
                all.extend(round_of_sheet(&name).map(|round| vec![format!("Round {round}")]));
                all.extend(sheet.rows);
            }
        }
        Self::likeliest(vec![all])
    }

    /// Whether it has headings, and how many rows are games.
    fn merit(&self) -> (bool, usize) {
        let games = (0..self.rows.len()).filter(|&row| self.is_a_game(row));
        (self.left_out.iter().any(|&row| headed(&self.rows[row]).is_some()), games.count())
    }

    fn is_a_game(&self, row: usize) -> bool {
        !self.left_out.contains(&row) && self.holds_a_game(row)
    }

    fn guessed(mut rows: Rows) -> Self {
        let headings = Vec::from_iter(rows.iter().map(|row| headed(row)));
        let first = headings.iter().position(Option::is_some);
        let is_a_heading = |&row: &usize| {
            headings[row].is_some() || teams_in(&rows[row], rows.get(row + 1)).is_some()
        };
        let left_out = BTreeSet::from_iter(
            (0..first.unwrap_or(0)).chain((0..rows.len()).filter(is_a_heading)),
        );
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let Headings { mut fields, name_the_colours, is_by_player } =
            first.and_then(|row| headings[row].clone()).unwrap_or_else(|| Headings {
                fields: Vec::new(),
                name_the_colours: false,
                is_by_player: false,
            });
        fields.resize(width, Field::Unused);
        line_up(&mut rows, &headings, &mut fields);
        let games = (0..rows.len()).filter(|row| !left_out.contains(row));
        by_content(&Vec::from_iter(games.map(|row| &rows[row])), &mut fields);
        let colours = (!name_the_colours).then_some(Colours::Always);
        let (titles, sections) = Default::default();
        let mut list = Self { rows, fields, left_out, colours, is_by_player, titles, sections };
        list.read_titles();
        list
    }

    /// Gives each stretch of games what the lines above it say. What holds for all goes into the titles.
    fn read_titles(&mut self) {
        let (mut now, mut is_dated_by_round) = (Tags::default(), false);
        let mut above = Vec::new();
        for row in 0..self.rows.len() {
            if !self.is_a_game(row) {
                above.push(row);
                continue;
            }
            let (before, mut said) = (now.clone(), Tags::default());
            for row in above.drain(..) {
                let (cells, mut line) = (&self.rows[row], Tags::default());
                if headed(cells).is_some() {
                    continue;
                } else if let Some([first, second]) = teams_in(cells, self.rows.get(row + 1)) {
                    now.set("WhiteTeam", first);
                    now.set("BlackTeam", second);
                    continue;
                }
                read_title(cells, &mut said);
                read_title(cells, &mut line);
                is_dated_by_round |= line.get("Round").and(line.get("Date")).is_some();
            }
            // A round's date is not the next one's, but that of a one-day event is.
            is_dated_by_round |= said.get("Date").and(now.get("Date")).is_some();
            if is_dated_by_round
                && said.get("Round").is_some_and(|round| now.get("Round") != Some(round))
            {
                now.remove("Date");
            }
            for name in ["Round", "Date"] {
                now.set_if_given(name, said.get(name).unwrap_or_default());
            }
            if self.sections.is_empty() {
                self.titles = said;
                self.sections.push((0, now.clone()));
            } else if now != before {
                self.sections.push((row, now.clone()));
            }
        }
        for name in ["Round", "Date"] {
            if self.sections.iter().all(|(_, tags)| tags.get(name) == self.titles.get(name)) {
                self.sections.iter_mut().for_each(|(_, tags)| tags.remove(name));
            } else {
                self.titles.remove(name);
            }
        }
    }
}

/// Moves the cells below later headings into the columns of the first.
fn line_up(rows: &mut Rows, headings: &[Option<Headings>], fields: &mut Vec<Field>) {
    let mut current: Option<&[Field]> = None;
    for (row, heading) in rows.iter_mut().zip(headings) {
        if let Some(Headings { fields: own, .. }) = heading {
            current = (!fields.starts_with(own)).then_some(own);
        }
        let has_several_cells = row.iter().filter(|cell| !cell.is_empty()).count() > 1;
        let Some(own) = current.filter(|_| has_several_cells) else { continue };
        let mut moved = vec![String::new(); fields.len()];
        for (field, cell) in
            own.iter().zip(row.drain(..)).filter(|(field, _)| **field != Field::Unused)
        {
            match fields.iter().position(|known| known == field) {
                Some(column) => moved[column] = cell,
                None => {
                    fields.push(*field);
                    moved.push(cell);
                }
            }
        }
        *row = moved;
    }
}
