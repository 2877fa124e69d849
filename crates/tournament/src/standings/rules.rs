//! What the organiser decides about an event's standings. Its games keep that in two tags.

use std::fmt;
use std::str::FromStr;

use scorebook_chess::game::Date;
use scorebook_chess::pgn::Column;

use super::Points;
use crate::ListedGame;

/// As FIDE's regulation C.07 defines them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    DirectEncounter,
    Buchholz,
    BuchholzCut1,
    BuchholzMedian1,
    SonnebornBerger,
    Wins,
    ProgressiveScore,
    GamesWithBlack,
}

impl TieBreak {
    pub const ALL: [Self; 8] = [
        Self::DirectEncounter,
        Self::Buchholz,
        Self::BuchholzCut1,
        Self::BuchholzMedian1,
        Self::SonnebornBerger,
        Self::Wins,
        Self::ProgressiveScore,
        Self::GamesWithBlack,
    ];

    /// FIDE's, which also heads its column.
    pub fn code(self) -> &'static str {
        match self {
            Self::DirectEncounter => "DE",
            Self::Buchholz => "BH",
            Self::BuchholzCut1 => "BH/C1",
            Self::BuchholzMedian1 => "BH/M1",
            Self::SonnebornBerger => "SB",
            Self::Wins => "WIN",
            Self::ProgressiveScore => "PS",
            Self::GamesWithBlack => "BPG",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::DirectEncounter => tr!("Direct encounter"),
            Self::Buchholz => tr!("Buchholz"),
            Self::BuchholzCut1 => tr!("Buchholz Cut-1"),
            Self::BuchholzMedian1 => tr!("Buchholz Median-1"),
            Self::SonnebornBerger => tr!("Sonneborn-Berger"),
            Self::Wins => tr!("Number of wins"),
            Self::ProgressiveScore => tr!("Progressive score"),
            Self::GamesWithBlack => tr!("Games with Black"),
        }
    }
}

/// In the order in which they count. As text it is `DE,BH/C1,SB`, or `none`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TieBreaks(pub Vec<TieBreak>);

#[derive(Debug, thiserror::Error)]
pub enum TieBreakError {
    #[error("{0} is none of DE, BH, BH/C1, BH/M1, SB, WIN, PS and BPG")]
    Unknown(String),
    #[error("{0} is given twice")]
    Twice(&'static str),
}

impl TieBreaks {
    const NONE: &str = "none";

    /// In a round robin everyone has met everyone, so Buchholz tells nobody apart.
    pub fn usual(is_round_robin: bool) -> Self {
        let buchholz = (!is_round_robin).then_some(TieBreak::Buchholz);
        Self(buchholz.into_iter().chain([TieBreak::SonnebornBerger]).collect())
    }

    pub fn stored_in(games: &[ListedGame<'_>]) -> Option<Self> {
        last_stored(games, Column::TieBreaks)
    }

    /// With another at a place, or one more at the end. One that was elsewhere changes places with the old one.
    pub fn with(&self, place: usize, new: Option<TieBreak>) -> Self {
        let mut order = Vec::from_iter(self.0.iter().copied().map(Some).chain([None]));
        let place = place.min(self.0.len());
        match order.iter().position(|&old| old.is_some() && old == new) {
            Some(elsewhere) => order.swap(place, elsewhere),
            None => order[place] = new,
        }
        Self(order.into_iter().flatten().collect())
    }
}

impl FromStr for TieBreaks {
    type Err = TieBreakError;

    fn from_str(text: &str) -> Result<Self, TieBreakError> {
        let mut order = Vec::new();
        for code in
            text.split(',').map(str::trim).filter(|_| !text.eq_ignore_ascii_case(Self::NONE))
        {
            // FIDE's handbook writes BH-C1, and its checker BH/C1.
            let is_it = |it: &TieBreak| it.code().eq_ignore_ascii_case(&code.replace('-', "/"));
            match TieBreak::ALL.into_iter().find(is_it) {
                None => return Err(TieBreakError::Unknown(format!("“{code}”"))),
                Some(known) if order.contains(&known) => {
                    return Err(TieBreakError::Twice(known.code()));
                }
                Some(known) => order.push(known),
            }
        }
        Ok(Self(order))
    }
}

impl fmt::Display for TieBreaks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let codes = Vec::from_iter(self.0.iter().map(|it| it.code())).join(",");
        f.write_str(if codes.is_empty() { Self::NONE } else { &codes })
    }
}

/// The points for a win, a draw and a loss. As text it is `3,1,0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoring {
    pub win: Points,
    pub draw: Points,
    pub loss: Points,
}

impl Default for Scoring {
    fn default() -> Self {
        let [win, draw, loss] = [2, 1, 0].map(Points::of_halves);
        Self { win, draw, loss }
    }
}

impl Scoring {
    pub(super) fn stored_in(games: &[ListedGame<'_>]) -> Self {
        last_stored(games, Column::Scoring).unwrap_or_default()
    }

    /// `half_points` is the result as PGN gives it. Only a game that was played earns the points of a loss.
    pub fn points(self, half_points: u32, is_played: bool) -> Points {
        match half_points {
            0 if is_played => self.loss,
            0 => Points::default(),
            1 => self.draw,
            _ => self.win,
        }
    }
}

impl FromStr for Scoring {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match Vec::from_iter(text.split(',').map(Points::parse))[..] {
            [Some(win), Some(draw), Some(loss)] if win > loss => Ok(Self { win, draw, loss }),
            _ => Err(()),
        }
    }
}

impl fmt::Display for Scoring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&[self.win, self.draw, self.loss].map(Points::decimal).join(","))
    }
}

/// Games that were added to the event later do not have the tag.
fn last_stored<T: FromStr>(games: &[ListedGame<'_>], column: Column) -> Option<T> {
    let values = games.iter().rev().map(|game| game.get(column));
    values.filter(|value| !value.is_empty()).find_map(|value| value.parse().ok())
}

/// Whether the event began before FIDE capped what an unplayed round is worth. One without a date did not.
pub(super) fn began_before_march_2026(games: &[ListedGame<'_>]) -> bool {
    let dates = games.iter().filter_map(|game| Date::parse(game.get(Column::Date)));
    // An unknown month sorts after every known one.
    dates.map(Date::in_pgn).any(|date| date.as_str() < "2026.03")
}
