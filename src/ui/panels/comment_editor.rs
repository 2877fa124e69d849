//! Writes the comment on a move and sets its marks. Every key goes straight into the game.

use egui::{Ui, vec2};

use crate::app::{EditCommand, InputCommand};
use crate::game::{Game, NodeId, Slot};
use crate::notation::Nag;
use crate::ui::scene::Scene;
use crate::ui::widgets::{
    button_row, chip, primary_button, quiet, strong, take_enter, take_escape, text_area,
};

pub struct CommentEditor {
    id: NodeId,
    slot: Slot,
    text: String,
}

impl CommentEditor {
    pub fn new(game: &Game, id: NodeId, slot: Slot) -> Self {
        Self { id, slot, text: game.comment(id, slot).prose() }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        let game = scene.app.editor().game();
        let done = take_enter(ui.ctx()) || take_escape(ui.ctx());
        let title = match (game.numbered(self.id, scene.app.settings().brief_spelling()), self.slot)
        {
            (Some(text), Slot::After) => format!("Comment on {text}"),
            (Some(text), Slot::Before) => format!("Comment before {text}"),
            (None, Slot::After) => "Comment on the game".into(),
            (None, Slot::Before) => "Comment".into(),
        };
        ui.label(strong(title, 13.0));
        if text_area(ui, &mut self.text, "Comment", "What is there to say?").changed() {
            scene.send(InputCommand::TypeComment(self.text.clone()));
        }
        if game[self.id].ply().is_some() {
            marks(ui, scene, &game[self.id].nags);
        }
        button_row(ui, |ui| {
            if ui.add(primary_button(ui, "Done")).clicked() || done {
                scene.send(InputCommand::Cancel);
            }
            if game[self.id].ply().is_some() {
                ui.menu_button("More marks", |ui| further_marks(ui, scene, &game[self.id].nags));
            }
        });
        if self.text.contains(['{', '}']) {
            ui.label(quiet(ui, "PGN keeps braces in a comment as round brackets."));
        }
    }
}

/// The usual marks, and any other that the move has.
pub fn marks(ui: &mut Ui, scene: &mut Scene<'_>, set: &[Nag]) {
    let unusual: Vec<Nag> = set.iter().copied().filter(|nag| !is_usual(*nag)).collect();
    for row in [&[&Nag::ON_MOVE[..], &unusual].concat(), &Nag::ON_POSITION[..]] {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
            for &nag in row {
                let meaning = Nag::with_meanings().find(|&(known, _)| known == nag);
                let button = chip(ui, &nag.to_string(), set.contains(&nag));
                if button
                    .on_hover_text(meaning.map_or("Another mark", |(_, meaning)| meaning))
                    .clicked()
                {
                    scene.send(EditCommand::Mark(nag));
                }
            }
        });
    }
}

fn further_marks(ui: &mut Ui, scene: &mut Scene<'_>, set: &[Nag]) {
    super::menu_bar::prepare_menu(ui);
    for (nag, meaning) in Nag::with_meanings().filter(|&(nag, _)| !is_usual(nag)) {
        let button =
            egui::Button::selectable(set.contains(&nag), meaning).right_text(nag.to_string());
        if ui.add(button).clicked() {
            scene.send(EditCommand::Mark(nag));
        }
    }
}

fn is_usual(nag: Nag) -> bool {
    Nag::ON_MOVE.contains(&nag) || Nag::ON_POSITION.contains(&nag)
}
