//! The form that renames a player or an event in every game.

use egui::{Id, Label, Ui};
use scorebook_app::{BulkCommand, Command, DialogCommand, RenameDialog};
use scorebook_tournament::NameKind;

use crate::ui::dialogs::DrawDialog;
use crate::ui::scene::Scene;
use crate::ui::theme::space;
use crate::ui::widgets::fields::Fields;
use crate::ui::widgets::{
    button_row, dialog, plain_button, primary_button, take_enter, take_escape,
};

impl DrawDialog for RenameDialog {
    type Widgets = Fields;

    fn draw(&self, ui: &mut Ui, scene: &mut Scene<'_>, form: &mut Self, fields: &mut Fields) {
        let ctx = &ui.ctx().clone();
        let Self { kind, old, new } = form;
        let (title, rule) = match kind {
            NameKind::Player => (
                tr!("Rename a player"),
                tr!(
                    "The name changes in every game of this file. To merge two players, give this one the other’s name."
                ),
            ),
            NameKind::Event => (
                tr!("Rename an event"),
                tr!(
                    "The name changes in every game of this file. To merge two events, give this one the other’s name."
                ),
            ),
        };
        dialog(ctx, title, 440.0, |ui| {
            let (entered, escaped, id) =
                (take_enter(ctx), take_escape(ctx), Id::unique("new name"));
            ui.add(Label::new(rule).wrap());
            fields.focus_first(ctx, id);
            fields.show(ui, new, id, "").accessible_name(tr!("New name"));
            ui.add_space(space::M);
            button_row(ui, |ui| {
                let rename =
                    Command::from(BulkCommand::Rename(*kind, old.clone(), new.trim().into()));
                let is_ready = scene.app.can(&rename);
                if ui.add_enabled(is_ready, primary_button(ui, tr!("Rename"))).clicked()
                    || (entered && is_ready)
                {
                    scene.send(rename);
                }
                if ui.add(plain_button(tr!("Cancel"))).clicked() || escaped {
                    scene.send(DialogCommand::Close);
                }
            });
        });
    }
}
