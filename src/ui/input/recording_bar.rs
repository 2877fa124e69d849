//! The buttons for a game that is being recorded.

use egui::Ui;
use lucide_icons::Icon;
use scorebook_app::{ClockCommand, DialogCommand, DialogKind, EditCommand, GamesCommand};

use crate::ui::scene::Scene;
use crate::ui::widgets::command_row;

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let clocks = match scene.app.own_clocks().map(|clocks| clocks.are_running()) {
        Some(true) => (ClockCommand::StartOrPause.into(), Icon::TimerOff, tr!("Pause")),
        Some(false) => (ClockCommand::StartOrPause.into(), Icon::Timer, tr!("Start clocks")),
        None => (DialogCommand::Show(DialogKind::CLOCKS).into(), Icon::Timer, tr!("Clocks")),
    };
    let buttons = [
        (EditCommand::OfferDraw.into(), Icon::Handshake, tr!("Offer draw")),
        (DialogCommand::Show(DialogKind::ENDING).into(), Icon::Flag, tr!("End game")),
        clocks,
        (GamesCommand::NextBoard.into(), Icon::SquarePlus, tr!("Next board")),
    ];
    command_row(ui, scene, buttons);
}
