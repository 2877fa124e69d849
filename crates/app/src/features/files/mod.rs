//! Opening, saving and leaving documents, and keeping the draft up to date.

mod autosave;
mod choosing;
pub mod commands;
pub mod events;
mod leaving;
mod manual;
mod other_drafts;
mod start;
mod writing;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use scorebook_store::{Backup, Backups, classify, file_name};

use self::autosave::Autosave;
use self::other_drafts::OtherDrafts;
pub use self::start::Start;
use crate::core::commands::{
    BroadcastCommand, Destination, EboardCommand, FileCommand, Next, Purpose, ScanCommand,
    SettingsCommand,
};
use crate::core::editor::Opened;
use crate::core::effects::{Context, FileEvent, Prompt};
use crate::core::storage::{Draft, Snapshot};
use crate::core::workspace::Workspace;

pub struct Files {
    pub other_drafts: OtherDrafts,
    pub listed_backups: Vec<Backup>,
    backups: Arc<Backups>,
    autosave: Autosave,
    quitting: Quitting,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Quitting {
    No,
    /// The user has asked while a file was being written.
    WhenIdle,
    Now,
}

impl Files {
    /// `draft` is the one that the first document came from, and `held` are those of other windows.
    pub(crate) fn new(draft: Option<Draft>, held: Vec<PathBuf>, cx: &Context<'_>) -> Self {
        Self {
            other_drafts: OtherDrafts::new(held, cx.now()),
            listed_backups: Vec::new(),
            backups: Arc::new(Backups::within(cx.folders().backups.clone())),
            autosave: Autosave::new(draft, cx),
            quitting: Quitting::No,
        }
    }

    pub fn may_close(&self) -> bool {
        self.quitting == Quitting::Now
    }

    /// Why edits do not reach the draft.
    pub fn draft_failure(&self) -> Option<&io::Error> {
        self.autosave.failure()
    }

    /// What the status line says of the file and the draft.
    pub fn status(&self, workspace: &Workspace) -> String {
        let document = workspace.editor.document();
        let name = document.path().map(file_name);
        if !workspace.has_unsaved_work() {
            return match name {
                _ if workspace.differs_from_the_file() => {
                    tr!("The sample game is not saved").into()
                }
                Some(name) if document.is_packed() => tr!("Unpacked from {name}", name),
                Some(name) => tr!("Saved in {name}", name),
                None => String::new(),
            };
        }
        match (self.draft_failure(), name) {
            (Some(error), _) => {
                tr!("Not saved, and no draft: {cause}", cause = scorebook_text::cause(error))
            }
            (None, _) if !workspace.has_unsaved_games() => {
                tr!("Your answers are kept. Accept the sheet to save it.").into()
            }
            (None, Some(name)) if !document.is_packed() => {
                tr!("Draft kept, not yet saved to {name}", name)
            }
            (None, _) => tr!("Draft kept, not yet saved").into(),
        }
    }

    pub(crate) fn allows(command: &FileCommand, workspace: &Workspace) -> bool {
        use FileCommand as F;
        match command {
            F::ExportSelection | F::AddSelectionToAFile | F::AppendSelection => {
                workspace.rows().is_selection_listed()
            }
            F::New
            | F::Open
            | F::OpenFile(_)
            | F::ResumeDraft(_)
            | F::ImportPairings
            | F::Save
            | F::SaveAs
            | F::ExportGame
            | F::AddGamesOfAFile
            | F::RestoreBackup(_)
            | F::ShowManual
            | F::Quit
            | F::Proceed(_)
            | F::SaveThen(_)
            | F::StopLiveThen(_)
            | F::Leave(..)
            | F::Choose(_)
            | F::UseTypedPath(..)
            | F::Write(..)
            | F::SendToViewer(_) => true,
        }
    }

    /// Returns the document that takes the place of the open one, if any.
    pub(crate) fn update(
        &mut self,
        command: FileCommand,
        workspace: &Workspace,
        cx: &mut Context<'_>,
    ) -> Option<Opened> {
        use FileCommand as F;
        let editor = &workspace.editor;
        let export = |ids| Purpose::Export(editor.document().clone().into(), ids);
        match command {
            F::New => return self.ask_before(Next::New, workspace, cx),
            F::OpenFile(path) if classify(&path).may_hold_pictures() => {
                cx.then(ScanCommand::Open(vec![path], Destination::Queue))
            }
            F::OpenFile(path) => return self.ask_before(Next::Open(path), workspace, cx),
            F::ResumeDraft(folder) => return self.ask_before(Next::Resume(folder), workspace, cx),
            F::Proceed(next) => return self.ask_before(next, workspace, cx),
            F::Leave(next, leftover) => return self.leave(next, leftover, workspace, cx),
            F::ShowManual => manual::show(cx),
            F::Quit => self.quit(cx),
            F::RestoreBackup(backup) => cx.ask(leaving::restore_prompt(backup)),
            F::Open => choosing::choose(Purpose::Open, editor, cx),
            F::ImportPairings => choosing::choose(Purpose::ImportPairings, editor, cx),
            F::Save => choosing::save(None, editor, cx),
            F::SaveThen(next) => choosing::save(Some(next), editor, cx),
            F::StopLiveThen(next) => {
                cx.then(EboardCommand::Disconnect);
                cx.then(BroadcastCommand::Stop);
                cx.then(F::Proceed(next));
            }
            F::SaveAs => choosing::choose(Purpose::Save(None), editor, cx),
            F::ExportGame => choosing::choose(export(vec![editor.id()]), editor, cx),
            F::ExportSelection => choosing::choose(export(workspace.rows().selected()), editor, cx),
            F::AddSelectionToAFile => {
                cx.ask(choosing::which_file_prompt(workspace.rows().selected_count()))
            }
            F::AppendSelection => {
                let purpose =
                    Purpose::Append(editor.document().clone().into(), workspace.rows().selected());
                choosing::choose(purpose, editor, cx)
            }
            F::AddGamesOfAFile => choosing::choose(Purpose::AddGames, editor, cx),
            F::Choose(purpose) => choosing::choose(purpose, editor, cx),
            F::UseTypedPath(purpose, typed) => {
                choosing::use_typed_path(purpose, &typed, editor, cx)
            }
            F::Write(purpose, path, consent) => {
                writing::write(purpose, path, consent, &self.backups, workspace, cx)
            }
            F::SendToViewer(order) => writing::send_to_viewer(order, cx),
        }
        None
    }

