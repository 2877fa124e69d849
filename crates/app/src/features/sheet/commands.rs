//! The commands of the sheet view.

use scorebook_chess::notation::Language;
use scorebook_sheet::repair::Pick;
use shakmaty::Move;

use crate::core::commands::{FieldKind, Prepare, Rules, Views};

#[derive(Clone, Debug, PartialEq)]
pub enum SheetCommand {
    /// The sheet, and the cell.
    GoTo(usize, usize),
    Step(isize),
    /// Selects the cells from the current one to this one.
    Select(usize),
    First,
    Last,
    OtherSheet,
    /// The whole text of the current cell, after a key. White space ends the cell.
    Type(String),
    Enter,
    /// A move made on the board goes into the cell after those that the board shows.
    Play(Move),
    /// Puts the cell's text up for editing.
    Edit,
    /// Text from the clipboard goes in before the current cell.
    InsertText(String),
    /// Inserts so many cells at the current one. Those after them shift.
    Insert(usize),
    /// Clears the selected cells, or else deletes so many from the current one on.
    Delete(usize),
    Pin,
    StartPage,
    SetLanguage(Language),
    /// Shows the next or the previous suggestion.
    Browse(isize),
    Accept,
    /// Writes the move that the user chose for a doubtful cell.
    Settle(Pick, String),
    ChoosePhoto,
    ClosePhoto,
}

impl SheetCommand {
    pub(crate) fn rules(&self) -> Rules {
        match self {
            Self::Type(_) | Self::Enter | Self::Play(_) => {
                Rules::new(Views::Sheet, Prepare::Field(FieldKind::MoveBox))
            }
            Self::ChoosePhoto => Rules::new(Views::Sheet, Prepare::Nothing).when_idle(),
            Self::ClosePhoto => Rules::new(Views::Sheet, Prepare::Nothing),
            Self::GoTo(..)
            | Self::Step(_)
            | Self::Select(_)
            | Self::First
            | Self::Last
            | Self::OtherSheet
            | Self::Edit
            | Self::InsertText(_)
            | Self::Insert(_)
            | Self::Delete(_)
            | Self::Pin
            | Self::StartPage
            | Self::SetLanguage(_)
            | Self::Browse(_)
            | Self::Accept
            | Self::Settle(..) => Rules::new(Views::Sheet, Prepare::Commit),
        }
    }
}
