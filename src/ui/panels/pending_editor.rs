//! Corrects the text of pending moves.

use egui::{Label, Ui};

use crate::app::Command;
use crate::game::{Game, NodeId, Pending};
use crate::notation::{Language, move_number};
use crate::pgn::pending_to_text;
use crate::ui::Scene;
use crate::ui::widgets::{
    button_row, plain_button, primary_button, quiet, strong, take_enter, take_escape, text_area,
};

pub struct PendingEditor {
    id: NodeId,
    text: String,
}

impl PendingEditor {
    pub fn new(game: &Game, id: NodeId) -> Self {
        Self { id, text: game[id].pending().map(pending_to_text).unwrap_or_default() }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        let (entered, escaped) = (take_enter(ui.ctx()), take_escape(ui.ctx()));
        let language = scene.app.editor.game()[self.id].pending().map(Pending::language);
        let letters = language
            .filter(|&language| language != Language::ENGLISH)
            .map(|language| format!(", in {}", language.name()));
        let title = format!(
            "Pending moves from {}{}",
            move_number(scene.app.editor.position()),
            letters.unwrap_or_default()
        );
        ui.label(strong(title, 13.0));
        text_area(ui, &mut self.text, "Pending moves", "Empty text deletes the pending moves.");
        ui.add(
            Label::new(quiet(ui, "What is legal joins the game. The rest stays pending.")).wrap(),
        );
        button_row(ui, |ui| {
            if ui.add(primary_button(ui, "Apply")).clicked() || entered {
                scene.send(Command::SetPending(self.id, self.text.clone()));
            }
            if ui.add(plain_button("Cancel")).clicked() || escaped {
                scene.send(Command::CloseForm);
            }
        });
    }
}
