//! The drafts with unsaved games that no window holds, and the offer to resume one.

use std::path::{Path, PathBuf};

use crate::core::commands::FileCommand;
use crate::core::effects::{Context, Notice, Tone};
use crate::core::storage::{Draft, DraftSummary};

/// A window that has been killed holds its draft until the system has cleared it away.
const CLEARING_MILLIS: i64 = 10_000;
const MILLIS_BETWEEN_LOOKS: i64 = 500;

pub struct OtherDrafts {
    pub listed: Vec<DraftSummary>,
    watch: Option<Watch>,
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
        Self { listed: Vec::new(), watch: Some(watch).filter(|watch| !watch.folders.is_empty()) }
    }

    pub(super) fn offer_any(&mut self, cx: &mut Context<'_>) {
        self.list_and_offer(|_| true, cx);
    }

    pub(super) fn offer_that_of(&mut self, file: Option<&Path>, cx: &mut Context<'_>) {
        self.list_and_offer(|draft| file.is_some() && draft.file.as_deref() == file, cx);
    }

    /// Returns the seconds until it wants to look again.
    pub(super) fn tick(&mut self, cx: &mut Context<'_>) -> Option<f64> {
        let (mut watch, now) = (self.watch.take()?, cx.now());
        if now >= watch.next_look {
            let is_free = watch.folders.iter().any(|folder| !Draft::is_held(folder));
            if is_free {
                self.list_and_offer(|draft| watch.folders.contains(&draft.folder), cx);
                watch.folders.retain(|folder| Draft::is_held(folder));
            }
            watch.next_look = now + MILLIS_BETWEEN_LOOKS;
        }
        self.watch = Some(watch).filter(|watch| now < watch.until && !watch.folders.is_empty());
        self.watch.as_ref().map(|_| MILLIS_BETWEEN_LOOKS as f64 / 1000.0)
    }

    fn list_and_offer(&mut self, is_wanted: impl Fn(&DraftSummary) -> bool, cx: &mut Context<'_>) {
        self.listed =
            Draft::unclaimed(&cx.folders().drafts).iter().filter_map(Draft::summary).collect();
        if let Some(draft) = self.listed.iter().find(|draft| is_wanted(draft)) {
            let notice = Notice::new(
                Tone::Standing,
                tr!("There is an unsaved draft: {description}.", description = draft.description),
            );
            cx.tell(notice.offering(tr!("Resume"), FileCommand::ResumeDraft(draft.folder.clone())));
        }
    }
}
