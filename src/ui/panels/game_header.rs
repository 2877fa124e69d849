//! Above the move list: the event and the date, and the switch between the notations.

use egui::{Align, CursorIcon, Label, Layout, Sense, Ui, vec2};

use crate::app::{Command, DialogCommand, DialogKind, EditCommand, SettingsCommand};
use crate::notation::{Spelling, Style};
use crate::ui::scene::Scene;
use crate::ui::theme::palette;
use crate::ui::widgets::{command_button, quiet, shortcuts, strong, switch};

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let now = scene.app.settings().spelling();
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 38.0),
        Layout::right_to_left(Align::Min),
        |ui| {
            let options = [
                (Some(Style::Short), "Short", now.style == Style::Short),
                (Some(Style::Long), "Long", now.style == Style::Long),
                (None, "More", !matches!(now.style, Style::Short | Style::Long)),
            ];
            let width = if ui.available_width() < 380.0 { 44.0 } else { 52.0 };
            match switch(ui, &options, vec2(width, 27.0)) {
                Some(Some(style)) => {
                    scene.send(SettingsCommand::Spelling(Spelling { style, ..now }))
                }
                Some(None) => scene.send(DialogCommand::Show(DialogKind::Notation)),
                None => {}
            }
            ui.with_layout(Layout::top_down(Align::Min), |ui| title(ui, scene));
        },
    );
}

pub fn title(ui: &mut Ui, scene: &mut Scene<'_>) {
    let tags = scene.app.editor().game().tags();
    ui.spacing_mut().item_spacing.y = 5.0;
    // The sheet view has no other place for the players.
    let (first, second) = if scene.app.sheet().is_some() {
        (tags.pairing(), tags.occasion())
    } else {
        (tags.occasion(), tags.pairing())
    };
    let facts = [tags.shown_date(), tags.shown_time_control(), tags.get("Site").map(str::to_owned)];
    let facts = Vec::from_iter(facts.into_iter().flatten()).join("  ·  ");
    for text in
        [strong(first.or(second).unwrap_or_else(|| "Add details…".into()), 14.0), quiet(ui, facts)]
    {
        opens_details(ui.add(Label::new(text).truncate().sense(Sense::CLICK)), scene);
    }
}

/// Makes a click on a detail of the game open the form that changes it.
pub fn opens_details(response: egui::Response, scene: &mut Scene<'_>) {
    let command = Command::from(DialogCommand::Show(DialogKind::Details));
    let tooltip = command.listing().map(|listing| shortcuts::tooltip(&response.ctx, listing));
    if response
        .on_hover_cursor(CursorIcon::PointingHand)
        .on_hover_text(tooltip.unwrap_or_default())
        .clicked()
    {
        scene.send(command);
    }
}

/// The opening's name, with a button that writes it into the tags.
pub fn opening(ui: &mut Ui, scene: &mut Scene<'_>) {
    let name = scene
        .app
        .workspace
        .openings
        .at_the_cursor(scene.app.editor())
        .map(|opening| format!("{}  {}", opening.eco, opening.name))
        .unwrap_or_default();
    ui.spacing_mut().interact_size.y = 18.0;
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 18.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            let command = Command::from(EditCommand::TagOpening);
            if scene.app.editor().game().tags().get("Opening").is_none() && scene.app.can(&command)
            {
                ui.spacing_mut().button_padding = vec2(5.0, 0.0);
                command_button(
                    ui,
                    scene,
                    command,
                    egui::Button::new(quiet(ui, "Add to tags").color(palette(ui).accent))
                        .small()
                        .frame_when_inactive(false),
                );
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(quiet(ui, name)).truncate())
            });
        },
    );
}
