//! Moves the cursor through the current game.

use scorebook_chess::game::NodeId;
use shakmaty::{ByColor, Role};

use super::slips::SLIP_MOVES;
use super::{Editor, Place};

impl Editor {
    /// The moves to choose from, if there is more than one.
    pub fn fork(&self) -> Vec<NodeId> {
        let moves: Vec<NodeId> = self.game().continuations(self.cursor()).collect();
        if moves.len() > 1 { moves } else { Vec::new() }
    }

    pub fn main_line_fork(&self) -> Option<NodeId> {
        self.main_line_fork.get(self, || self.game().main_line_fork(self.cursor()))
    }

    /// What each side has taken on the way to the cursor.
    pub fn captures(&self) -> ByColor<Vec<Role>> {
        self.captures
            .get(self, || ByColor::new_with(|side| self.game().captures_by(side, self.cursor())))
    }

    /// Where Forward goes.
    pub fn next_move(&self) -> Option<NodeId> {
        self.game().continuations(self.cursor()).nth(self.choice)
    }

    pub(crate) fn go_to(&mut self, id: NodeId) {
        if !self.game().contains(id) || self.game()[id].pending().is_some() {
            return;
        }
        let Place { game, just_entered, cursor, .. } = &mut self.place;
        let mut within_reach = just_entered
            .last()
            .into_iter()
            .flat_map(|&last| game.ancestry(last).take(SLIP_MOVES + 1));
        if !within_reach.any(|near| near == id) {
            just_entered.clear();
        }
        *cursor = id;
        self.choice = 0;
    }

    pub(crate) fn back(&mut self) {
        self.go_to(self.game()[self.cursor()].parent.unwrap_or(NodeId::ROOT));
    }

    pub(crate) fn forward(&mut self) {
        self.go_to(self.next_move().unwrap_or(self.cursor()));
    }

    pub(crate) fn go_to_end(&mut self) {
        self.go_to(self.game().line_end(self.next_move().unwrap_or(self.cursor())));
    }

    /// Chooses at the fork ahead or, if there is none, among the alternatives to this move.
    pub(crate) fn choose(&mut self, step: isize) {
        let (ahead, cursor) = (self.fork().len(), self.cursor());
        if ahead > 0 {
            self.choice = stepped(self.choice, step, ahead);
        } else if let Some(parent) = self.game()[cursor].parent {
            let siblings: Vec<NodeId> = self.game().continuations(parent).collect();
            let rank = siblings.iter().position(|&id| id == cursor).unwrap_or(0);
            self.go_to(siblings[stepped(rank, step, siblings.len())]);
        }
    }
}

/// Goes round at both ends.
pub(crate) fn stepped(index: usize, step: isize, count: usize) -> usize {
    (index + count).saturating_add_signed(step) % count
}
