//! What of a game is sent to others, and what the user must be told is missing.

use std::borrow::Cow;
use std::ops::AddAssign;

use scorebook_chess::game::{Game, NodeId};
use scorebook_text::paragraph;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cleaning {
    AsItIs,
    /// Without what a scoresheet said, byes and empty games.
    #[default]
    Clean,
    /// As clean, with only the tags and the main line.
    Bare,
}

/// A message names no more uncertain moves than this.
const MOST_NAMED: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LeftOut {
    /// How many games.
    pub without_moves: usize,
    /// Of how many games.
    pub pending_moves: usize,
    /// The moves that are uncertain, and no longer say so.
    pub doubts: Vec<String>,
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
        let is_dropped = !game.has_moves() && self.apply(game).is_none();
        LeftOut {
            without_moves: is_dropped.into(),
            pending_moves: (self == Self::Bare && game.first_pending().is_some()).into(),
            doubts: if self == Self::Bare { doubts_in(game, NodeId::ROOT) } else { Vec::new() },
        }
    }
}

/// A bye, a forfeit or a game that still waits for its moves has nothing to read or to play through.
pub(super) fn is_worth_sending(game: &Game) -> bool {
    game.has_moves() || !(game.is_empty() || game.tags().is_a_bye())
}

/// With their game's players.
fn doubts_in(game: &Game, through: NodeId) -> Vec<String> {
    let named = |played| match game.tags().short_pairing() {
        Some(players) => format!("{played} ({players})"),
        None => played,
    };
    game.uncertain_moves(through).into_iter().map(named).collect()
}

impl LeftOut {
    /// For an animation or a link, which have only the played moves of the line through a node.
    pub fn of_the_line(game: &Game, id: NodeId) -> Self {
        Self {
            pending_moves: game.pending_after(game.line_end(id)).is_some().into(),
            ..Self::default()
        }
    }

    /// Not every version of lichess shows the comment that a link gives an uncertain move.
    pub fn of_a_link(game: &Game, id: NodeId) -> Self {
        Self { doubts: doubts_in(game, id), ..Self::of_the_line(game, id) }
    }

    pub fn in_words(&self) -> Option<String> {
        let more = (self.doubts.len() > MOST_NAMED).then_some("…");
        let named = self.doubts.iter().take(MOST_NAMED).map(String::as_str).chain(more);
        let moves = Vec::from_iter(named).join(", ");
        paragraph([
            (self.pending_moves > 0).then(|| {
                tr!("The pending moves of {n} game are left out."
                    | "The pending moves of {n} games are left out." % self.pending_moves)
            }),
            (!self.doubts.is_empty()).then(|| {
                tr!(
                    "The receiver will not see that {n} move is uncertain: {moves}."
                        | "The receiver will not see that {n} moves are uncertain: {moves}."
                            % self.doubts.len(),
                    moves
                )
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
        self.doubts.extend(more.doubts);
    }
}
