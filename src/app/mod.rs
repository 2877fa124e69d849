//! The state of a window, and the commands that change it. Testable without a window.

mod autoplay;
mod command;
mod copying;
mod correcting;
mod desktop;
mod details;
mod dispatch;
mod editing;
mod editor;
mod entry;
mod files;
mod forms;
mod history;
mod jobs;
mod leaving;
mod library;
mod message;
mod paste;
mod practising;
mod printing;
mod recording;
mod recovery;
mod round;
mod setting_up;
mod sheet;
mod sound;
mod status;
mod study;
mod survey;
mod table;
mod timing;
mod typing;
mod view;
mod writing;

use std::sync::Arc;

pub use command::Command;
pub use copying::Clipping;
pub use correcting::Correction;
pub use desktop::{Choice, Desktop, FileKind, FileRequest};
pub use details::{DetailsText, typed_control};
pub use editor::Editor;
pub use entry::{Entry, Preview};
pub use forms::Form;
pub use leaving::Next;
pub use library::{Library, Picking};
pub use message::{Notice, Prompt, Tone};
pub use practising::{Practice, PracticeCommand};
pub use printing::{PrintCommand, Printing, Scope};
pub use recovery::Start;
pub use sheet::{SheetCommand, SheetView};
pub use status::notation_sample;
pub use study::{Study, StudyCommand};
pub use survey::Errand;
pub use table::{Listing, Menu, Shortcut, TABLE};
pub use timing::ClockCommand;
pub use view::ViewCommand;

use self::autoplay::Autoplay;
use self::correcting::Correcting;
use self::jobs::Jobs;
use self::recording::Recording;
use self::survey::Survey;
use self::timing::GameClocks;
use crate::store::{
    Backup, Backups, DraftSummary, DraftWriter, Folders, Roster, Settings, Snapshot,
};
use crate::tournament::Pairings;

/// Asks the window for a frame, from any thread.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// The window reads the public fields, and changes them only through [`App::run`].
pub struct App {
    pub editor: Editor,
    pub entry: Entry,
    pub library: Library,
    pub survey: Option<Survey>,
    pub settings: Settings,
    pub flipped: bool,
    pub recording: Option<Recording>,
    pub practice: Option<Practice>,
    /// While the engine is on.
    pub study: Option<Study>,
    pub sheet: Option<SheetView>,
    pub clocks: Option<GameClocks>,
    /// The players of the file, while the details are open.
    pub roster: Option<Roster>,
    /// The list that [`Form::Pairings`] starts from.
    pub pairings: Option<Pairings>,
    pub form: Option<Form>,
    /// A question that must be answered first.
    pub prompt: Option<Prompt>,
    pub notice: Option<Notice>,
    /// Other drafts that could be resumed.
    pub offers: Vec<DraftSummary>,
    pub listed_backups: Vec<Backup>,
    /// Why edits do not reach the draft.
    pub draft_failure: Option<String>,
    /// For the window to put on the clipboard.
    pub copied: Option<Clipping>,
    pub printing: Printing,
    pub may_close: bool,
    autoplay: Autoplay,
    openings: study::OpeningList,
    /// As it is now, maximised or not.
    window_size: [u16; 2],
    correcting: Option<Correcting>,
    jobs: Jobs,
    desktop: Arc<dyn Desktop>,
    folders: Folders,
    backups: Arc<Backups>,
    draft_writer: DraftWriter,
    /// What the draft_writer was last given.
    kept: Option<Snapshot>,
    kept_settings: Settings,
}

#[cfg(test)]
pub mod tests;
