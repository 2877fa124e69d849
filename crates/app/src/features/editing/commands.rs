//! The commands for editing a game and stepping through it.

use scorebook_chess::game::{Finish, GameResult, NodeId, Shape, TagChanges};
use scorebook_chess::notation::{Language, Nag, Ply};

use crate::core::commands::{Prepare, Rules, SheetCommand as S, Views};
use crate::core::editor::{Anchor, Slip, StepId};

#[derive(Clone, Debug, PartialEq)]
pub enum EditCommand {
    /// Takes back unfinished input, or else the last edit.
    Undo,
    /// Takes back this step, while it is the last.
    UndoStep(StepId),
    Redo,
    /// Brings back the moves that were replaced as a slip, with the new one as their variation.
    KeepBoth(Slip),
    /// Deletes the last move of the main line.
    TakeBack,
    DeleteFromHere,
    Promote,
    MakeMainLine,
    Mark(Nag),
    Draw(Shape),
    OfferDraw,
    /// Says that the current move, which was guessed from a sheet, is right.
    Confirm,
    /// Plays pending moves, read with the letters of this language.
    Rejoin(NodeId, Language),
    /// Plays pending moves, with the last played move in the place of their first.
    RejoinWithoutFirst(NodeId),
    /// Plays pending moves, with this move for the first.
    RejoinAs(NodeId, Ply),
    ChangeTags(Anchor, TagChanges),
    /// Gives each player, with their details, the other colour. The moves and the result stay.
    SwapColours,
    TagOpening,
    SetResult(GameResult),
    Finish(Finish),
}

impl EditCommand {
    pub(crate) fn rules(&self) -> Rules {
        match self {
            Self::Undo
            | Self::UndoStep(_)
            | Self::Redo
            | Self::Draw(_)
            | Self::ChangeTags(..)
            | Self::SwapColours
            | Self::TagOpening => Rules::new(Views::WithGame, Prepare::Nothing),
            Self::Mark(_) | Self::Confirm | Self::SetResult(_) | Self::Finish(_) => {
                Rules::new(Views::WithGame, Prepare::Commit)
            }
            Self::OfferDraw => {
                Rules::new(Views::WithBoardOr(S::InsertText("(=)".into())), Prepare::Commit)
            }
            Self::KeepBoth(_)
            | Self::TakeBack
            | Self::DeleteFromHere
            | Self::Promote
            | Self::MakeMainLine
            | Self::Rejoin(..)
            | Self::RejoinWithoutFirst(_)
            | Self::RejoinAs(..) => Rules::new(Views::WithBoard, Prepare::Commit),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepCommand {
    Start,
    Back,
    Forward,
    End,
    /// Goes back to where the current variation left the main line.
    MainLine,
    GoTo(NodeId),
    /// In the recording view, looks back at the pending move with this rank.
    GoToPending(usize),
}

impl StepCommand {
    pub(crate) fn rules(&self) -> Rules {
        let views = match self {
            Self::Start => Views::WithBoardOr(S::First),
            Self::Back => Views::WithBoardOr(S::Step(-1)),
            Self::Forward => Views::WithBoardOr(S::Step(1)),
            Self::End => Views::WithBoardOr(S::Last),
            Self::MainLine | Self::GoTo(_) => Views::WithBoard,
            Self::GoToPending(_) => Views::Recording,
        };
        Rules::new(views, Prepare::Step)
    }
}
