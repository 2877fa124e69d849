//! The shapes that tell bad moves apart without their colours: a circle for an inaccuracy, a triangle for a mistake
//! and a square for a blunder.

use egui::epaint::PathShape;
use egui::{
    Align2, Color32, Painter, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};
use scorebook_chess::notation::Nag;

use super::paint_line;
use crate::ui::theme::{self, RADIUS, palette, size};

pub fn paint_mark_shape(
    painter: &Painter,
    centre: Pos2,
    radius: f32,
    mark: Nag,
    fill: Color32,
    outline: Stroke,
) {
    match mark {
        Nag::MISTAKE => {
            let corners = [vec2(0.0, -1.35), vec2(1.25, 0.85), vec2(-1.25, 0.85)];
            painter.add(PathShape::convex_polygon(
                corners.map(|it| centre + it * radius).into(),
                fill,
                outline,
            ));
        }
        Nag::BLUNDER => {
            let square = Rect::from_center_size(centre, Vec2::splat(1.85 * radius));
            painter.rect(square, radius / 6.0, fill, outline, StrokeKind::Outside);
        }
        _ => _ = painter.circle(centre, radius, fill, outline),
    }
}

/// In a row, before the words that it belongs to.
pub fn mark_shape(ui: &mut Ui, mark: Nag) {
    let (_, rect) = ui.allocate_space(Vec2::splat(12.0));
    paint_mark_shape(ui.painter(), rect.center(), 4.5, mark, palette(ui).mark(mark), Stroke::NONE);
}

/// A marked move to pick.
pub fn mark_chip(ui: &mut Ui, text: &str, mark: Nag, chosen: bool) -> Response {
    let (palette, colour) = (palette(ui), palette(ui).mark(mark));
    let (fill, ink) = if chosen { (colour, palette.panel) } else { (palette.button, colour) };
    let words = ui.painter().layout_no_wrap(text.into(), theme::bold(size::SMALL), ink);
    let (rect, response) =
        ui.allocate_exact_size(vec2(words.size().x.ceil() + 31.0, 24.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, chosen, text));
    let outline = if response.hovered() { Stroke::new(1.5, colour) } else { Stroke::NONE };
    ui.painter().rect(rect, RADIUS, fill, outline, StrokeKind::Inside);
    paint_mark_shape(
        ui.painter(),
        rect.left_center() + vec2(12.0, 0.0),
        4.5,
        mark,
        ink,
        Stroke::NONE,
    );
    paint_line(ui, rect.left_center() + vec2(23.0, 0.0), Align2::LEFT_CENTER, words);
    response
}
