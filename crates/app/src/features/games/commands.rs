//! The commands for adding, pasting and deleting games.

use scorebook_chess::game::Tags;
use shakmaty::Chess;

use crate::core::commands::{FieldKind, Prepare, Rules, SheetCommand, Views};

#[derive(Clone, Debug, PartialEq)]
pub enum GamesCommand {
    Add,
    AddWithTags(Tags),
    AddSample,
    Duplicate,
    DeleteSelected,
    Paste(String),
    SetUp(Box<Chess>),
    /// Records an illegal move that stood, and goes on from the position after it.
    BreakOff(String, Box<Chess>),
    /// Goes to the game before or after an illegal move that stood.
    OtherPart,
    /// Goes to the next game that waits for its moves, or adds one.
    NextBoard,
    /// Goes to a game that waits for its moves, unless this one does or none does.
    FindRoom,
}

impl GamesCommand {
    pub(crate) fn rules(&self) -> Rules {
        let leaving = Rules::new(Views::WithGame, Prepare::Leave);
        match self {
            // Without tags or columns it is moves, which a sheet takes as cells.
            Self::Paste(text) if !text.contains(['[', '\t']) => Rules {
                views: Views::WithBoardOr(SheetCommand::InsertText(text.clone())),
                ..leaving
            },
            Self::Add
            | Self::AddWithTags(_)
            | Self::AddSample
            | Self::Duplicate
            | Self::DeleteSelected
            | Self::Paste(_)
            | Self::SetUp(_)
            | Self::FindRoom
            | Self::NextBoard => leaving,
            Self::OtherPart => leaving.when_idle(),
            Self::BreakOff(..) => Rules::new(Views::WithBoard, Prepare::Field(FieldKind::MoveBox)),
        }
    }
}
