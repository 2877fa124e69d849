//! The small buttons for recording a game, and the field for a clock time.

use egui::{Id, RichText, Ui, vec2};

use super::move_box;
use crate::app::{ClockCommand, Command, Form};
use crate::ui::widgets::{centred_button, command_button, take_enter, take_escape, text_field};
use crate::ui::{Scene, theme};

pub fn buttons(ui: &mut Ui, scene: &mut Scene<'_>) {
    let clocks = match scene.app.own_clocks() {
        Some(clocks) => (
            Command::Clock(ClockCommand::StartOrPause),
            if clocks.are_running() { "Pause" } else { "Run" },
        ),
        None => (Command::Show(Form::Clocks), "Clocks"),
    };
    row(
        ui,
        scene,
        [
            (Command::OfferDraw, "Offer (=)"),
            (Command::Show(Form::Ending), "End game"),
            clocks,
            (Command::NextBoard, "Next game"),
        ],
    );
}

/// Buttons of one width that fill a row.
pub fn row<const N: usize>(ui: &mut Ui, scene: &mut Scene<'_>, buttons: [(Command, &str); N]) {
    const GAP: f32 = 4.0;
    let size = vec2(((ui.available_width() + GAP) / N as f32 - GAP).floor(), 26.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        ui.spacing_mut().button_padding.x = 0.0;
        for (command, label) in buttons {
            let text =
                RichText::new(label).font(theme::plain(if size.x < 76.0 { 11.0 } else { 12.0 }));
            command_button(ui, scene, command, centred_button(text).min_size(size));
        }
    });
}

pub fn time_field_id() -> Id {
    Id::unique("clock time")
}

#[derive(Default)]
pub struct TimeField {
    text: String,
}

impl TimeField {
    pub const WIDTH: f32 = 62.0;

    /// It takes room only in a game with a time control, or when it is asked for.
    pub fn is_wanted(ui: &Ui, scene: &Scene<'_>) -> bool {
        let has_focus = ui.memory(|memory| {
            memory.has_focus(time_field_id()) || memory.had_focus_last_frame(time_field_id())
        });
        has_focus
            || (scene.app.editor.game().tags().time_control().is_some()
                && scene.app.own_clocks().is_none())
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        if ui.memory(|memory| memory.had_focus_last_frame(time_field_id())) {
            let (entered, escaped) =
                (take_enter(ui.ctx()) || self.text.ends_with(' '), take_escape(ui.ctx()));
            if entered || escaped {
                let text = std::mem::take(&mut self.text);
                scene.commands.extend(
                    (entered && !text.trim().is_empty())
                        .then_some(Command::Clock(ClockCommand::Type(text))),
                );
                ui.memory_mut(|memory| memory.request_focus(move_box::id()));
            }
        }
        let field = text_field(&mut self.text)
            .id(time_field_id())
            .hint_text("Time")
            .char_limit(9)
            .align(egui::Align2::CENTER_CENTER)
            .margin(vec2(4.0, 6.0));
        let response = ui.add_sized([Self::WIDTH, 39.0], field).accessible_name("Clock time");
        response.on_hover_text("The time left after the last move: 89, 1:29 or 1:29:30 (F3)");
    }
}
