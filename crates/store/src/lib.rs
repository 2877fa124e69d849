//! All that is on disk: the open file, safe saving, backups, drafts and settings.

#[macro_use]
extern crate scorebook_text;

mod backups;
mod disk;
mod document;
mod draft;
mod folders;
mod formats;
mod game_file;
mod kept_pictures;
mod progress;
mod scores;
mod settings;
mod toml_file;

pub use backups::{Backup, Backups};
pub use disk::{file_name, replace_file, resolved, same_file, write_atomically};
pub use document::catalogue::Catalogue;
pub use document::edits::{Edits, GameId};
pub use document::merging::Intake;
pub use document::overview::Overview;
pub use document::roster::{Player, Roster};
pub use document::saving::{Consent, SaveError};
pub use document::search::filter::{Filter, ResultFilter, Subset};
pub use document::search::positions::{Continuation, Explored};
pub use document::search::query::Query;
pub use document::search::sorting::{Order, SortKey};
pub use document::shelf::{GameText, Shelf};
pub use document::source::{ReadError, Source};
pub use document::survey::Survey;
pub use document::{Document, Saved};
pub use draft::scans::{KeptPage, KeptScans};
pub use draft::unsaved::Rescued;
pub use draft::writer::{DraftWriter, Report};
pub use draft::{
    Bookmark, Draft, DraftSummary, KeptBroadcast, KeptClocks, KeptCorrection, KeptEboard,
    KeptRecording, KeptSheet, Snapshot, TypedIn,
};
pub use folders::Folders;
pub use formats::picture::{PictureError, PictureSource};
pub use formats::{FileClass, classify, games_in_stream, stream_games};
pub use game_file::GameFile;
pub use kept_pictures::{clear_out_pictures, keep_pasted, keep_picture};
pub use progress::Progress;
pub use scores::Scores;
pub use settings::{BoardColours, BoardLook, MoveLayout, Panes, Settings, Theme};

#[cfg(test)]
mod tests;
