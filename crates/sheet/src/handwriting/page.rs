//! Reads one page: chooses the grid under which it reads best, and finds where the moves start and end.

use std::ops::Range;
use std::sync::Arc;

use image::GrayImage;
use rayon::prelude::*;
use scorebook_chess::game::GameResult;

use super::cell_picture::{self, CellPicture, Frame};
use super::decoding::{Chances, NEGLIGIBLE, blended};
use super::grid::{Grid, GridLayout, Lines, UNRULED_ROWS};
use super::network;
use crate::Ink;
use scorebook_vision::Quad;

/// A grid is judged by so many rows at its top, which leaves room for a heading.
const SAMPLED_ROWS: usize = 13;
/// A foot under the moves has at most so many rows.
const FOOT_ROWS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PageFault {
    #[error("{}", tr!("No scoresheet was found in this picture. Photograph the whole sheet from above, with all its lines in view."))]
    NoGrid,
    #[error("{}", tr!("No moves were found on this sheet. If it has some, photograph it closer and in better light."))]
    NoMoves,
}

pub struct Page {
    pub picture: GrayImage,
    /// The grid that was found or given.
    pub layout: Option<GridLayout>,
    /// In the order of reading, up to the last that holds a move.
    pub cells: Vec<(Quad, Arc<Ink>)>,
    /// What is written after the last move.
    pub result: Option<GameResult>,
    /// Whether the moves reach its last cell, so that the game may go on elsewhere.
    pub is_full: bool,
}

impl Page {
    /// Finds the grid. A layout that fitted an earlier sheet is tried first, and taken if it reads as well.
    pub fn read(
        picture: GrayImage,
        earlier: Option<&GridLayout>,
        is_cancelled: &(dyn Fn() -> bool + Sync),
    ) -> Self {
        let (reader, lines) = (Reader { picture: &picture, is_cancelled }, Lines::of(&picture));
        let as_before = lines
            .as_ref()
            .zip(earlier)
            .and_then(|(lines, layout)| reader.best_of(lines.grids_in(layout)));
        let as_before = as_before
            .filter(|(_, trial)| trial.share() > 0.5)
            .map(|(grid, _)| reader.read(&grid, false));
        let found = lines
            .and_then(|lines| reader.best_of(lines.grids()))
            .map(|(grid, _)| reader.read(&grid, true));
        let best = match (as_before, found) {
            (Some(given), Some(found)) if found.legibility() > given.legibility() + 0.5 => {
                Some(found)
            }
            (given, found) => given.or(found),
        };
        Self::of(picture, best)
    }

    /// Reads the grid that the user has marked.
    pub fn read_as(
        picture: GrayImage,
        layout: &GridLayout,
        is_cancelled: &(dyn Fn() -> bool + Sync),
    ) -> Self {
        let reader = Reader { picture: &picture, is_cancelled };
        let grid = Lines::of(&picture).and_then(|lines| reader.best_of(lines.grids_in(layout)));
        let reading = grid.map(|(grid, _)| reader.read(&grid, false));
        let mut page = Self::of(picture, reading);
        page.layout.get_or_insert(*layout);
        page
    }

    /// A picture that is only to be looked at.
    pub fn unread(picture: GrayImage) -> Self {
        Self { picture, layout: None, cells: Vec::new(), result: None, is_full: false }
    }

    pub fn fault(&self) -> Option<PageFault> {
        self.cells.is_empty().then_some(if self.layout.is_some() {
            PageFault::NoMoves
        } else {
            PageFault::NoGrid
        })
    }

    /// A cell upright, for the user to compare with its reading.
    pub fn picture_of(&self, cell: &Quad) -> GrayImage {
        cell_picture::for_showing(&self.picture, cell)
    }

    fn of(picture: GrayImage, reading: Option<GridReading>) -> Self {
        let Some(GridReading { layout, mut cells }) = reading else {
            return Self::unread(picture);
        };
        // A stray mark far below the game is left out, and moves after a gap are not.
        let written =
            best_stretch(cells.iter().map(|(_, ink)| 1.25 * ink.move_chance() - 0.25), false).end;
        let may_be_moves = cells[written..]
            .iter()
            .take(2)
            .take_while(|(_, ink)| written > 0 && ink.move_chance() > 0.02);
        let end = written + may_be_moves.count();
        let result =
            cells[written.saturating_sub(1)..].iter().take(8).find_map(|(_, ink)| ink.result);
        let is_full = written == cells.len() && result.is_none();
        // A printed word on a blank sheet may look a little like a move.
        let has_moves = cells[..written].iter().map(|(_, ink)| ink.legibility()).sum::<f32>() > 1.0;
        cells.truncate(if has_moves { end } else { 0 });
        Self { picture, layout: Some(layout), cells, result, is_full }
    }
}

struct GridReading {
    layout: GridLayout,
    cells: Vec<(Quad, Arc<Ink>)>,
}

impl GridReading {
    fn legibility(&self) -> f32 {
        self.cells.iter().map(|(_, ink)| ink.legibility()).sum()
    }
}

/// How the first cells read under a grid.
struct Trial {
    legibility: f32,
    /// From the first cell that holds a move to the last.
    cells: usize,
}

impl Trial {
    fn share(&self) -> f32 {
        self.legibility / self.cells.max(6) as f32
    }
}

struct Reader<'a> {
    picture: &'a GrayImage,
    is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

