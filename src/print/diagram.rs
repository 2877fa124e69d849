//! A position as a printed diagram.

use shakmaty::{Board, Square};

use super::page::{Area, Grey, Item, Page};

const DARK_SQUARE: Grey = 200;

/// Fills a square area, with White at the bottom.
pub fn draw(page: &mut Page, area: Area, board: &Board) {
    let side = area.width / 8.0;
    let area_of = |square: Square| Area {
        x: area.x + side * f32::from(u8::from(square.file())),
        y: area.bottom() - side * f32::from(u8::from(square.rank()) + 1),
        width: side,
        height: side,
    };
    for square in Square::ALL.into_iter().filter(|square| square.is_dark()) {
        page.fill(area_of(square), DARK_SQUARE);
    }
    for (square, piece) in board.iter() {
        page.items.push(Item::Piece { area: area_of(square), piece });
    }
    page.frame(area, 0.8);
}
