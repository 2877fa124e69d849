//! A half-move, which may be a pass.

use shakmaty::{
    CastlingMode, Chess, Color, EnPassantMode, FromSetup, Move, Position, PositionError, Setup,
    Square,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ply {
    Move(Move),
    /// The pass that annotators use to show a threat.
    Null,
}

impl Ply {
    pub fn as_move(self) -> Option<Move> {
        match self {
            Self::Move(played) => Some(played),
            Self::Null => None,
        }
    }

    pub fn is_legal(self, position: &Chess) -> bool {
        match self {
            Self::Move(played) => position.is_legal(played),
            Self::Null => !position.is_check(),
        }
    }

    /// The position after this ply, which must be legal.
    pub fn after(self, position: &Chess) -> Chess {
        let mut next = position.clone();
        match self {
            Self::Move(played) => next.play_unchecked(played),
            Self::Null => next = passed(position).unwrap_or(next),
        }
        next
    }

    /// Where the moving piece starts and lands. In castling that piece is the king.
    pub fn path(self) -> Option<(Square, Square)> {
        let Self::Move(played) = self else {
            return None;
        };
        let from = played.from()?;
        let to = played
            .castling_side()
            .map_or(played.to(), |side| Square::from_coords(side.king_to_file(), from.rank()));
        Some((from, to))
    }
}

/// Accepts what composed problems contain but no game could reach: nine queens, a triple check.
pub fn playable_position(
    setup: Setup,
    mode: CastlingMode,
) -> Result<Chess, Box<PositionError<Chess>>> {
    let position = Chess::from_setup(setup, mode)
        .or_else(PositionError::ignore_too_much_material)
        .or_else(PositionError::ignore_impossible_check)?;
    Ok(position)
}

// `Position::swap_turn` would leave the move counters standing.
fn passed(position: &Chess) -> Option<Chess> {
    let mut setup = position.to_setup(EnPassantMode::Legal);
    if setup.turn == Color::Black {
        setup.fullmoves = setup.fullmoves.saturating_add(1);
    }
    setup.halfmoves = setup.halfmoves.saturating_add(1);
    setup.turn = !setup.turn;
    setup.ep_square = None;
    playable_position(setup, position.castles().mode()).ok()
}

/// How many half-moves come before a position, by its move number.
pub fn plies_before(position: &Chess) -> u64 {
    2 * u64::from(position.fullmoves().get() - 1) + position.turn().fold_wb(0, 1)
}
