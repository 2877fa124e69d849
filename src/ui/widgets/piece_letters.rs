//! Each piece as a picture, with its letter.

use egui::{Align2, Sense, Ui, WidgetInfo, accesskit, vec2};
use scorebook_chess::notation::{Language, role_label};
use shakmaty::{Color, Role};

use super::board::paint_small_piece;
use crate::ui::theme::{self, RADIUS, palette, size};

const SIDE: f32 = 44.0;

pub fn piece_letters(ui: &mut Ui, language: Language) {
    ui.horizontal(|ui| {
        for &role in Role::ALL[1..].iter().rev() {
            let letter = language.letter(role);
            let (rect, response) = ui.allocate_exact_size(vec2(SIDE, SIDE + 24.0), Sense::hover());
            let name = format!("{}: {letter}", role_label(role));
            response.widget_info(|| WidgetInfo::labeled(accesskit::Role::Image, true, &name));
            ui.painter().rect_filled(rect, RADIUS, palette(ui).backdrop);
            paint_small_piece(ui, role.of(Color::White), rect.with_max_y(rect.top() + SIDE));
            let (at, font) = (rect.center_bottom() - vec2(0.0, 13.0), theme::bold(size::LARGE));
            ui.painter().text(at, Align2::CENTER_CENTER, letter, font, palette(ui).text);
            response.on_hover_text(name);
        }
    });
}
