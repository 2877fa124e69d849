//! The Position tab: what was played from here, the FEN, the repetitions and the count towards the fifty-move rule.

use egui::{Label, RichText, Ui, vec2};
use lucide_icons::Icon;
use scorebook_app::{CopyCommand, DialogCommand, DialogKind, EditCommand, StepCommand};
use scorebook_chess::game::fen_of;

use crate::ui::explorer;
use crate::ui::scene::Scene;
use crate::ui::theme::{self, size, space};
use crate::ui::widgets::{IconButton, chip, command_button, command_row, quiet};

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let (app, editor) = (scene.app, scene.app.shown());
    explorer::show(ui, scene);
    heading(ui, "FEN");
    let fen = RichText::new(fen_of(editor.position())).font(theme::plain(size::BODY));
    ui.add(Label::new(fen).wrap());
    let buttons = [
        (CopyCommand::Fen.into(), Icon::Copy, tr!("Copy")),
        (DialogCommand::Show(DialogKind::DIAGRAM).into(), Icon::Image, tr!("Diagram…")),
        (DialogCommand::Show(DialogKind::SET_UP).into(), Icon::Pencil, tr!("Set up…")),
    ];
    command_row(ui, scene, buttons);

    heading(ui, tr!("Repetitions"));
    let (words, nodes) = editor.repetitions();
    ui.add(Label::new(words).wrap());
    if !nodes.is_empty() {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(space::XS, space::XS);
            for id in nodes.into_iter().take(20) {
                let text = editor.game().numbered(id, app.settings().brief_spelling());
                if chip(ui, text.as_deref().unwrap_or(tr!("Start")), id == editor.cursor())
                    .clicked()
                {
                    scene.send(StepCommand::GoTo(id));
                }
            }
        });
    }

    heading(ui, tr!("Fifty-move rule"));
    ui.add(Label::new(editor.quiet_moves()).wrap());

    if let Some(opening) = app.workspace.openings.at_the_cursor(editor) {
        heading(ui, tr!("Opening"));
        ui.add(Label::new(opening.to_string()).wrap());
        if app.can(&EditCommand::TagOpening.into()) {
            let button = IconButton::with_words(Icon::Tag, tr!("Save it with the game")).filled();
            command_button(ui, scene, EditCommand::TagOpening, button);
        }
    }
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(space::S);
    ui.label(quiet(ui, text));
}
