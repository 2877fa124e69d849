//! A position while it is being set up, and why it may not be one yet.

use std::num::NonZeroU32;

use shakmaty::fen::{Fen, ParseFenError};
use shakmaty::{
    Bitboard, Board, CastlingMode, CastlingSide, Chess, Color, EnPassantMode, File, FromSetup,
    Piece, Position, PositionErrorKinds, Rank, Role, Setup, Square,
};

use super::impossible_position::ImpossiblePosition;
use crate::notation::playable_position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrangement {
    /// Its rights are always ones that the pieces allow.
    setup: Setup,
    pub chess960: bool,
}

impl Arrangement {
    pub const CHESS960_STARTS: u32 = 960;

    pub fn of(position: &Chess) -> Self {
        let setup = position.to_setup(EnPassantMode::Legal);
        Self { setup, chess960: position.castles().mode().is_chess960() }
    }

    pub fn empty() -> Self {
        Self { setup: Setup::empty(), chess960: false }
    }

    pub fn from_fen(text: &str) -> Result<Self, ParseFenError> {
        let setup = text.trim().parse::<Fen>()?.into_setup();
        let is_valid = |mode| playable_position(setup.clone(), mode).is_ok();
        let chess960 = !is_valid(CastlingMode::Standard) && is_valid(CastlingMode::Chess960);
        let mut read = Self { setup, chess960 };
        read.drop_impossible_rights();
        Ok(read)
    }

    /// In Scharnagl's numbering, in which 518 is the usual start.
    pub fn chess960_start(number: u32) -> Option<Self> {
        const KNIGHTS: [[usize; 2]; 10] =
            [[0, 0], [0, 1], [0, 2], [0, 3], [1, 1], [1, 2], [1, 3], [2, 2], [2, 3], [3, 3]];
        let number = number as usize;
        let mut row = [None; 8];
        row[number % 4 * 2 + 1] = Some(Role::Bishop);
        row[number / 4 % 4 * 2] = Some(Role::Bishop);
        let [first, second] = *KNIGHTS.get(number / 96)?;
        let others =
            [(number / 16 % 6, Role::Queen), (first, Role::Knight), (second, Role::Knight)];
        for (skipped, role) in
            others.into_iter().chain([Role::Rook, Role::King, Role::Rook].map(|role| (0, role)))
        {
            *row.iter_mut().filter(|square| square.is_none()).nth(skipped)? = Some(role);
        }
        let mut setup = Setup::initial();
        for (file, role) in File::ALL.into_iter().zip(row) {
            for side in Color::ALL {
                setup
                    .board
                    .set_piece_at(Square::from_coords(file, side.backrank()), role?.of(side));
            }
        }
        setup.castling_rights = setup.board.rooks();
        Some(Self { setup, chess960: true })
    }

    pub fn board(&self) -> &Board {
        &self.setup.board
    }

    pub fn turn(&self) -> Color {
        self.setup.turn
    }

    pub fn move_number(&self) -> u32 {
        self.setup.fullmoves.get()
    }

    pub fn en_passant(&self) -> Option<Square> {
        self.setup.ep_square
    }

    pub fn fen(&self) -> String {
        Fen::try_from_setup(self.setup.clone()).unwrap_or_else(|lossy| lossy.ignore()).to_string()
    }

    pub fn put(&mut self, square: Square, piece: Option<Piece>) {
        self.setup.board.discard_piece_at(square);
        if let Some(piece) = piece {
            self.setup.board.set_piece_at(square, piece);
        }
        self.setup.halfmoves = 0;
        self.drop_impossible_rights();
    }

    pub fn set_turn(&mut self, side: Color) {
        self.setup.turn = side;
        self.drop_impossible_rights();
    }

    pub fn set_move_number(&mut self, number: u32) {
        self.setup.fullmoves = NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN);
    }

    /// As after a move by the side whose turn it is.
    pub fn pass_the_turn(&mut self) {
        self.set_move_number(self.move_number().saturating_add(self.turn().fold_wb(0, 1)));
        self.set_turn(!self.turn());
    }

    pub fn set_en_passant(&mut self, square: Option<Square>) {
        self.setup.ep_square = square;
        self.drop_impossible_rights();
    }

    /// The squares that a pawn may just have skipped, with a pawn beside it to take it.
    pub fn en_passant_squares(&self) -> Vec<Square> {
        let (board, us) = (self.board(), self.turn());
        let at = |file, rank| Square::from_coords(file, us.relative_rank(rank));
        let fits = |&file: &File| {
            let takers = shakmaty::attacks::pawn_attacks(!us, at(file, Rank::Sixth));
            board.piece_at(at(file, Rank::Fifth)) == Some((!us).pawn())
                && [Rank::Sixth, Rank::Seventh]
                    .iter()
                    .all(|&rank| board.piece_at(at(file, rank)).is_none())
                && takers.intersects(board.by_piece(us.pawn()))
        };
        File::ALL.into_iter().filter(fits).map(|file| at(file, Rank::Sixth)).collect()
    }

    /// `None` if the king and a rook do not stand where that castling needs them.
    pub fn may_castle(&self, side: Color, wing: CastlingSide) -> Option<bool> {
        let rooks = self.castling_rooks(side, wing);
        rooks.any().then(|| rooks.intersects(self.setup.castling_rights))
    }

    pub fn set_castling(&mut self, side: Color, wing: CastlingSide, allowed: bool) {
        let rooks = self.castling_rooks(side, wing);
        let outermost = if wing.is_king_side() { rooks.last() } else { rooks.first() };
        self.setup.castling_rights &= !rooks;
        self.setup.castling_rights.extend(outermost.filter(|_| allowed));
    }

    pub fn set_chess960(&mut self, on: bool) {
        self.chess960 = on;
        self.drop_impossible_rights();
    }

    pub fn position(&self) -> Result<Chess, ImpossiblePosition> {
        playable_position(self.setup.clone(), CastlingMode::from_chess960(self.chess960))
            .map_err(|_| ImpossiblePosition::of(&self.setup))
    }

    /// What a composed problem may have, but no game could reach.
    pub fn oddity(&self) -> Option<&'static str> {
        let mode = CastlingMode::from_chess960(self.chess960);
        let kinds = Chess::from_setup(self.setup.clone(), mode).err()?.kinds();
        Some(if kinds.contains(PositionErrorKinds::TOO_MUCH_MATERIAL) {
            tr!("one side has more pieces than promotions could give it")
        } else {
            tr!("no last move could have given this check")
        })
    }

    fn castling_rooks(&self, side: Color, wing: CastlingSide) -> Bitboard {
        let at_home = |king: &Square| {
            king.rank() == side.backrank() && (self.chess960 || king.file() == File::E)
        };
        let Some(king) = self.board().king_of(side).filter(at_home) else { return Bitboard::EMPTY };
        let places = if self.chess960 { Bitboard::FULL } else { Bitboard::CORNERS };
        let rooks = self.board().by_piece(side.rook()) & side.backrank() & places;
        rooks.into_iter().filter(|&rook| (rook > king) == wing.is_king_side()).collect()
    }

    fn drop_impossible_rights(&mut self) {
        let wings =
            Color::ALL.into_iter().flat_map(|side| CastlingSide::ALL.map(|wing| (side, wing)));
        let possible =
            wings.fold(Bitboard::EMPTY, |all, (side, wing)| all | self.castling_rooks(side, wing));
        self.setup.castling_rights &= possible;
        self.setup.ep_square =
            self.setup.ep_square.filter(|square| self.en_passant_squares().contains(square));
    }
}
