//! The dialog that is open in the window, with its data.

mod clocks_text;
mod copies;
mod details;
mod details_text;
mod many_details;
mod publish;

use std::path::Path;

pub use clocks_text::ClocksText;
pub use copies::CopiesDialog;
pub use details::DetailsDialog;
pub use details_text::DetailsText;
pub use many_details::{ManyDetailsDialog, ManyDetailsText};
pub use publish::PublishDialog;

use super::commands::{DialogCommand, DialogKind, PublishCommand, SettingsCommand};
use super::effects::{Context, DialogEvent, Notice, Prompt, Wait};
use super::workspace::Workspace;
use crate::store::{Settings, file_name};
use crate::text::sentence;
use crate::tournament::{NameKind, Pairings};

/// The window keeps the text of a dialog's fields until the dialog sends its command.
pub enum Dialog {
    Details(Box<DetailsDialog>),
    ManyDetails(ManyDetailsDialog),
    /// With the name as it is.
    Rename(NameKind, String),
    Copies(CopiesDialog),
    /// With the list that it starts from.
    Pairings(Pairings),
    Publish(Box<PublishDialog>),
    Ending,
    Clocks,
    /// With the serial ports that there are.
    Eboard(Vec<String>),
    SetUp,
    IllegalMove,
    Notation,
    Preferences,
    Help,
    About,
    Guide,
    Palette,
}

pub fn allows(dialog: Option<&Dialog>, command: &DialogCommand, workspace: &Workspace) -> bool {
    let editor = &workspace.editor;
    match command {
        DialogCommand::Show(DialogKind::IllegalMove) => {
            editor.game().variation_start(editor.cursor()).is_none()
        }
        DialogCommand::TickCopy(pair) => {
            matches!(dialog, Some(Dialog::Copies(copies)) if *pair < copies.ticks.len())
        }
        DialogCommand::Show(_)
        | DialogCommand::ShowRename(..)
        | DialogCommand::ShowPairings(_)
        | DialogCommand::OpenPairings(_) => true,
        DialogCommand::TypeDetails(_) => matches!(dialog, Some(Dialog::Details(_))),
        DialogCommand::Close | DialogCommand::Cancel => dialog.is_some(),
    }
}

pub fn update(
    dialog: &mut Option<Dialog>,
    command: DialogCommand,
    workspace: &mut Workspace,
    cx: &mut Context<'_>,
) {
    match command {
        DialogCommand::Show(kind) => *dialog = Some(open(kind, workspace, cx)),
        DialogCommand::ShowPairings(pairings) => *dialog = Some(Dialog::Pairings(pairings)),
        DialogCommand::OpenPairings(path) => read_pairings(&path, cx),
        DialogCommand::TypeDetails(tags) => {
            cx.report(
                workspace
                    .editor
                    .edit_by_typing(tr_later!("Game Details"), |game| game.set_tags(tags)),
            );
        }
        DialogCommand::ShowRename(kind, name) => *dialog = Some(Dialog::Rename(kind, name)),
        DialogCommand::TickCopy(pair) => {
            if let Some(Dialog::Copies(copies)) = dialog {
                copies.ticks[pair] ^= true;
            }
        }
        DialogCommand::Close => *dialog = None,
        DialogCommand::Cancel => {
            if let Some(Dialog::Details(details)) = dialog.take() {
                details.cancel(&mut workspace.editor, cx);
            }
        }
    }
}

pub fn allows_publishing(
    dialog: Option<&Dialog>,
    command: &PublishCommand,
    settings: &Settings,
) -> bool {
    matches!(dialog, Some(Dialog::Publish(publishing)) if publishing.allows(command, settings))
}

pub fn publish(
    dialog: &mut Option<Dialog>,
    command: PublishCommand,
    workspace: &mut Workspace,
    cx: &mut Context<'_>,
) {
    if let Some(Dialog::Publish(publishing)) = dialog {
        publishing.update(command, workspace, cx);
    }
}

