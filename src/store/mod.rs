//! All that is on disk: the open file, safe saving, backups, drafts and settings.

mod attachment;
mod backing;
mod backups;
mod catalogue;
mod disk;
mod document;
mod draft;
mod edits;
mod folders;
mod pairings;
mod photo;
mod progress;
mod rescue;
mod results;
mod roster;
mod saving;
mod scores;
mod scribe;
mod search;
mod settings;
mod source;
mod table;
mod toml_file;

pub use backing::sniffed;
pub use backups::{Backup, Backups};
pub use disk::{cause, file_name, replace_file, same_file, write_atomically};
pub use document::{Document, Saved};
pub use draft::{Bookmark, Draft, KeptClocks, KeptSheet, Offer, Snapshot};
pub use edits::{Edits, GameId};
pub use folders::Folders;
pub use pairings::{Field, Pairings};
pub use photo::{Photo, is_photo};
pub use progress::Progress;
pub use rescue::Rescued;
pub use roster::{Player, Roster};
pub use saving::{Consent, SaveError};
pub use scores::Scores;
pub use scribe::{Report, Scribe};
pub use search::{Order, PositionHits, Query};
pub use settings::{BoardColours, BoardLook, Settings, Theme};
pub use source::{ReadError, Source};
pub use table::is_table;

#[cfg(test)]
pub mod tests;
