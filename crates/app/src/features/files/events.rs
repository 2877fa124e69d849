//! How this feature's jobs end.

use std::io;
use std::path::PathBuf;

use scorebook_store::{Consent, Edits, Intake, ReadError, SaveError, Saved, Subset};

use crate::core::commands::{Leftover, Next, Purpose};
use crate::core::desktop::{FileChoice, FileRequest};
use crate::core::editor::Opened;
use crate::core::storage::KeptScans;
use crate::features::publishing::{PublishOrder, PublishOrderError, Published};

pub enum FileEvent {
    Chosen(Purpose, FileRequest, FileChoice),
    Opened {
        name: String,
        next: Next,
        leftover: Leftover,
        /// The edits that the user's answer was about.
        agreed_on: Edits,
        scans: Box<KeptScans>,
        outcome: Result<Box<Opened>, ReadError>,
    },
    /// The document was saved, or games were exported or appended.
    Written {
        purpose: Purpose,
        path: PathBuf,
        consent: Consent,
        backup_failure: Option<String>,
        outcome: Result<Wrote, SaveError>,
    },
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

pub enum Wrote {
    /// With what the disk now holds.
    Document(Saved),
    /// Some of its games. What became of them is known if the file had games of its own.
    Games { intake: Option<Intake>, faults: Option<Subset> },
}
