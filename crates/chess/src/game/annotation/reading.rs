//! What of a move's comments and marks a reader gets to see.

use super::transcription::Note;
use crate::game::{Game, NodeId, Slot};
use crate::notation::{self, Nag, Spelling};

/// How ChessBase asks for a diagram in a comment.
pub const DIAGRAM_SIGN: &str = "[#]";

impl Game {
    /// The move with the symbols of its marks: `Nf3!? ⩲`.
    pub fn shown_move(&self, id: NodeId, spelling: Spelling) -> Option<String> {
        let text = notation::write(self[id].ply()?, self.situation_before(id), spelling);
        let offer = self[id].after.offer_beside_the_move();
        Some(text + &Nag::symbols(&self[id].nags) + offer)
    }

    /// The paragraphs of a comment, without what is shown with its move.
    pub fn words_to_read(&self, id: NodeId, slot: Slot) -> Vec<String> {
        let (comment, is_on_a_move) =
            (self.comment(id, slot), slot == Slot::After && self[id].ply().is_some());
        if is_on_a_move && comment.is_only_a_draw_offer() {
            return Vec::new();
        }
        let own = |paragraph: &str| {
            let text = paragraph.replace(DIAGRAM_SIGN, "");
            let text = if is_on_a_move { Note::all_in(&text).1 } else { text };
            Some(text.trim().to_owned()).filter(|text| !text.is_empty())
        };
        comment.paragraphs().lines().filter_map(own).collect()
    }

    /// The same as asking for the words, and far quicker for a plain comment.
    pub fn has_words_to_read(&self, id: NodeId, slot: Slot) -> bool {
        let comment = self.comment(id, slot);
        let text = comment.as_str();
        let is_plain =
            || !(Note::may_be_in(text) || memchr::memchr2(b'#', b'=', text.as_bytes()).is_some());
        comment.has_prose() && (is_plain() || !self.words_to_read(id, slot).is_empty())
    }

    /// What a transcription has noted about a move, in sentences, and whether it is still in doubt.
    pub fn transcription_notes(&self, id: NodeId) -> Option<(String, bool)> {
        let comment = Some(&self[id].after).filter(|comment| Note::may_be_in(comment.as_str()))?;
        let prose = comment.prose();
        let (notes, _) = Note::all_in(&prose);
        let is_in_doubt = notes.iter().any(Note::is_a_doubt);
        let words = notes.iter().map(Note::in_words).reduce(|all, next| all + "\n" + &next)?;
        Some((words, is_in_doubt))
    }

    /// Whether it has variations, or comments other than on how it ended.
    pub fn is_annotated(&self) -> bool {
        let mut line = [NodeId::ROOT].into_iter().chain(self.line_after(NodeId::ROOT));
        line.any(|id| match self.continuations(id).count() {
            0 => false,
            1 => self.has_words_to_read(id, Slot::After),
            _ => true,
        })
    }
}
