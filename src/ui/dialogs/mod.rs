//! The form that is open, with what has been typed into it.

pub mod clocks;
mod details;
mod ending;
mod guide;
mod help;
mod notation;
mod pairings;
mod palette;
mod print;
mod set_up;

use egui::{Context, Ui};

use self::clocks::ClockForm;
use self::details::Details;
use self::guide::Guide;
use self::pairings::PairingsForm;
use self::palette::Palette;
use self::print::PrintForm;
use self::set_up::SetUp;
use super::panels::comment_editor::CommentEditor;
use super::panels::pending_editor::PendingEditor;
use super::{Scene, widgets};
use crate::app::{App, Form};

#[derive(Default)]
pub struct Forms(Option<(Form, Open)>);

enum Open {
    Details(Box<Details>),
    Comment(CommentEditor),
    Pending(PendingEditor),
    Clocks(ClockForm),
    Guide(Box<Guide>),
    Palette(Palette),
    Print(PrintForm),
    SetUp(Box<SetUp>),
    Pairings(Box<PairingsForm>),
    /// One that remembers nothing.
    Plain(fn(&Context, &mut Scene<'_>)),
}

impl Forms {
    pub fn follow(&mut self, ctx: &Context, app: &App) {
        if self.0.as_ref().map(|(form, _)| *form) == app.form {
            return;
        }
        widgets::put_caret_at_end(ctx, widgets::text_area_id());
        let game = app.editor.game();
        let opened = |form| {
            Some(match form {
                Form::Details => Open::Details(Details::new(game.tags()).into()),
                Form::Comment(id, slot) => Open::Comment(CommentEditor::new(game, id, slot)),
                Form::Pending(id) => Open::Pending(PendingEditor::new(game, id)),
                Form::Clocks => Open::Clocks(ClockForm::new(app)),
                Form::SetUp | Form::IllegalMove => {
                    Open::SetUp(SetUp::new(app, form == Form::IllegalMove).into())
                }
                Form::Pairings => {
                    Open::Pairings(PairingsForm::new(app.pairings.clone()?, game.tags()).into())
                }
                Form::Print => Open::Print(PrintForm::default()),
                Form::Guide => Open::Guide(Box::default()),
                Form::Palette => Open::Palette(Palette::default()),
                Form::Ending => Open::Plain(ending::show),
                Form::Notation => Open::Plain(notation::show),
                Form::Help => Open::Plain(help::show),
            })
        };
        self.0 = app.form.and_then(|form| Some((form, opened(form)?)));
    }

    /// Shows a form that takes the place of the move box, and says whether there is one.
    pub fn show_in_place(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) -> bool {
        match &mut self.0 {
            Some((_, Open::Comment(editor))) => editor.show(ui, scene),
            Some((_, Open::Pending(editor))) => editor.show(ui, scene),
            _ => return false,
        }
        true
    }

    pub fn show_dialog(&mut self, ctx: &Context, scene: &mut Scene<'_>) {
        match self.0.as_mut().map(|(_, open)| open) {
            Some(Open::Details(form)) => form.show(ctx, scene),
            Some(Open::Clocks(form)) => form.show(ctx, scene),
            Some(Open::SetUp(form)) => form.show(ctx, scene),
            Some(Open::Pairings(form)) => form.show(ctx, scene),
            Some(Open::Print(form)) => form.show(ctx, scene),
            Some(Open::Guide(form)) => form.show(ctx, scene),
            Some(Open::Palette(form)) => form.show(ctx, scene),
            Some(Open::Plain(show)) => show(ctx, scene),
            Some(Open::Comment(_) | Open::Pending(_)) | None => {}
        }
    }
}
