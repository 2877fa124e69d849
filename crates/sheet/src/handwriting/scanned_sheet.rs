//! The pages of one game as a sheet, with the user's answers written into it.

use std::sync::Arc;

use scorebook_chess::game::{GameResult, MAX_PLIES, UNKNOWN_MOVE};
use scorebook_chess::notation::{Language, Situation};
use serde::{Deserialize, Serialize};

use super::page::Page;
use crate::repair::likeliest_language;
use crate::{Cell, Sheet};

/// No game fills more, so the pages of a longer PDF are those of several games.
pub const MOST_PAGES: usize = 8;

/// What the user says about a cell of the first sheet. Cells count from 0, with all earlier answers in place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Answer {
    /// The move that was played, which goes into the cell or into a new one before it.
    Move { cell: usize, is_inserted: bool, text: String },
    /// What the paper says, where that is no legal move as things stand.
    Text { cell: usize, is_inserted: bool, text: String },
    /// The cell holds no move.
    Nothing { cell: usize },
    /// The game ends before this cell, and before that one of the other sheet.
    End { cell: usize, other: usize },
}

impl Answer {
    pub fn cell(&self) -> usize {
        let (Self::Move { cell, .. }
        | Self::Text { cell, .. }
        | Self::Nothing { cell }
        | Self::End { cell, .. }) = self;
        *cell
    }

    /// Keeps the answers about the cells that were read before this one.
    pub fn keep_before(mut end: usize, answers: &mut Vec<Self>) {
        answers.retain(|answer| {
            let stays = answer.cell() < end;
            match answer {
                Self::Move { is_inserted, .. } | Self::Text { is_inserted, .. } => {
                    end += usize::from(stays && *is_inserted)
                }
                Self::Nothing { .. } => end -= usize::from(stays),
                Self::End { .. } => {}
            }
            stays
        });
    }
}

/// Where a cell is on paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    /// 0, or 1 for the other player's sheet.
    pub side: usize,
    pub page: usize,
    pub cell: usize,
}

#[derive(Clone, Default)]
pub struct ScannedSheet {
    pub sheet: Sheet,
    /// For each of its cells, unless the user added that.
    pub spots: [Vec<Option<Spot>>; 2],
    /// What the sheets give as the result, if they agree.
    pub result: Option<GameResult>,
    /// Whether the last page is full, so that another may be missing.
    pub may_go_on: bool,
}

impl ScannedSheet {
    /// Without a `chosen` language, each sheet gets the one whose letters fit best, or else the `usual` one.
    pub fn of(
        start: Situation<'_>,
        sides: [&[Arc<Page>]; 2],
        chosen: Option<Language>,
        usual: Language,
    ) -> Self {
        let mut scanned = Self::default();
        for (side, pages) in sides.into_iter().enumerate().rev() {
            let inks =
                Vec::from_iter(pages.iter().flat_map(|page| &page.cells).map(|(_, ink)| ink));
            let language = chosen
                .filter(|_| side == 0)
                .unwrap_or_else(|| likeliest_language(start, &inks, chosen.unwrap_or(usual)));
            scanned.sheet.language = language;
            scanned.sheet.cells[side] =
                inks.into_iter().map(|ink| Cell::of_ink(ink.clone(), language)).collect();
            for (page, read) in pages.iter().enumerate() {
                scanned.spots[side]
                    .extend((0..read.cells.len()).map(|cell| Some(Spot { side, page, cell })));
            }
        }
        let mut results = Vec::from_iter(sides.iter().filter_map(|pages| pages.last()?.result));
        results.dedup();
        scanned.result = results.first().copied().filter(|_| results.len() == 1);
        scanned.may_go_on = sides[0].last().is_some_and(|page| page.is_full);
        scanned
    }

    pub fn take(&mut self, answer: &Answer) {
        let (cells, spots) = (&mut self.sheet.cells[0], &mut self.spots[0]);
        match *answer {
            Answer::Nothing { cell } if cell < cells.len() => {
                cells.remove(cell);
                spots.remove(cell);
            }
            Answer::Nothing { .. } => {}
            Answer::End { cell, other } => {
                for (side, end) in [cell, other].into_iter().enumerate() {
                    self.sheet.cells[side].truncate(end);
                    self.spots[side].truncate(end);
                }
                self.may_go_on = false;
            }
            Answer::Move { cell, is_inserted, ref text }
            | Answer::Text { cell, is_inserted, ref text } => {
                // An answer keeps its move's number, even if the cells before it are gone.
                let cell = cell.min(MAX_PLIES);
                cells.resize(cells.len().max(cell), Cell::of(UNKNOWN_MOVE));
                spots.resize(cells.len(), None);
                if is_inserted || cell == cells.len() {
                    cells.insert(cell, Cell::default());
                    spots.insert(cell, None);
                }
                cells[cell] =
                    Cell { pinned: matches!(answer, Answer::Move { .. }), ..Cell::of(text) };
            }
        }
    }
}
