//! What of a game is sent to others, and what the user must be told is missing.

use std::borrow::Cow;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use crate::game::{Game, NodeId};
use crate::text::paragraph;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cleaning {
    AsItIs,
    /// Without the notes of a transcription, byes and empty games.
    #[default]
    Clean,
    /// As clean, with only the tags and the main line.
    Bare,
}

/// Each is a number of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LeftOut {
    pub without_moves: usize,
    pub pending_moves: usize,
    /// The notes that a move is uncertain.
    pub doubts: usize,
}

impl Cleaning {
    pub fn apply(self, game: &Game) -> Option<Cow<'_, Game>> {
        let clean = || Some(game.without_notes()).filter(is_worth_sending);
        match self {
            Self::AsItIs => Some(Cow::Borrowed(game)),
            Self::Clean => clean().map(Cow::Owned),
            Self::Bare => clean().map(|clean| Cow::Owned(clean.main_line_only())),
        }
    }

    pub fn leaves_out_of(self, game: &Game) -> LeftOut {
        if self == Self::AsItIs {
            return LeftOut::default();
        }
        let is_in_doubt =
            |id| game.transcription_notes(id).is_some_and(|(_, is_in_doubt)| is_in_doubt);
        let is_dropped = !game.has_moves() && self.apply(game).is_none();
        LeftOut {
            without_moves: is_dropped.into(),
            pending_moves: (self == Self::Bare && game.first_pending().is_some()).into(),
            doubts: game.node_ids().any(is_in_doubt).into(),
        }
    }
}

/// A bye, a forfeit or a game that still waits for its moves has nothing to read or to play through.
pub(super) fn is_worth_sending(game: &Game) -> bool {
    game.has_moves() || !(game.is_empty() || game.tags().is_a_bye())
}

impl LeftOut {
    /// For an animation or a link, which have only the played moves of the line through a node.
    pub fn of_the_line(game: &Game, id: NodeId) -> Self {
        Self {
            pending_moves: game.pending_after(game.line_end(id)).is_some().into(),
            ..Self::default()
        }
    }

    pub fn in_words(self) -> Option<String> {
        paragraph([
            (self.pending_moves > 0).then(|| {
                tr!("The pending moves of {n} game are left out."
                    | "The pending moves of {n} games are left out." % self.pending_moves)
            }),
            (self.doubts > 0).then(|| {
                tr!("In {n} game, uncertain moves are not marked as such."
                    | "In {n} games, uncertain moves are not marked as such." % self.doubts)
            }),
            (self.without_moves > 0).then(|| {
                tr!("{n} game without moves is left out."
                    | "{n} games without moves are left out." % self.without_moves)
            }),
        ])
    }
}

impl AddAssign for LeftOut {
    fn add_assign(&mut self, more: Self) {
        self.without_moves += more.without_moves;
        self.pending_moves += more.pending_moves;
        self.doubts += more.doubts;
    }
}
