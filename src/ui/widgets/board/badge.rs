//! The mark of the last move, in a corner of the square that it went to.

use egui::{Align2, Color32, Painter, Stroke, vec2};

use super::{Geometry, Setting};
use crate::ui::theme;
use crate::ui::widgets::paint_mark_shape;

pub fn paint(painter: &Painter, geometry: Geometry, setting: &Setting<'_>) {
    let Some((mark, (_, to))) = setting.badge.zip(setting.last_move) else { return };
    let radius = (geometry.side() * 0.19).max(10.0).round();
    let corner = geometry.square(to).right_top() + vec2(-0.3, 0.3) * radius;
    let centre = geometry.rect.shrink(radius * 0.8).clamp(corner);
    paint_mark_shape(
        painter,
        centre,
        radius,
        mark,
        theme::badge_colour(mark),
        Stroke::new(1.0, Color32::WHITE),
    );
    painter.text(centre, Align2::CENTER_CENTER, mark, theme::bold(radius * 1.15), Color32::WHITE);
}
