//! In the place of the moves of an empty game: the ways to get one in.

use egui::{Ui, vec2};
use lucide_icons::Icon;
use scorebook_app::{
    Command, Destination, DialogCommand, DialogKind, FileCommand, GamesCommand, ScanCommand,
    ViewCommand,
};

use crate::ui::scene::Scene;
use crate::ui::theme::{CONTROL, size};
use crate::ui::widgets::{IconButton, command_button, quiet, strong};

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let app = scene.app;
    let is_untitled = app.editor().document().path().is_none() && !app.rows().are_shown();
    let is_new_here = is_untitled && app.settings().recent_files().is_empty();
    let is_live = app.workspace.live.is_some();
    let ways: [(Command, _, _, _); _] = [
        (ViewCommand::SwitchRecording.into(), Icon::CircleDot, tr!("Record at the board"), true),
        (ViewCommand::SwitchSheet.into(), Icon::ClipboardPen, tr!("Type in a scoresheet"), true),
        (
            ScanCommand::Choose(Destination::Queue).into(),
            Icon::Image,
            tr!("Read photos of sheets…"),
            true,
        ),
        (
            DialogCommand::Show(DialogKind::CAMERA).into(),
            Icon::Video,
            tr!("Record with a camera…"),
            !is_live,
        ),
        (
            DialogCommand::Show(DialogKind::EBOARD).into(),
            Icon::Cable,
            tr!("Connect an electronic board…"),
            !is_live,
        ),
        (FileCommand::Open.into(), Icon::FolderOpen, tr!("Open games…"), is_untitled),
        (GamesCommand::AddSample.into(), Icon::BookOpen, tr!("Open a sample game"), is_new_here),
    ];
    let ways = Vec::from_iter(ways.into_iter().filter(|it| it.3 && app.side_board().is_none()));
    let height = 56.0 + ways.len() as f32 * (CONTROL + 6.0);
    ui.add_space(((ui.available_height() - height) * 0.4).max(0.0));
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        ui.label(strong(tr!("Move a piece, or just type the move."), size::BODY));
        ui.label(quiet(ui, tr!("Every move is kept, even before you save.")));
        for (command, icon, words, _) in ways {
            let button = IconButton::with_words(icon, words).sized(vec2(280.0, CONTROL));
            command_button(ui, scene, command, button.filled());
        }
    });
}
