//! Leaving the open document for a new one, another file, a draft, or the desktop.

use std::path::{Path, PathBuf};

use super::autoplay::Autoplay;
use super::recovery::Opened;
use super::timing::GameClocks;
use super::{App, Command, Entry, Library, Notice, Prompt};
use crate::pgn::CodePage;
use crate::store::{Backup, file_name, is_photo};
use crate::text::{cause, sentence};
use crate::tournament::is_table;

#[derive(Clone, Debug, PartialEq)]
pub enum Next {
    New,
    Open(PathBuf),
    /// The folder of a draft.
    Resume(PathBuf),
    /// The same file afresh, with the unsaved edits. A code page overrides the guess.
    Reload(Option<CodePage>),
    Restore(Backup),
    Quit,
}

/// What becomes of unsaved edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leftover {
    KeepAsDraft,
    Discard,
}

impl App {
    pub(super) fn quit(&mut self) {
        self.jobs.cancel();
        if self.jobs.is_idle() {
            self.ask_before(Next::Quit);
        } else {
            self.jobs.quit_when_idle = true;
        }
    }

    pub(super) fn ask_before(&mut self, next: Next) {
        match &next {
            Next::Open(path) if is_table(path) => return self.import_pairings(path.clone()),
            Next::Open(path) if is_photo(path) => return self.open_photo(path.clone()),
            _ => {}
        }
        self.park_typed_moves();
        let document = self.editor.document();
        if !document.has_unsaved_edits() || matches!(next, Next::Reload(_)) {
            return self.leave(next, Leftover::Discard);
        }
        let title = match document.path() {
            Some(path) => format!("Save the changes to {}?", file_name(path)),
            None if document.game_count() > 1 => "Save these games?".into(),
            None => "Save this game?".into(),
        };
        let text = match (&self.draft_failure, &next) {
            (Some(cause), _) => format!("No draft can be kept: {cause}."),
            (None, Next::Quit) => "With a draft, the next start carries on from here.".into(),
            (None, _) => "A draft can be resumed from the File menu.".into(),
        };
        let mut prompt = Prompt::new(title, text).answer("Save", Command::SaveThen(next.clone()));
        if self.draft_failure.is_none() {
            prompt =
                prompt.answer("Keep Draft", Command::Leave(next.clone(), Leftover::KeepAsDraft));
        }
        self.prompt =
            Some(prompt.answer("Discard", Command::Leave(next, Leftover::Discard)).or_cancel());
    }

    pub(super) fn ask_to_restore(&mut self, backup: Backup) {
        let text = format!(
            "It takes the place of {}. What that file holds now becomes a backup in turn.",
            backup.original.display()
        );
        let prompt = Prompt::new(format!("Restore {}?", backup.description), text);
        self.prompt =
            Some(prompt.answer("Restore", Command::Proceed(Next::Restore(backup))).or_cancel());
    }

    pub(super) fn leave(&mut self, next: Next, leftover: Leftover) {
        if leftover == Leftover::KeepAsDraft && !self.draft_is_on_disk() {
            return self.ask_before(next);
        }
        match next.clone() {
            Next::New => self.switch_to(Opened::untitled(), leftover),
            Next::Open(path) => {
                let code_page = self.settings.encoding_of(&path);
                self.load(file_name(&path), next, leftover, move || Opened::file(&path, code_page));
            }
            Next::Resume(folder) => {
                self.load("the draft".into(), next, leftover, move || Opened::draft_in(&folder))
            }
            Next::Reload(code_page) => {
                let snapshot = self.snapshot();
                let reopen = move || {
                    Opened::rescued(
                        snapshot.document.reopened(snapshot.current, code_page),
                        snapshot.bookmark,
                        None,
                    )
                };
                self.load(self.document_name(), next, leftover, reopen);
            }
            Next::Restore(backup) => {
                let (backups, code_page) =
                    (self.backups.clone(), self.settings.encoding_of(&backup.original));
                self.load(file_name(&backup.original), next, leftover, move || {
                    backups.restore(&backup).map_err(|error| cause(&error))?;
                    Opened::file(&backup.original, code_page)
                });
            }
            Next::Quit => {
                if leftover == Leftover::Discard {
                    self.discard_unsaved_edits();
                }
                self.may_close = true;
            }
        }
    }

    /// The open document stays until the other one is there, so a failure changes nothing.
    fn load(
        &mut self,
        name: String,
        next: Next,
        leftover: Leftover,
        work: impl FnOnce() -> Result<Opened, String> + Send + 'static,
    ) {
        let agreed_on = self.editor.document().edits().clone();
        self.jobs.start(
            format!("Opening {name}…"),
            true,
            |_| work(),
            move |app, outcome| match outcome {
                // Moves entered while the file was loading were not part of the answer.
                Ok(opened)
                    if *app.editor.document().edits() != agreed_on || app.entry.has_backlog() =>
                {
                    drop(opened);
                    app.ask_before(next);
                }
                Ok(opened) => app.switch_to(opened, leftover),
                Err(cause) => app.prompt = Some(could_not_open(&name, &cause)),
            },
        );
    }

    fn switch_to(&mut self, opened: Opened, leftover: Leftover) {
        // A reloaded document brings its edits along, and they must never be without a draft.
        if opened.draft.is_some() || !opened.editor.document().has_unsaved_edits() {
            self.draft_writer.switch_draft(opened.draft, leftover == Leftover::KeepAsDraft);
        }
        (self.library, self.listed_backups) = (Library::default(), self.backups.list());
        self.editor = opened.editor;
        self.clocks = GameClocks::restored(opened.bookmark.clocks, self.editor.document());
        self.correcting = None;
        self.entry = Entry::with_text(opened.bookmark.typed);
        self.flipped = opened.bookmark.flipped;
        (self.form, self.kept, self.autoplay) = (None, None, Autoplay::Off);
        self.notice = opened.warning.map(Notice::warning);
        self.sheet = None;
        opened.bookmark.sheet.into_iter().for_each(|kept| self.open_sheet(Some(kept)));
        self.remember_open_file();
        self.survey_the_file();
        self.draft_writer.flush();
        self.find_offers();
        let path = self.editor.document().path().map(Path::to_owned);
        self.offer_draft(|offer| offer.file.is_some() && offer.file == path);
    }
}

pub(super) fn could_not_open(name: &str, cause: &str) -> Prompt {
    Prompt::new(format!("Could not open {name}"), sentence(cause)).or_cancel()
}
