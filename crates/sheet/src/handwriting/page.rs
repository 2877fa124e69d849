//! Reads one page: finds its grid, and where the moves start and end.

use std::sync::Arc;

use image::GrayImage;
use rayon::prelude::*;
use scorebook_chess::game::GameResult;
use scorebook_vision::{Point, Quad, straightened};

use super::cell_picture;
use super::grid::{Block, GridLayout, columns_in, columns_within};
use super::reader::Reader;
use super::stretch::best_stretch;
use crate::Ink;

/// Moves may stand in so many rows above and below those that were found.
const SPARE_ROWS: isize = 3;
/// A grid whose top reads better than this is not compared with an earlier one.
const LEGIBLE: f32 = 12.0;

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
    /// Finds the grid. A layout that fitted an earlier sheet is taken if it reads better.
    pub fn read(
        picture: GrayImage,
        earlier: Option<&GridLayout>,
        is_cancelled: &(dyn Fn() -> bool + Sync),
    ) -> Self {
        let reader = Reader { picture: &picture, is_cancelled, faintest: 0.0 };
        let found = reader.blocks_of(columns_in(&picture));
        let as_before = earlier.and_then(|layout| {
            let own = Some(reader.legibility(&found)).filter(|&own| own < LEGIBLE)?;
            let (legibility, blocks) = best_within(&reader, layout)?;
            (legibility > (own + 1.0).max(LEGIBLE / 3.0)).then_some((*layout, blocks))
        });
        let (layout, moves) = match as_before {
            Some((layout, blocks)) => (Some(layout), Moves::in_blocks(&reader, &blocks, 0)),
            None => (
                GridLayout::around(&found, &picture),
                Moves::in_blocks(&reader, &found, SPARE_ROWS),
            ),
        };
        moves.on(picture, layout)
    }

    /// Reads the grid that the user has marked.
    pub fn read_as(
        picture: GrayImage,
        layout: &GridLayout,
        is_cancelled: &(dyn Fn() -> bool + Sync),
    ) -> Self {
        let reader = Reader { picture: &picture, is_cancelled, faintest: 0.0 };
        let (_, blocks) = best_within(&reader, layout).unwrap_or_default();
        let moves = Moves::in_blocks(&reader, &blocks, 0);
        // The corners may have been marked on a picture that was not upright.
        let upright = GridLayout::around(&blocks, &picture).map(|found| layout.turned_like(&found));
        moves.on(picture, upright.or(Some(*layout)))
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

    /// The same reading with another picture, such as none: a pile of pictures would fill the memory.
    pub fn with_picture(&self, picture: GrayImage) -> Self {
        Self { picture, cells: self.cells.clone(), ..*self }
    }

    /// What stands above the moves, upright. That is where the players and the board are named.
    pub fn heading(&self) -> GrayImage {
        const SIZE: [u32; 2] = [900, 270];
        let size = Point::new(self.picture.width() as f32, self.picture.height() as f32);
        if size.x * size.y == 0.0 {
            return GrayImage::default();
        }
        let whole = Quad::around(&[Point::default(), size], Point::new(1.0, 0.0), 0.0);
        let [left, right, ..] = self.layout.map_or(whole, |it| it.corners_in(&self.picture)).0;
        let (left, right) = (left.towards(right, -0.03), left.towards(right, 1.03));
        let down =
            Point::new(left.y - right.y, right.x - left.x) * (SIZE[1] as f32 / SIZE[0] as f32);
        // Where the picture ends above the moves, it shows the first of them.
        let mut rises = (0..=19).rev().map(|twentieths| twentieths as f32 / 20.0);
        let rise = rises.find(|&rise| whole.contains(left.towards(right, 0.5) - down * rise));
        let [left, right] = [left, right].map(|corner| corner - down * rise.unwrap_or(0.0));
        straightened(&self.picture, &Quad([left, right, right + down, left + down]), SIZE)
    }

    /// A cell upright, for the user to compare with its reading.
    pub fn picture_of(&self, cell: &Quad) -> GrayImage {
        cell_picture::for_showing(&self.picture, cell)
    }
}

/// The blocks between marked corners that read best, with how well they do.
fn best_within(reader: &Reader<'_>, layout: &GridLayout) -> Option<(f32, Vec<Block>)> {
    let (mut best, mut layout) =
        (None::<(f32, Vec<Block>)>, Some(*layout).filter(GridLayout::is_possible)?);
    for _ in 0..4 {
        let found = reader.blocks_of(columns_within(reader.picture, &layout));
        let found = Some(found).filter(|found| found.len() == layout.blocks);
        for blocks in found.into_iter().chain(layout.guesses(reader.picture)) {
            let legibility = reader.legibility(&blocks);
            // A later guess is a less likely one, and must read clearly better.
            if best.as_ref().is_none_or(|(most, _)| legibility > most * 1.08 + 0.5) {
                best = Some((legibility, blocks));
            }
        }
        if best.as_ref().is_some_and(|(most, _)| *most > LEGIBLE / 3.0) {
            break;
        }
        layout.corners.0.rotate_left(1);
    }
    best
}

