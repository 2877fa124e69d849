//! Finds the grid in a picture. No form is built in: a network sees the cells, and they are joined up.

mod blocks;
mod cells;
mod columns;
mod layout;

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use image::GrayImage;
use scorebook_vision::{Point, Quad, shrunk};

pub use self::blocks::{Block, blocks_of};
pub use self::cells::Cell;
use self::cells::{USUAL_PITCH, cells_in};
pub use self::columns::Column;
use self::columns::columns_of;
pub use self::layout::{GridLayout, MOST_BLOCKS, MOST_ROWS};

/// The first look is at a copy with so many pixels on its longer side.
const FIRST_LOOK: f32 = 700.0;
const WORKING_SIDE: u32 = 2_000;
/// No sheet is a legible picture with fewer pixels on a side.
const SMALLEST_SIDE: u32 = 100;
/// With so many cells, the other directions need not be tried.
const ENOUGH_CELLS: f32 = 25.0;

/// The columns for moves in a picture, from left to right if it is the right way up.
pub fn columns_in(picture: &GrayImage) -> Vec<Column> {
    if picture.width().min(picture.height()) < SMALLEST_SIDE {
        return Vec::new();
    }
    let finder = Finder::of(picture);
    let size = Point::new(picture.width() as f32, picture.height() as f32);
    let corners = [Point::default(), Point::new(size.x, 0.0), size, Point::new(0.0, size.y)];
    let look = |angle: f32| {
        let part = Quad::around(&corners, Point::new(angle.cos(), angle.sin()), 0.0);
        finder.columns(&part, FIRST_LOOK / size.x.max(size.y))
    };
    let better = |(one, other)| {
        std::cmp::max_by(one, other, |a: &Vec<_>, b| certainty(a).total_cmp(&certainty(b)))
    };
    let mut columns = better(rayon::join(|| look(0.0), || look(FRAC_PI_2)));
    if certainty(&columns) < ENOUGH_CELLS {
        columns = better((columns, better(rayon::join(|| look(FRAC_PI_4), || look(-FRAC_PI_4)))));
    }
    if columns.is_empty() {
        return columns;
    }
    // The second look is level, and at the size that the network knows best.
    let cells = columns.iter().flat_map(|column| &column.0);
    let usual = Cell::mean(cells.clone());
    let corners = Vec::from_iter(cells.flat_map(|cell| cell.quad().0));
    let part = Quad::around(&corners, usual.across, 5.0 * usual.down.length());
    let closer = finder.columns(&part, 1.1 * USUAL_PITCH / usual.down.length());
    if certainty(&closer) > 0.7 * certainty(&columns) { closer } else { columns }
}

/// The same between the corners that the user has marked.
pub fn columns_within(picture: &GrayImage, layout: &GridLayout) -> Vec<Column> {
    let corners = layout.corners_in(picture);
    let pitch = corners.height() / layout.rows as f32;
    let (across, down) = (pitch / corners.width(), pitch / corners.height());
    let margins = [
        (-across, -down),
        (1.0 + across, -down),
        (1.0 + across, 1.0 + down),
        (-across, 1.0 + down),
    ];
    let part = Quad(margins.map(|(x, y)| corners.in_perspective(x, y)));
    let mut columns = Finder::of(picture).columns(&part, 1.1 * USUAL_PITCH / pitch);
    columns.iter_mut().for_each(|column| column.0.retain(|cell| corners.contains(cell.middle)));
    columns.retain(|column| column.0.len().abs_diff(layout.rows) <= 1 && !column.0.is_empty());
    columns
}

pub fn upside_down(columns: &[Column]) -> Vec<Column> {
    columns.iter().rev().map(Column::upside_down).collect()
}

fn certainty(columns: &[Column]) -> f32 {
    columns.iter().map(Column::certainty).sum()
}

/// Works on a smaller copy, and speaks in the pixels of the picture itself.
struct Finder {
    copy: GrayImage,
    factor: f32,
}

impl Finder {
    fn of(picture: &GrayImage) -> Self {
        let copy = shrunk(picture, WORKING_SIDE);
        Self { factor: picture.width() as f32 / copy.width() as f32, copy }
    }

    fn columns(&self, part: &Quad, scale: f32) -> Vec<Column> {
        let factor = self.factor;
        let cells =
            cells_in(&self.copy, &part.stretched(factor.recip(), factor.recip()), scale * factor);
        let enlarged = |Cell { middle, across, down, certainty }| Cell {
            middle: middle * factor,
            across: across * factor,
            down: down * factor,
            certainty,
        };
        columns_of(cells.into_iter().map(enlarged).collect())
    }
}
