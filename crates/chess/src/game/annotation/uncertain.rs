//! Moves that were guessed from a photo or a repair, and that nobody has confirmed.

use super::transcription::Note;
use crate::game::{Comment, Game, NodeId};

impl Comment {
    /// Only its note that the move is uncertain. Empty if it has none.
    pub fn doubt(&self) -> Self {
        if !Note::may_be_in(self.as_str()) {
            return Self::default();
        }
        let prose = self.prose();
        let doubt = Note::all_in(&prose).0.into_iter().find(Note::is_a_doubt);
        doubt.map(|note| Self::new(&note.in_pgn())).unwrap_or_default()
    }

    pub(in crate::game) fn without_doubt(&self) -> Self {
        self.keeping_notes(|note| !note.is_a_doubt())
    }
}

impl Game {
    pub fn is_uncertain(&self, id: NodeId) -> bool {
        self[id].ply().is_some() && !self[id].after.doubt().is_empty()
    }

    /// Those in the line through a node, with their numbers: `5. Nc3`.
    pub fn uncertain_moves(&self, through: NodeId) -> Vec<String> {
        let uncertain = self.line_through(through).into_iter().filter(|&id| self.is_uncertain(id));
        uncertain.filter_map(|id| self.numbered(id, Default::default())).collect()
    }

    /// The first in the line after a node.
    pub fn next_uncertain(&self, after: NodeId) -> Option<NodeId> {
        self.line_after(after).find(|&id| self.is_uncertain(id))
    }

    /// Takes away the note that a move is uncertain.
    pub fn confirm(&mut self, id: NodeId) {
        if self.is_uncertain(id) {
            self.node_mut(id).after = self[id].after.without_doubt();
        }
    }
}
