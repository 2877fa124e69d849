//! The moves that were read, each beside its handwriting.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use egui::{
    Align, Align2, Color32, Frame, Id, Label, Layout, Margin, Rect, Role, ScrollArea, Sense,
    Stroke, StrokeKind, TextureHandle, Ui, WidgetInfo, pos2, vec2,
};
use lucide_icons::Icon;
use scorebook_app::{ScanCommand, ScanReading, Scans};
use scorebook_chess::notation::{Ply, side_label};
use scorebook_sheet::handwriting::Page;
use shakmaty::Position;

use crate::ui::scene::Scene;
use crate::ui::sheet::language_chooser;
use crate::ui::theme;
use crate::ui::theme::{RADIUS, palette, size, space};
use crate::ui::widgets::{
    from_the_left, grey_texture, one_line, paint_icon, paint_line, quiet, strong, text_width,
};

const ROW_HEIGHT: f32 = 40.0;
const NUMBER_WIDTH: f32 = 30.0;

#[derive(Default)]
pub struct Lines {
    /// By the address of a page and a cell on it. The weak reference keeps that address from being used again.
    strips: HashMap<(usize, usize), (Weak<Page>, TextureHandle)>,
    scrolled_for: Option<usize>,
}

impl Lines {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene<'_>,
        scans: &Scans,
        reading: &ScanReading,
    ) {
        self.strips.retain(|_, (page, _)| page.strong_count() > 0);
        head(ui, scene, scans, reading);
        if reading.scanned.may_go_on {
            ui.add(
                Label::new(
                    quiet(
                        ui,
                        tr!("The last page is full. If the game goes on, add its next page."),
                    )
                    .color(palette(ui).hint),
                )
                .wrap(),
            );
        }
        let start = reading.transcript.situation(0).position;
        let skipped = start.turn().fold_wb(0, 1);
        let rows = (reading.length() + skipped) / 2 + 1;
        ScrollArea::vertical().auto_shrink(false).animated(false).show(ui, |ui| {
            let (_, whole) =
                ui.allocate_space(vec2(ui.available_width() - space::XS, ROW_HEIGHT * rows as f32));
            for row in 0..rows {
                let rect = Rect::from_min_size(
                    whole.min + vec2(0.0, ROW_HEIGHT * row as f32),
                    vec2(whole.width(), ROW_HEIGHT),
                );
                let (gutter, both) = rect.split_left_right_at_x(rect.left() + NUMBER_WIDTH);
                let (number, quiet) =
                    (start.fullmoves().get() as usize + row, palette(ui).quiet_text);
                ui.painter().text(
                    gutter.right_center() - vec2(6.0, 0.0),
                    Align2::RIGHT_CENTER,
                    number,
                    theme::plain(size::SMALL),
                    quiet,
                );
                ui.painter().hline(
                    rect.x_range(),
                    rect.bottom(),
                    Stroke::new(1.0, palette(ui).line),
                );
                let halves: [Rect; 2] = both.split_left_right_at_fraction(0.5).into();
                for (column, rect) in halves.into_iter().enumerate() {
                    let Some(ply) = (2 * row + column)
                        .checked_sub(skipped)
                        .filter(|&ply| ply <= reading.length())
                    else {
                        continue;
                    };
                    if ply == scans.kept.ply && self.scrolled_for.replace(ply) != Some(ply) {
                        ui.scroll_to_rect(rect.expand2(vec2(0.0, 2.0 * ROW_HEIGHT)), None);
                    }
                    if ui.is_rect_visible(rect) {
                        let name = format!(
                            "{number} {}",
                            side_label(shakmaty::Color::from_white(column == 0))
                        );
                        self.line(ui, scene, (scans, reading), ply, rect.shrink(1.0), &name);
                    }
                }
            }
        });
    }

    fn line(
        &mut self,
        ui: &Ui,
        scene: &mut Scene<'_>,
        (scans, reading): (&Scans, &ScanReading),
        ply: usize,
        rect: Rect,
        name: &str,
    ) {
        let (palette, sheet, transcript) =
            (palette(ui), &reading.scanned.sheet, &reading.transcript);
        let (read, cell) =
            (transcript.moves.get(ply), reading.cell_at(0, ply).map(|cell| &sheet.cells[0][cell]));
        let text = match read {
            Some(read) => sheet.spelled(Ply::Move(read.played()), transcript.situation(ply)),
            None => cell.map_or(String::new(), |cell| {
                if cell.ink.is_some() { "?".into() } else { cell.text.clone() }
            }),
        };
        let (fill, mark) = match read {
            None if ply == transcript.moves.len() && !transcript.is_whole(sheet) => {
                (palette.alarm_tint, Some((Icon::CircleAlert, palette.alarm)))
            }
            Some(read) if read.is_in_doubt => {
                (palette.hint_tint, Some((Icon::CircleQuestionMark, palette.hint)))
            }
            _ => (
                Color32::TRANSPARENT,
                cell.filter(|cell| cell.pinned).map(|_| (Icon::Check, palette.accent)),
            ),
        };
        let response = ui.interact(rect, Id::unique(("read move", ply)), Sense::CLICK);
        response.widget_info(|| {
            WidgetInfo::selected(Role::Cell, true, ply == scans.kept.ply, format!("{name}: {text}"))
        });
        if response.clicked() {
            scene.send(ScanCommand::GoTo(ply));
        }
        ui.painter().rect_filled(
            rect,
            RADIUS,
            if response.hovered() && fill == Color32::TRANSPARENT {
                palette.backdrop
            } else {
                fill
            },
        );
        let inside = rect.shrink2(vec2(5.0, 2.0));
        let (left, right) = inside.split_left_right_at_x(
            inside.left() + (inside.width() - 66.0).min(inside.width() * 0.62).min(190.0),
        );
        if let Some(strip) = self.strip(ui, scans, reading, ply) {
            let size = strip.resolution_vec2();
            let place = Align2::LEFT_CENTER.align_size_within_rect(
                vec2((size.x * left.height() / size.y).min(left.width()), left.height()),
                left,
            );
            ui.painter().image(
                strip.id(),
                place,
                Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
                palette.paper,
            );
        } else if read.is_some() {
            paint_line(
                ui,
                left.left_center(),
                Align2::LEFT_CENTER,
                one_line(
                    ui,
                    tr!("Not written"),
                    theme::plain(size::SMALL),
                    palette.quiet_text,
                    left.width(),
                ),
            );
        }
        let ink = if read.is_some() { palette.text } else { palette.quiet_text };
        let shown = paint_line(
            ui,
            right.left_center() + vec2(6.0, 0.0),
            Align2::LEFT_CENTER,
            one_line(ui, &text, theme::bold(size::BODY), ink, right.width() - 6.0),
        );
        if let Some((icon, ink)) = mark.filter(|_| shown.right() + size::TITLE < right.right()) {
            paint_icon(ui, right.right_center() - vec2(8.0, 0.0), icon, size::TITLE, ink);
        }
        if read.is_some_and(|read| read.follows_a_stray) {
            let wedge = [vec2(0.0, 0.0), vec2(12.0, 0.0), vec2(0.0, 12.0)]
                .map(|offset| rect.left_top() + offset);
            ui.painter().add(egui::Shape::convex_polygon(wedge.into(), palette.hint, Stroke::NONE));
        }
        if ply == scans.kept.ply {
            ui.painter().rect_stroke(
                rect,
                RADIUS,
                Stroke::new(2.0, palette.accent),
                StrokeKind::Inside,
            );
        }
    }

    /// From the side that is shown, or from the first if there is no other.
    fn strip(
        &mut self,
        ui: &Ui,
        scans: &Scans,
        reading: &ScanReading,
        ply: usize,
    ) -> Option<&TextureHandle> {
        let spot =
            reading.spot_at(if scans.pages[1].is_empty() { 0 } else { scans.shown.0 }, ply)?;
        let page = scans.pages[spot.side].get(spot.page)?.page()?;
        let (cell, _) = page.cells.get(spot.cell)?;
        let make = || (Arc::downgrade(page), grey_texture(ui.ctx(), &page.picture_of(cell)));
        Some(&self.strips.entry((Arc::as_ptr(page).addr(), spot.cell)).or_insert_with(make).1)
    }
}