pub fn handle(
    dialog: &mut Option<Dialog>,
    event: DialogEvent,
    workspace: &Workspace,
    cx: &mut Context<'_>,
) {
    match (event, dialog) {
        (DialogEvent::PairingsRead(_, Ok(pairings)), _) => {
            cx.then(DialogCommand::ShowPairings(pairings))
        }
        (DialogEvent::PairingsRead(path, Err(error)), _) => {
            cx.ask(Prompt::could_not_open(&file_name(&path), error))
        }
        (DialogEvent::ClipMade(Ok((clip, told, published))), _) => {
            cx.copy(clip);
            cx.tell(Notice::of_publishing(told.into(), published));
        }
        (DialogEvent::ClipMade(Err(error)), _) => {
            cx.tell(Notice::refusal(tr!("Nothing was copied. {reason}", reason = sentence(error))))
        }
        (DialogEvent::RosterGathered(roster), Some(Dialog::Details(details))) => {
            details.roster = Some(roster)
        }
        (DialogEvent::PreviewDrawn(preview), Some(Dialog::Publish(publishing))) => {
            publishing.show_preview(preview)
        }
        (DialogEvent::SharedTagsRead(Ok(shared)), Some(Dialog::ManyDetails(details))) => {
            details.shared = Some(shared)
        }
        (DialogEvent::CopiesFound(Ok(found)), Some(Dialog::Copies(copies))) => copies.show(found),
        (
            DialogEvent::SharedTagsRead(Err(error)) | DialogEvent::CopiesFound(Err(error)),
            dialog,
        ) => {
            *dialog = None;
            cx.reading_failed(&workspace.editor, tr!("The games cannot be read."), &error);
        }
        // A dialog that closes calls its jobs off.
        (
            DialogEvent::SharedTagsRead(_)
            | DialogEvent::CopiesFound(_)
            | DialogEvent::RosterGathered(_)
            | DialogEvent::PreviewDrawn(_),
            _,
        ) => {}
    }
}

/// After any command or event.
pub fn follow(dialog: &mut Option<Dialog>, workspace: &Workspace, cx: &mut Context<'_>) {
    if let Some(Dialog::Publish(publishing)) = dialog {
        publishing.follow(workspace, cx);
    }
}

fn open(kind: DialogKind, workspace: &mut Workspace, cx: &mut Context<'_>) -> Dialog {
    match kind {
        DialogKind::Details if !workspace.rows().is_only_the_current_game_selected() => {
            Dialog::ManyDetails(ManyDetailsDialog::new(workspace, cx))
        }
        DialogKind::Copies => {
            Dialog::Copies(CopiesDialog::new(workspace.editor.document().clone(), cx))
        }
        DialogKind::Details => {
            Dialog::Details(DetailsDialog::of_the_game(&mut workspace.editor, cx).into())
        }
        DialogKind::NextBoard => {
            workspace.list.show_all_games();
            Dialog::Details(DetailsDialog::of_the_next_board(&mut workspace.editor, cx).into())
        }
        DialogKind::Print | DialogKind::Diagram | DialogKind::Share => {
            Dialog::Publish(PublishDialog::new(kind, workspace).into())
        }
        DialogKind::Ending => Dialog::Ending,
        DialogKind::Clocks => Dialog::Clocks,
        DialogKind::Eboard => Dialog::Eboard(cx.desktop().serial_ports()),
        DialogKind::SetUp => Dialog::SetUp,
        DialogKind::IllegalMove => Dialog::IllegalMove,
        DialogKind::Notation => Dialog::Notation,
        DialogKind::Preferences => Dialog::Preferences,
        DialogKind::About => Dialog::About,
        DialogKind::Help => Dialog::Help,
        DialogKind::Guide => Dialog::Guide,
        DialogKind::Palette => Dialog::Palette,
    }
}

fn read_pairings(path: &Path, cx: &mut Context<'_>) {
    let (label, path) = (tr!("Reading {file}…", file = file_name(path)), path.to_owned());
    cx.then(SettingsCommand::RememberFolderOf(path.clone()));
    cx.wait_for(label, Wait::Cancellable, move |_| {
        let pairings = Pairings::open(&path);
        DialogEvent::PairingsRead(path, pairings)
    });
}
