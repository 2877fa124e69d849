//! The bottom line: the position on the left, the state of the file on the right.

use egui::{Align, Button, Label, Layout, Ui, vec2};

use crate::app::{EditCommand, MessageCommand, StepCommand, Wait};
use crate::game::Finish;
use crate::ui::scene::Scene;
use crate::ui::theme::palette;
use crate::ui::widgets::{chip, quiet};

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let app = scene.app;
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 29.0),
        Layout::left_to_right(Align::Center),
        |ui| {
            ui.set_min_height(29.0);
            if app.sheet().is_none() && app.practice().is_none() {
                position(ui, scene);
            }
            ui.add_space(16.0);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let text = match app.busy() {
                    Some(busy) => {
                        if busy.wait == Wait::Cancellable
                            && ui.add(Button::new(quiet(ui, "Cancel")).small()).clicked()
                        {
                            scene.send(MessageCommand::CancelJob);
                        }
                        match (busy.progress.fraction() * 100.0) as u32 {
                            0 => quiet(ui, &busy.label),
                            percent => quiet(ui, format!("{} {percent}%", busy.label)),
                        }
                    }
                    None if app.files.draft_failure().is_some() => {
                        quiet(ui, app.saving_status()).color(palette(ui).alarm)
                    }
                    None => quiet(ui, app.saving_status()),
                };
                ui.add(Label::new(text).truncate());
            });
        },
    );
}

fn position(ui: &mut Ui, scene: &mut Scene<'_>) {
    const MOST_MOVES: usize = 5;
    let (app, status) =
        (scene.app, scene.app.editor().position_status(scene.app.settings().brief_spelling()));
    let text = quiet(ui, status.facts.join("  ·  "));
    ui.add(
        Label::new(if status.claimable { text.color(palette(ui).text) } else { text }).truncate(),
    );
    ui.spacing_mut().item_spacing.x = 4.0;
    for &id in status.proof.iter().take(MOST_MOVES) {
        let text = app
            .editor()
            .game()
            .numbered(id, app.settings().brief_spelling())
            .unwrap_or_else(|| "the start".into());
        if chip(ui, &text, id == app.editor().cursor()).clicked() {
            scene.send(StepCommand::GoTo(id));
        }
    }
    if status.claimable && ui.add(Button::new("Claim").small()).clicked() {
        scene.send(EditCommand::Finish(Finish::Claim));
    }
}
