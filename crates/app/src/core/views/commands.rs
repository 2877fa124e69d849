//! The commands that go from one view to another.

use std::path::PathBuf;
use std::sync::Arc;

use scorebook_practice::Exercise;
use scorebook_store::{PictureSource, Subset};

use crate::core::commands::{Prepare, Rules, Views};

#[derive(Clone, Debug, PartialEq)]
pub enum ViewCommand {
    SwitchRecording,
    /// Goes to the recording view, or stays in it.
    ShowRecording,
    SwitchSheet,
    SwitchGames,
    /// Lists these games in the games view.
    ShowGames(Arc<Subset>),
    /// Opens the sheet view at a cell.
    OpenSheetAt(usize),
    /// Opens the sheet view beside a photo, once that has been read.
    OpenPhoto(PictureSource),
    /// The same for the first of the photos that the game was read from, or the next.
    NextPhotoOfTheGame,
    /// Goes to the picture that is being checked, or to the pile.
    ShowScan,
    StartExercise(Exercise),
    /// At the first level that has not been passed.
    StartLadder,
    PractiseMistakes,
    StopPractice,
    /// The board view tries it first, and any other takes it on trust.
    UseEngine(PathBuf),
    Flip,
    /// A quarter turn in the recording view, and a half turn elsewhere.
    TurnBoard,
}

impl ViewCommand {
    pub(crate) fn rules(&self) -> Rules {
        match self {
            Self::OpenSheetAt(_) => Rules::new(Views::WithBoard, Prepare::Commit),
            Self::SwitchRecording
            | Self::ShowRecording
            | Self::SwitchSheet
            | Self::ShowScan
            | Self::SwitchGames
            | Self::ShowGames(_) => Rules::new(Views::WithGame, Prepare::Leave),
            Self::NextPhotoOfTheGame => Rules::new(Views::WithGame, Prepare::Nothing).when_idle(),
            Self::OpenPhoto(_) | Self::Flip | Self::TurnBoard => {
                Rules::new(Views::WithGame, Prepare::Nothing)
            }
            Self::StartExercise(_) | Self::StartLadder | Self::PractiseMistakes => {
                Rules::new(Views::All, Prepare::Leave).when_idle()
            }
            Self::UseEngine(_) => Rules::new(Views::All, Prepare::Nothing),
            Self::StopPractice => Rules::new(Views::Practice, Prepare::Nothing),
        }
    }
}
