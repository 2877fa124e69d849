//! Scorebook's own files, which last between runs: drafts, settings, reviews and scores.

mod draft;
mod folders;
mod game_photos;
mod kept_pictures;
mod last_place;
mod reviews;
mod scores;
mod settings;
mod toml_file;

pub use draft::bookmark::{
    Bookmark, KeptBroadcast, KeptCamera, KeptClocks, KeptCorrection, KeptEboard, KeptFilmedGame,
    KeptRecording, KeptSheet, KeptTry, TypedIn,
};
pub use draft::scans::{KeptBoard, KeptPage, KeptScans, SheetPhotos};
pub use draft::writer::{DraftWriter, Report};
pub use draft::{Draft, DraftSummary, Snapshot};
pub use folders::Folders;
pub use game_photos::{name_photos, photo_count, photos_of, put_photos_beside};
pub use kept_pictures::{clear_out_pictures, keep_pasted, keep_picture, keep_received};
pub use last_place::LastPlace;
pub use reviews::{delete_review, load_review, save_review};
pub use scores::Scores;
pub use settings::{BoardColours, BoardLook, MoveLayout, Panes, Settings, Theme};

#[cfg(test)]
mod tests;
