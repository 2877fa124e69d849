//! The dialog that is open in the window, with its data.

pub mod commands;
pub mod forms;

use std::path::Path;

use scorebook_live::is_built_in;
use scorebook_store::{Settings, file_name};
use scorebook_text::sentence;
use scorebook_tournament::{NameKind, Pairings};

use self::forms::Form;
use crate::core::commands::{DialogCommand, DialogKind, PublishCommand, SettingsCommand};
use crate::core::editor::Editor;
use crate::core::effects::{Context, DialogEvent, Notice, Prompt, Wait};
use crate::core::workspace::Workspace;
use crate::features::bulk::copies::CopiesDialog;
use crate::features::clocks::dialog::ClocksText;
use crate::features::details::DetailsDialog;
use crate::features::details::many_games::ManyDetailsDialog;
use crate::features::details::many_games_text::ManyDetailsText;
use crate::features::pairings::PairingsForm;
use crate::features::publishing::dialog::PublishDialog;
use crate::features::set_up::SetUpForm;

pub enum Dialog {
    Details(Box<DetailsDialog>),
    ManyDetails(Box<ManyDetailsDialog>),
    Rename {
        kind: NameKind,
        old: String,
        new: String,
    },
    Copies(CopiesDialog),
    Pairings(Box<PairingsForm>),
    Publish(Box<PublishDialog>),
    Ending,
    Clocks(ClocksText),
    Eboard {
        ports: Vec<String>,
        chosen: String,
    },
    /// Also for an illegal move that stood.
    SetUp(Box<SetUpForm>),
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
        DialogCommand::ChooseResult(_) => matches!(dialog, Some(Dialog::Details(_))),
        DialogCommand::Fill(_) | DialogCommand::Close | DialogCommand::Cancel => dialog.is_some(),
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
        DialogCommand::ShowPairings(list) => {
            let form = PairingsForm::new(list, workspace.editor.game().tags());
            *dialog = Some(Dialog::Pairings(form.into()))
        }
        DialogCommand::OpenPairings(path) => read_pairings(&path, cx),
        DialogCommand::Fill(form) => fill(dialog, form, &mut workspace.editor, cx),
        DialogCommand::ChooseResult(result) => {
            if let Some(Dialog::Details(details)) = dialog {
                details.choose_result(result, &mut workspace.editor, cx);
            }
        }
        DialogCommand::ShowRename(kind, old) => {
            *dialog = Some(Dialog::Rename { kind, new: old.clone(), old })
        }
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

fn fill(dialog: &mut Option<Dialog>, form: Form, editor: &mut Editor, cx: &mut Context<'_>) {
    match (dialog, form) {
        (Some(Dialog::Details(details)), Form::Details(text)) => details.fill(*text, editor, cx),
        (Some(Dialog::ManyDetails(details)), Form::ManyDetails(text)) => details.text = Some(*text),
        (Some(Dialog::Clocks(own)), Form::Clocks(text)) => *own = text,
        (Some(Dialog::Pairings(own)), Form::Pairings(form)) => *own = form,
        (Some(Dialog::SetUp(own)), Form::SetUp(form)) => *own = form,
        (Some(Dialog::Rename { new, .. }), Form::NewName(name)) => *new = name,
        (Some(Dialog::Eboard { chosen, .. }), Form::Port(port)) => *chosen = port,
        // Its dialog has closed since.
        _ => {}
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
            details.text = Some(ManyDetailsText::new(shared))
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
            Dialog::ManyDetails(ManyDetailsDialog::new(workspace, cx).into())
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
        DialogKind::Clocks => Dialog::Clocks(ClocksText::new(workspace.editor.game().tags())),
        DialogKind::Eboard => {
            let ports = cx.desktop().serial_ports();
            let last = Some(&cx.settings.board_port).filter(|port| !port.is_empty());
            let likeliest = last.or(ports.iter().find(|port| !is_built_in(port)));
            Dialog::Eboard { chosen: likeliest.cloned().unwrap_or_default(), ports }
        }
        DialogKind::SetUp | DialogKind::IllegalMove => {
            let Workspace { editor, input, .. } = workspace;
            let illegal = (kind == DialogKind::IllegalMove).then(|| input.refused_move(editor));
            Dialog::SetUp(SetUpForm::new(editor.position(), illegal).into())
        }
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
