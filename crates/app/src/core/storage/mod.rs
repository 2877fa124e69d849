//! Scorebook's own files, which last between runs: drafts, settings and scores.

mod draft;
mod folders;
mod kept_pictures;
mod scores;
mod settings;
mod toml_file;

pub use draft::scans::{KeptPage, KeptScans};
pub use draft::writer::{DraftWriter, Report};
pub use draft::{
    Bookmark, Draft, DraftSummary, KeptBroadcast, KeptClocks, KeptCorrection, KeptEboard,
    KeptRecording, KeptSheet, Snapshot, TypedIn,
};
pub use folders::Folders;
pub use kept_pictures::{clear_out_pictures, keep_pasted, keep_picture};
pub use scores::Scores;
pub use settings::{BoardColours, BoardLook, MoveLayout, Panes, Settings, Theme};

#[cfg(test)]
mod tests;
