//! The board for those who use keys or a screen reader.

use egui::{
    EventFilter, Id, Key, Modifiers, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    vec2,
};
use scorebook_chess::notation::role_name;
use shakmaty::Square;

use super::{Geometry, Setting};
use crate::ui::{theme, widgets};

/// The square that the arrow keys are on, while the board has the focus.
pub struct Cursor(Square);

impl Default for Cursor {
    fn default() -> Self {
        Self(Square::E4)
    }
}

impl Cursor {
    /// Returns the square if it was chosen, and whether for drawing.
    pub fn take_keys(
        &mut self,
        ui: &Ui,
        board: &Response,
        geometry: Geometry,
    ) -> Option<(Square, bool)> {
        board.has_focus().then_some(())?;
        ui.memory_mut(|memory| {
            memory.set_focus_lock_filter(
                board.id,
                EventFilter {
                    horizontal_arrows: true,
                    vertical_arrows: true,
                    ..Default::default()
                },
            )
        });
        let presses = |modifiers, key| {
            ui.input_mut(|input| input.count_and_consume_key(modifiers, key)) as f32
        };
        let along = |more, less| presses(Modifiers::NONE, more) - presses(Modifiers::NONE, less);
        let steps =
            vec2(along(Key::ArrowRight, Key::ArrowLeft), along(Key::ArrowDown, Key::ArrowUp));
        if steps != egui::Vec2::ZERO {
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
            self.0 = geometry
                .square_at(
                    geometry
                        .rect
                        .shrink(1.0)
                        .clamp(geometry.square(self.0).center() + steps * geometry.side()),
                )
                .unwrap_or(self.0);
        }
        let draws = presses(Modifiers::SHIFT, Key::Enter) > 0.0;
        (draws || presses(Modifiers::NONE, Key::Enter) + presses(Modifiers::NONE, Key::Space) > 0.0)
            .then_some((self.0, draws))
    }

    pub fn paint(&self, ui: &Ui, board: &Response, geometry: Geometry, setting: &Setting<'_>) {
        if board.has_focus() {
            let rect = geometry.square(self.0);
            ui.painter().rect_stroke(
                rect,
                0,
                Stroke::new(5.0, theme::WHITE_SIDE),
                StrokeKind::Inside,
            );
            ui.painter().rect_stroke(
                rect,
                0,
                Stroke::new(3.0, theme::COORDINATES),
                StrokeKind::Inside,
            );
            let spoken = ui.interact(rect, board.id.with("cursor"), Sense::hover());
            spoken.widget_info(|| WidgetInfo::labeled(Role::Label, true, name(self.0, setting)));
            widgets::announce(&spoken);
        }
    }
}

pub fn name_squares(ui: &Ui, geometry: Geometry, setting: &Setting<'_>) {
    for square in Square::ALL {
        let response =
            ui.interact(geometry.square(square), Id::unique(("square", square)), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Cell, true, name(square, setting)));
    }
}

/// "e4, white pawn"
fn name(square: Square, setting: &Setting<'_>) -> String {
    match setting.pieces.piece_at(square) {
        Some(own) => tr!(
            "{square}, {colour} {piece}",
            square,
            colour = own.color,
            piece = role_name(own.role)
        ),
        None => tr!("{square}, empty", square),
    }
}
