//! Where the pieces stand and whose turn it is, moved by the codes of [`super::lines`].

use serde::{Deserialize, Serialize};
use shakmaty::{Board, Chess, File, Piece, Position, Rank, Role, Square};

use super::lines::{CASTLING, EN_PASSANT, NULL};

/// Less than a position, and much quicker to move in. The occupied squares are compared first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub occupied: u64,
    is_whites_turn: bool,
    pieces: [[u8; 8]; 8],
}

impl Placement {
    pub const USUAL: Self = Self {
        occupied: 0xffff_0000_0000_ffff,
        is_whites_turn: true,
        pieces: [
            [4, 2, 3, 5, 6, 3, 2, 4],
            [1; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [9; 8],
            [12, 10, 11, 13, 14, 11, 10, 12],
        ],
    };

    pub fn of(position: &Chess) -> Self {
        let board: &Board = position.board();
        let on = |file, rank| board.piece_at(Square::from_coords(file, rank)).map_or(0, number_of);
        let pieces = Rank::ALL.map(|rank| File::ALL.map(|file| on(file, rank)));
        Self { occupied: board.occupied().0, is_whites_turn: position.turn().is_white(), pieces }
    }

    /// A bit for each home square that lacks its pawn: a2 to h2, and then a7 to h7.
    pub fn pawns_gone(&self) -> u16 {
        let homes = [1, 6]
            .into_iter()
            .flat_map(|rank| self.pieces[rank].into_iter().zip(Self::USUAL.pieces[rank]));
        homes.enumerate().map(|(bit, (piece, pawn))| u16::from(piece != pawn) << bit).sum()
    }

    /// Two bits that depend on where the pawns stand, for a Bloom filter.
    pub fn pawn_signature(&self) -> u64 {
        let pawns = self.pieces.iter().fold(0, |all: u64, &rank| {
            // The lowest three bits of a pawn are 001.
            let rank = u64::from_le_bytes(rank);
            all << 1 | rank & !(rank >> 1) & !(rank >> 2) & 0x0101_0101_0101_0101
        });
        let hash = (pawns ^ pawns >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        1 << (hash >> 58) | 1 << (hash >> 52 & 63)
    }

    pub fn play(&mut self, code: u16) {
        let [from, to] = [code, code >> 6].map(|bits| Square::new(u32::from(bits & 63)));
        let on_its_rank = |file| Square::from_coords(file, from.rank());
        match code >> 12 {
            NULL => {}
            CASTLING => {
                let (king, rook) = (self.take(from), self.take(to));
                let files = if from < to { (File::G, File::F) } else { (File::C, File::D) };
                self.put(on_its_rank(files.0), king);
                self.put(on_its_rank(files.1), rook);
            }
            kind => {
                let mut piece = self.take(from);
                if kind == EN_PASSANT {
                    self.take(on_its_rank(to.file()));
                } else if kind > 0 {
                    piece += kind as u8 - Role::Pawn as u8;
                }
                self.put(to, piece);
            }
        }
        self.is_whites_turn ^= true;
    }

    fn take(&mut self, square: Square) -> u8 {
        self.occupied &= !(1 << square as u8);
        std::mem::take(&mut self.pieces.as_flattened_mut()[square as usize])
    }

    fn put(&mut self, square: Square, piece: u8) {
        self.occupied |= 1 << square as u8;
        self.pieces.as_flattened_mut()[square as usize] = piece;
    }
}

fn number_of(piece: Piece) -> u8 {
    piece.role as u8 + piece.color.fold_wb(0, 8)
}
