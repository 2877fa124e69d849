//! The games of the open file.

use egui::{
    Align, Align2, Frame, Label, Layout, Margin, Panel, Rect, Role, ScrollArea, Sense, Ui,
    WidgetInfo, vec2,
};

use super::Scene;
use super::theme::{self, RADIUS, palette};
use super::widgets::{centred_button, command_button, one_line, paint_line, quiet, strong};
use crate::app::Command;

const ROW_HEIGHT: f32 = 50.0;

#[derive(Default)]
pub struct GameList {
    /// The game that was last scrolled to, and the length of the list then.
    shown: Option<(usize, usize)>,
}

impl GameList {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        let editor = &scene.app.editor;
        let count = editor.document().game_count();
        Frame::new().inner_margin(Margin { left: 14, right: 14, top: 10, bottom: 0 }).show(
            ui,
            |ui| {
                ui.allocate_ui_with_layout(
                    vec2(ui.available_width(), 26.0),
                    Layout::right_to_left(Align::Center),
                    |ui| {
                        let narrow = ui.available_width() < 180.0;
                        ui.label(quiet(
                            ui,
                            if narrow { count.to_string() } else { format!("{count} games") },
                        ));
                        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                            ui.add(Label::new(strong(scene.app.document_name(), 14.0)).truncate());
                        });
                    },
                );
            },
        );
        let foot = Frame::new().inner_margin(Margin { left: 12, right: 12, top: 8, bottom: 14 });
        Panel::bottom("add game").show_separator_line(false).frame(foot).show(ui, |ui| {
            let button = centred_button("+ Add game").min_size(vec2(ui.available_width(), 30.0));
            command_button(ui, scene, Command::AddGame, button);
        });
        ui.spacing_mut().item_spacing.y = 0.0;
        let top = ui.cursor().top();
        ScrollArea::vertical().auto_shrink(false).animated(false).show_rows(
            ui,
            ROW_HEIGHT,
            count,
            |ui, rows| {
                if self.shown.replace((editor.index(), count)) != Some((editor.index(), count)) {
                    let rows_down = editor.index() as f32 - rows.start as f32;
                    let at = ui.cursor().min + vec2(0.0, rows_down * ROW_HEIGHT);
                    let far =
                        rows_down < -1.0 || editor.index() > rows.end || at.y < top - ROW_HEIGHT;
                    ui.scroll_to_rect(
                        Rect::from_min_size(at, vec2(1.0, ROW_HEIGHT)),
                        far.then_some(Align::Center),
                    );
                }
                for index in rows {
                    row(ui, scene, index);
                }
            },
        );
    }
}

fn row(ui: &mut Ui, scene: &mut Scene<'_>, index: usize) {
    let (editor, palette) = (&scene.app.editor, palette(ui));
    let tags = editor.document().tags(index);
    let pairing = tags.short_pairing().unwrap_or_else(|| format!("Game {}", index + 1));
    let occasion = tags.occasion().or_else(|| tags.shown_date()).unwrap_or_default();
    let (_, slot) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let response = ui.interact(slot, ui.scope_id().with(index), Sense::CLICK);
    let current = index == editor.index();
    response.widget_info(|| WidgetInfo::selected(Role::ListItem, true, current, &pairing));
    let card = slot.shrink2(vec2(6.0, 2.0));
    if current || response.hovered() {
        ui.painter().rect_filled(
            card,
            RADIUS,
            if current { palette.accent_tint } else { palette.backdrop },
        );
    }
    let inside = card.shrink2(vec2(10.0, 7.0));
    let result = one_line(ui, tags.shown_result(), theme::bold(12.5), palette.text, 48.0);
    let result = paint_line(ui, inside.right_top(), Align2::RIGHT_TOP, result);
    let room = inside.width() - result.width() - 8.0;
    let line = |text: &str, width| one_line(ui, text, theme::plain(13.5), palette.text, width);
    // When both names do not fit, each gives up its end, so that both players show.
    let (white, black) = pairing.split_at(pairing.find(" – ").unwrap_or(pairing.len()));
    let white = line(white, (room - line(black, room).size().x).max(room * 0.45));
    let black = line(black, room - white.size().x);
    let small =
        |text: &str, width| one_line(ui, text, theme::plain(11.5), palette.quiet_text, width);
    let baseline = vec2(0.0, 1.0);
    let number = paint_line(
        ui,
        inside.right_bottom() + baseline,
        Align2::RIGHT_BOTTOM,
        small(&(index + 1).to_string(), 70.0),
    );
    let subtitle = small(&occasion, inside.width() - number.width() - 8.0);
    let cut_short = white.elided || black.elided || subtitle.elided;
    let white = paint_line(ui, inside.left_top(), Align2::LEFT_TOP, white);
    paint_line(ui, white.right_top(), Align2::LEFT_TOP, black);
    paint_line(ui, inside.left_bottom() + baseline, Align2::LEFT_BOTTOM, subtitle);
    if response.clicked() {
        scene.send(Command::SelectGame(index));
    }
    if cut_short {
        response.on_hover_text(format!("{}\n{occasion}", tags.pairing().unwrap_or(pairing)));
    }
}
