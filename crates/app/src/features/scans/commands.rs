//! Commands that read pictures of sheets, and check what was read.

use std::path::PathBuf;
use std::sync::Arc;

use image::RgbaImage;
use scorebook_chess::game::GameResult;
use scorebook_chess::notation::Language;
use scorebook_sheet::handwriting::GridLayout;
use shakmaty::Move;

use crate::core::commands::{Prepare, Rules, Views};

/// Where pictures go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// Into the pile.
    Queue,
    /// They are further pages: of this sheet for 0, and of the other player's for 1.
    Side(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ScanCommand {
    /// Opens a file dialog.
    Choose(Destination),
    Open(Vec<PathBuf>, Destination),
    Paste(Arc<RgbaImage>),
    /// The next sheet of the pile becomes a page of this side.
    TakeNextPicture(usize),
    /// The side, and the page.
    ShowPage(usize, usize),
    OtherSheet,
    RemovePage,
    /// Reads the page that is shown with the grid that the user has marked.
    SetLayout(GridLayout),
    SetLanguage(Language),
    SetResult(GameResult),
    /// Gives the sheet the next board above or below that has none.
    StepBoard(isize),

    /// To a half-move, from 0.
    GoTo(usize),
    Step(isize),
    /// Goes up or down among the moves on offer.
    Browse(isize),
    /// Answers with the move on offer that has this rank.
    Pick(usize),
    /// The whole text of the answer, after a key. White space ends it.
    Type(String),
    /// Answers with the typed text, or else with the chosen move.
    Enter,
    Play(Move),
    /// Says that the current cell holds no move.
    Remove,
    /// Says that the game ends before the current move.
    EndHere,
    /// Takes back the step with this number, while it is the last.
    Undo(usize),
    Redo,
    ClearText,

    /// Makes the sheet the game, and goes on to the next.
    Accept,
    Skip,
    /// Leaves the sheet for typing, with its picture beside the cells.
    TypeInstead,
    /// Drops this sheet and all that wait.
    Stop,
    /// Puts the sheet back, and shows the pile.
    ShowPile,
    /// Puts the sheet back, and goes on to the next that has doubts.
    Later,
    Pile(PileCommand),
}

/// Sheets and boards are given by their places, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PileCommand {
    Select(usize),
    /// For the selected sheet, as are the next five.
    GiveBoard(usize),
    TakeBoardAway,
    /// It becomes the next page of that sheet, or the other player's.
    JoinTo(usize),
    TakeApart,
    Open,
    LeaveOut,
    /// Goes through the doubts of all sheets that have their game, the worst sheet first.
    Walk,
    AcceptAll,
}

impl ScanCommand {
    pub(crate) fn rules(&self) -> Rules {
        let in_the_view = Rules::new(Views::Scan, Prepare::Nothing);
        match self {
            Self::Choose(_) | Self::Open(..) | Self::Paste(_) => {
                Rules::new(Views::WithGame, Prepare::Nothing).when_idle()
            }
            Self::Undo(_) | Self::Redo => Rules::new(Views::WithGame, Prepare::Commit),
            Self::Pile(PileCommand::AcceptAll) => Rules::new(Views::Scan, Prepare::Leave),
            Self::TypeInstead => in_the_view.when_idle(),
            Self::TakeNextPicture(_)
            | Self::ShowPage(..)
            | Self::OtherSheet
            | Self::RemovePage
            | Self::SetLayout(_)
            | Self::SetLanguage(_)
            | Self::SetResult(_)
            | Self::StepBoard(_)
            | Self::GoTo(_)
            | Self::Step(_)
            | Self::Browse(_)
            | Self::Pick(_)
            | Self::Type(_)
            | Self::Enter
            | Self::Play(_)
            | Self::Remove
            | Self::EndHere
            | Self::ShowPile
            | Self::Later
            | Self::Pile(_)
            | Self::ClearText
            | Self::Accept
            | Self::Skip
            | Self::Stop => in_the_view,
        }
    }
}
