//! Commands that open dialogs, and those that are given inside one.

use std::path::PathBuf;

use scorebook_chess::game::Verdict;
use scorebook_tournament::{NameKind, Pairings};

use super::forms::Form;
use crate::core::commands::{FieldKind, Prepare, Reach, Rules, Views};

/// The dialogs that a command can open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogKind {
    /// Of the current game, or of several that are selected.
    Details,
    /// The details of a game that is added for the next board.
    NextBoard,
    Copies,
    Ending,
    Clocks,
    Eboard,
    SetUp,
    IllegalMove,
    Print,
    Diagram,
    Share,
    Notation,
    Preferences,
    Help,
    About,
    Guide,
    Palette,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DialogCommand {
    Show(DialogKind),
    ShowPairings(Pairings),
    /// Shows the pairings in a file, once it has been read.
    OpenPairings(PathBuf),
    /// All that the open dialog's fields hold, after a key or a click.
    Fill(Form),
    /// The result that was chosen among the game's details.
    ChooseResult(Verdict),
    /// Asks for the new name of a player or an event.
    ShowRename(NameKind, String),
    /// Changes whether a pair of the copies dialog is to be merged.
    TickCopy(usize),
    Close,
    /// Closes the dialog and takes back what it has changed.
    Cancel,
}

impl DialogCommand {
    pub(crate) fn rules(&self) -> Rules {
        use DialogKind as K;
        match self {
            Self::Show(K::Details | K::Clocks | K::Eboard)
            | Self::ShowPairings(_)
            | Self::OpenPairings(_) => Rules::new(Views::WithGame, Prepare::Nothing),
            Self::Show(K::Ending | K::SetUp) => Rules::new(Views::WithGame, Prepare::Commit),
            Self::Show(K::NextBoard | K::Copies) | Self::ShowRename(..) => {
                Rules::new(Views::WithGame, Prepare::Leave)
            }
            Self::Show(K::Print | K::Diagram | K::Share) => {
                Rules::new(Views::WithGame, Prepare::Leave).when_idle()
            }
            // The refused move in the box is the one that the dialog is about.
            Self::Show(K::IllegalMove) => {
                Rules::new(Views::WithBoard, Prepare::Field(FieldKind::MoveBox))
            }
            Self::Show(
                K::Notation | K::Preferences | K::About | K::Help | K::Guide | K::Palette,
            ) => Rules::anywhere(Reach::Window),
            Self::Fill(_)
            | Self::ChooseResult(_)
            | Self::TickCopy(_)
            | Self::Close
            | Self::Cancel => Rules::anywhere(Reach::Dialog),
        }
    }
}
