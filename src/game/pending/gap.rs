//! A game that goes on behind an unknown move: the positions that it may be in, as the later moves narrow them down.

use std::collections::HashMap;

use shakmaty::{Board, Chess, Move, Position, Square};

use super::own_moves;
use crate::game::{Game, NodeId, Pending, Step, UNKNOWN_MOVE};
use crate::notation::{self, Dialect, Exact, Language, Ply, Situation, Spelling, Wings};

/// A third unknown move in a row leaves more than this open.
const MOST_CANDIDATES: usize = 4_000;

#[derive(Debug)]
pub struct Gap {
    /// Never empty. The first is the one that is shown.
    candidates: Vec<Candidate>,
    dialect: Dialect,
    language: Language,
}

/// The pieces, and those of the unseen ones that could not be put back.
type Shown = (Board, Vec<(Square, Square)>);

#[derive(Clone, Debug)]
struct Candidate {
    /// What the first unknown move was.
    first: Option<Ply>,
    position: Chess,
    wings: Wings,
    /// The pieces that only an unknown move has moved: where each is, and where it was last seen.
    unseen: Vec<(Square, Square)>,
    /// How many unknown moves have captured, promoted or castled, which the shown board could not hide.
    surprises: usize,
}

impl Game {
    /// If the main line ends in pending moves that start with an unknown one, and some game fits them all.
    pub fn gap(&self) -> Option<Gap> {
        let (id, pending) = self.pending_after(self.line_end(NodeId::ROOT))?;
        pending.moves().next().filter(|&first| first == UNKNOWN_MOVE)?;
        let Situation { position, wings } = self[id].situation();
        let start = Candidate {
            first: None,
            position: position.clone(),
            wings,
            unseen: Vec::new(),
            surprises: 0,
        };
        let mut gap = Gap {
            candidates: vec![start],
            dialect: pending.dialect(),
            language: pending.language(),
        };
        for text in pending.moves().filter(|text| !notation::is_afterword(text)) {
            let next = |candidate: &Candidate| {
                Vec::from_iter(
                    gap.readings(text, candidate)
                        .into_iter()
                        .map(|ply| candidate.after(ply, text == UNKNOWN_MOVE)),
                )
            };
            gap.candidates =
                gap.candidates.iter().flat_map(next).take(MOST_CANDIDATES + 1).collect();
            (1..=MOST_CANDIDATES).contains(&gap.candidates.len()).then_some(())?;
        }
        gap.candidates.sort_by_key(|candidate| (candidate.surprises, candidate.shown().1.len()));
        Some(gap)
    }

    /// Adds to the pending moves in which the main line ends.
    pub fn extend_pending(&mut self, more: &Pending) {
        if let Some((id, pending)) = self.pending_after(self.line_end(NodeId::ROOT)) {
            let mut all = pending.clone();
            all.extend(more);
            self.node_mut(id).step = Step::Pending(all);
        }
    }

    /// Deletes the last of those moves, with what follows it.
    pub fn shorten_pending(&mut self) {
        let Some((id, pending)) = self.pending_after(self.line_end(NodeId::ROOT)) else { return };
        let last = own_moves(&pending.items).last().map_or(0, |(index, _)| index);
        match Pending::new(pending.items[..last].to_vec(), pending.language) {
            Some(rest) => {
                self.node_mut(id).step =
                    Step::Pending(rest.with_fixed_sides(pending.has_fixed_sides))
            }
            None => self.delete_from(id),
        }
    }
}

impl Gap {
    /// One of those that are possible. All have the same side to move and the same move number.
    pub fn position(&self) -> &Chess {
        &self.candidates[0].position
    }

    /// With the known moves made, and the unknown ones as far as possible not.
    pub fn pieces(&self) -> Board {
        self.candidates[0].shown().0
    }

