//! The choice of a piece for a pawn on the last rank.

use egui::{Id, Pos2, Sense, Ui, WidgetInfo};
use scorebook_chess::notation::role_name;
use shakmaty::{Color, Move, Rank, Role, Square};

use super::Geometry;
use super::pieces::Pieces;
use crate::ui::theme::{self, palette};

/// The pieces stack inward from the promotion square.
pub struct Chooser(Vec<(Square, Role, Move)>);

impl Chooser {
    pub fn new(promotions: &[Move]) -> Self {
        let place = |(steps, role): (i32, Role)| {
            let plays = *promotions.iter().find(|plays| plays.promotion() == Some(role))?;
            let inward = if plays.to().rank() == Rank::Eighth { -8 } else { 8 };
            Some((plays.to().offset(steps * inward)?, role, plays))
        };
        Self(
            (0..)
                .zip([Role::Queen, Role::Knight, Role::Rook, Role::Bishop])
                .filter_map(place)
                .collect(),
        )
    }

    pub fn choice_at(&self, square: Square) -> Option<Move> {
        self.0.iter().find(|&&(at, ..)| at == square).map(|&(.., plays)| plays)
    }

    pub fn paint(
        &self,
        ui: &Ui,
        geometry: Geometry,
        pieces: &Pieces,
        side: Color,
        pointer: Option<Pos2>,
    ) {
        let painter = ui.painter();
        painter.rect_filled(geometry.rect, 0, theme::VEIL);
        for &(square, role, _) in &self.0 {
            let rect = geometry.square(square);
            let response = ui.interact(rect, Id::unique(("promotion", role)), Sense::hover());
            response.widget_info(|| {
                WidgetInfo::labeled(
                    egui::Role::Button,
                    true,
                    tr!("Promote to {officer}", officer = role_name(role)),
                )
            });
            if pointer.is_some_and(|at| rect.contains(at)) {
                painter.rect_filled(
                    rect,
                    geometry.side() * 0.12,
                    palette(ui).accent.lerp_to_gamma(theme::WHITE_SIDE, 0.4),
                );
            } else {
                painter.rect_filled(rect.shrink(1.0), geometry.side() * 0.12, theme::TILE);
            }
            pieces.paint(painter, role.of(side), rect, 1.0);
        }
    }
}
