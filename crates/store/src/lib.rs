//! Files of games: the door that classifies and opens them, the document, and the one way to save.

#[macro_use]
extern crate scorebook_text;

mod backups;
mod disk;
mod document;
mod formats;
mod game_file;
mod progress;
mod reference;

pub use backups::{Backup, Backups};
pub use disk::{
    FileStamp, as_users_write_it, file_name, replace_file, resolved, same_file, write_atomically,
};
pub use document::backing::Fingerprint;
pub use document::catalogue::Catalogue;
pub use document::edits::{Edits, GameId, StoredGame};
pub use document::merging::MergeReport;
pub use document::overview::Overview;
pub use document::roster::{Player, Roster};
pub use document::saving::{Consent, SaveError};
pub use document::scratch_file::{GameText, ScratchFile};
pub use document::search::filter::{Filter, ResultFilter, Subset};
pub use document::search::positions::{Continuation, Explored};
pub use document::search::query::Query;
pub use document::search::sorting::{Order, SortKey};
pub use document::source::{ReadError, Source};
pub use document::survey::Survey;
pub use document::unsaved::{Rescued, Run, SourceCopies, Spot, Stretch, Unsaved};
pub use document::{Document, Saved};
pub use formats::database::{is_a_database, main_file_of, open_database};
pub use formats::picture::{PictureError, PictureSource};
pub use formats::{FileClass, classify, games_in_stream, stream_games};
pub use game_file::GameFile;
pub use progress::Progress;
pub use reference::{LookedUp, Reference};

#[cfg(test)]
mod tests;
