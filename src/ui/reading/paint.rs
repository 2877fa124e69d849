//! Paints the items of the move list.

use std::collections::HashSet;

use egui::{Align2, Color32, FontId, Rect, Stroke, StrokeKind, Ui, vec2};
use scorebook_app::App;
use scorebook_chess::game::{Game, NodeId};
use scorebook_chess::notation::Nag;

use super::flow::NUMBER_GAP;
use super::item::{Item, Look};
use crate::ui::theme;
use crate::ui::theme::{RADIUS, palette, size};
use crate::ui::widgets::{paint_icon, paint_line, with_figurines};

/// The moves that stand out.
pub struct Highlights {
    pub current: NodeId,
    /// Where Forward goes at a fork.
    chosen: Option<NodeId>,
    /// From where the current variation left the main line, to its end.
    pub line: HashSet<NodeId>,
}

impl Highlights {
    pub fn of(app: &App) -> Self {
        let (editor, game) = (app.shown(), app.shown().game());
        let line = editor.main_line_fork().into_iter().flat_map(|fork| {
            let played = game.ancestry(editor.cursor()).take_while(move |&id| id != fork);
            played.chain(game.line_after(editor.cursor()))
        });
        let chosen = editor.next_move().filter(|_| !editor.fork().is_empty());
        Self { current: editor.cursor(), chosen, line: line.collect() }
    }
}

pub fn paint(
    ui: &Ui,
    game: &Game,
    highlights: &Highlights,
    item: &Item,
    rect: Rect,
    hovered: bool,
) {
    let (painter, palette) = (ui.painter(), palette(ui));
    if item.look == Look::NamedMove {
        let ink = if hovered { palette.accent } else { palette.accent.gamma_multiply(0.55) };
        painter.hline(
            rect.x_range(),
            rect.bottom() - 3.0,
            Stroke::new(if hovered { 2.0 } else { 1.0 }, ink),
        );
        return;
    }
    let is_current = item.node == Some(highlights.current);
    let is_in_the_line = item.node.is_some_and(|id| highlights.line.contains(&id));
    let (fill, radius) = match item.look {
        _ if is_current => (palette.accent, RADIUS - 1),
        _ if hovered && item.node.is_some() => (palette.button_hovered, RADIUS - 1),
        _ if is_in_the_line => (palette.accent_tint, 0),
        Look::Control => (palette.quiet_text, 0),
        Look::Card(true) => (palette.hint_tint, RADIUS),
        Look::Card(false) => (palette.backdrop, RADIUS),
        Look::Action => (if hovered { palette.button_hovered } else { palette.panel }, RADIUS),
        Look::Pill => (if hovered { palette.button_hovered } else { palette.button }, 2 * RADIUS),
        _ => (Color32::TRANSPARENT, 0),
    };
    painter.rect_filled(
        rect.shrink2(vec2(0.0, if rect.height() > 4.0 { 1.0 } else { 0.0 })),
        radius,
        fill,
    );
    if item.node.is_some() && item.node == highlights.chosen {
        painter.rect_stroke(
            rect.shrink(1.0),
            RADIUS - 1,
            Stroke::new(1.0, palette.accent),
            StrokeKind::Inside,
        );
    }
    let quality = item.node.and_then(|id| Nag::quality(&game[id].nags));
    let ink = match item.look {
        _ if is_current => palette.on_accent,
        _ if let Some(quality) = quality => palette.mark(quality),
        Look::Note(_) if item.about == Some(highlights.current) => palette.on_accent,
        Look::Note(_) => palette.hint,
        Look::Action => palette.accent,
        Look::Cell | Look::MainMove | Look::SideMove | Look::Prose | Look::Reason => palette.text,
        _ if hovered => palette.text,
        _ => palette.quiet_text,
    };
    if let Some(icon) = item.look.icon() {
        return paint_icon(ui, rect.center(), icon, size::BODY, ink);
    }
    let quiet_ink = if is_current { ink } else { palette.quiet_text };
    let (font, mut start) = (item.look.font(), rect.left_center() + vec2(item.look.padding(), 0.0));
    if item.look == Look::RowNumber {
        painter.text(
            rect.right_center() - vec2(10.0, 0.0),
            Align2::RIGHT_CENTER,
            &item.text,
            font,
            ink,
        );
        return;
    }
    if let Some(number) = &item.number {
        start.x =
            painter.text(start, Align2::LEFT_CENTER, number, Look::Quiet.font(), quiet_ink).right()
                + NUMBER_GAP;
    }
    let mut line = with_figurines(ui, &item.text, font.clone(), ink);
    // A long move gets smaller type rather than running into its neighbour.
    let room = rect.right() - start.x;
    if item.node.is_some() && line.size().x > room {
        let size = (font.size * room / line.size().x).floor().max(7.0);
        line = with_figurines(ui, &item.text, FontId { size, ..font }, ink);
    }
    let text = paint_line(ui, start, Align2::LEFT_CENTER, line);
    if let Some(id) = item.node.filter(|_| item.look == Look::Cell)
        && let Some(time) = game[id].after.clock().or(game[id].after.time_spent())
    {
        let time = painter.layout_no_wrap(time.to_string(), theme::plain(size::SMALL), quiet_ink);
        if text.right() + time.size().x + 28.0 < rect.right() {
            paint_line(ui, rect.right_center() + vec2(-8.0, 1.0), Align2::RIGHT_CENTER, time);
        }
    }
}
