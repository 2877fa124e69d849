//! The network that finds the cells for moves on a page. `training/handwriting/scenes.py` has what it says.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use image::GrayImage;
use scorebook_vision::{Network, Point, Quad, contrast, straightened};

/// The network speaks about every so many pixels.
const STRIDE: usize = 8;
/// The height of a row in pixels, and a cell's width in rows, around which it was trained.
pub const USUAL_PITCH: f32 = 16.0;
const USUAL_PROPORTION: f32 = 3.5;
const SLOPE_SCALE: f32 = 3.0;

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes(include_bytes!("../../../../../assets/grid.bin"))
        .expect("the weights are built in, and the tests read them")
});

/// The place for one half-move.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cell {
    pub middle: Point,
    /// From its left edge to its right, and from its top to its bottom.
    pub across: Point,
    pub down: Point,
    /// From 0 for one that was only worked out, to 1 for one that was plainly seen.
    pub certainty: f32,
}

impl Cell {
    pub fn quad(&self) -> Quad {
        Quad([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(|(x, y)| self.at(x, y)))
    }

    /// The one that lies so many cells to the right and below.
    pub fn shifted(&self, right: f32, below: f32) -> Self {
        Self { middle: self.at(right, below), certainty: 0.0, ..*self }
    }

    /// How many cells to the right and below another one lies.
    pub fn way_to(&self, other: &Self) -> Point {
        let way = other.middle - self.middle;
        Point::new(way.cross(self.down), self.across.cross(way))
            * self.across.cross(self.down).recip()
    }

    pub fn upside_down(&self) -> Self {
        Self { across: self.across * -1.0, down: self.down * -1.0, ..*self }
    }

    /// Weighted by certainty.
    pub fn mean<'a>(cells: impl Iterator<Item = &'a Self> + Clone) -> Self {
        let weight = |cell: &Self| cell.certainty.powi(3) + 1e-4;
        let all: f32 = cells.clone().map(weight).sum();
        let mean = |part: fn(&Self) -> Point| {
            cells
                .clone()
                .fold(Point::default(), |sum, cell| sum + part(cell) * (weight(cell) / all))
        };
        Self {
            middle: mean(|cell| cell.middle),
            across: mean(|cell| cell.across),
            down: mean(|cell| cell.down),
            certainty: cells.clone().map(|cell| cell.certainty * weight(cell) / all).sum(),
        }
    }

    fn at(&self, right: f32, below: f32) -> Point {
        self.middle + self.across * right + self.down * below
    }
}

/// Those in a part of a picture whose rows run about along that part's top edge. `scale` makes the part larger.
pub fn cells_in(picture: &GrayImage, part: &Quad, scale: f32) -> Vec<Cell> {
    let size =
        [part.width(), part.height()].map(|side| ((side * scale) as usize / STRIDE).clamp(4, 160));
    let [width, height] = size.map(|places| places * STRIDE);
    let seen = straightened(picture, part, [width as u32, height as u32]);
    let outputs = NETWORK.scores(contrast(&seen), width);
    let place = |index: usize| {
        Point::new((index % size[0] * STRIDE) as f32 + 0.5, (index / size[0] * STRIDE) as f32 + 0.5)
    };
    let votes = outputs.iter().enumerate().filter_map(|(index, output)| vote(place(index), output));
    let in_the_picture = |cell: Cell| {
        let at = |x, y| {
            let point = cell.at(x, y);
            part.in_perspective(point.x / width as f32, point.y / height as f32)
        };
        let (across, down) = (at(0.5, 0.0) - at(-0.5, 0.0), at(0.0, 0.5) - at(0.0, -0.5));
        Cell { middle: at(0.0, 0.0), across, down, ..cell }
    };
    elected(votes.collect()).into_iter().map(in_the_picture).collect()
}

/// A place, and the cell that the network sees around it.
fn vote(place: Point, output: &[f32]) -> Option<(Point, Cell)> {
    let &[inside, cosine, sine, along, pitch, proportion, row_slope, column_slope] = output else {
        return None;
    };
    let pitch = USUAL_PITCH * (pitch / 2.0).exp();
    let width = pitch * USUAL_PROPORTION * (proportion / 2.0).exp();
    let around = Cell {
        middle: place,
        across: Point::new(1.0, row_slope / SLOPE_SCALE) * width,
        down: Point::new(column_slope / SLOPE_SCALE, 1.0) * pitch,
        certainty: (1.0 + (-inside).exp()).recip(),
    };
    let middle = around.at(-along / 4.0, -sine.atan2(cosine) / TAU);
    (around.certainty > 0.4).then_some((place, Cell { middle, ..around }))
}

/// Makes one cell of the votes that agree. A place near a cell's edge is torn between two, so it has no further say.
fn elected(mut votes: Vec<(Point, Cell)>) -> Vec<Cell> {
    votes.sort_by(|a, b| a.1.certainty.total_cmp(&b.1.certainty));
    let is_near = |cell: &Cell, middle: Point, across: f32, down: f32| {
        let way = cell.way_to(&Cell { middle, ..*cell });
        way.x.abs() < across && way.y.abs() < down
    };
    let mut cells = Vec::<Cell>::new();
    while let Some((_, surest)) = votes.pop() {
        let around = |cell: &Cell| {
            let agreeing = votes.iter().map(|(_, vote)| *vote);
            Vec::from_iter(
                agreeing.filter(|vote| is_near(cell, vote.middle, 0.35, 0.35)).chain([surest]),
            )
        };
        let own = around(&Cell::mean(around(&surest).iter()));
        let mut cell = Cell::mean(own.iter());
        let places = 0.7 * cell.across.cross(cell.down) / STRIDE.pow(2) as f32;
        cell.certainty *= (own.len() as f32 / places).min(1.0);
        let is_taken = cells.iter().any(|other| is_near(other, cell.middle, 0.7, 0.6));
        if cell.certainty > 0.2 && !is_taken {
            votes.retain(|(place, vote)| {
                !is_near(&cell, vote.middle, 0.4, 0.4) && !is_near(&cell, *place, 0.55, 0.3)
            });
            cells.push(cell);
        }
    }
    cells
}
