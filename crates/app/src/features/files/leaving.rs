//! Leaving the open document for a new one, another file, a draft, or the desktop.

use scorebook_store::{Backup, Progress, ReadError, file_name, same_file};
use scorebook_text::cause;

use super::{Files, Quitting};
use crate::core::commands::{BulkCommand, FileCommand, Leftover, Next, SettingsCommand};
use crate::core::editor::Opened;
use crate::core::effects::{Context, FileEvent, Prompt, Wait};
use crate::core::storage::{Bookmark, Draft, LastPlace, Snapshot};
use crate::core::workspace::Workspace;
use crate::features::live::LiveSession;
use crate::features::side_board::SideBoard;

type Load = Box<dyn FnOnce(&Progress) -> Result<Opened, ReadError> + Send>;

impl Files {
    /// Asks what is to become of unsaved edits, if there are any, and otherwise leaves.
    pub(super) fn ask_before(
        &mut self,
        next: Next,
        workspace: &Workspace,
        cx: &mut Context<'_>,
    ) -> Option<Opened> {
        match next {
            // A reloaded document brings its edits along.
            Next::Reload(_) => return self.leave(next, Leftover::Discard, workspace, cx),
            _ if workspace.side_board.as_ref().is_some_and(SideBoard::holds_work) => {
                cx.ask(SideBoard::prompt_before(next))
            }
            // After a restart they carry on, but with another file they cannot.
            _ if next != Next::Quit
                && (workspace.live.as_ref().is_some_and(LiveSession::is_on)
                    || workspace.broadcast.is_some()) =>
            {
                cx.ask(live_prompt(next, workspace))
            }
            _ if workspace.has_unsaved_work() => cx.ask(self.unsaved_prompt(next, workspace)),
            _ => return self.leave(next, Leftover::Discard, workspace, cx),
        }
        None
    }

    /// The document is left only once its draft is on the disk.
    pub(super) fn keep_the_draft(&mut self, next: Next, cx: &mut Context<'_>) {
        let snapshot = self.autosave.last_snapshot().cloned().map(Box::new);
        let until_written = self.autosave.until_written();
        cx.wait_for(tr!("Keeping the draft…"), Wait::Cancellable, move |_| {
            until_written();
            FileEvent::DraftWritten(next, snapshot)
        });
    }

    pub(super) fn leave_the_draft(
        &mut self,
        next: Next,
        written: Option<Box<Snapshot>>,
        workspace: &Workspace,
        cx: &mut Context<'_>,
    ) -> Option<Opened> {
        self.autosave.take_reports(&mut self.other_drafts, cx);
        if self.draft_failure().is_some() {
            cx.then(FileCommand::Proceed(next));
        } else if self.autosave.last_snapshot() != written.as_deref() {
            cx.then(FileCommand::Leave(next, Leftover::KeepAsDraft));
        } else {
            return self.leave(next, Leftover::KeepAsDraft, workspace, cx);
        }
        None
    }

    /// The open document stays until the other one is there, so a failure changes nothing.
    pub(super) fn leave(
        &mut self,
        next: Next,
        leftover: Leftover,
        workspace: &Workspace,
        cx: &mut Context<'_>,
    ) -> Option<Opened> {
        let (language, editor) = (cx.settings.language, &workspace.editor);
        if let Some(place) = LastPlace::of(editor) {
            cx.then(SettingsCommand::RememberPlace(place));
        }
        let (name, wait, load): (String, Wait, Load) = match next.clone() {
            Next::New => return Some(self.switch_draft(Opened::untitled(), &next, leftover)),
            Next::NewWith(games) => {
                cx.then(BulkCommand::AddPairings(games));
                return Some(self.switch_draft(Opened::untitled(), &next, leftover));
            }
            Next::Quit => {
                if leftover == Leftover::Discard {
                    self.autosave.discard_unsaved_edits();
                }
                self.quitting = Quitting::Now;
                return None;
            }
            Next::Open(path) => {
                let code_page = cx.settings.encoding_of(&path);
                let own = LastPlace::of(editor).filter(|it| same_file(&it.file, &path));
                let place = own.or_else(|| cx.settings.last_place_in(&path).cloned());
                (
                    file_name(&path),
                    Wait::Cancellable,
                    Box::new(move |progress| {
                        Opened::file(&path, code_page, place.as_ref(), progress)
                    }),
                )
            }
            Next::Resume(folder) => {
                let (folders, until_listed) =
                    (cx.folders().clone(), self.autosave.writer().until_done());
                let resume = move |_: &_| {
                    until_listed();
                    Opened::draft(Draft::claim(&folder), language, &folders)
                };
                (tr!("the draft").into(), Wait::Cancellable, Box::new(resume))
            }
            Next::Reload(code_page) => {
                let last = self.autosave.last_snapshot().map(|last| last.bookmark.clone());
                let Bookmark { sheet, recording, .. } = last.unwrap_or_default();
                let snapshot = workspace.snapshot(sheet, recording);
                let reload = move |_: &_| {
                    let rescued = snapshot.document.reopened(snapshot.current, code_page);
                    Opened::rescued(rescued, snapshot.bookmark, language)
                };
                (editor.document_name(), Wait::Cancellable, Box::new(reload))
            }
            Next::Restore(backup) => {
                let (backups, code_page) =
                    (self.backups.clone(), cx.settings.encoding_of(&backup.original));
                let name = file_name(&backup.original);
                let restore = move |progress: &_| {
                    backups.restore(&backup)?;
                    Opened::file(&backup.original, code_page, None, progress)
                };
                (name, Wait::ToTheEnd, Box::new(restore))
            }
        };
        let (agreed_on, scans) =
            (editor.document().edits().clone(), workspace.scans.kept.clone().into());
        cx.wait_for(tr!("Opening {name}…", name), wait, move |progress| FileEvent::Opened {
            name,
            next,
            leftover,
            agreed_on,
            scans,
            outcome: load(progress).map(Box::new),
        });
        None
    }

