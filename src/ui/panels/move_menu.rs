//! The menu of what can be done with the current move.

use egui::Ui;
use scorebook_app::{Command, CopyCommand, Correction, EditCommand, InputCommand};
use scorebook_chess::notation::Nag;

use super::bars::menu_bar;
use super::marks;
use crate::ui::scene::Scene;

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    menu_bar::prepare_menu(ui);
    ui.set_width(330.0);
    marks::usual(ui, scene, ui.available_width());
    let groups: [&[Command]; 3] = [
        &[
            InputCommand::EditCurrentComment.into(),
            InputCommand::EditCommentBefore.into(),
            EditCommand::Mark(Nag::DIAGRAM).into(),
        ],
        &[
            Correction::Replace.into(),
            Correction::Insert.into(),
            Correction::Remove.into(),
            Correction::RemovePair.into(),
            EditCommand::DeleteFromHere.into(),
        ],
        &[EditCommand::Promote.into(), EditCommand::MakeMainLine.into(), CopyCommand::Line.into()],
    ];
    if scene.app.can(&EditCommand::Confirm.into()) {
        ui.separator();
        menu_bar::item(ui, scene, EditCommand::Confirm);
    }
    for group in groups {
        ui.separator();
        for command in group {
            menu_bar::item(ui, scene, command.clone());
        }
    }
}
