//! Commands for the games of the document: adding, listing and copying them.

use scorebook_chess::game::Tags;
use scorebook_chess::notation::Ply;
use scorebook_store::{Filter, GameId, Order};
use shakmaty::Chess;

use super::SheetCommand;
use super::rules::{FieldKind, Prepare, Rules, Views};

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
    pub(super) fn rules(&self) -> Rules {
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

/// How a click on a row changes the selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picking {
    Only,
    Toggle,
    /// From the current game to this one.
    Range,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ListCommand {
    Above,
    Below,
    Pick(GameId, Picking),
    /// Moves the far end of the selection by so many rows.
    Extend(isize),
    SelectAll,
    /// The text of the filter.
    SetQuery(String),
    SetFilter(Filter),
    ShowAll,
    /// From now on lists only the games with the position on the board, or stops that.
    FindPosition,
    /// Goes on with a move that was played from here: in the open game if it has it, and else in this one.
    Explore(Ply, GameId),
    /// Returns to where the exploring left the user's game.
    StopExploring,
    SortBy(Order),
    StopScan,
    ResumeScan,
}

impl ListCommand {
    pub(super) fn rules(&self) -> Rules {
        let prepare = match self {
            Self::Explore(..) | Self::StopExploring => {
                return Rules::new(Views::Board, Prepare::Leave);
            }
            Self::Above | Self::Below | Self::Pick(_, Picking::Only | Picking::Range) => {
                Prepare::Leave
            }
            Self::Pick(_, Picking::Toggle)
            | Self::SelectAll
            | Self::Extend(_)
            | Self::SetQuery(_)
            | Self::SetFilter(_)
            | Self::ShowAll
            | Self::FindPosition
            | Self::SortBy(_)
            | Self::StopScan
            | Self::ResumeScan => Prepare::Nothing,
        };
        Rules::new(Views::WithGame, prepare)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CopyCommand {
    /// The selected games.
    Pgn,
    Text,
    /// The moves up to the current one.
    Line,
    Fen,
    /// The results of the current game's round.
    Results,
}

impl CopyCommand {
    pub(super) fn rules(&self) -> Rules {
        let whole_games = Rules::new(Views::WithGame, Prepare::Commit);
        match self {
            Self::Pgn | Self::Text => whole_games,
            Self::Results => whole_games.when_idle(),
            Self::Line | Self::Fen => Rules::new(Views::WithGame, Prepare::Nothing),
        }
    }
}
