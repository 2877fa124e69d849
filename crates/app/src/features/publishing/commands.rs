//! The commands of the dialogs for printing, for a diagram and for sharing.

use scorebook_publish::FrontMatter;
use shakmaty::Color;

use super::PublishScope;
use crate::core::commands::{InFront, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PublishCommand {
    SetCaption(String),
    SetFrontMatter(FrontMatter),
    SetScope(PublishScope),
    /// The side at the bottom of the board.
    SetBottom(Color),
    /// Whether to take the main line, and not the variation that the cursor is in.
    TakeTheMainLine(bool),
    ShowPage(usize),
    ToViewer,
    ToFile,
    ToClipboard,
}

impl PublishCommand {
    pub(crate) fn rules(&self) -> Rules {
        let in_dialog = Rules::anywhere(InFront::Dialog);
        match self {
            Self::SetCaption(_)
            | Self::SetFrontMatter(_)
            | Self::SetScope(_)
            | Self::SetBottom(_)
            | Self::TakeTheMainLine(_)
            | Self::ShowPage(_) => in_dialog,
            Self::ToViewer | Self::ToFile | Self::ToClipboard => in_dialog.when_idle(),
        }
    }
}
