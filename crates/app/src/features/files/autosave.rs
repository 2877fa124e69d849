//! Keeps the draft and the settings on disk up to date, and tells the user when it cannot.

use std::io;

use scorebook_text::cause;

use super::other_drafts::OtherDrafts;
use crate::core::commands::FileCommand;
use crate::core::effects::{Context, Notice};
use crate::core::storage::{Draft, DraftWriter, Report, Settings, Snapshot};

pub struct Autosave {
    writer: DraftWriter,
    /// What the writer was last given.
    snapshot: Option<Snapshot>,
    settings: Settings,
    failure: Option<io::Error>,
}

impl Autosave {
    pub fn new(draft: Option<Draft>, cx: &Context<'_>) -> Self {
        let wake = cx.wake();
        Self {
            writer: DraftWriter::start(
                cx.folders().clone(),
                cx.settings.clone(),
                draft,
                move || wake(),
            ),
            snapshot: None,
            settings: cx.settings.clone(),
            failure: None,
        }
    }

    pub fn failure(&self) -> Option<&io::Error> {
        self.failure.as_ref()
    }

    pub fn last_snapshot(&self) -> Option<&Snapshot> {
        self.snapshot.as_ref()
    }

    pub fn keep(&mut self, snapshot: Snapshot) {
        if self.snapshot.as_ref() != Some(&snapshot) {
            self.writer.keep(self.snapshot.insert(snapshot).clone());
        }
    }

    pub fn keep_settings(&mut self, settings: &Settings) {
        if *settings != self.settings {
            self.settings = settings.clone();
            self.writer.keep_settings(settings.clone());
        }
    }

    /// Leaves a draft that only marks the place.
    pub fn discard_unsaved_edits(&mut self) {
        if let Some(mut snapshot) = self
            .snapshot
            .clone()
            .filter(|last| last.document.has_unsaved_edits() || last.bookmark.has_input())
        {
            snapshot.document.discard_unsaved_edits();
            (snapshot.bookmark.clocks, snapshot.bookmark.scans) = (None, None);
            (snapshot.bookmark.eboard, snapshot.bookmark.broadcast) = (None, None);
            (snapshot.bookmark.camera, snapshot.bookmark.tried) = (None, None);
            self.keep(snapshot);
        }
    }

    /// Goes on in another draft, or in a new one. The old one is left for later or deleted.
    pub fn switch_draft(&mut self, next: Option<Draft>, keep_old: bool) {
        self.writer.switch_draft(next, keep_old);
        self.snapshot = None;
    }

    pub fn writer(&self) -> &DraftWriter {
        &self.writer
    }

    /// Returns a function that waits until the draft is written. A write that failed is tried again.
    pub fn until_written(&self) -> impl FnOnce() + Send + use<> {
        if let Some(snapshot) = self.snapshot.clone().filter(|_| self.failure.is_some()) {
            self.writer.keep(snapshot);
        }
        self.writer.until_done()
    }

    pub fn take_reports(&mut self, other_drafts: &mut OtherDrafts, cx: &mut Context<'_>) {
        for report in self.writer.reports() {
            match report {
                Report::DraftFailed(error) => {
                    let text = tr!(
                        "No draft can be kept: {cause}. Save your game, or a crash would lose it.",
                        cause = cause(&error)
                    );
                    cx.tell(Notice::warning(text).offering(tr!("Save"), FileCommand::Save));
                    self.failure = Some(error);
                }
                Report::DraftWorksAgain => {
                    cx.withdraw_offers_of(FileCommand::Save);
                    cx.tell(Notice::passing(tr!("The draft is being kept again.")));
                    self.failure = None;
                }
                Report::OtherDrafts(drafts) => other_drafts.take_list(drafts, cx),
                // The draft's failure matters more, and usually has the same cause.
                Report::SettingsFailed(_) if self.failure.is_some() => {}
                Report::SettingsFailed(error) => {
                    cx.tell(Notice::warning(tr!(
                        "The settings could not be saved: {cause}.",
                        cause = cause(&error)
                    )));
                }
            }
        }
    }
}
