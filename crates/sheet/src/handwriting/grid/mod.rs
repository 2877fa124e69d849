//! The grids that a picture may show. No form is built in: all comes from the lines on the page.

mod columns;
mod rules;
mod segments;
mod table;

use std::f32::consts::FRAC_PI_2;
use std::ops::Range;

use image::GrayImage;
use image::imageops::thumbnail;
use serde::{Deserialize, Serialize};

use self::columns::Columns;
use self::rules::Rules;
use self::segments::Segments;
use self::table::Table;
use scorebook_vision::{Point, Quad};

pub const MOST_BLOCKS: usize = 4;
pub const MOST_ROWS: usize = 60;
/// A grid that was found has so many rows beyond its rules, above and below.
pub const UNRULED_ROWS: usize = 2;
/// Lines are looked for in a copy with about so many pixels on its longer side.
const WORKING_SIDE: f32 = 1500.0;

/// A grid as a user describes it.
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
}

#[derive(Clone)]
pub struct Grid {
    table: Table,
    columns: Columns,
    /// The same for all guesses that turn the picture alike.
    pub way_up: usize,
}

impl Grid {
    pub fn blocks(&self) -> usize {
        self.columns.len() / 2
    }

    /// Those of a grid that was found may start with a heading and end with a foot.
    pub fn rows(&self) -> usize {
        self.table.rows()
    }

    /// White's and Black's cells in some rows of a block, as they are read.
    pub fn cells(&self, block: usize, rows: Range<usize>) -> Vec<Quad> {
        let pair = |row: usize| {
            [0, 1].map(|side| self.table.part(row..row + 1, self.columns[2 * block + side]))
        };
        rows.flat_map(pair).collect()
    }

    pub fn layout(&self, rows: Range<usize>, picture: &GrayImage) -> GridLayout {
        let corners = self
            .table
            .part(rows.clone(), (0.0, 1.0))
            .stretched((picture.width() as f32).recip(), (picture.height() as f32).recip());
        GridLayout { corners, blocks: self.blocks(), rows: rows.len().min(MOST_ROWS) }
    }
}

/// The straight lines of a picture, in the two directions in which most of them run.
pub struct Lines {
    both: [Segments; 2],
    /// How many pixels of the picture make one of theirs.
    scale: f32,
    size: Point,
}

impl Lines {
    /// `None` for a picture that is too small to hold a sheet.
    pub fn of(picture: &GrayImage) -> Option<Self> {
        let (width, height) = picture.dimensions();
        let scale = (width.max(height) as f32 / WORKING_SIDE).round().max(1.0) as u32;
        if width.min(height) / scale < 100 {
            return None;
        }
        let small = thumbnail(picture, width / scale, height / scale);
        // Turning blurs, and the search copes with a slight lean.
        let lean = Some(segments::lean(&small)).filter(|lean| lean.abs() > 0.02).unwrap_or(0.0);
        let both = [lean, lean + FRAC_PI_2].map(|angle| Segments::find(&small, angle));
        Some(Self {
            both,
            scale: width as f32 / small.width() as f32,
            size: Point::new(width as f32, height as f32),
        })
    }

    /// Each guess at the columns comes as a group, with every way up. The likeliest is first.
    pub fn grids(&self) -> Vec<Vec<Grid>> {
        let found = [0, 1].into_iter().filter_map(|way| Some((way, Rules::find(&self.both[way])?)));
        let Some((way, rules)) = found.max_by(|a, b| a.1.support.total_cmp(&b.1.support)) else {
            return Vec::new();
        };
        let table = Table::around(&rules, &self.both[way], &self.both[1 - way]).scaled(self.scale);
        guesses(&[table.upside_down(), table], |_| true)
    }

    /// The same within a layout.
    pub fn grids_in(&self, layout: &GridLayout) -> Vec<Vec<Grid>> {
        if !layout.is_possible() {
            return Vec::new();
        }
        let mut corners =
            layout.corners.stretched(self.size.x / self.scale, self.size.y / self.scale);
        let ways_up = [(); 4].map(|()| {
            let across = corners.0[1] - corners.0[0];
            let lean = |segments: &&Segments| {
                (segments.in_the_picture(Point::new(1.0, 0.0))
                    - segments.in_the_picture(Point::default()))
                .cross(across)
                .abs()
            };
            let upright = self.both.iter().max_by(|a, b| lean(a).total_cmp(&lean(b)));
            let table = Table::between(
                &corners,
                layout.rows,
                &Vec::from_iter(upright.into_iter().flat_map(Segments::middles)),
            );
            corners.0.rotate_left(1);
            table.scaled(self.scale)
        });
        guesses(&ways_up, |columns| columns.len() == 2 * layout.blocks)
    }
}

fn guesses(ways_up: &[Table], is_wanted: impl Fn(&Columns) -> bool) -> Vec<Vec<Grid>> {
    let mut groups: Vec<Vec<Grid>> = Vec::new();
    for (way_up, table) in ways_up.iter().enumerate() {
        for (rank, columns) in columns::guesses(&table.dividers, table.pitch())
            .into_iter()
            .filter(&is_wanted)
            .enumerate()
        {
            groups.resize_with(groups.len().max(rank + 1), Vec::new);
            groups[rank].push(Grid { table: table.clone(), columns, way_up });
        }
    }
    groups
}