    /// Returns the document that takes the place of the open one, if any.
    pub(crate) fn handle(
        &mut self,
        event: FileEvent,
        workspace: &mut Workspace,
        cx: &mut Context<'_>,
    ) -> Option<Opened> {
        match event {
            FileEvent::Chosen(purpose, request, choice) => {
                choosing::take_choice(purpose, request, choice, &workspace.editor, cx)
            }
            FileEvent::Opened { name, outcome: Err(error), .. } => {
                cx.ask(Prompt::could_not_open(&name, error))
            }
            FileEvent::Opened { next, leftover, agreed_on, scans, outcome: Ok(opened), .. } => {
                // What was entered while the file was loading was not part of the answer.
                if *workspace.editor.document().edits() == agreed_on
                    && (workspace.scans.kept == *scans || !workspace.scans.kept.has_answers())
                    && !workspace.input.is_unfinished()
                {
                    return Some(self.switch_draft(*opened, &next, leftover));
                }
                cx.then(FileCommand::Proceed(next));
            }
            FileEvent::Written { purpose, path, consent, backup_failure, outcome } => {
                match outcome {
                    Ok(wrote) => {
                        writing::written(purpose, path, wrote, backup_failure, workspace, cx)
                    }
                    Err(error) => cx.ask(writing::failure_prompt(
                        &error,
                        purpose,
                        path,
                        consent,
                        &workspace.editor,
                    )),
                }
                self.listed_backups = self.backups.list_for(workspace.editor.document().path());
            }
            FileEvent::Published { order, path, is_for_the_viewer, outcome } => {
                writing::published(order, path, is_for_the_viewer, outcome, cx);
                self.listed_backups = self.backups.list_for(workspace.editor.document().path());
            }
            FileEvent::ManualClosed(_, Ok(())) => {}
            FileEvent::ManualClosed(path, Err(_)) => cx.tell(manual::failure(&path)),
            FileEvent::ViewerClosed(order, path, outcome) => {
                if outcome.is_err() {
                    cx.tell(writing::no_viewer(order, &path));
                }
            }
        }
        None
    }

    /// For a document that has just been opened. At the start any other draft is offered, and later
    /// one that belongs to this file.
    pub(crate) fn adopt(
        &mut self,
        is_the_first: bool,
        workspace: &Workspace,
        cx: &mut Context<'_>,
    ) {
        let document = workspace.editor.document();
        if let Some(path) = document.path() {
            cx.then(SettingsCommand::RememberFile(
                path.into(),
                document.source().chosen_code_page(),
            ));
        }
        self.listed_backups = self.backups.list_for(document.path());
        if is_the_first {
            self.other_drafts.offer_any(cx);
        } else {
            self.other_drafts.offer_that_of(document.path(), cx);
        }
    }

    /// Hands whatever has changed to the thread that writes the draft and the settings.
    pub(crate) fn autosave(&mut self, snapshot: Snapshot, cx: &Context<'_>) {
        if !self.may_close() {
            self.autosave.keep(snapshot);
        }
        self.autosave.keep_settings(cx.settings);
    }

    /// Takes in how the draft fares, and goes on with a Quit that had to wait.
    /// Returns the seconds after which it must be called again.
    pub(crate) fn tick(&mut self, cx: &mut Context<'_>) -> Option<f64> {
        self.autosave.take_reports(cx);
        if self.quitting == Quitting::WhenIdle && cx.is_idle() {
            self.quitting = Quitting::No;
            // If the save has failed, the user must see why.
            if !cx.is_asking() {
                cx.then(FileCommand::Proceed(Next::Quit));
            }
        }
        self.other_drafts.tick(cx)
    }

    /// Waits until the draft is on disk, and says whether it is.
    pub(crate) fn flush(&mut self, cx: &mut Context<'_>) -> bool {
        self.autosave.flush(cx)
    }

    fn quit(&mut self, cx: &mut Context<'_>) {
        cx.cancel_jobs();
        cx.dismiss_prompts();
        if cx.is_idle() {
            cx.then(FileCommand::Proceed(Next::Quit));
        } else {
            self.quitting = Quitting::WhenIdle;
        }
    }
}

#[cfg(test)]
mod tests;