    /// Gives a document that is about to be shown a draft of its own.
    pub(super) fn switch_draft(
        &mut self,
        mut opened: Opened,
        next: &Next,
        leftover: Leftover,
    ) -> Opened {
        // Reloaded edits stay in their draft, so that they are never without one.
        if !matches!(next, Next::Reload(_)) {
            self.autosave.switch_draft(opened.draft.take(), leftover == Leftover::KeepAsDraft);
        }
        opened
    }

    fn unsaved_prompt(&self, next: Next, workspace: &Workspace) -> Prompt {
        let document = workspace.editor.document();
        let title = match document.path() {
            _ if !workspace.has_unsaved_games() && !workspace.scans.kept.waiting.is_empty() => {
                tr!("Keep the pile of sheets?").into()
            }
            _ if !workspace.has_unsaved_games() => {
                tr!("Keep your answers about this sheet?").into()
            }
            Some(path) => tr!("Save the changes to {file}?", file = file_name(path)),
            None if document.game_count() > 1 => tr!("Save these games?").into(),
            None => tr!("Save this game?").into(),
        };
        let text = match (self.draft_failure(), &next) {
            (Some(error), _) => tr!("No draft can be kept: {cause}.", cause = cause(error)),
            (None, Next::Quit) => tr!("With a draft, the next start carries on from here.").into(),
            (None, _) => tr!("A draft can be resumed from the File menu.").into(),
        };
        let mut prompt = Prompt::new(title, text);
        // A sheet that has not been accepted is in no game, so saving would not keep it.
        if workspace.has_unsaved_games() {
            prompt = prompt.answer(tr!("Save"), FileCommand::SaveThen(next.clone()));
        }
        if self.draft_failure().is_none() {
            prompt = prompt
                .answer(tr!("Keep Draft"), FileCommand::Leave(next.clone(), Leftover::KeepAsDraft));
        }
        prompt.answer(tr!("Discard"), FileCommand::Leave(next, Leftover::Discard))
    }
}

fn live_prompt(next: Next, workspace: &Workspace) -> Prompt {
    let (title, text) = match workspace.live.as_ref().filter(|live| live.is_on()) {
        Some(live) if live.camera().is_some() => (
            tr!("The camera is recording"),
            tr!(
                "It writes to the open file. If you leave that, its next moves will not be recorded."
            ),
        ),
        Some(_) => (
            tr!("The electronic board is recording"),
            tr!(
                "It writes to the open file. If you leave that, its next moves will not be recorded."
            ),
        ),
        None => (
            tr!("The round is being broadcast"),
            tr!("If you leave the open file, the broadcast will get no more moves."),
        ),
    };
    Prompt::new(title, text).answer(tr!("Stop and Leave"), FileCommand::StopLiveThen(next))
}

pub fn restore_prompt(backup: Backup) -> Prompt {
    let text = tr!(
        "It takes the place of {path}. What that file holds now becomes a backup in turn.",
        path = backup.original.display()
    );
    Prompt::new(tr!("Restore {description}?", description = backup.description), text)
        .answer(tr!("Restore"), FileCommand::Proceed(Next::Restore(backup)))
}
