//! Why pieces cannot stand as they were set up.

use shakmaty::{Bitboard, Color, Role, Setup, Square};

use crate::notation::{role_name, side_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImpossiblePosition {
    #[error("{}", tr!("{side} has no king", side = side_name(*_0)))]
    NoKing(Color),
    #[error("{}", tr!("{side} has more than one king", side = side_name(*_0)))]
    SeveralKings(Color),
    #[error("{}", tr!("the pawn on {name} stands on the first or last rank", name = _0))]
    PawnOnBackRank(Square),
    #[error("{}", tr!("the kings stand next to each other"))]
    KingsTouch,
    #[error("{}", tr!(
        "{opponent} is in check from the {piece} on {square}, but it is {side}’s move",
        opponent = side_name(!*mover), piece = role_name(*role), square, side = side_name(*mover)
    ))]
    WaitingSideInCheck { mover: Color, role: Role, square: Square },
    #[error("{}", tr!("its castling or en passant rights do not fit the pieces"))]
    Rights,
}

impl ImpossiblePosition {
    /// The reason for a set-up that is known to be no position.
    pub(super) fn of(setup: &Setup) -> Self {
        let (board, mover) = (&setup.board, setup.turn);
        for side in [Color::White, Color::Black] {
            match board.by_piece(side.king()).count() {
                0 => return Self::NoKing(side),
                1 => {}
                _ => return Self::SeveralKings(side),
            }
        }
        if let Some(square) = (board.pawns() & Bitboard::BACKRANKS).first() {
            return Self::PawnOnBackRank(square);
        }
        let attacker = board
            .king_of(!mover)
            .and_then(|king| board.attacks_to(king, mover, board.occupied()).first());
        match attacker.and_then(|square| Some((square, board.role_at(square)?))) {
            Some((_, Role::King)) => Self::KingsTouch,
            Some((square, role)) => Self::WaitingSideInCheck { mover, role, square },
            None => Self::Rights,
        }
    }
}
