//! The state of a window, and the commands that change it. Testable without a window.

#[macro_use]
extern crate scorebook_text;

#[cfg(test)]
#[macro_use]
mod tests;

mod core;
mod dispatch;
mod features;
mod queries;
mod routing;

pub use self::core::commands::{
    BoardCommand, BroadcastCommand, BulkCommand, CameraCommand, ClockCommand, Command, CopyCommand,
    Correction, Destination, DialogCommand, DialogKind, EditCommand, FileCommand, FoldCommand,
    GamesCommand, GamesTab, InputCommand, ListCommand, Listing, LiveCommand, Menu, MessageCommand,
    MistakesCommand, Next, Picking, PileCommand, PracticeCommand, Presence, PublishCommand,
    RecordingCommand, ReferenceCommand, ReviewCommand, ScanCommand, SettingsCommand, SheetCommand,
    Shortcut, SideCommand, StepCommand, SurveyCommand, TABLE, Tab, ViewCommand, WindowCommand,
};
pub use self::core::desktop::{Desktop, FileChoice, FileKind, FileRequest};
pub use self::core::dialogs::states::*;
pub use self::core::dialogs::{Dialog, DialogState, Form};
pub use self::core::effects::{Notice, Prompt, Request, Tone, Wait};
pub use self::core::storage::{
    BoardColours, BoardLook, Folders, MoveLayout, Panes, Settings, SheetPhotos, Theme,
};
pub use self::core::views::View;
use self::core::{effects, workspace};
pub use self::features::board::BoardView;
pub use self::features::broadcast::Broadcast;
pub use self::features::details::many_games_text::ManyDetailsText;
pub use self::features::details::text::DetailsText;
pub use self::features::engine::Engine;
pub use self::features::files::Start;
pub use self::features::game_list::Search;
pub use self::features::game_list::index_job::IndexStage;
pub use self::features::games_view::GamesView;
pub use self::features::input::{Field, Preview, RecordingState};
pub use self::features::live::LiveSession;
pub use self::features::mistakes::MistakesView;
pub use self::features::mistakes::gathering::Learner;
pub use self::features::mistakes::question::{AnswerStage, MistakeQuestion};
pub use self::features::practice::PracticeView;
pub use self::features::publishing::{Look, Product, PublishScope};
pub use self::features::reference::{Departure, ReferenceFile, ReferenceStage};
pub use self::features::review::Reviews;
pub use self::features::scans::{Board, PageState, Pile, ScanReading, Scans};
pub use self::features::sheet::SheetView;
pub use self::features::side_board::SideBoard;
use self::features::{files, preferences};

/// The window reads the state, and changes it only through [`App::run`].
pub struct App {
    pub workspace: workspace::Workspace,
    pub view: View,
    pub dialog: Option<Dialog>,
    pub files: files::Files,
    pub reviews: Reviews,
    pub reference: ReferenceFile,
    pub preferences: preferences::Preferences,
    effects: effects::Effects,
}

#[cfg(any(test, feature = "testing"))]
pub mod testing;
