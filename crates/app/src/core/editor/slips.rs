//! Plays a move, and tells the correction of a slip from the start of a variation.

use scorebook_chess::game::{ClockTime, Limit, NodeId};
use scorebook_chess::notation::{self, Ply, Spelling};

use super::{Anchor, Editor, StepKind};

/// How many moves one can step back over and still be correcting a slip.
pub(super) const SLIP_MOVES: usize = 2;

/// Moves that were taken for a slip, and the move that replaced them.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    /// The first of the replaced moves.
    pub replaced: Anchor,
    pub replacement: Anchor,
}

impl Editor {
    /// Plays a move at the cursor. If `may_replace`, moves just entered ahead of it count as a slip.
    pub(crate) fn play(
        &mut self,
        ply: Ply,
        clock: Option<ClockTime>,
        may_replace: bool,
        spelling: Spelling,
    ) -> Result<Option<Slip>, Limit> {
        let (game, at) = (self.game().clone(), self.cursor());
        if let Some(existing) = game.child_with(at, ply) {
            self.go_to(existing);
            return Ok(None);
        }
        if !ply.is_legal(self.position()) {
            return Ok(None);
        }
        let mut entered = self.place.just_entered.clone();
        let slip_length = if may_replace { self.slip_length() } else { 0 };
        let replaced =
            entered.split_off(entered.len() - slip_length).first().map(|&id| self.anchor(id));
        let kind = StepKind::Move(notation::numbered(ply, self.situation(), spelling));
        let before = self.snapshot();
        let clock = replaced.as_ref().map_or(clock, |slip| game[slip.node].after.clock());
        self.change(|game, _| {
            let played = match &replaced {
                Some(slip) => game.replace(slip.node, ply),
                None => game.play(at, ply),
            }?;
            if clock.is_some() {
                game.set_clock(played, clock);
            }
            Some(played)
        })?;
        if entered.last() != Some(&at) {
            entered.clear();
        }
        entered.push(self.cursor());
        self.place.just_entered = entered;
        self.history.record(kind, before, self.snapshot());
        Ok(replaced.map(|replaced| Slip { replaced, replacement: self.anchor(self.cursor()) }))
    }

    /// How many of the moves just entered lie ahead of the cursor, with nothing else hanging on them.
    ///
    /// Slips happen at the end of a game that is being recorded. In a puzzle, in a variation or
    /// before a mate, another move is a second line.
    fn slip_length(&self) -> usize {
        let (game, entered) = (self.game(), &self.place.just_entered);
        let end = game.line_end(NodeId::ROOT);
        if game.is_set_up() || entered.last() != Some(&end) || game.ending_at(end).is_some() {
            return 0;
        }
        let mut follower = None;
        for (count, &id) in (1..=SLIP_MOVES).zip(entered.iter().rev()) {
            if game[id].has_remarks() || game[id].children.as_slice() != follower.as_slice() {
                break;
            }
            if game[id].parent == Some(self.cursor()) {
                return count;
            }
            follower = Some(id);
        }
        0
    }
}
