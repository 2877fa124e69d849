//! Commands that change the view, and those of each view.

use std::path::PathBuf;
use std::sync::Arc;

use scorebook_chess::game::NodeId;
use scorebook_chess::notation::Language;
use scorebook_practice::{Answer, Exercise, Setup};
use scorebook_sheet::repair::Pick;
use scorebook_store::{PictureSource, Subset};
use shakmaty::Move;

use super::rules::{FieldKind, Prepare, Reach, Rules, Views};

#[derive(Clone, Debug, PartialEq)]
pub enum ViewCommand {
    SwitchRecording,
    SwitchSheet,
    SwitchGames,
    /// Lists these games in the games view.
    ShowGames(Arc<Subset>),
    /// Opens the sheet view at a cell.
    OpenSheetAt(usize),
    /// Opens the sheet view beside a photo, once that has been read.
    OpenPhoto(PictureSource),
    /// Goes to the picture that is being checked.
    ShowScan,
    StartExercise(Exercise),
    /// At the first level that has not been passed.
    StartLadder,
    StopPractice,
    Flip,
    /// A quarter turn in the recording view, and a half turn elsewhere.
    TurnBoard,
}

impl ViewCommand {
    pub(super) fn rules(&self) -> Rules {
        match self {
            Self::OpenSheetAt(_) => Rules::new(Views::WithBoard, Prepare::Commit),
            Self::SwitchRecording
            | Self::SwitchSheet
            | Self::ShowScan
            | Self::SwitchGames
            | Self::ShowGames(_) => Rules::new(Views::WithGame, Prepare::Leave),
            Self::OpenPhoto(_) | Self::Flip | Self::TurnBoard => {
                Rules::new(Views::WithGame, Prepare::Nothing)
            }
            Self::StartExercise(_) | Self::StartLadder => {
                Rules::new(Views::All, Prepare::Leave).when_idle()
            }
            Self::StopPractice => Rules::new(Views::Practice, Prepare::Nothing),
        }
    }
}

/// What the panel beside the board shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Moves,
    Position,
    Engine,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BoardCommand {
    ShowTab(Tab),
    Autoplay,
    SwitchEngine,
    ChooseEngine,
    UseEngine(PathBuf),
    /// Adds the engine's line with this rank as a variation.
    AddLine(usize),
    Review,
    DropReview,
    ApplyReview,
    /// Adds what the review prefers as a variation: to one move, or to every marked one.
    AddBetterLines(Option<NodeId>),
}

impl BoardCommand {
    pub(super) fn rules(&self) -> Rules {
        match self {
            Self::Autoplay
            | Self::AddLine(_)
            | Self::Review
            | Self::ApplyReview
            | Self::AddBetterLines(_) => Rules::new(Views::Board, Prepare::Commit),
            Self::ShowTab(_) | Self::SwitchEngine | Self::UseEngine(_) | Self::DropReview => {
                Rules::new(Views::Board, Prepare::Nothing)
            }
            Self::ChooseEngine => Rules::new(Views::Board, Prepare::Nothing).when_idle(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordingCommand {
    SwitchSound,
    /// Plays the sound of a move, if the sound is on.
    SoundMove,
}

impl RecordingCommand {
    pub(super) fn rules(&self) -> Rules {
        match self {
            Self::SwitchSound | Self::SoundMove => {
                Rules::new(Views::Recording, Prepare::Nothing).reaching(Reach::Dialog)
            }
        }
    }
}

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
    pub(super) fn rules(&self) -> Rules {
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

#[derive(Clone, Debug, PartialEq)]
pub enum PracticeCommand {
    /// Starts the exercise again, in this way.
    Restart(Setup),
    Answer(Answer),
    /// Guesses the game below in the list, from its start.
    NextGame,
}

impl PracticeCommand {
    pub(super) fn rules(&self) -> Rules {
        let in_practice = Rules::new(Views::Practice, Prepare::Nothing);
        match self {
            Self::Answer(_) => in_practice,
            Self::Restart(_) | Self::NextGame => in_practice.when_idle(),
        }
    }
}
