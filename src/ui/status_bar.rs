//! The bottom line: the position on the left, the state of the file on the right.

use egui::{Align, Button, Label, Layout, Ui, vec2};

use super::Scene;
use super::theme::palette;
use super::widgets::quiet;
use crate::app::Command;

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let app = scene.app;
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 29.0),
        Layout::left_to_right(Align::Center),
        |ui| {
            ui.set_min_height(29.0);
            ui.add(Label::new(quiet(ui, app.position_status().join("  ·  "))).truncate());
            ui.add_space(16.0);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let text = match app.busy() {
                    Some(busy) => {
                        if busy.cancellable
                            && ui.add(Button::new(quiet(ui, "Cancel")).small()).clicked()
                        {
                            scene.send(Command::CancelJob);
                        }
                        match (busy.progress.fraction() * 100.0) as u32 {
                            0 => quiet(ui, &busy.label),
                            percent => quiet(ui, format!("{} {percent}%", busy.label)),
                        }
                    }
                    None if app.draft_failure.is_some() => {
                        quiet(ui, app.saving_status()).color(palette(ui).alarm)
                    }
                    None => quiet(ui, app.saving_status()),
                };
                ui.add(Label::new(text).truncate());
            });
        },
    );
}
