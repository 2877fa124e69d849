//! What a text says about a move, for holding many texts against many positions.

use shakmaty::{Bitboard, Color, Move, Role};

use super::pattern::{Facts, Pattern};
use crate::notation::characters::{figurine_role, normalised};
use crate::notation::styles::suffixes::trimmed;
use crate::notation::{Dialect, Family, Language, Ply, Situation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue(Pattern);

/// One character of a move, or the letters that name a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Piece(Role),
    Other(char),
}

impl Clue {
    #[inline]
    pub fn fits(self, candidate: Move, at: Situation<'_>) -> bool {
        match self.0 {
            Pattern::Null => false,
            Pattern::Castle(side) => {
                candidate.is_castle() && side.is_none_or(|_| candidate.castling_side() == side)
            }
            Pattern::Step(facts) => {
                if candidate.is_castle() {
                    facts.fit_castling(candidate, at)
                } else {
                    facts.role.is_none_or(|role| role == candidate.role())
                        && facts.fit(candidate, at)
                }
            }
        }
    }

    /// As the reader of games matches it.
    pub fn moves(self, at: Situation<'_>) -> Vec<Ply> {
        self.0.matches(at)
    }

    /// The squares that it can mean as the target. For castling that is the rook's.
    pub fn targets(self) -> Bitboard {
        match self.0 {
            Pattern::Step(facts) => facts.to,
            Pattern::Castle(_) | Pattern::Null => Bitboard::BACKRANKS,
        }
    }

    pub fn role(self) -> Option<Role> {
        self.facts().map_or(Some(Role::King), |facts| facts.role)
    }

    pub fn says_capture(self) -> bool {
        self.facts().is_some_and(|facts| facts.capture)
    }

    /// Whether it gives a piece's file or rank, as is done only to tell it from another.
    pub fn tells_pieces_apart(self) -> bool {
        self.facts().is_some_and(|facts| facts.role != Some(Role::Pawn) && facts.from.count() == 8)
    }

    /// Without the capture, where the square alone says enough.
    pub fn without_capture(self) -> Self {
        let needless = |facts: &Facts| !facts.to.more_than_one() && facts.role != Some(Role::Pawn);
        self.facts().filter(needless).map_or(self, |facts| {
            Self(Pattern::Step(Facts { capture: false, victim: None, ..facts }))
        })
    }

    fn facts(self) -> Option<Facts> {
        if let Pattern::Step(facts) = self.0 { Some(facts) } else { None }
    }
}

impl Dialect {
    /// Those that are tried first, and those that count if none of the first fits.
    pub fn clues(self, text: &str, mover: Color) -> [Vec<Clue>; 2] {
        let readings = self.readings(text, mover);
        [readings.first, readings.second].map(|patterns| patterns.into_iter().map(Clue).collect())
    }

    /// For a text in the writer's own letters whose capitals can be trusted.
    pub fn exact_clues(self, text: &str, mover: Color) -> impl Iterator<Item = Clue> {
        self.exact(text, self.language, mover).first.into_iter().map(Clue)
    }

    /// The move proper, and whether a mark for check follows it.
    pub fn signs(self, text: &str) -> (Vec<Sign>, bool) {
        let text = self.in_proper_case(&normalised(text));
        let (mut rest, suffixes) = trimmed(&text);
        let mut signs = Vec::new();
        while let Some(c) = rest.chars().next() {
            let piece = self
                .languages()
                .find_map(|language| language.piece_at(rest))
                .or(figurine_role(c).map(|role| (role, c.len_utf8())));
            let (sign, length) = piece.map_or((Sign::Other(c), c.len_utf8()), |(role, length)| {
                (Sign::Piece(role), length)
            });
            signs.push(sign);
            rest = &rest[length..];
        }
        (signs, suffixes.check)
    }

    /// What signs say as they stand, in algebraic notation or in the writer's own.
    pub fn clue_of(self, signs: &[Sign], mover: Color) -> Option<Clue> {
        let text: String = signs
            .iter()
            .map(|&sign| match sign {
                Sign::Piece(role) => role.upper_char(),
                Sign::Other(c) => c,
            })
            .collect();
        let readings = self.exact(&text, Language::ENGLISH, mover);
        let pattern = readings
            .first
            .first()
            .filter(|_| [Family::Algebraic, self.family].contains(&readings.family));
        pattern.copied().map(Clue)
    }
}
