//! The cases that notation has a rule for.

use scorebook_chess::notation::Ply;
use shakmaty::san::San;
use shakmaty::{CastlingSide, Chess, Move, Position, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Plain,
    Capture,
    PawnCapture,
    Check,
    OriginByFile,
    OriginByRank,
    OriginByBoth,
    ShortCastling,
    LongCastling,
    EnPassant,
    Promotion,
    Mate,
}

impl Topic {
    pub const ALL: [Self; 12] = [
        Self::Plain,
        Self::Capture,
        Self::PawnCapture,
        Self::Check,
        Self::OriginByFile,
        Self::OriginByRank,
        Self::OriginByBoth,
        Self::ShortCastling,
        Self::LongCastling,
        Self::EnPassant,
        Self::Promotion,
        Self::Mate,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => tr!("Plain moves"),
            Self::Capture => tr!("Captures by a piece"),
            Self::PawnCapture => tr!("Captures by a pawn"),
            Self::Check => tr!("Checks"),
            Self::OriginByFile => tr!("Telling pieces apart by the letter"),
            Self::OriginByRank => tr!("Telling pieces apart by the number"),
            Self::OriginByBoth => tr!("Telling pieces apart by the whole square"),
            Self::ShortCastling => tr!("Castling on the king’s side"),
            Self::LongCastling => tr!("Castling on the queen’s side"),
            Self::EnPassant => tr!("En passant"),
            Self::Promotion => tr!("Promotions"),
            Self::Mate => tr!("Checkmates"),
        }
    }

    /// The rarest that applies.
    pub fn of(played: Move, position: &Chess) -> Self {
        let next = Ply::Move(played).after(position);
        match San::from_move(position, played) {
            _ if next.is_checkmate() => Self::Mate,
            _ if played.is_promotion() => Self::Promotion,
            _ if played.is_en_passant() => Self::EnPassant,
            San::Castle(CastlingSide::KingSide) => Self::ShortCastling,
            San::Castle(CastlingSide::QueenSide) => Self::LongCastling,
            San::Normal { role: Role::Pawn, capture: true, .. } => Self::PawnCapture,
            San::Normal { file: Some(_), rank: Some(_), .. } => Self::OriginByBoth,
            San::Normal { rank: Some(_), .. } => Self::OriginByRank,
            San::Normal { file: Some(_), .. } => Self::OriginByFile,
            _ if next.is_check() => Self::Check,
            _ if played.is_capture() => Self::Capture,
            _ => Self::Plain,
        }
    }
}
