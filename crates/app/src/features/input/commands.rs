//! Commands that enter moves and text.

use scorebook_chess::game::{NodeId, Slot};
use scorebook_chess::notation::Ply;
use shakmaty::{Move, Square};

use crate::core::commands::{FieldKind, Prepare, Rules, SheetCommand as S, Views};
use crate::core::editor::Anchor;

#[derive(Clone, Debug, PartialEq)]
pub enum InputCommand {
    /// The whole text of the move box, after a key.
    Type(String),
    Submit,
    /// Throws away the text of the open field, and closes an editor.
    Cancel,
    /// Goes back to a position, and puts text that was offered back into the move box.
    Restore(Anchor, String),
    /// Plays a move that the box offers, in the place of its first word.
    Pick(Ply),
    /// Goes up or down among the moves that the box offers or, if it is empty, among the variations.
    Choose(isize),
    /// A move made on the board.
    Play(Ply),
    /// One of the drags that are possible behind an unknown move.
    PlayBehindTheGap(Move),
    /// A piece was dragged to where it cannot go.
    RefuseDrag(Square, Square),
    /// The whole text of the field for a clock time.
    TypeTime(String),
    SubmitTime,
    /// Opens the comment after the current move.
    EditCurrentComment,
    /// Opens the comment that stands before the current move.
    EditCommentBefore,
    EditComment(NodeId, Slot),
    /// The whole text of the open comment.
    TypeComment(String),
    EditPending(NodeId),
    /// The whole text of the open pending moves.
    TypePending(String),
    ApplyPending,
}

impl InputCommand {
    pub(crate) fn rules(&self) -> Rules {
        let in_box = |views| Rules::new(views, Prepare::Field(FieldKind::MoveBox));
        let in_field = |field| Rules::new(Views::WithBoard, Prepare::Field(field));
        match self {
            Self::Type(text) => in_box(Views::WithBoardOr(S::Type(text.clone()))),
            Self::Submit => in_box(Views::WithBoardOr(S::Enter)),
            Self::Choose(step) => in_box(Views::WithBoardOr(S::Step(2 * step))),
            Self::Pick(_) | Self::Play(_) | Self::PlayBehindTheGap(_) => in_box(Views::WithBoard),
            Self::RefuseDrag(..) => Rules::new(Views::WithBoard, Prepare::Nothing),
            Self::Cancel => Rules::new(Views::WithGame, Prepare::Nothing),
            Self::Restore(..) => Rules::new(Views::WithGame, Prepare::Commit),
            Self::TypeTime(_) | Self::SubmitTime => in_field(FieldKind::ClockTime),
            Self::TypeComment(_) => in_field(FieldKind::Comment),
            Self::TypePending(_) | Self::ApplyPending => in_field(FieldKind::Pending),
            Self::EditCurrentComment
            | Self::EditCommentBefore
            | Self::EditComment(..)
            | Self::EditPending(_) => Rules::new(Views::WithBoard, Prepare::Commit),
        }
    }
}

/// Changes to the moves in the middle of a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Correction {
    /// Waits for the move that takes the place of the current one.
    Replace,
    /// Waits for one or two moves to go before the current one.
    Insert,
    /// Waits for the move that takes the place of the main line's pending move with this rank, such as an unknown one.
    Pending(usize),
    /// Stops waiting, and throws away the move that was being typed for it.
    Cancel,
    Remove,
    RemovePair,
    /// Records that the next move was not written down. Text in the move box follows it.
    Unknown,
    /// Records an unknown move for a `?` that was read as a mark. The anchor is from before the mark.
    UnknownInstead(Anchor),
    /// Lets a variation of one move replace the main move.
    Instead(Anchor),
}

impl Correction {
    pub(crate) fn rules(&self) -> Rules {
        let in_box = Prepare::Field(FieldKind::MoveBox);
        match self {
            Self::Replace => Rules::new(Views::WithBoardOr(S::Edit), Prepare::Commit),
            Self::Insert => Rules::new(Views::WithBoardOr(S::Insert(1)), Prepare::Commit),
            Self::Remove => Rules::new(Views::WithBoardOr(S::Delete(1)), Prepare::Commit),
            Self::RemovePair => Rules::new(Views::WithBoardOr(S::Delete(2)), Prepare::Commit),
            Self::Unknown => Rules::new(Views::WithBoardOr(S::Insert(1)), in_box),
            Self::Cancel | Self::UnknownInstead(_) => Rules::new(Views::WithBoard, in_box),
            Self::Instead(_) | Self::Pending(_) => Rules::new(Views::WithBoard, Prepare::Commit),
        }
    }
}
