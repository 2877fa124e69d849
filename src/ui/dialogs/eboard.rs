//! The dialog in which the user chooses the port of an electronic board.

use egui::{Context, Id, Label};

use crate::app::{Command, DialogCommand, DialogKind, EboardCommand};
use crate::eboard::is_built_in;
use crate::ui::scene::Scene;
use crate::ui::theme::space;
use crate::ui::widgets::fields::Fields;
use crate::ui::widgets::{
    button_row, chip, dialog, plain_button, primary_button, quiet, take_enter, take_escape,
};

/// Some computers list dozens of ports that lead nowhere.
const MOST_LISTED: usize = 8;

pub struct EboardForm {
    port: String,
    fields: Fields,
}

impl EboardForm {
    /// Starts with the port that was last used, or else with the likeliest.
    pub fn new(last: &str, ports: &[String]) -> Self {
        let likeliest = ports.iter().find(|port| !is_built_in(port));
        let port =
            if last.is_empty() { likeliest.cloned().unwrap_or_default() } else { last.into() };
        Self { port, fields: Fields::default() }
    }

    pub fn show(&mut self, ctx: &Context, scene: &mut Scene<'_>, ports: &[String]) {
        dialog(ctx, tr!("Electronic board"), 460.0, |ui| {
            let (entered, escaped, id) = (take_enter(ctx), take_escape(ctx), Id::unique("port"));
            let words = tr!(
                "Plug in a DGT board and choose its port. It records into the game that is open, and then into the next ones."
            );
            ui.add(Label::new(words).wrap());
            let label = ui.label(quiet(ui, tr!("Port")));
            self.fields.focus_first(ctx, id);
            let hint =
                if cfg!(windows) { tr!("such as COM3") } else { tr!("such as /dev/ttyACM0") };
            self.fields.show(ui, &mut self.port, id, hint).labelled_by(label.id);
            ui.horizontal_wrapped(|ui| {
                for port in ports.iter().take(MOST_LISTED) {
                    if chip(ui, port, *port == self.port).clicked() {
                        self.port.clone_from(port);
                    }
                }
                if ports.is_empty() {
                    ui.label(quiet(ui, tr!("No serial port was found.")));
                }
            });
            ui.add_space(space::M);
            button_row(ui, |ui| {
                let connect = Command::from(EboardCommand::Connect(self.port.trim().into()));
                let is_ready = scene.app.can(&connect);
                if ui.add_enabled(is_ready, primary_button(ui, tr!("Connect"))).clicked()
                    || (entered && is_ready)
                {
                    scene.send(connect);
                }
                if ui.add(plain_button(tr!("Look Again"))).clicked() {
                    scene.send(DialogCommand::Show(DialogKind::Eboard));
                }
                if ui.add(plain_button(tr!("Cancel"))).clicked() || escaped {
                    scene.send(DialogCommand::Close);
                }
            });
        });
    }
}
