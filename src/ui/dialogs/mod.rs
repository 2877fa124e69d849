//! The dialog that is open, with what has been typed into it.

mod about;
mod clocks;
mod details;
mod eboard;
mod ending;
mod guide;
mod help;
mod many_games;
mod notation;
mod palette;
mod preferences;
mod prompt;
mod publish;
mod set_up;

use std::mem::{Discriminant, discriminant};

use egui::{Context, Label, Ui};

use self::clocks::ClocksForm;
use self::details::Details;
use self::eboard::EboardForm;
use self::guide::Guide;
use self::many_games::copies::Copies;
use self::many_games::many_details::ManyDetails;
use self::many_games::pairings::PairingsForm;
use self::many_games::rename::Rename;
use self::palette::Palette;
use self::prompt::PromptDialog;
use self::publish::PublishForm;
use self::set_up::SetUp;
use super::scene::Scene;
use super::widgets::dialog;
use crate::app::{App, Dialog};
use crate::store::GameId;

#[derive(Default)]
pub struct Dialogs {
    /// With the kind of dialog and the game that it was made for.
    form: Option<((Discriminant<Dialog>, GameId), Form)>,
    prompt: PromptDialog,
}

/// The fields of a dialog.
enum Form {
    Details(Box<Details>),
    ManyDetails(Box<ManyDetails>),
    Rename(Rename),
    Copies(Copies),
    Clocks(ClocksForm),
    Eboard(EboardForm),
    Guide(Box<Guide>),
    Palette(Palette),
    Publish(PublishForm),
    SetUp(Box<SetUp>),
    Pairings(Box<PairingsForm>),
    /// One that remembers nothing.
    Plain(fn(&Context, &mut Scene<'_>)),
}

impl Form {
    fn new(dialog: &Dialog, app: &App) -> Self {
        let tags = app.editor().game().tags();
        match dialog {
            Dialog::Details(_) => Self::Details(Details::new(tags).into()),
            Dialog::ManyDetails(_) => Self::ManyDetails(Box::default()),
            Dialog::Rename(_, name) => Self::Rename(Rename::new(name)),
            Dialog::Copies(_) => Self::Copies(Copies::default()),
            Dialog::Clocks => Self::Clocks(ClocksForm::new(tags)),
            Dialog::Eboard(ports) => {
                Self::Eboard(EboardForm::new(&app.settings().board_port, ports))
            }
            Dialog::SetUp => Self::SetUp(SetUp::new(app, false).into()),
            Dialog::IllegalMove => Self::SetUp(SetUp::new(app, true).into()),
            Dialog::Pairings(pairings) => Self::Pairings(PairingsForm::new(pairings, tags).into()),
            Dialog::Publish(_) => Self::Publish(PublishForm::default()),
            Dialog::Guide => Self::Guide(Box::default()),
            Dialog::Palette => Self::Palette(Palette::default()),
            Dialog::Ending => Self::Plain(ending::show),
            Dialog::Notation => Self::Plain(notation::show),
            Dialog::Preferences => Self::Plain(preferences::show),
            Dialog::About => Self::Plain(about::show),
            Dialog::Help => Self::Plain(help::show),
        }
    }
}

impl Dialogs {
    /// A position is set up on a board as large as the view's own.
    pub fn fills_the_view(app: &App) -> bool {
        matches!(app.dialog, Some(Dialog::SetUp | Dialog::IllegalMove)) && app.prompt().is_none()
    }

    /// Shows whatever is in front: the desktop's file dialog, a prompt, or a dialog.
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        let (app, ctx) = (scene.app, &ui.ctx().clone());
        let key = app.dialog.as_ref().map(|dialog| (discriminant(dialog), app.editor().id()));
        self.form.take_if(|(made_for, form)| match (form, &app.dialog) {
            (Form::Pairings(form), Some(Dialog::Pairings(list))) => !form.is_for(list),
            _ => Some(*made_for) != key,
        });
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
        let Some((dialog, key)) = app.dialog.as_ref().zip(key) else { return };
        match (&mut self.form.get_or_insert_with(|| (key, Form::new(dialog, app))).1, dialog) {
            (Form::Details(form), Dialog::Details(details)) => form.show(ctx, scene, details),
            (Form::Publish(form), Dialog::Publish(publishing)) => form.show(ctx, scene, publishing),
            (Form::ManyDetails(form), Dialog::ManyDetails(games)) => form.show(ctx, scene, games),
            (Form::Rename(form), Dialog::Rename(kind, old)) => form.show(ctx, scene, *kind, old),
            (Form::Eboard(form), Dialog::Eboard(ports)) => form.show(ctx, scene, ports),
            (Form::Copies(form), Dialog::Copies(copies)) => form.show(ctx, scene, copies),
            (
                Form::Details(_)
                | Form::ManyDetails(_)
                | Form::Rename(_)
                | Form::Copies(_)
                | Form::Eboard(_)
                | Form::Publish(_),
                _,
            ) => {}
            (Form::Clocks(form), _) => form.show(ctx, scene),
            (Form::SetUp(form), _) => form.show(ui, scene),
            (Form::Pairings(form), _) => form.show(ctx, scene),
            (Form::Guide(form), _) => form.show(ctx, scene),
            (Form::Palette(form), _) => form.show(ctx, scene),
            (Form::Plain(show), _) => show(ctx, scene),
        }
    }
}
