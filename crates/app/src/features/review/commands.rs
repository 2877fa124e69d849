//! The commands for reviews, and how their jobs report.

use scorebook_chess::game::NodeId;
use scorebook_engine::Review;
use scorebook_store::GameId;

use super::batch::BatchError;
use crate::core::commands::{InFront, Prepare, Rules, Views};

#[derive(Clone, Debug, PartialEq)]
pub enum ReviewCommand {
    CurrentGame,
    SelectedGames,
    ListedGames,
    Games(Vec<GameId>),
    Stop,
    Resume,
    /// Takes the offer to resume away. What has been reviewed stays.
    Dismiss,
    /// Deletes the current game's review.
    Forget,
    AddMarks,
    /// Adds what the review prefers as a variation: to one move, or to every marked one.
    AddBetterLines(Option<NodeId>),
}

impl ReviewCommand {
    pub(crate) fn rules(&self) -> Rules {
        match self {
            Self::CurrentGame | Self::SelectedGames | Self::ListedGames | Self::Games(_) => {
                Rules::new(Views::WithMenus, Prepare::Commit)
            }
            Self::Resume | Self::Forget => Rules::new(Views::WithMenus, Prepare::Nothing),
            Self::Stop | Self::Dismiss => Rules::anywhere(InFront::Dialog),
            Self::AddMarks | Self::AddBetterLines(_) => Rules::new(Views::Board, Prepare::Commit),
        }
    }
}

pub enum ReviewEvent {
    /// One more position of this game has been judged.
    Advanced(Box<Review>),
    Ended(Result<(), BatchError>),
    Stored(std::io::Result<()>),
}
