//! Who is who in a list of games: by FIDE ID where there is one, and otherwise by the name as it is spelled.

use std::collections::{HashMap, HashSet};

use scorebook_chess::pgn::Column;
use shakmaty::Color;

use crate::ListedGame;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Identity<'a> {
    FideId(u64),
    Name(&'a str),
}

#[derive(Default)]
pub struct Identities<'a> {
    /// The ID of each name that has one, or `None` if namesakes share the name.
    ids: HashMap<&'a str, Option<u64>>,
    /// An ID that meets itself stands for "unknown".
    placeholders: HashSet<u64>,
}

impl<'a> Identities<'a> {
    pub fn of(games: &[ListedGame<'a>]) -> Self {
        let of_both = |&game: &ListedGame<'_>| {
            id_in(game, Color::White).filter(|&id| id_in(game, Color::Black) == Some(id))
        };
        let mut all =
            Self { placeholders: games.iter().filter_map(of_both).collect(), ..Self::default() };
        for &game in games {
            for side in game.sides() {
                if let Some(id) = all.written_id(game, side) {
                    all.ids
                        .entry(game.player(side))
                        .or_insert(Some(id))
                        .take_if(|first| *first != id);
                }
            }
        }
        all
    }

    /// A game that lacks the ID belongs to the one player of that name.
    pub fn at(&self, game: ListedGame<'a>, side: Color) -> Identity<'a> {
        let name = game.player(side);
        let id = self.written_id(game, side).or_else(|| *self.ids.get(name)?);
        id.map_or(Identity::Name(name), Identity::FideId)
    }

    fn written_id(&self, game: ListedGame<'_>, side: Color) -> Option<u64> {
        id_in(game, side).filter(|id| !self.placeholders.contains(id))
    }
}

fn id_in(game: ListedGame<'_>, side: Color) -> Option<u64> {
    game.get(Column::fide_id(side)).parse().ok().filter(|&id| id > 0)
}
