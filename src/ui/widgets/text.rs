//! Lines of text and icons in the theme's type.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Color32, FontId, Galley, Pos2, Rect, Response, RichText, Ui};
use lucide_icons::Icon;

use crate::ui::theme::{self, palette, size};

pub fn quiet(ui: &Ui, text: impl Into<String>) -> RichText {
    RichText::new(text).font(theme::plain(size::SMALL)).color(palette(ui).quiet_text)
}

pub fn strong(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(theme::bold(size))
}

/// One line of text, cut short with an ellipsis where it does not fit.
pub fn one_line(ui: &Ui, text: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(text.into(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    ui.painter().layout_job(job)
}

/// One line of the window's own words. Where a translation is too long, its type gets a little smaller.
pub fn fitted_line(
    ui: &Ui,
    text: &str,
    mut font: FontId,
    colour: Color32,
    width: f32,
) -> Arc<Galley> {
    const SMALLEST: f32 = 10.5;
    while font.size > SMALLEST && text_width(ui, text, font.clone()) > width {
        font.size -= 0.5;
    }
    one_line(ui, text, font, colour, width)
}

pub fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.into(), font, Color32::PLACEHOLDER).size().x.ceil()
}

pub fn paint_line(ui: &Ui, at: Pos2, anchor: Align2, galley: Arc<Galley>) -> Rect {
    let rect = anchor.anchor_size(at, galley.size());
    ui.painter().galley(rect.min, galley, Color32::PLACEHOLDER);
    rect
}

/// A line that may hold figurines, which the font draws too small beside its letters.
pub fn with_figurines(ui: &Ui, text: &str, font: FontId, colour: Color32) -> Arc<Galley> {
    let is_figurine = |c| matches!(c, '♔'..='♟');
    let mut job = LayoutJob::default();
    for part in text.split_inclusive(is_figurine) {
        let (letters, figurine) = part.split_at(part.find(is_figurine).unwrap_or(part.len()));
        let format = |font_id| egui::TextFormat {
            valign: egui::Align::Center,
            ..egui::TextFormat::simple(font_id, colour)
        };
        job.append(letters, 0.0, format(font.clone()));
        if !figurine.is_empty() {
            job.append(figurine, 0.0, format(theme::plain(font.size * 1.35)));
        }
    }
    ui.painter().layout_job(job)
}

/// Has a screen reader read a widget out whenever its text changes.
pub fn announce(response: &Response) {
    response
        .ctx
        .accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

pub fn paint_icon(ui: &Ui, centre: Pos2, icon: Icon, size: f32, ink: Color32) {
    ui.painter().text(centre, Align2::CENTER_CENTER, icon.unicode(), theme::icons(size), ink);
}
