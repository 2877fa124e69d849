//! The position that a game starts from, as its FEN and Variant tags give it.

use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, EnPassantMode, PositionError};

use super::impossible_position::ImpossiblePosition;
use crate::game::{Game, Tags};
use crate::notation::{Situation, excerpt, playable_position};

const CHESS960: &str = "Chess960";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("the position “{fen}” cannot be set up: {reason}", fen, reason))]
pub struct BadFen {
    fen: String,
    reason: String,
}

impl Game {
    /// A game with no moves. The tags of its start are brought into standard form.
    pub fn new(mut tags: Tags) -> Result<Self, BadFen> {
        let named_960 = tags.get("Variant").is_some_and(names_chess960);
        let Some(text) = tags.get("FEN").map(str::to_owned) else {
            return Ok(Self::from_the_usual_start(tags));
        };
        let (position, as_given) = set_up(text.trim_end_matches([';', ' ']), named_960)?;
        if !as_given || text.split(' ').count() != 6 || text.ends_with(';') || text.ends_with(" 0")
        {
            tags.set("FEN", &fen_of(&position));
        }
        tags.set("SetUp", "1");
        let shuffled = shakmaty::Position::castles(&position).mode().is_chess960();
        if named_960 || (shuffled && other_variant(&tags).is_none()) {
            tags.set("Variant", CHESS960);
        }
        Ok(Self::with_start(tags, Situation::of(&position)))
    }

    /// A game with no moves. A FEN among the tags is kept under the name `InvalidFEN`.
    pub fn from_the_usual_start(mut tags: Tags) -> Self {
        if let Some(fen) = tags.get("FEN").map(str::to_owned) {
            tags.set("InvalidFEN", &fen);
            tags.remove("SetUp");
        }
        tags.remove("FEN");
        Self::with_start(tags, Situation::of(&Chess::new()))
    }

    /// A game with no moves that starts from a position, whatever the tags said about that.
    pub fn starting_from(position: &Chess, mut tags: Tags) -> Result<Self, BadFen> {
        Tags::OF_THE_START.into_iter().for_each(|name| tags.remove(name));
        if shakmaty::Position::castles(position).mode().is_chess960() {
            tags.set("Variant", CHESS960);
        }
        if tags.get("Variant").is_some() || fen_of(position) != fen_of(&Chess::new()) {
            tags.set("FEN", &fen_of(position));
        }
        Self::new(tags)
    }

    pub fn is_set_up(&self) -> bool {
        self.tags.get("FEN").is_some()
    }

    /// The name of a variant whose rules Scorebook does not know.
    pub fn other_variant(&self) -> Option<&str> {
        other_variant(&self.tags)
    }
}

pub fn fen_of(position: &Chess) -> String {
    Fen::from_position(position, EnPassantMode::Always).to_string()
}

fn squeezed(name: &str) -> String {
    name.to_lowercase().replace([' ', '-'], "")
}

fn names_chess960(variant: &str) -> bool {
    matches!(squeezed(variant).as_str(), "chess960" | "fischerandom" | "fischerrandom")
}

fn other_variant(tags: &Tags) -> Option<&str> {
    let standard =
        |name| matches!(squeezed(name).as_str(), "standard" | "normal" | "chess" | "fromposition");
    tags.get("Variant").filter(|name| !standard(name) && !names_chess960(name))
}

/// Also says whether the position is as given, or lost rights that it cannot have.
fn set_up(text: &str, named_960: bool) -> Result<(Chess, bool), BadFen> {
    let bad = |reason: String| BadFen { fen: excerpt(text), reason };
    let setup = text.parse::<Fen>().map_err(|error| bad(error.to_string()))?.into_setup();
    let mode = CastlingMode::from_chess960(named_960);
    let error = match playable_position(setup.clone(), mode) {
        Ok(position) => return Ok((position, true)),
        Err(error) => *error,
    };
    if let Ok(position) = playable_position(setup.clone(), CastlingMode::Chess960) {
        return Ok((position, true));
    }
    let waived = (error.ignore_invalid_castling_rights())
        .or_else(PositionError::ignore_invalid_ep_square)
        .or_else(PositionError::ignore_too_much_material)
        .or_else(PositionError::ignore_impossible_check);
    match waived {
        Ok(position) => Ok((position, false)),
        Err(_) => Err(bad(ImpossiblePosition::of(&setup).to_string())),
    }
}
