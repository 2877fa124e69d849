//! The dialog that is open. Each belongs to a feature, which says here what the rest must know of it.

pub mod commands;
mod list;

use std::fmt::Debug;

use self::commands::DialogCommand;
use crate::core::editor::Editor;
use crate::core::effects::Context;
use crate::core::workspace::Workspace;
use crate::features::bulk::rename::RenameDialog;
use crate::features::game_list::GameList;
use crate::features::input::Input;
use crate::features::pairings::{self, PairingsForm};
use crate::features::publishing::dialog::PublishDialog;

pub trait DialogState {
    /// What the user enters. The window edits a copy, and sends it back after a key or a click.
    type Form: Clone + Debug + PartialEq;
    /// What its jobs end in.
    type Event;

    fn form(&self) -> Self::Form;

    fn fill(&mut self, _form: Self::Form, _editor: &mut Editor, _cx: &mut Context<'_>) {}

    fn take_event(&mut self, _event: Self::Event, _editor: &Editor, _cx: &mut Context<'_>) {}

    /// Whether it waits for a job.
    fn is_working(&self) -> bool {
        false
    }

    /// Catches up after any command or event.
    fn refresh(&mut self, _workspace: &Workspace, _cx: &mut Context<'_>) {}

    /// Takes back what it has changed, just before it closes.
    fn cancel(&mut self, _editor: &mut Editor, _cx: &mut Context<'_>) {}
}

/// What a dialog is opened on.
pub struct DialogHost<'a> {
    pub editor: &'a mut Editor,
    pub list: &'a mut GameList,
    pub input: &'a Input,
    pub flipped: bool,
    /// Whether the view with the table of games is open.
    pub is_in_the_table: bool,
}

macro_rules! define_dialogs {
    ($($name:ident($($path:ident)::+),)*) => {
        /// The state of each dialog, for the window to draw.
        pub mod states {
            $(pub use crate::features::$($path)::+;)*
        }

        pub enum Dialog {
            $($name(Box<crate::features::$($path)::+>)),*
        }

        #[derive(Clone, Debug, PartialEq)]
        pub enum Form {
            $($name(Box<<crate::features::$($path)::+ as DialogState>::Form>)),*
        }

        pub enum DialogEvent {
            $($name(<crate::features::$($path)::+ as DialogState>::Event)),*
        }

        $(impl From<crate::features::$($path)::+> for Dialog {
            fn from(state: crate::features::$($path)::+) -> Self {
                Self::$name(state.into())
            }
        })*

        impl Dialog {
            pub fn form(&self) -> Form {
                match self {
                    $(Self::$name(state) => Form::$name(state.form().into())),*
                }
            }

            pub fn is_working(&self) -> bool {
                match self {
                    $(Self::$name(state) => state.is_working()),*
                }
            }

            fn fill(&mut self, form: Form, editor: &mut Editor, cx: &mut Context<'_>) {
                match (self, form) {
                    $((Self::$name(state), Form::$name(form)) => state.fill(*form, editor, cx),)*
                    // Its dialog has closed since.
                    _ => {}
                }
            }

            pub(crate) fn take_event(&mut self, event: DialogEvent, editor: &Editor, cx: &mut Context<'_>) {
                match (self, event) {
                    $((Self::$name(state), DialogEvent::$name(event)) => state.take_event(event, editor, cx),)*
                    // A dialog that closes calls its jobs off.
                    _ => {}
                }
            }

            pub(crate) fn refresh(&mut self, workspace: &Workspace, cx: &mut Context<'_>) {
                match self {
                    $(Self::$name(state) => state.refresh(workspace, cx)),*
                }
            }

            fn cancel(self, editor: &mut Editor, cx: &mut Context<'_>) {
                match self {
                    $(Self::$name(mut state) => state.cancel(editor, cx)),*
                }
            }
        }
    };
}

crate::all_dialogs!(define_dialogs);

pub fn allows(dialog: Option<&Dialog>, command: &DialogCommand, editor: &Editor) -> bool {
    use DialogCommand as D;
    match command {
        D::Show(kind) => (kind.is_possible)(editor),
        D::ShowRename(..) | D::ShowWorksheet(_) | D::ShowPairings(_) | D::OpenPairings(_) => true,
        D::Fill(_) | D::Close | D::Cancel => dialog.is_some(),
    }
}

pub fn update(
    dialog: &mut Option<Dialog>,
    command: DialogCommand,
    host: DialogHost<'_>,
    cx: &mut Context<'_>,
) {
    use DialogCommand as D;
    match command {
        D::Show(kind) => *dialog = Some((kind.open)(host, cx)),
        D::ShowRename(kind, old) => *dialog = Some(RenameDialog::new(kind, old).into()),
        D::ShowPairings(list) => {
            *dialog = Some(PairingsForm::new(list, host.editor.game().tags()).into())
        }
        D::ShowWorksheet(games) => {
            *dialog = Some(PublishDialog::of_exercises(*games, &host).into())
        }
        D::OpenPairings(path) => pairings::read(path, cx),
        D::Fill(form) => {
            if let Some(dialog) = dialog {
                dialog.fill(form, host.editor, cx);
            }
        }
        D::Close => *dialog = None,
        D::Cancel => {
            if let Some(dialog) = dialog.take() {
                dialog.cancel(host.editor, cx);
            }
        }
    }
}
