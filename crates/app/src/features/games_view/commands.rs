//! The commands of the games view.

use scorebook_tournament::{Fault, StandingsTable};
use shakmaty::Color;

use crate::core::commands::{Prepare, Rules, Views};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GamesTab {
    #[default]
    Games,
    Standings,
    Players,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SurveyCommand {
    ShowTab(GamesTab),
    /// For the standings.
    ChooseEvent(String),
    CopyStandings(StandingsTable),
    /// Lists the games with this fault, or with any.
    ListFault(Option<Fault>),
    /// Lists a player's games with one colour, or with either.
    ListPlayer(String, Option<Color>),
    /// The text in the search field of the Players tab.
    FindPlayer(String),
    /// Says that two names which look alike are not the same.
    TellApart(String, String),
}

impl SurveyCommand {
    pub(crate) fn rules(&self) -> Rules {
        match self {
            Self::ShowTab(_)
            | Self::ChooseEvent(_)
            | Self::CopyStandings(_)
            | Self::ListFault(_)
            | Self::ListPlayer(..)
            | Self::FindPlayer(_)
            | Self::TellApart(..) => Rules::new(Views::Games, Prepare::Nothing),
        }
    }
}
