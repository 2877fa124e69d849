//! The state of a window, and the commands that change it. Testable without a window.

#[macro_use]
extern crate scorebook_text;

// Each module uses only those above it.
mod desktop;

mod editor;

mod publishing;

mod forms;

mod commands;

mod effects;

mod workspace;

mod dialogs;

mod views;

mod files;

mod preferences;

mod dispatch;

mod routing;

mod queries;

pub use commands::{
    BoardCommand, BroadcastCommand, BulkCommand, ClockCommand, Command, CopyCommand, Correction,
    Destination, DialogCommand, DialogKind, EboardCommand, EditCommand, FileCommand, FoldCommand,
    GamesCommand, GamesTab, InputCommand, ListCommand, Listing, Menu, MessageCommand, Next,
    Picking, PracticeCommand, PublishCommand, RecordingCommand, ScanCommand, SettingsCommand,
    SheetCommand, Shortcut, StepCommand, SurveyCommand, TABLE, Tab, ViewCommand, WindowCommand,
};
pub use desktop::{Desktop, FileChoice, FileKind, FileRequest};
pub use dialogs::{CopiesDialog, Dialog, PublishDialog};
pub use effects::{Notice, Prompt, Request, Tone, Wait};
pub use files::Start;
pub use forms::{ClocksText, DetailsText, Form, ManyDetailsText, PairingsForm, SetUpForm};
pub use publishing::{Look, Product, PublishScope};
pub use views::{BoardView, Engine, GamesView, PracticeView, SheetView, View};
pub use workspace::{
    Broadcast, Eboard, Field, PageState, Preview, RecordingState, ScanKind, ScanReading, Scans,
    Search, can_take_a_sheet,
};

/// The window reads the state, and changes it only through [`App::run`].
pub struct App {
    pub workspace: workspace::Workspace,
    pub view: View,
    pub dialog: Option<Dialog>,
    pub files: files::Files,
    pub preferences: preferences::Preferences,
    effects: effects::Effects,
}

#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;
