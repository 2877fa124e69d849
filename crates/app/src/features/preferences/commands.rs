//! The commands of the preferences.

use std::path::PathBuf;

use scorebook_chess::notation::Spelling;
use scorebook_chess::pgn::CodePage;
use scorebook_practice::Setup;
use scorebook_publish::{DiagramOptions, Options, ShareOptions};
use scorebook_sheet::handwriting::GridLayout;
use scorebook_text::Locale;

use crate::core::commands::{InFront, Rules};
use crate::core::storage::{BoardColours, LastPlace, MoveLayout, Panes, Theme};

#[derive(Clone, Debug, PartialEq)]
pub enum SettingsCommand {
    /// Goes between short and long notation.
    SwitchNotation,
    Spelling(Spelling),
    MoveLayout(Option<MoveLayout>),
    Panes(Panes),
    SwitchGameList,
    /// Without one, the window speaks the language of the system.
    Language(Option<Locale>),
    OwnName(String),
    Theme(Theme),
    Colours(BoardColours),
    SwitchAnimation,
    SwitchSquareNames,
    ZoomIn,
    ZoomOut,
    ActualSize,
    Printing(Options),
    Diagram(DiagramOptions),
    Sharing(ShareOptions),
    RememberPort(String),
    Practice(Setup),
    Engine(PathBuf),
    Reference(Option<PathBuf>),
    MoveSound(bool),
    RememberPlace(LastPlace),
    RememberLayout(GridLayout),
    RememberFolderOf(PathBuf),
    /// With the code page that the user chose for it, if any.
    RememberFile(PathBuf, Option<CodePage>),
    WindowResized {
        size: [u16; 2],
        maximized: bool,
    },
}

impl SettingsCommand {
    pub(crate) fn rules(&self) -> Rules {
        match self {
            Self::SwitchNotation
            | Self::Spelling(_)
            | Self::MoveLayout(_)
            | Self::Panes(_)
            | Self::SwitchGameList
            | Self::Language(_)
            | Self::OwnName(_)
            | Self::Theme(_)
            | Self::Colours(_)
            | Self::SwitchAnimation
            | Self::SwitchSquareNames
            | Self::ZoomIn
            | Self::ZoomOut
            | Self::ActualSize
            | Self::Printing(_)
            | Self::Sharing(_)
            | Self::RememberPort(_)
            | Self::Diagram(_)
            | Self::Practice(_)
            | Self::Engine(_)
            | Self::Reference(_)
            | Self::RememberPlace(_)
            | Self::MoveSound(_)
            | Self::RememberLayout(_)
            | Self::RememberFolderOf(_)
            | Self::RememberFile(..) => Rules::anywhere(InFront::Dialog),
            Self::WindowResized { .. } => Rules::anywhere(InFront::FileDialog),
        }
    }
}
