//! All that is on disk: the open file, safe saving, drafts and settings.

mod disk;
mod document;
mod draft;
mod folders;
mod scribe;
mod settings;
mod source;

pub use disk::{cause, file_name, same_file, write_atomically};
pub use document::{Document, Edits, Overwrite, SaveError, Saved, checked_text};
pub use draft::{Bookmark, Draft, Offer, Snapshot};
pub use folders::Folders;
pub use scribe::{Report, Scribe};
pub use settings::{Settings, Theme};
pub use source::{OpenError, Source};

#[cfg(test)]
mod tests;
