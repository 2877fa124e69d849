//! A position with the little of its history that notation refers to.

use shakmaty::{Bitboard, Board, CastlingSide, Chess, Color, File, Move, Position, Role, Square};

use super::Ply;

/// Which pieces are the king's and which the queen's, as in `QR-Q1`.
/// A piece whose wing is unknown, such as a promoted one, counts for both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wings {
    kings: Bitboard,
    queens: Bitboard,
}

impl Wings {
    /// From where the pieces stand: of a pair, the one nearer the h-file is the king's.
    pub fn by_placement(board: &Board) -> Self {
        let mut wings = Self { kings: Bitboard::EMPTY, queens: Bitboard::EMPTY };
        for side in Color::ALL {
            let bishops = board.by_piece(side.bishop());
            let kings_colour = side.fold_wb(Bitboard::LIGHT_SQUARES, Bitboard::DARK_SQUARES);
            wings.kings |= bishops & kings_colour;
            wings.queens |= bishops & !kings_colour;
            for pair in [Role::Rook, Role::Knight].map(|role| board.by_piece(role.of(side))) {
                let mut pair = Vec::from_iter(pair);
                pair.sort_by_key(|square| square.file());
                if let [left, right] = pair[..]
                    && left.file() != right.file()
                {
                    wings.queens.add(left);
                    wings.kings.add(right);
                }
            }
        }
        wings
    }

    pub fn after(self, ply: Ply) -> Self {
        let (from, to) = match ply {
            Ply::Move(Move::Castle { king, rook }) => (
                rook,
                Square::from_coords(if rook < king { File::D } else { File::F }, rook.rank()),
            ),
            Ply::Move(Move::Normal { from, to, .. }) => (from, to),
            Ply::Move(_) | Ply::Null => return self,
        };
        let moved = |wing: Bitboard| {
            let rest = wing.without(from).without(to);
            if wing.contains(from) { rest.with(to) } else { rest }
        };
        Self { kings: moved(self.kings), queens: moved(self.queens) }
    }

    /// The squares that may hold a piece of that wing.
    pub(super) fn squares_of(self, wing: CastlingSide) -> Bitboard {
        !if wing.is_king_side() { self.queens } else { self.kings }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Situation<'a> {
    pub position: &'a Chess,
    pub wings: Wings,
}

impl<'a> Situation<'a> {
    /// For a position whose history is not known.
    pub fn of(position: &'a Chess) -> Self {
        Self { position, wings: Wings::by_placement(position.board()) }
    }
}
