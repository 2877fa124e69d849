//! Reads single cells, and so tells which of several grids is the right one.

use image::GrayImage;
use rayon::prelude::*;
use scorebook_chess::game::GameResult;
use scorebook_vision::Quad;

use super::cell_picture::{CellPicture, Frame, quantile};
use super::decoding::{Chances, NEGLIGIBLE, blended};
use super::grid::{Block, Cell, Column, blocks_of, upside_down};
use super::network;
use super::stretch::best_stretch;
use crate::Ink;

/// A column is judged by so many rows at its top.
const SAMPLED_ROWS: usize = 5;
/// A result is looked for in so many rows after the last move.
const ROWS_FOR_A_RESULT: isize = 7;

pub struct Reader<'a> {
    pub picture: &'a GrayImage,
    pub is_cancelled: &'a (dyn Fn() -> bool + Sync),
    /// Weaker marks are shadows, or writing that shows through from the back.
    pub faintest: f32,
}

impl Reader<'_> {
    /// Takes the measure of the writer's pen from the first moves.
    pub fn for_the_pen_in(&self, block: &Block) -> Self {
        let cells = (0..SAMPLED_ROWS as isize).flat_map(|row| block.row(row));
        let strength =
            |cell: Cell| CellPicture::cut(self.picture, &cell.quad(), Frame::USUAL).strength();
        Self { faintest: 0.35 * quantile(&Vec::from_iter(cells.map(strength)), 0.6), ..*self }
    }

    /// The way up in which the first columns start with moves.
    pub fn blocks_of(&self, columns: Vec<Column>) -> Vec<Block> {
        let legibility = |columns: &[Column]| {
            let tops = columns.iter().take(3).flat_map(|column| column.0.iter().take(SAMPLED_ROWS));
            self.glances(tops).iter().map(Ink::legibility).sum::<f32>()
        };
        let (as_seen, turned) = (legibility(&columns), upside_down(&columns));
        let is_turned = as_seen < 1.5 * SAMPLED_ROWS as f32 && legibility(&turned) > as_seen;
        blocks_of(if is_turned { turned } else { columns }, |column| {
            let inks = self.glances(column.0.iter().take(SAMPLED_ROWS));
            inks.iter().map(Ink::move_chance).sum::<f32>() / inks.len() as f32
        })
    }

    /// How well the tops of a grid's blocks read.
    pub fn legibility(&self, blocks: &[Block]) -> f32 {
        let of_a_block = |block: &Block| {
            let rows = 0..block.rows().min(2 * SAMPLED_ROWS as isize);
            let inks = self.glances(Vec::from_iter(rows.flat_map(|row| block.row(row))).iter());
            let moves = best_stretch(inks.iter().map(|ink| ink.move_chance() - 0.3), true);
            inks[moves].iter().map(Ink::legibility).sum::<f32>()
        };
        blocks.iter().take(2).map(of_a_block).sum()
    }

    /// What is written from a row down, often large and across both columns.
    pub fn result_from(&self, block: &Block, first: isize) -> Option<GameResult> {
        let has_writing = |&row: &isize| {
            let cut = |cell: &Cell| CellPicture::cut(self.picture, &cell.quad(), Frame::USUAL);
            block.row(row).iter().any(|cell| cut(cell).strength() > self.faintest)
        };
        let written = Vec::from_iter((first..first + ROWS_FOR_A_RESULT).filter(has_writing));
        let spans = (first..first + ROWS_FOR_A_RESULT)
            .flat_map(|row| [1, 2, 3].map(|rows| (row, rows)))
            .filter(|&(row, rows)| written.iter().any(|it| (row..row + rows).contains(it)));
        let parts = spans.flat_map(|(row, rows)| {
            let [top, bottom] =
                [row, row + rows - 1].map(|row| block.row(row).map(|cell| cell.quad().0));
            [(0, 1), (0, 0), (1, 1)].map(|(left, right)| {
                Quad([top[left][0], top[right][1], bottom[right][2], bottom[left][3]])
            })
        });
        let read = |part: Quad| {
            let picture = CellPicture::cut(self.picture, &part, Frame::CLOSE);
            (picture.strength() > self.faintest && !(self.is_cancelled)())
                .then(|| Chances::of(&network::scores(picture.normalised())).likeliest_result())
        };
        let found = Vec::from_par_iter(Vec::from_iter(parts).into_par_iter().filter_map(read));
        let (best, _) = *found.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
        let vote = |&(result, chance): &(_, f32)| if result == best { chance } else { -chance };
        // One cut alone may make a result of a signature.
        (found.iter().map(vote).sum::<f32>() > 1.2).then_some(best)
    }

    fn glances<'c>(&self, cells: impl Iterator<Item = &'c Cell>) -> Vec<Ink> {
        Vec::from_iter(cells).par_iter().map(|cell| self.ink(&cell.quad(), false)).collect()
    }

    /// With care, a cell that is not plain at first sight is cut out in more ways.
    pub fn ink(&self, cell: &Quad, with_care: bool) -> Ink {
        if (self.is_cancelled)() {
            return Ink::blank();
        }
        let usual = CellPicture::cut(self.picture, cell, Frame::USUAL);
        if usual.is_blank() {
            return Ink::blank();
        }
        let read = |picture: &CellPicture| {
            let negligible = if with_care { NEGLIGIBLE } else { 0.01 };
            Chances::of(&network::scores(picture.normalised())).ink(negligible)
        };
        let (closer, cut) =
            (usual.closer_frame(), |frame| CellPicture::cut(self.picture, cell, frame));
        let first = read(&cut(Frame::USUAL.towards(closer, 0.6)));
        // The writer may have changed pens, so a faint move counts if it is plain.
        let is_faint = usual.strength() < self.faintest;
        if is_faint && (first.legibility() < 0.9 || usual.strength() < self.faintest / 3.0) {
            return Ink::blank();
        }
        if !with_care || first.no_move > 0.995 || first.legibility() > 0.99 {
            return first;
        }
        blended(&[first, read(&usual), read(&cut(Frame::USUAL.towards(closer, 1.1)))])
    }
}
