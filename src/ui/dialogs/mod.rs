//! Draws the dialog that is open. What the user enters there belongs to the application.

mod prompt;

use std::any::Any;
use std::mem::{Discriminant, discriminant};

use egui::{Label, Ui};
use scorebook_app::{App, Dialog, DialogCommand, DialogState, Form};
use scorebook_store::GameId;

use super::scene::Scene;
use super::widgets::dialog;

/// Each dialog has this, in the folder of its feature.
pub trait DrawDialog: DialogState {
    /// What its widgets remember while it is open, such as the focus.
    type Widgets: Default + 'static;

    /// A change to `form` goes to the application ahead of the commands that this sends.
    fn draw(
        &self,
        ui: &mut Ui,
        scene: &mut Scene<'_>,
        form: &mut Self::Form,
        widgets: &mut Self::Widgets,
    );
}

#[derive(Default)]
pub struct Dialogs {
    /// The kind of dialog and the game that the widgets were made for.
    made_for: Option<(Discriminant<Dialog>, GameId)>,
    widgets: Option<Box<dyn Any>>,
}

impl Dialogs {
    /// A position is set up on a board as large as the view's own.
    pub fn fills_the_view(app: &App) -> bool {
        matches!(app.dialog, Some(Dialog::SetUp(_))) && app.prompt().is_none()
    }

    /// Shows whatever is in front: the desktop's file dialog, a prompt, or a dialog.
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        let (app, ctx) = (scene.app, &ui.ctx().clone());
        let key = app.dialog.as_ref().map(|dialog| (discriminant(dialog), app.editor().id()));
        if std::mem::replace(&mut self.made_for, key) != key {
            self.widgets = None;
            // Or Ctrl+Z in a field would bring back what was typed there for another game.
            if key.is_some() {
                ctx.data_mut(|data| data.remove_by_type::<egui::text_edit::TextEditState>());
            }
        }
        if app.is_in_a_file_dialog() {
            return dialog(ctx, tr!("A file dialog is open"), 380.0, |ui| {
                ui.add(
                    Label::new(tr!("Choose a file there, or cancel it, to go on in this window."))
                        .wrap(),
                );
            });
        }
        if let Some(prompt) = app.prompt() {
            return prompt::show(ctx, scene, prompt);
        }
        if let Some(dialog) = &app.dialog {
            self.draw_any(ui, scene, dialog);
        }
    }

    fn draw_any(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, dialog: &Dialog) {
        macro_rules! draw_the_open_one {
            ($($name:ident($state:path),)*) => {
                match dialog {
                    $(Dialog::$name(state) => self.draw(ui, scene, &**state, Form::$name)),*
                }
            };
        }
        scorebook_app::all_dialogs!(draw_the_open_one);
    }

    fn draw<D: DrawDialog>(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene<'_>,
        state: &D,
        as_form: fn(Box<D::Form>) -> Form,
    ) {
        let kept = self.widgets.take().and_then(|widgets| widgets.downcast().ok());
        let mut widgets: Box<D::Widgets> = kept.unwrap_or_default();
        let (mut form, place) = (state.form(), scene.commands.len());
        state.draw(ui, scene, &mut form, &mut widgets);
        if form != state.form() {
            scene.commands.insert(place, DialogCommand::Fill(as_form(form.into())).into());
        }
        self.widgets = Some(widgets);
    }
}
