//! Where each square is on the screen.

use egui::{Pos2, Rect, Vec2, vec2};
use shakmaty::{Color, Square};

#[derive(Clone, Copy)]
pub struct Geometry {
    pub rect: Rect,
    pub bottom: Color,
    /// Then the `bottom` side sits on the left.
    pub sideways: bool,
}

impl Geometry {
    /// The side of one square.
    pub fn side(self) -> f32 {
        self.rect.width() / 8.0
    }

    pub fn square(self, square: Square) -> Rect {
        let seen = self.bottom.fold_wb(square, square.rotate_180());
        let (file, rank) = (u8::from(seen.file()), u8::from(seen.rank()));
        let (column, row) = if self.sideways { (rank, file) } else { (file, 7 - rank) };
        Rect::from_min_size(
            self.rect.min + vec2(column.into(), row.into()) * self.side(),
            Vec2::splat(self.side()),
        )
    }

    pub fn square_at(self, at: Pos2) -> Option<Square> {
        Square::ALL.into_iter().find(|&square| self.square(square).contains(at))
    }
}