#[derive(Default)]
struct Moves {
    cells: Vec<(Quad, Arc<Ink>)>,
    result: Option<GameResult>,
    is_full: bool,
}

/// A row as it was read, with its block and its place there.
struct Row<'a> {
    block: &'a Block,
    number: isize,
    cells: [(Quad, Arc<Ink>); 2],
}

impl Row<'_> {
    fn move_chance(&self) -> f32 {
        self.cells.iter().map(|(_, ink)| ink.move_chance()).sum::<f32>() / 2.0
    }
}

impl Moves {
    fn in_blocks(reader: &Reader<'_>, blocks: &[Block], spare_rows: isize) -> Self {
        let Some(reader) = &blocks.first().map(|first| reader.for_the_pen_in(first)) else {
            return Self::default();
        };
        let rows =
            Vec::from_iter(blocks.iter().flat_map(|block| rows_of(reader, block, spare_rows)));
        let mut cells = Vec::from_iter(rows.iter().flat_map(|row| row.cells.clone()));
        // A stray mark far below the game is left out, and moves after a gap are not.
        let written =
            best_stretch(cells.iter().map(|(_, ink)| 1.25 * ink.move_chance() - 0.25), false).end;
        // A printed word on a blank sheet may look a little like a move.
        if cells[..written].iter().map(|(_, ink)| ink.legibility()).sum::<f32>() <= 1.0 {
            return Self::default();
        }
        let last = &rows[(written - 1) / 2];
        let next = rows.get(written.div_ceil(2)).filter(|next| next.number <= last.number);
        let result = (cells[written - 1..].iter().take(8).find_map(|(_, ink)| ink.result))
            .or_else(|| reader.result_from(last.block, last.number + 1))
            .or_else(|| reader.result_from(next?.block, next?.number));
        let is_full = written == cells.len() && result.is_none();
        let may_be_moves =
            cells[written..].iter().take(2).take_while(|(_, ink)| ink.move_chance() > 0.02);
        cells.truncate(written + may_be_moves.count());
        Self { cells, result, is_full }
    }

    fn on(self, picture: GrayImage, layout: Option<GridLayout>) -> Page {
        Page { picture, layout, cells: self.cells, result: self.result, is_full: self.is_full }
    }
}

/// Without a heading or a foot that was taken for a row, and with the moves that stand just outside the block.
fn rows_of<'a>(reader: &Reader<'_>, block: &'a Block, spare_rows: isize) -> Vec<Row<'a>> {
    let read = |number: isize| {
        let read = |cell: Quad| (cell, Arc::new(reader.ink(&cell, true)));
        Row { block, number, cells: block.row(number).map(|cell| read(cell.quad())) }
    };
    let mut rows = Vec::<Row<'_>>::new();
    // Most of a sheet is empty, so reading stops where several rows are.
    for first in (0..block.rows()).step_by(8) {
        let next =
            Vec::from_par_iter((first..block.rows().min(first + 8)).into_par_iter().map(read));
        let is_empty = next.iter().all(|row| row.move_chance() < 0.3);
        rows.extend(next);
        if is_empty {
            break;
        }
    }
    let is_moves = |row: &Row<'_>| row.cells.iter().all(|(_, ink)| ink.legibility() > 0.5);
    let above = Vec::from_iter((1..=spare_rows).map(|rows| read(-rows)).take_while(is_moves));
    let is_filled =
        rows.last().is_some_and(|last| last.number + 1 == block.rows() && last.move_chance() > 0.5);
    let below = (0..spare_rows * isize::from(is_filled)).map(|rows| read(block.rows() + rows));
    rows.extend(below.take_while(is_moves));
    let is_seen = |row: &Row<'_>| block.row(row.number).iter().all(|cell| cell.certainty > 0.6);
    let is_no_row = |row: &&Row<'_>| {
        spare_rows > 0 && !is_moves(row) && row.move_chance() < if is_seen(row) { 0.1 } else { 0.6 }
    };
    let (heading, foot) = (
        rows.iter().take_while(is_no_row).count(),
        rows.iter().rev().take_while(|row| !is_seen(row) && row.move_chance() < 0.3).count(),
    );
    if heading < rows.len() {
        rows.truncate((rows.len() - foot).max(heading));
        rows.drain(..if heading <= spare_rows as usize { heading } else { 0 });
    }
    above.into_iter().rev().chain(rows).collect()
}
