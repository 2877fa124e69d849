//! How this feature's jobs end.

use std::io;
use std::path::PathBuf;

use scorebook_store::{
    Backup, Consent, Edits, FileClass, Fingerprint, MergeReport, ReadError, SaveError, Saved,
    Subset,
};

use super::watching::FileChange;
use crate::core::commands::{FilePurpose, Leftover, Next};
use crate::core::desktop::{FileChoice, FileRequest};
use crate::core::editor::Opened;
use crate::core::storage::{KeptScans, Snapshot};
use crate::features::publishing::{PublishOrder, PublishOrderError, Published};

pub enum FileEvent {
    Chosen(FilePurpose, FileRequest, FileChoice),
    Opened {
        name: String,
        next: Next,
        leftover: Leftover,
        /// The edits that the user's answer was about.
        agreed_on: Edits,
        scans: Box<KeptScans>,
        outcome: Result<Box<Opened>, ReadError>,
    },
    ClassifiedToOpen(Vec<(FileClass, PathBuf)>),
    ClassifiedToAppend(FilePurpose, PathBuf, FileClass),
    /// The draft that the user wants to keep, as it was when the wait for it began.
    DraftWritten(Next, Option<Box<Snapshot>>),
    /// Something has written to the open file.
    Touched,
    /// With the file and what the window knew it to hold.
    Looked(PathBuf, Fingerprint, FileChange),
    BackupsListed(Vec<Backup>),
    Published {
        order: Box<PublishOrder>,
        path: PathBuf,
        is_for_the_viewer: bool,
        outcome: Result<Published, PublishOrderError>,
    },
    /// With the path of its first page.
    ManualClosed(PathBuf, io::Result<()>),
    ViewerClosed(Box<PublishOrder>, PathBuf, io::Result<()>),
}

/// The document was saved, or games were exported or appended.
pub struct Written {
    pub purpose: FilePurpose,
    pub path: PathBuf,
    pub consent: Consent,
    pub backup_failure: Option<String>,
    pub outcome: Result<Wrote, SaveError>,
}

pub enum Wrote {
    /// With what the disk now holds, and why it lacks the photos of some games.
    Document(Saved, Option<io::Error>),
    /// Some of its games. What became of them is known if the file had games of its own.
    Games { merged: Option<MergeReport>, faults: Option<Subset> },
}
