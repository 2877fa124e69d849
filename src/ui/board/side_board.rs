//! The box that says that the board is not the game's, and leads back.
//!
//! It stands under the moves, so that a clicked word stays under the pointer.

use egui::{Button, Label, Ui};
use scorebook_app::{SideBoard, SideCommand};

use crate::ui::scene::Scene;
use crate::ui::theme::{palette, space};
use crate::ui::widgets::{announce, command_button, quiet, warning_frame};

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>, side: &SideBoard) {
    let (words, keep) = match side.is_visiting() {
        true => (
            tr!("This game is from the reference. Yours waits where you left it."),
            tr!("Add its moves up to here (F12)"),
        ),
        false => {
            (tr!("You are trying moves. The game stays as it is."), tr!("Keep the moves (F12)"))
        }
    };
    let palette = palette(ui);
    ui.add_space(space::XS);
    warning_frame(ui).fill(palette.accent_tint).show(ui, |ui| {
        ui.set_width(ui.available_width());
        announce(&ui.add(Label::new(quiet(ui, words).color(palette.accent)).wrap()));
        ui.spacing_mut().interact_size.y = 24.0;
        ui.spacing_mut().button_padding.x = space::S;
        ui.horizontal_wrapped(|ui| {
            for (command, words) in
                [(SideCommand::Return, tr!("Return (Escape)")), (SideCommand::Keep, keep)]
            {
                let button = Button::new(quiet(ui, words).color(palette.text)).small();
                command_button(ui, scene, command, button.fill(palette.panel));
            }
        });
    });
}
