//! Everything a user can ask for: one enum of commands for each feature, and what each command needs.

// A new command must say for itself what it needs.
#![warn(clippy::wildcard_enum_match_arm)]

mod dialogs;
mod editing;
mod files;
mod games;
mod input;
mod live;
mod many_games;
mod publishing;
mod rules;
mod scans;
mod table;
mod views;
mod window;

pub use dialogs::{DialogCommand, DialogKind};
pub use editing::{ClockCommand, EditCommand, FoldCommand, StepCommand};
pub use files::{FileCommand, Leftover, Next, Purpose};
pub use games::{CopyCommand, GamesCommand, ListCommand, Picking};
pub use input::{Correction, InputCommand};
pub use live::{BroadcastCommand, EboardCommand};
pub use many_games::{BulkCommand, GamesTab, Merger, SurveyCommand};
pub use publishing::PublishCommand;
pub use rules::{FieldKind, Prepare, Reach, Rules, Views};
pub use scans::{Destination, ScanCommand};
pub use table::{Listing, Menu, Shortcut, TABLE};
pub use views::{BoardCommand, PracticeCommand, RecordingCommand, SheetCommand, Tab, ViewCommand};
pub use window::{MessageCommand, NoticeId, SettingsCommand, WindowCommand};

macro_rules! commands {
    ($($variant:ident($own:ty)),* $(,)?) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Command {
            $($variant($own)),*
        }

        impl Command {
            pub(super) fn rules(&self) -> Rules {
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
Eboard(EboardCommand),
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
    File(FileCommand),
    Settings(SettingsCommand),
    Message(MessageCommand),
    Window(WindowCommand),
}
