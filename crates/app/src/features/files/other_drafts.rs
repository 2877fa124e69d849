//! The drafts with unsaved games that no window holds, and the offer to resume one.

use std::collections::VecDeque;
use std::path::PathBuf;

use crate::core::commands::FileCommand;
use crate::core::effects::{Context, Notice, Tone};
use crate::core::storage::{Draft, DraftSummary, DraftWriter};

/// A window that has been killed holds its draft until the system has cleared it away.
const CLEARING_MILLIS: i64 = 10_000;
const MILLIS_BETWEEN_LOOKS: i64 = 500;

pub struct OtherDrafts {
    pub listed: Vec<DraftSummary>,
    /// One for each list that has been asked for and has not come yet.
    wanted: VecDeque<Wanted>,
    watch: Option<Watch>,
}

/// Which of the listed drafts is offered.
pub(super) enum Wanted {
    Any,
    OfFile(Option<PathBuf>),
    InFolders(Vec<PathBuf>),
}

/// The drafts that other windows held at the start. The times are in milliseconds since 1970.
struct Watch {
    folders: Vec<PathBuf>,
    next_look: i64,
    until: i64,
}

impl OtherDrafts {
    /// `held` are offered if their windows let go of them soon.
    pub(super) fn new(held: Vec<PathBuf>, now: i64) -> Self {
        let watch = Watch { folders: held, next_look: now, until: now + CLEARING_MILLIS };
        let watch = Some(watch).filter(|watch| !watch.folders.is_empty());
        Self { listed: Vec::new(), wanted: VecDeque::new(), watch }
    }

    pub fn are_being_listed(&self) -> bool {
        !self.wanted.is_empty()
    }

    pub(super) fn list_and_offer(&mut self, wanted: Wanted, writer: &DraftWriter) {
        self.wanted.push_back(wanted);
        writer.list_other_drafts();
    }

    /// Returns the seconds until it wants to look again.
    pub(super) fn tick(&mut self, writer: &DraftWriter, now: i64) -> Option<f64> {
        let mut watch = self.watch.take()?;
        if now >= watch.next_look {
            let free = Vec::from_iter(watch.folders.extract_if(.., |it| !Draft::is_held(it)));
            if !free.is_empty() {
                self.list_and_offer(Wanted::InFolders(free), writer);
            }
            watch.next_look = now + MILLIS_BETWEEN_LOOKS;
        }
        self.watch = Some(watch).filter(|watch| now < watch.until && !watch.folders.is_empty());
        self.watch.as_ref().map(|_| MILLIS_BETWEEN_LOOKS as f64 / 1000.0)
    }

    pub(super) fn take_list(&mut self, drafts: Vec<DraftSummary>, cx: &mut Context<'_>) {
        self.listed = drafts;
        let Some(wanted) = self.wanted.pop_front() else { return };
        let is_wanted = |draft: &&DraftSummary| match &wanted {
            Wanted::Any => true,
            Wanted::OfFile(file) => file.is_some() && draft.file == *file,
            Wanted::InFolders(folders) => folders.contains(&draft.folder),
        };
        if let Some(draft) = self.listed.iter().find(is_wanted) {
            let notice = Notice::new(
                Tone::Standing,
                tr!("There is an unsaved draft: {description}.", description = draft.description),
            );
            cx.tell(notice.offering(tr!("Resume"), FileCommand::ResumeDraft(draft.folder.clone())));
        }
    }
}