impl Reader<'_> {
    fn best_of(&self, guesses: Vec<Vec<Grid>>) -> Option<(Grid, Trial)> {
        let (mut best, mut way_up): (Option<(Grid, Trial)>, _) = (None, None);
        for (rank, ways_up) in guesses.into_iter().enumerate() {
            let wanted =
                ways_up.into_iter().filter(|grid| way_up.is_none_or(|way| way == grid.way_up));
            let mut tried = Vec::from_iter(wanted.map(|grid| (self.try_out(&grid), grid)));
            tried.sort_by(|a, b| a.0.legibility.total_cmp(&b.0.legibility));
            let Some((trial, grid)) = tried.pop() else { continue };
            if tried
                .last()
                .is_some_and(|(second, _)| trial.legibility > 2.0 * second.legibility + 4.0)
            {
                way_up = Some(grid.way_up);
            }
            // A later guess is a less usual form, and must read clearly better.
            if best.as_ref().is_none_or(|(_, best)| trial.legibility > best.legibility * 1.08 + 0.5)
            {
                best = Some((grid, trial));
            }
            let enough = if rank < 2 { 0.8 } else { 0.65 };
            if best.as_ref().is_some_and(|(_, best)| best.share() > enough) {
                break;
            }
        }
        best
    }

    fn try_out(&self, grid: &Grid) -> Trial {
        let inks = Vec::from_par_iter(
            grid.cells(0, 0..grid.rows().min(SAMPLED_ROWS))
                .par_iter()
                .map(|cell| self.ink(cell, false)),
        );
        let moves = best_stretch(inks.iter().map(|ink| ink.move_chance() - 0.3), true);
        Trial { cells: moves.len(), legibility: inks[moves].iter().map(Ink::legibility).sum() }
    }

    /// `trims` says that the grid may have rows above and below those for moves.
    fn read(&self, grid: &Grid, trims: bool) -> GridReading {
        let read = |cell: Quad| (cell, Arc::new(self.ink(&cell, true)));
        let blocks = (0..grid.blocks()).map(|block| {
            Vec::from_par_iter(grid.cells(block, 0..grid.rows()).into_par_iter().map(read))
        });
        let blocks = Vec::from_iter(blocks);
        let rows = if trims { rows_for_moves(&blocks) } else { 0..grid.rows() };
        let cells =
            blocks.iter().flat_map(|block| &block[2 * rows.start..2 * rows.end]).cloned().collect();
        GridReading { layout: grid.layout(rows, self.picture), cells }
    }

    /// With care, a cell that is not plain at first sight is cut out in more ways.
    fn ink(&self, cell: &Quad, with_care: bool) -> Ink {
        if (self.is_cancelled)() {
            return Ink::blank();
        }
        let usual = CellPicture::cut(self.picture, cell, Frame::USUAL);
        if usual.is_blank() {
            return Ink::blank();
        }
        let read = |picture: &CellPicture| {
            Chances::of(&network::scores(picture.normalised())).ink(if with_care {
                NEGLIGIBLE
            } else {
                0.01
            })
        };
        let (closer, cut) =
            (usual.closer_frame(), |frame| CellPicture::cut(self.picture, cell, frame));
        let first = read(&cut(Frame::USUAL.towards(closer, 0.6)));
        if !with_care || first.no_move > 0.995 || first.legibility() > 0.995 {
            return first;
        }
        blended(&[first, read(&usual), read(&cut(Frame::USUAL.towards(closer, 1.1)))])
    }
}

/// Leaves out the heading, and the foot where a block is filled down to it.
fn rows_for_moves(blocks: &[Vec<(Quad, Arc<Ink>)>]) -> Range<usize> {
    let all = blocks[0].len() / 2;
    let stretch = |block: &Vec<(Quad, Arc<Ink>)>| {
        best_stretch(
            block.chunks(2).map(|row| row[0].1.move_chance() + row[1].1.move_chance() - 1.05),
            true,
        )
    };
    let written = Vec::from_iter(blocks.iter().map(stretch));
    let first_written = |block: &Vec<(Quad, Arc<Ink>)>| {
        let is_a_start = |rows: &[(Quad, Arc<Ink>)]| {
            let chances = Vec::from_iter(rows.iter().map(|(_, ink)| ink.move_chance()));
            chances[0] + chances[1] > 0.9
                && chances[2] + chances[3] > 0.9
                && chances.iter().sum::<f32>() > 4.0
        };
        block.windows(6).step_by(2).position(is_a_start)
    };
    let first = blocks
        .iter()
        .filter_map(first_written)
        .chain((!written[0].is_empty()).then_some(written[0].start))
        .min()
        .unwrap_or(UNRULED_ROWS);
    let filled = written
        .windows(2)
        .filter(|pair| !pair[1].is_empty() && pair[1].start <= first + 1)
        .map(|pair| pair[0].end);
    let end = filled.max().filter(|end| end + FOOT_ROWS >= all).unwrap_or(all - UNRULED_ROWS);
    first..end.max(written.iter().map(|rows| rows.end).max().unwrap_or(0)).max(first)
}

/// The run of values with the largest sum. It starts at the first unless it `may_start_late`.
fn best_stretch(values: impl Iterator<Item = f32>, may_start_late: bool) -> Range<usize> {
    let (mut best, mut most, mut start, mut sum) = (0..0, 0.0, 0, 0.0);
    for (index, value) in values.enumerate() {
        if may_start_late && sum <= 0.0 {
            (start, sum) = (index, 0.0);
        }
        sum += value;
        if sum > most {
            (best, most) = (start..index + 1, sum);
        }
    }
    best
}
