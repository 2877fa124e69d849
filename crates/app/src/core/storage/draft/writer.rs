//! The thread that writes the draft and the settings, and lists the other drafts, so that the window never waits for a disk.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use scorebook_text::{Locale, cause};

use crate::core::storage::{Draft, DraftSummary, Folders, Settings, Snapshot};

#[derive(Debug)]
pub enum Report {
    DraftFailed(io::Error),
    DraftWorksAgain,
    SettingsFailed(io::Error),
    /// Those with unsaved games that no window holds.
    OtherDrafts(Vec<DraftSummary>),
}

enum Task {
    Keep(Box<Snapshot>),
    Settings(Box<Settings>),
    Switch { next: Option<Box<Draft>>, keep_old: bool },
    ListOtherDrafts(Locale),
    Confirm(Sender<()>),
}

/// Dropping it waits for what is still to be written, and frees the draft.
pub struct DraftWriter {
    tasks: Sender<Task>,
    reports: Receiver<Report>,
}

impl DraftWriter {
    /// `wake` is called when there is a report to fetch.
    pub fn start(
        folders: Folders,
        settings: Settings,
        draft: Option<Draft>,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let (tasks, inbox) = mpsc::channel();
        let (outbox, reports) = mpsc::channel();
        let mut worker = Worker { folders, settings, draft, failure: None };
        thread::spawn(move || {
            while let Ok(first) = inbox.recv() {
                let mut queue = std::iter::once(first).chain(inbox.try_iter()).peekable();
                while let Some(task) = queue.next() {
                    let superseded = matches!(
                        (&task, queue.peek()),
                        (Task::Keep(_), Some(Task::Keep(_)))
                            | (Task::Settings(_), Some(Task::Settings(_)))
                    );
                    if !superseded
                        && let Some(report) = worker.carry_out(task)
                        && outbox.send(report).is_ok()
                    {
                        wake();
                    }
                }
            }
        });
        Self { tasks, reports }
    }

    pub fn keep(&self, snapshot: Snapshot) {
        self.send(Task::Keep(snapshot.into()));
    }

    pub fn keep_settings(&self, settings: Settings) {
        self.send(Task::Settings(settings.into()));
    }

    /// Moves on to another draft, or to a new one. The old one is left for later or deleted.
    pub fn switch_draft(&self, next: Option<Draft>, keep_old: bool) {
        self.send(Task::Switch { next: next.map(Box::new), keep_old });
    }

    /// Listing locks each draft for a moment, so it must not run beside the making of one.
    pub fn list_other_drafts(&self) {
        self.send(Task::ListOtherDrafts(Locale::current()));
    }

    /// Returns a function that waits until all that has been asked for so far is done.
    pub fn until_done(&self) -> impl FnOnce() + Send + use<> {
        let (done, wait) = mpsc::channel();
        self.send(Task::Confirm(done));
        move || _ = wait.recv()
    }

    pub fn reports(&self) -> Vec<Report> {
        self.reports.try_iter().collect()
    }

    fn send(&self, task: Task) {
        // The thread ends only when this sender is dropped.
        self.tasks.send(task).ok();
    }
}

impl Drop for DraftWriter {
    fn drop(&mut self) {
        self.switch_draft(None, true);
        self.until_done()();
    }
}

struct Worker {
    folders: Folders,
    /// As they were last read or written.
    settings: Settings,
    draft: Option<Draft>,
    /// Why the last write failed, so that the same failure is reported once.
    failure: Option<String>,
}

impl Worker {
    fn carry_out(&mut self, task: Task) -> Option<Report> {
        match task {
            Task::Keep(snapshot) => {
                // A thread that had died would look like one that has nothing to report.
                let outcome = catch_unwind(AssertUnwindSafe(|| self.keep(&snapshot)));
                let fault = |_| Err(io::Error::other(tr_later!("Scorebook has a fault")));
                let error = outcome.unwrap_or_else(fault).err();
                let failure = error.as_ref().map(cause);
                let is_news = failure != std::mem::replace(&mut self.failure, failure.clone());
                return is_news.then(|| error.map_or(Report::DraftWorksAgain, Report::DraftFailed));
            }
            Task::Settings(settings) => {
                match settings.save(&self.settings, &self.folders.settings_file) {
                    Ok(()) => self.settings = *settings,
                    Err(error) => return Some(Report::SettingsFailed(error)),
                }
            }
            Task::Switch { next, keep_old } => {
                if let Some(old) =
                    std::mem::replace(&mut self.draft, next.map(|next| *next)).filter(|_| !keep_old)
                {
                    // One that cannot be deleted is offered again, which loses nothing.
                    old.delete().ok();
                }
            }
            Task::ListOtherDrafts(locale) => {
                let drafts = Draft::unclaimed(&self.folders.drafts);
                return Some(Report::OtherDrafts(
                    locale.speak(|| drafts.iter().filter_map(Draft::summary).collect()),
                ));
            }
            Task::Confirm(done) => drop(done),
        }
        None
    }

    fn keep(&mut self, snapshot: &Snapshot) -> io::Result<()> {
        let draft = self.draft.take().filter(Draft::exists);
        if snapshot.is_blank() {
            return draft.map_or(Ok(()), Draft::delete);
        }
        let draft = draft.map_or_else(|| Draft::create(&self.folders.drafts), Ok)?;
        self.draft.insert(draft).write(snapshot)
    }
}
