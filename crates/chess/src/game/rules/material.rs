//! Who has taken what.

use shakmaty::{Board, Color, Position, Role};

use crate::game::{Game, NodeId};

impl Game {
    /// What a side has taken on the way to a node, the most valuable first.
    pub fn captures_by(&self, side: Color, at: NodeId) -> Vec<Role> {
        let theirs =
            self.ancestry(at).skip(usize::from(self[at].position.turn() == side)).step_by(2);
        let mut taken: Vec<Role> =
            theirs.filter_map(|id| self[id].ply()?.as_move()?.capture()).collect();
        taken.sort_by(|a, b| b.cmp(a));
        taken
    }
}

/// In pawns, or 0 for the side that is not ahead. It counts the board, so promotions count.
pub fn material_lead(board: &Board, side: Color) -> usize {
    let worth = |side| {
        Role::ALL
            .into_iter()
            .zip([1, 3, 3, 5, 9, 0])
            .map(|(role, pawns)| pawns * board.by_piece(role.of(side)).count())
            .sum::<usize>()
    };
    worth(side).saturating_sub(worth(!side))
}
