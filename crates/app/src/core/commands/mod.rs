//! Everything a user can ask for: one enum of commands for each feature, and what each command needs.

// A new command must say for itself what it needs.
#![warn(clippy::wildcard_enum_match_arm)]

mod rules;
mod table;
mod window;

pub use self::rules::{FieldKind, InFront, Prepare, Rules, Views};
pub use self::table::{Listing, Menu, Presence, Shortcut, TABLE};
pub use self::window::{MessageCommand, NoticeId, WindowCommand};
pub use crate::core::dialogs::commands::{DialogCommand, DialogKind};
pub use crate::core::views::commands::ViewCommand;
pub use crate::features::board::commands::{BoardCommand, Tab};
pub use crate::features::broadcast::commands::BroadcastCommand;
pub use crate::features::bulk::commands::{BulkCommand, Merger};
pub use crate::features::clocks::commands::ClockCommand;
pub use crate::features::copying::commands::CopyCommand;
pub use crate::features::editing::commands::{EditCommand, StepCommand};
pub use crate::features::files::commands::{FileCommand, FilePurpose, Leftover, Next};
pub use crate::features::game_list::commands::{ListCommand, Picking};
pub use crate::features::games::commands::GamesCommand;
pub use crate::features::games_view::commands::{GamesTab, SurveyCommand};
pub use crate::features::input::commands::{Correction, InputCommand};
pub use crate::features::live::camera::commands::CameraCommand;
pub use crate::features::live::commands::LiveCommand;
pub use crate::features::mistakes::commands::MistakesCommand;
pub use crate::features::practice::commands::PracticeCommand;
pub use crate::features::preferences::commands::SettingsCommand;
pub use crate::features::publishing::commands::PublishCommand;
pub use crate::features::reading::commands::FoldCommand;
pub use crate::features::recording::commands::RecordingCommand;
pub use crate::features::reference::commands::ReferenceCommand;
pub use crate::features::review::commands::ReviewCommand;
pub use crate::features::scans::commands::{Destination, PileCommand, ScanCommand};
pub use crate::features::sheet::commands::SheetCommand;
pub use crate::features::side_board::commands::SideCommand;

macro_rules! commands {
    ($($variant:ident($own:ty)),* $(,)?) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Command {
            $($variant($own)),*
        }

        impl Command {
            pub(crate) fn rules(&self) -> Rules {
                match self {
                    $(Self::$variant(command) => command.rules()),*
                }
            }
        }

        $(impl From<$own> for Command {
            fn from(command: $own) -> Self {
                Self::$variant(command)
            }
        })*
    };
}

commands! {
    Input(InputCommand),
    Correct(Correction),
    Edit(EditCommand),
    Step(StepCommand),
    Fold(FoldCommand),
    Clock(ClockCommand),
    Live(LiveCommand),
    Broadcast(BroadcastCommand),
    Games(GamesCommand),
    Bulk(BulkCommand),
    List(ListCommand),
    Copy(CopyCommand),
    Dialog(DialogCommand),
    Publish(PublishCommand),
    View(ViewCommand),
    Board(BoardCommand),
    Survey(SurveyCommand),
    Recording(RecordingCommand),
    Sheet(SheetCommand),
    Scan(ScanCommand),
    Practice(PracticeCommand),
    Mistakes(MistakesCommand),
    Review(ReviewCommand),
    Reference(ReferenceCommand),
    Side(SideCommand),
    File(FileCommand),
    Settings(SettingsCommand),
    Message(MessageCommand),
    Window(WindowCommand),
}
