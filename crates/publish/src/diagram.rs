//! A position as a printed diagram.

use scorebook_chess::game::{Brush, Game, NodeId, Shape};
use shakmaty::{Board, Color, File, Position, Square};

use super::draw::page::{Align, Area, Item, Lettering, Page};

pub struct Diagram<'a> {
    pub board: &'a Board,
    pub shapes: Vec<Shape>,
    pub bottom: Color,
    pub in_colour: bool,
    pub coordinates: Coordinates,
    /// The squares of the last move, if they are to be marked.
    pub last_move: Option<(Square, Square)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Coordinates {
    None,
    Small,
    /// For those who still need them to name a square.
    Large,
}

impl<'a> Diagram<'a> {
    /// With its arrows and coordinates, in grey, and White at the bottom.
    pub fn of(game: &'a Game, id: NodeId) -> Self {
        Self {
            board: game[id].position.board(),
            shapes: Shape::all_in(&game[id].after).collect(),
            bottom: Color::White,
            in_colour: false,
            coordinates: Coordinates::Small,
            last_move: None,
        }
    }

    /// A page of its own, which is higher if it has a caption.
    pub fn page(&self, caption: &str) -> Page {
        let height = if caption.trim().is_empty() { 0.0 } else { 36.0 };
        let mut page = Page::new((360.0, 360.0 + height));
        if height > 0.0 {
            let area = Area { x: 16.0, y: 360.0, width: 336.0, height: height - 4.0 };
            page.text(area, caption.trim(), Lettering::plain(14.0).aligned(Align::Centre));
        }
        self.draw(&mut page, Area { x: 2.0, y: 8.0, width: 350.0, height: 350.0 });
        page
    }

    /// The room that the coordinates take, to the left of and below the board.
    pub(super) fn rim(&self, whole_width: f32) -> f32 {
        match self.coordinates {
            Coordinates::None => 0.0,
            Coordinates::Small => (whole_width * 0.04).max(7.0),
            Coordinates::Large => (whole_width * 0.075).max(12.0),
        }
    }

    /// The light and the dark squares, and then both as the last move marks them.
    pub(super) fn square_colours(in_colour: bool) -> [[u8; 4]; 4] {
        if in_colour {
            [[240, 217, 181, 255], [181, 136, 99, 255], [205, 210, 107, 255], [170, 162, 58, 255]]
        } else {
            [255, 200, 228, 165].map(|grey| [grey, grey, grey, 255])
        }
    }

    /// Fills a square area.
    pub(super) fn draw(&self, page: &mut Page, whole: Area) {
        let rim = self.rim(whole.width);
        let area = whole.inset(rim, 0.0, 0.0, rim);
        let side = area.width / 8.0;
        let area_of = |square: Square| {
            let seen = self.bottom.fold_wb(square, square.rotate_180());
            Area {
                x: area.x + side * f32::from(u8::from(seen.file())),
                y: area.bottom() - side * f32::from(u8::from(seen.rank()) + 1),
                width: side,
                height: side,
            }
        };
        let [light, dark, marked @ ..] = Self::square_colours(self.in_colour);
        page.items.push(Item::Shape { outlines: vec![area.corners()], colour: light });
        let outlines = Square::ALL
            .into_iter()
            .filter(|square| square.is_dark())
            .map(|square| area_of(square).corners())
            .collect();
        page.items.push(Item::Shape { outlines, colour: dark });
        for square in self.last_move.into_iter().flat_map(<[Square; 2]>::from) {
            let colour = marked[usize::from(square.is_dark())];
            page.items.push(Item::Shape { outlines: vec![area_of(square).corners()], colour });
        }
        page.items.extend(
            self.board.iter().map(|(square, piece)| Item::Piece { area: area_of(square), piece }),
        );
        for shape in &self.shapes {
            let [from, to] = [shape.from, shape.to]
                .map(area_of)
                .map(|square| (square.x + side / 2.0, square.y + side / 2.0));
            let outlines =
                if shape.from == shape.to { ring(from, side) } else { vec![arrow(from, to, side)] };
            page.items
                .push(Item::Shape { outlines, colour: Self::ink(shape.brush, self.in_colour) });
        }
        page.frame(area, 0.8);
        let grey = if self.coordinates == Coordinates::Large { 0 } else { 60 };
        let lettering = Lettering { grey, ..Lettering::plain(rim * 0.72).aligned(Align::Centre) };
        for (file, rank) in File::ALL.into_iter().zip(shakmaty::Rank::ALL).filter(|_| rim > 0.0) {
            let square = area_of(Square::from_coords(file, rank));
            page.text(
                Area { y: area.bottom(), height: rim, ..square },
                &file.to_string(),
                lettering,
            );
            page.text(Area { x: whole.x, width: rim, ..square }, &rank.to_string(), lettering);
        }
    }

    pub(super) fn ink(brush: Brush, in_colour: bool) -> [u8; 4] {
        if in_colour { brush.colour() } else { [30, 30, 30, 170] }
    }
}

fn arrow(from: (f32, f32), to: (f32, f32), side: f32) -> Vec<(f32, f32)> {
    let length = (to.0 - from.0).hypot(to.1 - from.1);
    let (dx, dy) = ((to.0 - from.0) / length * side, (to.1 - from.1) / length * side);
    let (tail, tip) = (0.18, length / side - 0.1);
    let corners = [
        (tail, 0.08),
        (tip - 0.4, 0.08),
        (tip - 0.4, 0.24),
        (tip, 0.0),
        (tip - 0.4, -0.24),
        (tip - 0.4, -0.08),
        (tail, -0.08),
    ];
    corners
        .map(|(along, across)| {
            (from.0 + dx * along - dy * across, from.1 + dy * along + dx * across)
        })
        .into()
}

/// The inner outline runs the other way, which makes it a hole.
fn ring(centre: (f32, f32), side: f32) -> Vec<Vec<(f32, f32)>> {
    const CORNERS: u8 = 64;
    let circle = |(radius, turn): (f32, f32)| {
        let angles = (0..CORNERS)
            .map(|corner| turn * std::f32::consts::TAU * f32::from(corner) / f32::from(CORNERS));
        angles
            .map(|angle| {
                (centre.0 + radius * side * angle.cos(), centre.1 + radius * side * angle.sin())
            })
            .collect()
    };
    [(0.48, 1.0), (0.41, -1.0)].map(circle).into()
}
