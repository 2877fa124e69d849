//! All that is on disk: the open file, safe saving, backups, drafts and settings.

mod backups;
mod disk;
mod document;
mod draft;
mod folders;
mod pdf;
mod picture;
mod progress;
mod scores;
mod settings;
mod toml_file;

pub use backups::{Backup, Backups};
pub use disk::{file_name, replace_file, same_file, write_atomically};
pub use document::backing::sniffed;
pub use document::edits::{Edits, GameId};
pub use document::roster::{Player, Roster};
pub use document::saving::{Consent, SaveError};
pub use document::search::{Order, PositionHits, Query};
pub use document::source::{ReadError, Source};
pub use document::{Document, Saved};
pub use draft::scans::{KeptPage, KeptScans};
pub use draft::unsaved::Rescued;
pub use draft::writer::{DraftWriter, Report};
pub use draft::{Bookmark, Draft, DraftSummary, KeptClocks, KeptSheet, Snapshot, TypedIn};
pub use folders::Folders;
pub use picture::{PictureError, PictureSource, keep_pasted, may_hold_pictures};
pub use progress::Progress;
pub use scores::Scores;
pub use settings::{BoardColours, BoardLook, MoveLayout, Panes, Settings, Theme};

#[cfg(test)]
pub mod tests;
