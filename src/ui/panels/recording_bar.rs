//! The small buttons for recording a game.

use egui::{RichText, Ui, vec2};

use crate::app::{ClockCommand, Command, DialogCommand, DialogKind, EditCommand, GamesCommand};
use crate::ui::scene::Scene;
use crate::ui::theme;
use crate::ui::widgets::{centred_button, command_button};

pub fn buttons(ui: &mut Ui, scene: &mut Scene<'_>) {
    let clocks = match scene.app.own_clocks() {
        Some(clocks) => (
            Command::Clock(ClockCommand::StartOrPause),
            if clocks.are_running() { "Pause" } else { "Run" },
        ),
        None => (DialogCommand::Show(DialogKind::Clocks).into(), "Clocks"),
    };
    row(
        ui,
        scene,
        [
            (EditCommand::OfferDraw.into(), "Offer (=)"),
            (DialogCommand::Show(DialogKind::Ending).into(), "End game"),
            clocks,
            (GamesCommand::NextBoard.into(), "Next game"),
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
