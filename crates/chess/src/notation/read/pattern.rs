//! What a written move says, and the one matcher that finds the legal moves it fits.

use shakmaty::{Bitboard, CastlingSide, Move, Position, Role, Square};

use crate::notation::{Ply, Situation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Null,
    Castle(Option<CastlingSide>),
    Step(Facts),
}

/// The facts that a text states about a move. What it leaves unsaid fits anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facts {
    pub role: Option<Role>,
    pub wing: Option<CastlingSide>,
    pub from: Bitboard,
    pub to: Bitboard,
    pub capture: bool,
    pub victim: Option<Role>,
    pub victim_wing: Option<CastlingSide>,
    pub promotion: Option<Role>,
    /// For `Q ch`, which says nothing else about the target.
    pub must_check: bool,
    pub hints: Hints,
}

/// What only chooses among moves that fit otherwise, so that a wrong hint does no harm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// Descriptive notation writes every capture with an x.
    pub quiet: bool,
    pub en_passant: bool,
    pub check: Option<bool>,
}

impl Default for Facts {
    fn default() -> Self {
        Self {
            role: None,
            wing: None,
            from: Bitboard::FULL,
            to: Bitboard::FULL,
            capture: false,
            victim: None,
            victim_wing: None,
            promotion: None,
            must_check: false,
            hints: Hints::default(),
        }
    }
}

impl Pattern {
    pub fn matches(self, at: Situation<'_>) -> Vec<Ply> {
        let legal = at.position.legal_moves();
        let those = |fits: &dyn Fn(Move) -> bool| -> Vec<Ply> {
            legal.iter().copied().filter(|&candidate| fits(candidate)).map(Ply::Move).collect()
        };
        match self {
            Self::Null if Ply::Null.is_legal(at.position) => vec![Ply::Null],
            Self::Null => Vec::new(),
            Self::Castle(None) => those(&Move::is_castle),
            Self::Castle(side) => those(&|candidate| candidate.castling_side() == side),
            Self::Step(facts) => match those(&|candidate| facts.fit(candidate, at)) {
                plain if plain.is_empty() => those(&|candidate| facts.fit_castling(candidate, at)),
                plain if plain.len() == 1 => plain,
                plain => facts.narrowed(plain, at),
            },
        }
    }
}

impl Facts {
    pub fn fit_mover(self, role: Role, from: Square, at: Situation<'_>) -> bool {
        self.role.is_none_or(|stated| stated == role)
            && self.from.contains(from)
            && self.wing.is_none_or(|wing| at.wings.squares_of(wing).contains(from))
    }

    pub fn fit(self, candidate: Move, at: Situation<'_>) -> bool {
        // `PxP(Q5)` may name the square on which the pawn that is taken en passant stands.
        let on_victim = match candidate {
            Move::EnPassant { from, to } if self.victim.is_some() => {
                self.to.contains(Square::from_coords(to.file(), from.rank()))
            }
            _ => false,
        };
        !candidate.is_castle()
            && (self.to.contains(candidate.to()) || on_victim)
            && candidate.from().is_some_and(|from| self.fit_mover(candidate.role(), from, at))
            && (!self.capture || candidate.is_capture())
            && (self.victim.is_none() || self.victim == candidate.capture())
            && self
                .victim_wing
                .is_none_or(|wing| at.wings.squares_of(wing).contains(candidate.to()))
            && (self.promotion.is_none() || self.promotion == candidate.promotion())
            && (!self.must_check || Ply::Move(candidate).after(at.position).is_check())
    }

    /// The king's own move, or king onto rook as engines write it for Chess960.
    pub fn fit_castling(self, candidate: Move, at: Situation<'_>) -> bool {
        let (Move::Castle { rook, .. }, Some((from, to))) =
            (candidate, Ply::Move(candidate).path())
        else {
            return false;
        };
        let target = self.to.single_square();
        let named = (target == Some(to) && to != from)
            || (target == Some(rook) && !self.from.more_than_one());
        named
            && self.fit_mover(Role::King, from, at)
            && !self.capture
            && self.promotion.is_none()
            && !self.must_check
    }

    fn narrowed(self, mut fitting: Vec<Ply>, at: Situation<'_>) -> Vec<Ply> {
        let mut prefer = |preferred: &dyn Fn(Move) -> bool| {
            // Going by the path keeps a hint from choosing the piece that a pawn promotes to.
            let liked = fitting.iter().filter(|ply| ply.as_move().is_some_and(preferred));
            let paths: Vec<_> = liked.map(|ply| ply.path()).collect();
            fitting.retain(|ply| paths.is_empty() || paths.contains(&ply.path()));
        };
        if self.hints.quiet {
            prefer(&|candidate| !candidate.is_capture());
        }
        if self.hints.en_passant {
            prefer(&Move::is_en_passant);
        }
        if let Some(check) = self.hints.check {
            prefer(&|candidate| Ply::Move(candidate).after(at.position).is_check() == check);
        }
        fitting
    }
}
