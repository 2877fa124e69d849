//! All that is on disk: the open file, safe saving, backups, drafts and settings.

mod backing;
mod backups;
mod catalogue;
mod disk;
mod document;
mod draft;
mod edits;
mod folders;
mod progress;
mod rescue;
mod saving;
mod scribe;
mod search;
mod settings;
mod source;

pub use backing::sniffed;
pub use backups::{Backup, Backups};
pub use disk::{cause, file_name, replace_file, same_file, write_atomically};
pub use document::{Document, Saved};
pub use draft::{Bookmark, Draft, Offer, Snapshot};
pub use edits::{Edits, GameId};
pub use folders::Folders;
pub use progress::Progress;
pub use rescue::Rescued;
pub use saving::{Consent, SaveError};
pub use scribe::{Report, Scribe};
pub use search::{Order, PositionHits, Query};
pub use settings::{Settings, Theme};
pub use source::{ReadError, Source};

#[cfg(test)]
pub mod tests;
