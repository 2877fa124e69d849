//! Opening, saving and leaving documents, and keeping the draft up to date.

mod autosave;
mod choosing;
mod classifying;
pub mod commands;
pub mod events;
mod leaving;
mod manual;
mod other_drafts;
mod start;
mod watching;
mod writing;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use scorebook_store::{Backup, Backups, file_name};

use self::autosave::Autosave;
use self::other_drafts::{OtherDrafts, Wanted};
pub use self::start::Start;
use self::watching::Watch;
use crate::core::commands::{
    BroadcastCommand, FileCommand, FilePurpose, Leftover, LiveCommand, Next, SettingsCommand,
};
use crate::core::editor::{Editor, Opened};
use crate::core::effects::{Context, FileEvent, JobHandle, Prompt, Written};
use crate::core::storage::{Draft, Snapshot};
use crate::core::workspace::Workspace;

pub struct Files {
    pub other_drafts: OtherDrafts,
    pub listed_backups: Vec<Backup>,
    listing_backups: Option<JobHandle>,
    backups: Arc<Backups>,
    autosave: Autosave,
    watch: Watch,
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
            listing_backups: None,
            backups: Arc::new(Backups::within(cx.folders().backups.clone())),
            autosave: Autosave::new(draft, cx),
            watch: Watch::default(),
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
                Some(name) if document.is_a_database() => {
                    tr!("Read from the database {name}", name)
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
            | F::OpenDropped(_)
            | F::ResumeDraft(_)
            | F::ImportPairings
            | F::Save
            | F::SaveAs
            | F::AddGamesOfAFile
            | F::RestoreBackup(_)
            | F::ChooseEngine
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
        let export = |ids| FilePurpose::Export(editor.document().clone().into(), ids);
        match command {
            F::New => return self.ask_before(Next::New, workspace, cx),
            F::OpenFile(path) => classifying::open(vec![path], cx),
            F::OpenDropped(paths) => classifying::open(paths, cx),
            F::ResumeDraft(folder) => return self.ask_before(Next::Resume(folder), workspace, cx),
            F::Proceed(next) => return self.ask_before(next, workspace, cx),
            F::Leave(next, Leftover::KeepAsDraft) => self.keep_the_draft(next, cx),
            F::Leave(next, leftover) => return self.leave(next, leftover, workspace, cx),
            F::ChooseEngine => choosing::choose(FilePurpose::Engine, editor, cx),
            F::ShowManual => manual::show(cx),
            F::Quit => self.quit(cx),
            F::RestoreBackup(backup) => cx.ask(leaving::restore_prompt(backup)),
            F::Open => choosing::choose(FilePurpose::Open, editor, cx),
            F::ImportPairings => choosing::choose(FilePurpose::ImportPairings, editor, cx),
            F::Save => choosing::save(None, editor, cx),
            F::SaveThen(next) => choosing::save(Some(next), editor, cx),
            F::StopLiveThen(next) => {
                cx.then(LiveCommand::Disconnect);
                cx.then(BroadcastCommand::Stop);
                cx.then(F::Proceed(next));
            }
            F::SaveAs => choosing::choose(FilePurpose::Save(None), editor, cx),
            F::ExportSelection => choosing::choose(export(workspace.rows().selected()), editor, cx),
            F::AddSelectionToAFile => {
                cx.ask(choosing::which_file_prompt(workspace.rows().selected_count()))
            }
            F::AppendSelection => {
                let purpose = FilePurpose::Append(
                    editor.document().clone().into(),
                    workspace.rows().selected(),
                );
                choosing::choose(purpose, editor, cx)
            }
            F::AddGamesOfAFile => choosing::choose(FilePurpose::AddGames, editor, cx),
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
        workspace: &Workspace,
        is_at_rest: bool,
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
            FileEvent::ClassifiedToOpen(files) => classifying::open_as_they_are(files, cx),
            FileEvent::ClassifiedToAppend(purpose, path, class) => {
                classifying::append_if_it_is_pgn(purpose, path, class, cx)
            }
            FileEvent::DraftWritten(next, snapshot) => {
                return self.leave_the_draft(next, snapshot, workspace, cx);
            }
            FileEvent::Touched => self.watch.touch(),
            FileEvent::Looked(path, known, change) => {
                return self.watch.take((&path, known), change, workspace, is_at_rest, cx);
            }
            FileEvent::BackupsListed(backups) => {
                (self.listed_backups, self.listing_backups) = (backups, None)
            }
            FileEvent::Published { order, path, is_for_the_viewer, outcome } => {
                writing::published(order, path, is_for_the_viewer, outcome, cx);
                self.list_backups(&workspace.editor, cx);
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

    pub(crate) fn take_written(
        &mut self,
        written: Written,
        editor: &mut Editor,
        cx: &mut Context<'_>,
    ) {
        let Written { purpose, path, consent, backup_failure, outcome } = written;
        match outcome {
            Ok(wrote) => writing::written(purpose, path, wrote, backup_failure, editor, cx),
            Err(error) => cx.ask(writing::failure_prompt(&error, purpose, path, consent, editor)),
        }
        self.list_backups(editor, cx);
    }

    /// For a document that has just been opened. At the start any other draft is offered, and later
    /// one that belongs to this file.
    pub(crate) fn adopt(&mut self, is_the_first: bool, editor: &Editor, cx: &mut Context<'_>) {
        let document = editor.document();
        if let Some(path) = document.path() {
            cx.then(SettingsCommand::RememberFile(
                path.into(),
                document.source().chosen_code_page(),
            ));
        }
        self.list_backups(editor, cx);
        let file = document.path().map(Path::to_owned);
        let wanted = if is_the_first { Wanted::Any } else { Wanted::OfFile(file) };
        self.other_drafts.list_and_offer(wanted, self.autosave.writer());
    }

    pub(crate) fn refresh(
        &mut self,
        workspace: &Workspace,
        is_at_rest: bool,
        cx: &mut Context<'_>,
    ) {
        self.watch.refresh(workspace, is_at_rest, &self.backups, cx);
    }

    pub fn is_listing_backups(&self) -> bool {
        self.listing_backups.is_some()
    }

    fn list_backups(&mut self, editor: &Editor, cx: &mut Context<'_>) {
        let (backups, open) = (self.backups.clone(), editor.document().path().map(Path::to_owned));
        let none = FileEvent::BackupsListed(Vec::new());
        let list = move |_: &_| FileEvent::BackupsListed(backups.list_for(open.as_deref()));
        self.listing_backups = Some(cx.start(Some(none), list));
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
        self.autosave.take_reports(&mut self.other_drafts, cx);
        if self.quitting == Quitting::WhenIdle && cx.is_idle() {
            self.quitting = Quitting::No;
            // If the save has failed, the user must see why.
            if !cx.is_asking() {
                cx.then(FileCommand::Proceed(Next::Quit));
            }
        }
        self.other_drafts.tick(self.autosave.writer(), cx.now())
    }

    /// Waits until the draft is on disk, and says whether it is.
    #[cfg(any(test, feature = "testing"))]
    pub(crate) fn flush(&mut self, cx: &mut Context<'_>) -> bool {
        self.autosave.until_written()();
        self.autosave.take_reports(&mut self.other_drafts, cx);
        self.draft_failure().is_none()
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
