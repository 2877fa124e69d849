//! A grid as a user describes it: four corners, and the numbers of blocks and rows.

use image::GrayImage;
use scorebook_vision::{Point, Quad};
use serde::{Deserialize, Serialize};

use super::blocks::Block;
use super::cells::Cell;
use super::columns::Column;

pub const MOST_BLOCKS: usize = 4;
pub const MOST_ROWS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GridLayout {
    /// Around all rows with their numbers, as shares of the picture's width and height.
    pub corners: Quad,
    pub blocks: usize,
    pub rows: usize,
}

impl Default for GridLayout {
    fn default() -> Self {
        let corners =
            [(0.1, 0.2), (0.9, 0.2), (0.9, 0.9), (0.1, 0.9)].map(|(x, y)| Point::new(x, y));
        Self { corners: Quad(corners), blocks: 2, rows: 30 }
    }
}

impl GridLayout {
    pub fn is_possible(&self) -> bool {
        let is_near =
            |corner: &Point| [corner.x, corner.y].iter().all(|share| (-0.5..1.5).contains(share));
        (1..=MOST_BLOCKS).contains(&self.blocks)
            && (1..=MOST_ROWS).contains(&self.rows)
            && self.corners.is_convex()
            && self.corners.0.iter().all(is_near)
    }

    /// The nearest to blocks that were found.
    pub fn around(blocks: &[Block], picture: &GrayImage) -> Option<Self> {
        let blocks = &blocks[..blocks.len().min(MOST_BLOCKS)];
        let (first, last) = (blocks.first()?, blocks.last()?);
        let with_its_number = |row| {
            let [white, _] = first.row(row);
            white.shifted(-white.down.length() / white.across.length(), 0.0).quad().0
        };
        let rows = first.rows();
        let corners = Quad([
            with_its_number(0)[0],
            last.row(0)[1].quad().0[1],
            last.row(rows - 1)[1].quad().0[2],
            with_its_number(rows - 1)[3],
        ]);
        let [across, down] = [picture.width(), picture.height()].map(|side| (side as f32).recip());
        let rows = (rows as usize).min(MOST_ROWS);
        Some(Self { corners: corners.stretched(across, down), blocks: blocks.len(), rows })
    }

    /// With the corner first that is nearest to another layout's first.
    pub fn turned_like(mut self, other: &Self) -> Self {
        let distance = |at: &usize| (self.corners.0[*at] - other.corners.0[0]).length();
        let first = (0..4).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0);
        self.corners.0.rotate_left(first);
        self
    }

    pub fn corners_in(&self, picture: &GrayImage) -> Quad {
        self.corners.stretched(picture.width() as f32, picture.height() as f32)
    }

    /// Even rows, with the usual ways to share out a block's width among its number, its moves and their times.
    pub fn guesses(&self, picture: &GrayImage) -> Vec<Vec<Block>> {
        let corners = self.corners_in(picture);
        let pitch = corners.height() / self.rows as f32 / corners.width() * self.blocks as f32;
        let halves = |number: f32, filled: f32| {
            let half = (1.0 - number) / 2.0;
            [number, number + half].map(|left| (left, left + half * filled))
        };
        let (narrow, wide) = ((0.9 * pitch).min(0.2), (1.5 * pitch).min(0.3));
        let number_between = [(0.0, 0.5 - narrow / 2.0), (0.5 + narrow / 2.0, 1.0)];
        let column = |block: usize, (left, right): (f32, f32)| {
            let cell = |row: usize| {
                let at = |x: f32, y: f32| {
                    let across = (block as f32 + left + (right - left) * x) / self.blocks as f32;
                    corners.in_perspective(across, (row as f32 + y) / self.rows as f32)
                };
                let (across, down) = (at(1.0, 0.5) - at(0.0, 0.5), at(0.5, 1.0) - at(0.5, 0.0));
                Cell { middle: at(0.5, 0.5), across, down, certainty: 1.0 }
            };
            Column((0..self.rows).map(cell).collect())
        };
        [
            halves(narrow, 1.0),
            halves(wide, 1.0),
            halves(0.0, 1.0),
            halves(narrow, 0.7),
            number_between,
        ]
        .map(|spans| {
            (0..self.blocks).map(|block| Block(spans.map(|it| column(block, it)))).collect()
        })
        .into()
    }
}
