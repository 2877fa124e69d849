//! The commands for notices and prompts, and those that only the window can carry out.

use super::{InFront, Prepare, Rules, Views};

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
    /// The text in the field of a prompt that asks for a path.
    TypePath(String),
    AnswerWithPath,
    DismissPrompt,
    /// Calls off the job that the status line shows.
    CancelJob,
}

impl MessageCommand {
    pub(crate) fn rules(&self) -> Rules {
        match self {
            Self::Dismiss(_) | Self::Accept(_) | Self::AcceptOffer | Self::CancelJob => {
                Rules::anywhere(InFront::Dialog)
            }
            Self::Answer(_) | Self::TypePath(_) | Self::AnswerWithPath | Self::DismissPrompt => {
                Rules::anywhere(InFront::Prompt)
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
    pub(crate) fn rules(&self) -> Rules {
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
