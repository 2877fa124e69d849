//! The guide to notation: each rule with a move that shows it.

use scorebook_chess::notation::{self, Dialect, Situation};
use shakmaty::{Chess, Move};

pub struct Rule {
    pub text: &'static str,
    /// From the usual start. The last is the example.
    moves: &'static str,
}

pub const GUIDE: [Rule; 11] = [
    Rule {
        text: tr_later!(
            "A square is a file, a to h from White’s left, and a rank, 1 to 8 from White’s side. A pawn’s move is just its new square."
        ),
        moves: "e4",
    },
    Rule {
        text: tr_later!("Any other move starts with the piece’s letter, as a capital."),
        moves: "e4 e5 Nf3",
    },
    Rule {
        text: tr_later!("A capture has an x before the square."),
        moves: "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6",
    },
    Rule {
        text: tr_later!("A pawn that captures is named by the file that it leaves."),
        moves: "e4 d5 exd5",
    },
    Rule {
        text: tr_later!(
            "If two like pieces can reach the square, add the file that yours comes from."
        ),
        moves: "d4 d5 Nf3 Nf6 Nbd2",
    },
    Rule {
        text: tr_later!("If both stand on one file, add the rank instead."),
        moves: "Nc3 e6 Ne4 d6 Ng5 Bd7 N1f3",
    },
    Rule {
        text: tr_later!("Castling on the king’s side is written O-O."),
        moves: "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O",
    },
    Rule {
        text: tr_later!("On the queen’s side it is O-O-O."),
        moves: "d4 d5 Nc3 Nc6 Bf4 Bf5 Qd2 Qd7 O-O-O",
    },
    Rule {
        text: tr_later!("En passant names the square that the pawn goes to."),
        moves: "e4 e6 e5 d5 exd6",
    },
    Rule {
        text: tr_later!("A promotion ends in the letter of the new piece."),
        moves: "e4 d5 exd5 c6 dxc6 Nf6 cxb7 Nbd7 b8=Q",
    },
    Rule {
        text: tr_later!("Check ends in +, and checkmate in #."),
        moves: "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7",
    },
];

impl Rule {
    /// The position before the example, and its move.
    pub fn example(&self) -> Option<(Chess, Move)> {
        moves_of(self.moves)?.pop()
    }
}

/// Each move from the usual start, with the position before it.
pub(super) fn moves_of(moves: &str) -> Option<Vec<(Chess, Move)>> {
    let mut position = Chess::new();
    let step = |text| {
        let ply = notation::read(text, Situation::of(&position), Dialect::default()).ok()?;
        let after = ply.after(&position);
        Some((std::mem::replace(&mut position, after), ply.as_move()?))
    };
    moves.split(' ').map(step).collect()
}
