//! Commands that touch no game: settings, answers to messages, and the focus.

use std::path::PathBuf;

use scorebook_chess::notation::Spelling;
use scorebook_chess::pgn::CodePage;
use scorebook_practice::Setup;
use scorebook_publish::{DiagramOptions, Options, ShareOptions};
use scorebook_sheet::handwriting::Layout;
use scorebook_store::{BoardColours, MoveLayout, Panes, Theme};
use scorebook_text::Locale;

use super::rules::{Prepare, Reach, Rules, Views};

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
    MoveSound(bool),
    RememberLayout(Layout),
    RememberFolderOf(PathBuf),
    /// With the code page that the user chose for it, if any.
    RememberFile(PathBuf, Option<CodePage>),
    WindowResized {
        size: [u16; 2],
        maximized: bool,
    },
}

impl SettingsCommand {
    pub(super) fn rules(&self) -> Rules {
        match self {
            Self::SwitchNotation
            | Self::Spelling(_)
            | Self::MoveLayout(_)
            | Self::Panes(_)
            | Self::SwitchGameList
            | Self::Language(_)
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
            | Self::MoveSound(_)
            | Self::RememberLayout(_)
            | Self::RememberFolderOf(_)
            | Self::RememberFile(..) => Rules::anywhere(Reach::Dialog),
            Self::WindowResized { .. } => Rules::anywhere(Reach::FileDialog),
        }
    }
}

/// Names a notice for as long as it is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NoticeId(pub(crate) u64);

#[derive(Clone, Debug, PartialEq)]
pub enum MessageCommand {
    Dismiss(NoticeId),
    Accept(NoticeId),
    /// Accepts the offer that matters most or, in the sheet view, the suggestion.
    AcceptOffer,
    /// Gives the prompt's answer with this index.
    Answer(usize),
    AnswerWithPath(String),
    DismissPrompt,
    /// Calls off the job that the status line shows.
    CancelJob,
}

impl MessageCommand {
    pub(super) fn rules(&self) -> Rules {
        match self {
            Self::Dismiss(_) | Self::Accept(_) | Self::AcceptOffer | Self::CancelJob => {
                Rules::anywhere(Reach::Dialog)
            }
            Self::Answer(_) | Self::AnswerWithPath(_) | Self::DismissPrompt => {
                Rules::anywhere(Reach::Prompt)
            }
        }
    }
}

/// What the window does by itself, once the application has allowed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowCommand {
    /// The window answers with the text of the clipboard.
    AskForPaste,
    FocusSearch,
    FocusTime,
    FocusBoard,
    OpenMenus,
}

impl WindowCommand {
    pub(super) fn rules(&self) -> Rules {
        let views = match self {
            Self::AskForPaste => Views::WithGame,
            Self::FocusSearch => Views::WithGame,
            Self::FocusTime => Views::WithBoard,
            Self::FocusBoard => Views::All,
            Self::OpenMenus => Views::WithMenus,
        };
        Rules::new(views, Prepare::Nothing)
    }
}
