//! Corrects the text of pending moves.

use egui::{Label, Ui};
use scorebook_app::InputCommand;
use scorebook_chess::notation::{Language, move_number};

use crate::ui::scene::Scene;
use crate::ui::theme::size;
use crate::ui::widgets::{
    button_row, plain_button, primary_button, quiet, strong, take_enter, take_escape, text_area,
};

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>, letters: Language, typed: &str) {
    let (entered, escaped) = (take_enter(ui.ctx()), take_escape(ui.ctx()));

    let number = move_number(scene.app.editor().position());
    let title = if letters == scene.app.settings().language {
        tr!("Pending moves from {number}", number)
    } else {
        tr!("Pending moves from {number}, in {language}", number, language = letters.name())
    };
    ui.label(strong(title, size::BODY));
    let mut text = typed.to_owned();
    if text_area(
        ui,
        &mut text,
        tr!("Pending moves"),
        tr!("If you leave this empty, the pending moves are deleted."),
    )
    .changed()
    {
        scene.send(InputCommand::TypePending(text));
    }
    ui.add(
        Label::new(quiet(ui, tr!("What is legal joins the game. The rest stays pending."))).wrap(),
    );
    button_row(ui, |ui| {
        if ui.add(primary_button(ui, tr!("Apply"))).clicked() || entered {
            scene.send(InputCommand::ApplyPending);
        }
        if ui.add(plain_button(tr!("Cancel"))).clicked() || escaped {
            scene.send(InputCommand::Cancel);
        }
    });
}
