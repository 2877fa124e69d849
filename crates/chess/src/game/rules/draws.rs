//! Repetitions, the count of fifty moves, and the positions that end a game (FIDE Laws 5.2, 9.2, 9.3, 9.6).

use shakmaty::{Chess, Position};

use crate::game::{Game, GameResult, NodeId};
use crate::notation::Ply;
use crate::notation::{Situation, Spelling, numbered, side_name};

const CLAIM_HALFMOVES: u32 = 100;
pub const AUTOMATIC_HALFMOVES: u32 = 150;

/// What ends a game without anyone's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Checkmate,
    Stalemate,
    NoMatingMaterial,
    Fivefold,
    SeventyFiveMoves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Repetition,
    FiftyMoves,
}

/// A draw that the player to move can claim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub ground: Ground,
    /// The move to write down and announce, unless the claim holds already.
    pub by: Option<Ply>,
    /// The moves after which the position stood, or the last capture or pawn move.
    pub proof: Vec<NodeId>,
}

impl Ending {
    /// In English, for the spelled-out placeholder of a message.
    pub fn name(self) -> &'static str {
        match self {
            Self::Checkmate => "checkmate",
            Self::Stalemate => "stalemate",
            Self::NoMatingMaterial => "insufficient material",
            Self::Fivefold => "fivefold repetition",
            Self::SeventyFiveMoves => "75 moves without a capture or pawn move",
        }
    }
}

impl Claim {
    /// A sentence without its full stop.
    pub fn in_words(&self, at: Situation<'_>, spelling: Spelling) -> String {
        let (side, ground) = (side_name(at.position.turn()), self.ground.name());
        match self.by.map(|ply| numbered(ply, at, spelling)) {
            Some(played) => {
                tr!("{side} can claim a draw by {ground} with {played}", side, ground, played)
            }
            None => tr!("{side} can claim a draw by {ground}", side, ground),
        }
    }
}

impl Ground {
    /// In English, for the spelled-out placeholder of a message.
    pub fn name(self) -> &'static str {
        match self {
            Self::Repetition => "threefold repetition",
            Self::FiftyMoves => "the fifty-move rule",
        }
    }
}

/// An en passant square counts only if the capture is legal, and a right to castle until it is lost.
fn is_same_position(one: &Chess, other: &Chess) -> bool {
    crate::game::looks_the_same(one, other)
        && one.castles().castling_rights() == other.castles().castling_rights()
        && one.legal_ep_square() == other.legal_ep_square()
}

impl Game {
    pub fn ending_at(&self, id: NodeId) -> Option<Ending> {
        let position = &self[id].position;
        match (position.legal_moves().is_empty(), position.is_check()) {
            (true, true) => Some(Ending::Checkmate),
            (true, false) => Some(Ending::Stalemate),
            (false, _) => self.automatic_draw_at(id),
        }
    }

    /// The result that the last position of the main line dictates.
    pub(in crate::game) fn automatic_result(&self) -> Option<GameResult> {
        let end = self.line_end(NodeId::ROOT);
        self.ending_at(end)
            .map(|_| GameResult::forced_in(&self[end].position).unwrap_or(GameResult::Draw))
    }

    /// The first move of the main line after which the game was drawn, if more moves follow.
    pub fn play_after_a_draw(&self) -> Option<(NodeId, Ending)> {
        let goes_on = |&id: &NodeId| self.continuations(id).next().is_some();
        let mut line = self.line_after(NodeId::ROOT).take_while(goes_on);
        line.find_map(|id| Some((id, self.automatic_draw_at(id)?)))
    }

    /// Each node, up to this one, after which its position stood.
    pub fn occurrences(&self, id: NodeId) -> Vec<NodeId> {
        self.occurrences_of(&self[id].position, id)
    }

    /// The same, and also those further on in the line.
    pub fn occurrences_in_the_line(&self, id: NodeId) -> Vec<NodeId> {
        let ahead = self.line_after(id).take_while(|&later| self.keeps_history(later));
        self.occurrences_of(&self[id].position, ahead.last().unwrap_or(id))
    }

    pub fn claim_at(&self, id: NodeId) -> Option<Claim> {
        let position = &self[id].position;
        if self.ending_at(id).is_some() {
            return None;
        }
        let quiet = position.legal_moves().into_iter().filter(|played| !played.is_zeroing());
        let quiet: Vec<Ply> = quiet.map(Ply::Move).collect();
        let repeats = |by: Option<Ply>| {
            let proof = match by {
                Some(ply) => self.occurrences_of(&ply.after(position), id),
                None => self.occurrences(id),
            };
            let times = proof.len() + usize::from(by.is_some());
            (times >= 3).then_some(Claim { ground: Ground::Repetition, by, proof })
        };
        let fifty = |by: Option<Ply>| {
            let reached =
                position.halfmoves().saturating_add(by.is_some().into()) >= CLAIM_HALFMOVES;
            let mates = || by.is_some_and(|ply| ply.after(position).is_checkmate());
            (reached && !mates()).then(|| {
                let last = self.ancestry(id).nth(position.halfmoves() as usize);
                Claim { ground: Ground::FiftyMoves, by, proof: Vec::from_iter(last) }
            })
        };
        let mut ways = [None].into_iter().chain(quiet.into_iter().map(Some));
        ways.find_map(|by| repeats(by).or_else(|| fifty(by)))
    }

    fn automatic_draw_at(&self, id: NodeId) -> Option<Ending> {
        /// A position takes four half-moves to come back.
        const QUICKEST_FIVEFOLD: u32 = 16;
        let position = &self[id].position;
        match position.halfmoves() {
            _ if position.is_insufficient_material() => Some(Ending::NoMatingMaterial),
            QUICKEST_FIVEFOLD.. if self.occurrences(id).len() >= 5 => Some(Ending::Fivefold),
            AUTOMATIC_HALFMOVES.. => Some(Ending::SeventyFiveMoves),
            _ => None,
        }
    }

    /// Earliest first.
    fn occurrences_of(&self, position: &Chess, up_to: NodeId) -> Vec<NodeId> {
        let earlier = |&id: &NodeId| self[id].parent.filter(|_| self.keeps_history(id));
        let stretch = std::iter::successors(Some(up_to), earlier);
        let mut found: Vec<NodeId> =
            stretch.filter(|&id| is_same_position(&self[id].position, position)).collect();
        found.reverse();
        found
    }

    /// Nothing before a capture or pawn move can come again, and a pass is no move of a game.
    fn keeps_history(&self, id: NodeId) -> bool {
        self[id].ply().and_then(Ply::as_move).is_some_and(|played| !played.is_zeroing())
    }
}
