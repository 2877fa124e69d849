//! What a written move says, and the one matcher that finds the legal moves it fits.

use shakmaty::{CastlingSide, Chess, File, Move, Position, Rank, Role, Square};

use super::Ply;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Null,
    Castle(CastlingSide),
    Step(Facts),
}

/// The facts that a text states about a move. What it leaves unsaid fits anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facts {
    pub role: Option<Role>,
    pub from_file: Option<File>,
    pub from_rank: Option<Rank>,
    pub to: Square,
    pub capture: bool,
    pub promotion: Option<Role>,
}

impl Pattern {
    pub fn matches(self, position: &Chess) -> Vec<Ply> {
        let legal = position.legal_moves();
        let those = |fits: &dyn Fn(Move) -> bool| -> Vec<Ply> {
            let fitting = legal.iter().copied().filter(|&candidate| fits(candidate));
            fitting.map(Ply::Move).collect()
        };
        match self {
            Self::Null if Ply::Null.is_legal(position) => vec![Ply::Null],
            Self::Null => Vec::new(),
            Self::Castle(side) => those(&|candidate| candidate.castling_side() == Some(side)),
            Self::Step(facts) => {
                let plain = those(&|candidate| facts.fit(candidate));
                if plain.is_empty() {
                    those(&|candidate| facts.fit_castling(candidate))
                } else {
                    plain
                }
            }
        }
    }
}

impl Facts {
    pub fn origin(self) -> Option<Square> {
        Some(Square::from_coords(self.from_file?, self.from_rank?))
    }

    pub fn fit_mover(self, role: Role, from: Square) -> bool {
        self.role.is_none_or(|stated| stated == role)
            && self.from_file.is_none_or(|file| file == from.file())
            && self.from_rank.is_none_or(|rank| rank == from.rank())
    }

    fn fit(self, candidate: Move) -> bool {
        !candidate.is_castle()
            && candidate.to() == self.to
            && (candidate.from()).is_some_and(|from| self.fit_mover(candidate.role(), from))
            && (!self.capture || candidate.is_capture())
            && (self.promotion.is_none() || self.promotion == candidate.promotion())
    }

    /// The king's own move, or king onto rook as engines write it for Chess960.
    fn fit_castling(self, candidate: Move) -> bool {
        let (Move::Castle { rook, .. }, Some((from, to))) =
            (candidate, Ply::Move(candidate).path())
        else {
            return false;
        };
        let named = (self.to == to && to != from) || (self.to == rook && self.origin().is_some());
        named && self.fit_mover(Role::King, from) && !self.capture && self.promotion.is_none()
    }
}
