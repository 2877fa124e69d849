//! A game that goes on behind an unknown move: the positions that it may be in, as the later moves narrow them down.

use std::collections::{HashMap, HashSet};

use shakmaty::san::San;
use shakmaty::{Board, Chess, Move, Position, Role, Square};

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
    /// The pending moves as they read in that one, with `None` for an unknown move.
    moves: Vec<Option<(Ply, Chess, Wings)>>,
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
    /// Which reading it takes of each move that has several.
    choices: Vec<usize>,
}

impl Game {
    /// If the main line ends in pending moves that start with an unknown one, and some game fits them all.
    pub fn gap(&self) -> Option<Gap> {
        self.gap_before(usize::MAX)
    }

    /// The same for the pending moves before the one with this rank.
    pub fn gap_before(&self, rank: usize) -> Option<Gap> {
        let (id, pending) = self.pending_after(self.line_end(NodeId::ROOT))?;
        pending.moves().next().filter(|&first| first == UNKNOWN_MOVE)?;
        let Situation { position, wings } = self[id].situation();
        let start = Candidate {
            first: None,
            position: position.clone(),
            wings,
            unseen: Vec::new(),
            surprises: 0,
            choices: Vec::new(),
        };
        let mut gap = Gap {
            candidates: vec![start.clone()],
            moves: Vec::new(),
            dialect: pending.dialect(),
            language: pending.language(),
        };
        let texts = || pending.moves().take(rank).filter(|text| !notation::is_afterword(text));
        for text in texts() {
            let next = |candidate: &Candidate| {
                let readings = gap.readings(text, candidate);
                Vec::from_iter(readings.iter().enumerate().map(|(choice, &ply)| {
                    let mut next = candidate.after(ply, text == UNKNOWN_MOVE);
                    next.choices.extend((readings.len() > 1).then_some(choice));
                    next
                }))
            };
            gap.candidates =
                gap.candidates.iter().flat_map(next).take(MOST_CANDIDATES + 1).collect();
            (1..=MOST_CANDIDATES).contains(&gap.candidates.len()).then_some(())?;
        }
        gap.candidates.sort_by_key(|candidate| (candidate.surprises, candidate.shown().1.len()));
        let (mut at, mut choices) = (start, gap.candidates[0].choices.clone().into_iter());
        for text in texts() {
            let readings = gap.readings(text, &at);
            let ply = *readings.get(if readings.len() > 1 { choices.next()? } else { 0 })?;
            gap.moves.push((text != UNKNOWN_MOVE).then(|| (ply, at.position.clone(), at.wings)));
            at = at.after(ply, text == UNKNOWN_MOVE);
        }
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

    /// Gives one of those moves another text.
    pub fn rewrite_pending_move(&mut self, rank: usize, text: String) {
        if let Some((id, pending)) = self.pending_after(self.line_end(NodeId::ROOT)) {
            self.node_mut(id).step = Step::Pending(pending.with_move(rank, text));
        }
    }

    /// The pending moves in which the main line ends, if they stand for moves that were played in this game.
    pub fn unplaced_moves(&self) -> Option<(NodeId, &Pending)> {
        let found = self.pending_after(self.line_end(NodeId::ROOT));
        found.filter(|(_, pending)| !pending.holds_only_variations() && !self.tags.is_continued())
    }

    /// Deletes the last pending move of the main line, with what was said about it. Its variations stay.
    pub fn shorten_pending(&mut self) {
        let Some((id, pending)) = self.pending_after(self.line_end(NodeId::ROOT)) else { return };
        match pending.without_its_last_move() {
            Some(rest) => self.node_mut(id).step = Step::Pending(rest),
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

    /// The pending moves as a reader expects them. Their own text leaves open what an unknown move could change,
    /// so it has `Kc1` for castling, and no sign for a capture.
    pub fn spelled(&self, spelling: Spelling) -> Vec<String> {
        let spell = |known: &Option<(Ply, Chess, Wings)>| match known {
            Some((ply, position, wings)) => {
                notation::write(*ply, Situation { position, wings: *wings }, spelling)
            }
            None => UNKNOWN_MOVE.into(),
        };
        self.moves.iter().map(spell).collect()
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

    /// The text that means the dragged move in the most positions, since any other could rule out the true one.
    /// Of several, it is the one that most often means nothing else, and so says which of two pieces was dragged.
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
        let mut seen = HashSet::new();
        texts.retain(|text| seen.insert(text.clone()));
        let fitting = |text: &String| {
            let readings =
                meant.iter().map(|(candidate, ply)| (self.readings(text, candidate), ply));
            let fits = Vec::from_iter(readings.filter(|(all, ply)| all.contains(ply)));
            (fits.len(), fits.iter().filter(|(all, _)| all.len() == 1).count())
        };
        texts.into_iter().rev().max_by_key(fitting)
    }

    fn readings(&self, text: &str, candidate: &Candidate) -> Vec<Ply> {
        if text == UNKNOWN_MOVE {
            return candidate.position.legal_moves().into_iter().map(Ply::Move).collect();
        }
        match Exact::parse(text) {
            Some(exact) => exact.same_move(&candidate.position).into_iter().collect(),
            None => notation::read(text, candidate.situation(), self.dialect).map_or_else(
                |refusal| match refusal.candidates() {
                    [] => candidate
                        .moves_from_where_seen(&self.language.translated(text, Language::ENGLISH)),
                    several => several.to_vec(),
                },
                |ply| vec![ply],
            ),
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

    /// `Rad1` also means the rook that was last seen on the a-file, wherever an unknown move has put it.
    fn moves_from_where_seen(&self, text: &str) -> Vec<Ply> {
        let Ok(San::Normal { role, file, rank, to, .. }) = text.parse() else { return Vec::new() };
        let is_meant = |&(now, seen): &(Square, Square)| {
            let is_named =
                file.is_none_or(|it| it == seen.file()) && rank.is_none_or(|it| it == seen.rank());
            (role != Role::Pawn && is_named).then_some(now)
        };
        let origins = Vec::from_iter(self.unseen.iter().filter_map(is_meant));
        if origins.is_empty() || (file, rank) == (None, None) {
            return Vec::new();
        }
        let legal = self.position.san_candidates(role, to).into_iter();
        legal
            .filter(|it| it.from().is_some_and(|from| origins.contains(&from)))
            .map(Ply::Move)
            .collect()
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

#[cfg(test)]
mod tests {
    use crate::pgn::tests::game;

    #[test]
    fn a_named_origin_does_not_rule_out_that_the_unknown_move_was_by_that_piece() {
        let game =
            game("[FEN \"7k/8/8/8/8/8/8/R4RK1 w - - 0 1\"] { Rest of the score: ? Kh7 Rad1 } *");
        let origins = game.gap().unwrap().candidates.into_iter().filter_map(|it| it.first?.path());
        assert!(origins.map(|(from, to)| format!("{from}{to}")).any(|path| path == "a1b1"));
    }
}
