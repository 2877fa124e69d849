//! The names of openings, from the lichess list. They go by position, so transpositions count.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use shakmaty::san::SanPlus;
use shakmaty::zobrist::Zobrist64;
use shakmaty::{Chess, EnPassantMode, Position};

use super::{Game, NodeId};

/// The list of lichess-org/chess-openings, which is in the public domain (CC0): code, name and moves.
const LIST: &str = include_str!("../../../../assets/openings.tsv");
/// The list has no longer line.
const LAST_MOVE: u32 = 20;

static BY_POSITION: LazyLock<HashMap<Zobrist64, Opening>> =
    // Backwards, so that a position with two names keeps the first.
    LazyLock::new(|| LIST.lines().rev().filter_map(entry).collect());

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    pub eco: &'static str,
    pub name: &'static str,
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.eco, self.name)
    }
}

fn entry(row: &'static str) -> Option<(Zobrist64, Opening)> {
    let [eco, name, moves] = Vec::from_iter(row.split('\t'))[..] else { return None };
    let mut position = Chess::default();
    for word in moves.split(' ').filter(|word| !word.ends_with('.')) {
        position.play_unchecked(word.parse::<SanPlus>().ok()?.san.to_move(&position).ok()?);
    }
    Some((key(&position), Opening { eco, name }))
}

fn key(position: &Chess) -> Zobrist64 {
    position.zobrist_hash(EnPassantMode::Legal)
}

/// Builds the index, which the first look-up would otherwise have to wait for.
pub fn prepare_openings() {
    LazyLock::force(&BY_POSITION);
}

impl Game {
    /// The last named position on the way to a node.
    pub fn opening_at(&self, id: NodeId) -> Option<Opening> {
        let early = self
            .ancestry(id)
            .map(|id| &self[id].position)
            .filter(|position| position.fullmoves().get() <= LAST_MOVE);
        early
            .take_while(|position| position.castles().mode().is_standard())
            .find_map(|position| BY_POSITION.get(&key(position)).copied())
    }

    pub fn tag_opening(&mut self, Opening { eco, name }: Opening) {
        self.tags.set("ECO", eco);
        self.tags.set("Opening", name);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_of_the_list_plays() {
        assert_eq!(LIST.lines().skip(1).find(|row| entry(row).is_none()), None);
    }
}