    /// Where [`Self::pieces`] has a piece whose square is a guess, since it must have left its old one.
    pub fn guessed_squares(&self) -> Vec<Square> {
        self.candidates[0].shown().1.into_iter().map(|(now, _)| now).collect()
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// The first unknown move, once only one is left that fits.
    pub fn given_away(&self) -> Option<Ply> {
        let first = self.candidates[0].first;
        first.filter(|_| self.candidates.iter().all(|candidate| candidate.first == first))
    }

    pub fn allows(&self, text: &str) -> bool {
        self.candidates.iter().any(|candidate| !self.readings(text, candidate).is_empty())
    }

    /// The moves that may be next, as drags on [`Self::pieces`]. A piece is picked up where it was last seen.
    pub fn drags(&self) -> Vec<Move> {
        let (shown, mut drags) = (self.candidates[0].shown(), HashMap::new());
        for candidate in &self.candidates {
            let all = candidate
                .position
                .legal_moves()
                .into_iter()
                .filter_map(|played| candidate.drag_of(played, &shown));
            drags.extend(all.map(|drag| ((drag.from(), drag.to(), drag.promotion()), drag)));
        }
        let mut drags = Vec::from_iter(drags);
        drags.sort_by_key(|&((from, to, promotion), _)| (from, to, std::cmp::Reverse(promotion)));
        drags.into_iter().map(|(_, drag)| drag).collect()
    }

    /// The text that means the dragged move in the most positions. A longer one could rule out the true one.
    pub fn text_of(&self, drag: Move) -> Option<String> {
        let (shown, mut meant) = (self.candidates[0].shown(), Vec::new());
        for candidate in &self.candidates {
            let legal = candidate.position.legal_moves().into_iter();
            meant.extend(
                legal
                    .filter(|&played| candidate.drag_of(played, &shown) == Some(drag))
                    .map(|played| (candidate, Ply::Move(played))),
            );
        }
        let spelling = Spelling { language: self.language, ..Spelling::default() };
        let mut texts = Vec::from_iter(meant.iter().map(|&(candidate, ply)| {
            notation::write(ply, candidate.situation(), spelling).replace(['+', '#'], "")
        }));
        texts.sort_by_key(|text| (text.len(), text.clone()));
        texts.dedup();
        let fitting = |text: &String| {
            meant
                .iter()
                .filter(|(candidate, ply)| self.readings(text, candidate).contains(ply))
                .count()
        };
        texts.into_iter().rev().max_by_key(fitting)
    }

    fn readings(&self, text: &str, candidate: &Candidate) -> Vec<Ply> {
        if text == UNKNOWN_MOVE {
            return candidate.position.legal_moves().into_iter().map(Ply::Move).collect();
        }
        match Exact::parse(text) {
            Some(exact) => exact.same_move(&candidate.position).into_iter().collect(),
            None => notation::read(text, candidate.situation(), self.dialect)
                .map_or_else(|refusal| refusal.candidates().to_vec(), |ply| vec![ply]),
        }
    }
}

impl Candidate {
    fn situation(&self) -> Situation<'_> {
        Situation { position: &self.position, wings: self.wings }
    }

    fn after(&self, ply: Ply, is_unknown: bool) -> Self {
        let mut next = Self {
            first: self.first.or(Some(ply)),
            position: ply.after(&self.position),
            wings: self.wings.after(ply),
            ..self.clone()
        };
        if let Some(((from, to), played)) = ply.path().zip(ply.as_move()) {
            next.unseen.retain(|&(square, _)| ![from, to, played.to()].contains(&square));
            if is_unknown {
                next.unseen.push((to, self.last_seen(from)));
                next.unseen.extend(
                    played
                        .castling_side()
                        .map(|side| (side.rook_to(self.position.turn()), played.to())),
                );
                next.surprises +=
                    usize::from(played.is_capture() || played.is_promotion() || played.is_castle());
            }
        }
        next
    }

    fn last_seen(&self, square: Square) -> Square {
        self.unseen.iter().find(|&&(now, _)| now == square).map_or(square, |&(_, seen)| seen)
    }

    /// Puts each unseen piece back, unless another stands there now.
    fn shown(&self) -> Shown {
        let (mut board, mut stuck) = (self.position.board().clone(), Vec::new());
        for &(now, seen) in &self.unseen {
            match board.piece_at(now).filter(|_| board.piece_at(seen).is_none()) {
                Some(piece) => {
                    board.discard_piece_at(now);
                    board.set_piece_at(seen, piece);
                }
                None => stuck.push((now, seen)),
            }
        }
        (board, stuck)
    }

    fn drag_of(&self, played: Move, (pieces, stuck): &Shown) -> Option<Move> {
        let ((from, to), piece) =
            (Ply::Move(played).path()?, played.role().of(self.position.turn()));
        let seen = self.last_seen(from);
        let shown = stuck
            .iter()
            .find(|&&(_, old)| old == seen && seen != from)
            .map_or(seen, |&(now, _)| now);
        let from = [shown, from]
            .into_iter()
            .find(|&square| square != to && pieces.piece_at(square) == Some(piece))?;
        Some(Move::Normal {
            role: piece.role,
            from,
            capture: None,
            to,
            promotion: played.promotion(),
        })
    }
}
