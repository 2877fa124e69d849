//! The names of openings, from the lichess list. They go by position, so transpositions count.

use shakmaty::Position;

pub use esca::openings::Opening;

use super::{Game, NodeId, fen_of};

/// The list has no longer line.
const LAST_MOVE: u32 = 20;

/// Builds the index, which the first look-up would otherwise have to wait for.
pub fn prepare_openings() {
    esca::openings::count();
}

impl Game {
    /// The last named position on the way to a node.
    pub fn opening_at(&self, id: NodeId) -> Option<Opening> {
        let early = self
            .ancestry(id)
            .map(|id| &self[id].position)
            .filter(|position| position.fullmoves().get() <= LAST_MOVE);
        early.take_while(|position| position.castles().mode().is_standard()).find_map(|position| {
            esca::openings::lookup(&esca::Position::from_fen(&fen_of(position)).ok()?)
        })
    }

    pub fn tag_opening(&mut self, Opening { eco, name }: Opening) {
        self.tags.set("ECO", eco);
        self.tags.set("Opening", name);
    }
}
