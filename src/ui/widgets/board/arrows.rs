//! Paints arrows and circles.

use egui::epaint::PathShape;
use egui::{Color32, Painter, Stroke};
use scorebook_chess::game::{Brush, Shape};
use scorebook_chess::notation::Ply;
use shakmaty::Square;

use super::Geometry;
use crate::ui::theme;

/// A circle if it ends where it starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Arrow {
    pub from: Square,
    pub to: Square,
    pub colour: Color32,
    /// For a move on offer, as against one that the user drew.
    pub slim: bool,
}

impl Arrow {
    pub fn of(ply: Ply, colour: Color32) -> Option<Self> {
        let (from, to) = ply.path().filter(|(from, to)| from != to)?;
        Some(Self { from, to, colour, slim: false })
    }

    /// A red circle.
    pub fn warning_on(square: Square) -> Self {
        Shape { brush: Brush::Red, from: square, to: square }.into()
    }
}

impl From<Shape> for Arrow {
    fn from(Shape { brush, from, to }: Shape) -> Self {
        Self { from, to, colour: theme::brush_colour(brush), slim: false }
    }
}

impl Arrow {
    pub fn paint(self, painter: &Painter, geometry: Geometry) {
        let side = geometry.side();
        let (start, end) = (geometry.square(self.from).center(), geometry.square(self.to).center());
        if self.from == self.to {
            painter.circle_stroke(start, side * 0.42, Stroke::new(side * 0.065, self.colour));
            return;
        }
        let along = (end - start).normalized() * side;
        let half_width = if self.slim { 0.055 } else { 0.08 };
        let across = along.rot90() * half_width;
        let (tail, tip) = (start + along * 0.18, end - along * 0.1);
        let neck = tip - along * half_width * 5.0;
        // egui fills a polygon as a fan from its first point, and the tip sees every other.
        let outline = vec![
            tip,
            neck - across * 3.0,
            neck - across,
            tail - across,
            tail + across,
            neck + across,
            neck + across * 3.0,
        ];
        painter.add(PathShape::convex_polygon(outline, self.colour, Stroke::NONE));
    }
}
