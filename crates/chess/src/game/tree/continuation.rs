//! A game in two parts, for an illegal move that stood. PGN can hold such a move only as text.

use shakmaty::{Chess, Move, Position};

use crate::game::rules::start_position::BadFen;
use crate::game::{Game, GameResult, NodeId, Patch, Pending, Tags, fen_of, looks_the_same};
use crate::notation::{Ply, move_number};

/// In the second part: the illegal move.
const CONTINUED_AFTER: &str = "ContinuedAfter";

impl Game {
    /// Ends the line at a node with an illegal move, and returns the game that goes on from there.
    /// Any moves that followed the node stay behind the illegal one as pending moves.
    pub fn break_off(
        &mut self,
        at: NodeId,
        illegal: &Pending,
        next: &Chess,
    ) -> Result<Self, BadFen> {
        let text = Vec::from_iter(illegal.moves()).join(" ");
        let mut tags = self.tags.clone();
        tags.set(CONTINUED_AFTER, &format!("{} {text}", move_number(&self[at].position)));
        let mut continuation = Self::starting_from(next, tags)?;
        continuation.tags.set("FEN", &fen_of(next));
        continuation.tags.set("SetUp", "1");

        let is_written = |(_, pending): (NodeId, &Pending)| {
            pending.moves().take(illegal.moves().count()).eq(illegal.moves())
        };
        match self[at].children.first() {
            _ if self.pending_after(at).is_some_and(is_written) => {}
            Some(&following) => _ = self.correct(following, 0, &Patch::Text(illegal.clone())),
            None => self.add_pending(at, illegal.clone()),
        }
        self.set_result(GameResult::Open);
        self.tags.set(Tags::CONTINUED_AT, continuation.tags.raw("FEN").unwrap_or_default());
        Ok(continuation)
    }

    /// One game of two parts, with the moves that were unknown between them. `None` if they do not fit.
    pub fn joined(&self, between: &[Move], second: &Self) -> Option<Self> {
        let (mut game, end) = (self.clone(), self.line_end(NodeId::ROOT));
        game.delete_from(
            self.pending_after(end).filter(|(_, pending)| pending.moves().count() == 1)?.0,
        );
        let at = between.iter().try_fold(end, |at, &played| game.play(at, Ply::Move(played)))?;
        let rights = |position: &Chess| position.castles().castling_rights();
        let (ours, theirs) = (&game[at].position, second.start());
        let is_legal = |id| second[id].ply().is_some_and(|ply| ply.is_legal(ours));
        (looks_the_same(ours, theirs)
            && rights(ours) == rights(theirs)
            && second.continuations(NodeId::ROOT).all(is_legal))
        .then_some(())?;
        game.graft(at, second);
        let mut tags = second.tags.clone();
        tags.fill_in_from(&self.tags);
        tags.remove(CONTINUED_AFTER);
        tags.set_if_given(CONTINUED_AFTER, self.tags.continues_after().unwrap_or_default());
        tags.remove(Tags::CONTINUED_AT);
        game.set_tags(tags);
        Some(game)
    }

    pub fn goes_on_in(&self, other: &Self) -> bool {
        other.tags.continues_after().is_some()
            && self
                .tags
                .get(Tags::CONTINUED_AT)
                .is_some_and(|fen| Some(fen) == other.tags.get("FEN"))
    }
}

impl Tags {
    pub fn is_continued(&self) -> bool {
        self.get(Tags::CONTINUED_AT).is_some()
    }

    /// The illegal move after which this part starts.
    pub fn continues_after(&self) -> Option<&str> {
        self.get(CONTINUED_AFTER)
    }
}