fn head(ui: &mut Ui, scene: &mut Scene<'_>, scans: &Scans, reading: &ScanReading) {
    let (transcript, sheet) = (&reading.transcript, &reading.scanned.sheet);
    let questions =
        reading.questions().count() + usize::from(scans.asks_for_the_result(scene.app.editor()));
    let headline = match (transcript.moves.len().div_ceil(2), transcript.is_whole(sheet)) {
        (count, true) => tr!("{n} move was read." | "{n} moves were read." % count),
        (_, false) => tr!(
            "Reading stops at move {number}.",
            number = transcript.situation(transcript.moves.len()).position.fullmoves()
        ),
    };
    let row = ui.allocate_ui_with_layout(
        vec2(ui.available_width(), theme::CONTROL),
        Layout::right_to_left(Align::Center),
        |ui| {
            let (palette, is_narrow) = (palette(ui), ui.available_width() < 460.0);
            let (words, ink, fill) = match questions {
                0 => (tr!("Nothing to check").into(), palette.accent, palette.accent_tint),
                count => (tr!("{count} to check", count), palette.hint, palette.hint_tint),
            };
            Frame::new()
                .fill(fill)
                .corner_radius(2 * RADIUS)
                .inner_margin(Margin::symmetric(9, 0))
                .show(ui, |ui| ui.label(strong(words, size::SMALL).color(ink)));
            scene.send_all(
                language_chooser(ui, sheet.language, is_narrow).map(ScanCommand::SetLanguage),
            );
            let fits = text_width(ui, &headline, theme::bold(size::BODY)) <= ui.available_width();
            if fits {
                from_the_left(ui, |ui| _ = ui.label(strong(&headline, size::BODY)));
            }
            fits
        },
    );
    if !row.inner {
        ui.add(Label::new(strong(headline, size::BODY)).wrap());
    }
}
