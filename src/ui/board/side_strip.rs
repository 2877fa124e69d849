//! The strip that says that the board is not the game's, and leads back.

use egui::Ui;
use lucide_icons::Icon;
use scorebook_app::SideCommand;

use crate::ui::scene::Scene;
use crate::ui::widgets::strip::Strip;

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let Some(side) = scene.app.side_board() else { return };
    let (icon, words, keep) = match side.is_visiting() {
        true => (
            Icon::Library,
            tr!("This game is from the reference. Yours waits where you left it."),
            tr!("Add its moves up to here (F12)"),
        ),
        false => (
            Icon::FlaskConical,
            tr!("You are trying moves. The game stays as it is."),
            tr!("Keep the moves (F12)"),
        ),
    };
    let buttons =
        [(SideCommand::Return.into(), tr!("Return (Escape)")), (SideCommand::Keep.into(), keep)];
    Strip { id: "side board", icon, state: Ok(words.into()), progress: None }
        .show(ui, scene, &buttons);
}
