//! Draws the dialog that is open. What the user enters there belongs to the application.

mod prompt;
use std::mem::{Discriminant, discriminant};

use egui::{Label, Ui};
use scorebook_app::{App, Dialog, DialogCommand, Form};
use scorebook_store::GameId;

use self::prompt::PromptDialog;
use super::scene::Scene;
use super::widgets::board::Arranger;
use super::widgets::dialog;
use super::widgets::fields::Fields;
use crate::ui::bulk::copies::Copies;
use crate::ui::bulk::rename;
use crate::ui::clocks::ClocksPanel;
use crate::ui::details::DetailsPanel;
use crate::ui::details::many_games::ManyDetailsPanel;
use crate::ui::eboard::dialog as eboard;
use crate::ui::help::guide::Guide;
use crate::ui::help::palette::Palette;
use crate::ui::help::{about, keys as help};
use crate::ui::pairings::PairingsPanel;
use crate::ui::preferences::notation;
use crate::ui::publishing::PublishForm;
use crate::ui::{ending, preferences, set_up};

#[derive(Default)]
pub struct Dialogs {
    /// The kind of dialog and the game that the widgets were made for.
    made_for: Option<(Discriminant<Dialog>, GameId)>,
    widgets: Box<Widgets>,
    prompt: PromptDialog,
}

/// What the widgets of a dialog remember, such as the focus.
#[derive(Default)]
struct Widgets {
    details: DetailsPanel,
    many_details: ManyDetailsPanel,
    clocks: ClocksPanel,
    pairings: PairingsPanel,
    arranger: Arranger,
    fields: Fields,
    copies: Copies,
    publish: PublishForm,
    guide: Guide,
    palette: Palette,
}

/// Lets widgets work on a copy of a form, and sends what they make of it ahead of their own commands.
fn filling<T: Clone + PartialEq>(
    scene: &mut Scene<'_>,
    form: &T,
    as_form: impl FnOnce(T) -> Form,
    show: impl FnOnce(&mut Scene<'_>, &mut T),
) {
    let (mut copy, place) = (form.clone(), scene.commands.len());
    show(scene, &mut copy);
    if copy != *form {
        scene.commands.insert(place, DialogCommand::Fill(as_form(copy)).into());
    }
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
            *self.widgets = Widgets::default();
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
            return self.prompt.show(ctx, scene, prompt);
        }
        if let Some(dialog) = &app.dialog {
            self.widgets.show(ui, scene, dialog);
        }
    }
}

impl Widgets {
    fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, dialog: &Dialog) {
        let ctx = &ui.ctx().clone();
        match dialog {
            Dialog::Details(details) => filling(
                scene,
                &details.text,
                |text| Form::Details(text.into()),
                |scene, text| self.details.show(ctx, scene, text, details.roster.as_ref()),
            ),
            Dialog::ManyDetails(details) => match &details.text {
                None => self.many_details.show(ctx, scene, None, details.count),
                Some(text) => filling(
                    scene,
                    text,
                    |text| Form::ManyDetails(text.into()),
                    |scene, text| self.many_details.show(ctx, scene, Some(text), details.count),
                ),
            },
            Dialog::Rename { kind, old, new } => {
                filling(scene, new, Form::NewName, |scene, new| {
                    rename::show(ctx, scene, &mut self.fields, *kind, old, new)
                })
            }
            Dialog::Clocks(text) => {
                filling(scene, text, Form::Clocks, |scene, text| self.clocks.show(ctx, scene, text))
            }
            Dialog::Eboard { ports, chosen } => {
                filling(scene, chosen, Form::Port, |scene, chosen| {
                    eboard::show(ctx, scene, &mut self.fields, ports, chosen)
                })
            }
            Dialog::Pairings(form) => filling(scene, form, Form::Pairings, |scene, form| {
                self.pairings.show(ctx, scene, form)
            }),
            Dialog::SetUp(form) => filling(scene, form, Form::SetUp, |scene, form| {
                set_up::show(ui, scene, &mut self.arranger, form)
            }),
            Dialog::Copies(copies) => self.copies.show(ctx, scene, copies),
            Dialog::Publish(publishing) => self.publish.show(ctx, scene, publishing),
            Dialog::Guide => self.guide.show(ctx, scene),
            Dialog::Palette => self.palette.show(ctx, scene),
            Dialog::Ending => ending::show(ctx, scene),
            Dialog::Notation => notation::show(ctx, scene),
            Dialog::Preferences => preferences::show(ctx, scene),
            Dialog::About => about::show(ctx, scene),
            Dialog::Help => help::show(ctx, scene),
        }
    }
}
