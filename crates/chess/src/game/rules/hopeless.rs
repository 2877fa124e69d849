//! Whether a side can no longer mate by any sequence of legal moves, however badly the other plays.

use std::collections::HashSet;

use shakmaty::zobrist::Zobrist64;
use shakmaty::{Bitboard, Chess, Color, EnPassantMode, Position, Role, Square, attacks};

/// The search claims nothing if there are more positions to look at.
const MOST_POSITIONS: usize = 5_000;

/// False also where that cannot be told.
pub fn can_never_mate(side: Color, position: &Chess) -> bool {
    let (mut open, mut seen) = (vec![position.clone()], HashSet::new());
    while let Some(position) = open.pop() {
        if position.has_insufficient_material(side) || is_walled_in(side, &position) {
            continue;
        }
        if seen.len() > MOST_POSITIONS || (position.turn() != side && position.is_checkmate()) {
            return false;
        }
        for next in position
            .legal_moves()
            .into_iter()
            .filter_map(|played| position.clone().play(played).ok())
        {
            if seen.insert(next.zobrist_hash::<Zobrist64>(EnPassantMode::Legal)) {
                open.push(next);
            }
        }
    }
    true
}

/// No pawn can ever move or be taken, and no piece of the side can ever give check.
fn is_walled_in(side: Color, position: &Chess) -> bool {
    let (board, pawns) = (position.board(), position.board().pawns());
    let pawns_of = |side| pawns & board.by_color(side);
    let ahead = pawns_of(Color::White).shift(8) | pawns_of(Color::Black).shift(-8);
    if !ahead.is_subset(pawns) || position.is_check() || position.legal_ep_square().is_some() {
        return false;
    }
    let guarded_by = |side| {
        pawns_of(side)
            .into_iter()
            .fold(Bitboard::EMPTY, |all, pawn| all | attacks::pawn_attacks(side, pawn))
    };
    // All that a piece could attack from anywhere that it can get to, and those places.
    let range_of = |start: Square| {
        let (mut places, mut attacked, mut new) =
            (Bitboard::EMPTY, Bitboard::EMPTY, Bitboard::from(start));
        let Some(piece) = board.piece_at(start) else { return (places, attacked) };
        let barred =
            if piece.role == Role::King { guarded_by(!piece.color) } else { Bitboard::EMPTY };
        while let Some(square) = new.pop_front() {
            places.add(square);
            attacked |= attacks::attacks(square, piece, pawns) & !barred;
            new |= attacked & !pawns & !places;
        }
        (places, attacked)
    };
    let leaves_the_pawns_alone = |owner: Color| {
        let mut pieces = (board.by_color(owner) & !pawns).into_iter().map(range_of);
        guarded_by(!owner).is_disjoint(pawns_of(owner))
            && pieces.all(|(places, attacked)| {
                attacked.is_disjoint(pawns_of(!owner)) && places.is_disjoint(guarded_by(!owner))
            })
    };
    let kings_places = board.king_of(!side).map_or(Bitboard::EMPTY, |king| range_of(king).0);
    let mut checkers = (board.by_color(side) & !pawns & !board.kings()).into_iter();
    Color::ALL.into_iter().all(leaves_the_pawns_alone)
        && checkers.all(|piece| range_of(piece).1.is_disjoint(kings_places))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Arrangement;

    #[test]
    fn only_what_is_certain_is_claimed() {
        for (fen, white, black) in [
            // The queen must be taken.
            ("k7/8/8/8/8/8/6q1/7K w - - 0 1", true, true),
            ("k7/8/8/8/8/8/5q2/7K b - - 0 1", true, false),
            ("8/4k3/8/p1p1p1p1/P1P1P1P1/8/4K3/8 w - - 0 1", true, true),
            ("2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w - - 0 1", true, true),
            // A king gets through, a bishop takes a pawn, or a pawn still has a move.
            ("8/4k3/8/p1p1p3/P1P1P3/8/4K3/8 w - - 0 1", false, false),
            ("8/4k3/8/p1p1p1p1/P1P1P1P1/8/4K3/2B5 w - - 0 1", false, false),
            ("8/4k3/8/p1p1p1p1/P1P1P1P1/8/4K2P/8 w - - 0 1", false, false),
            // Black's own pawn can help to shut the king in.
            ("7k/7p/8/8/8/8/8/KN6 w - - 0 1", false, false),
            ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", false, false),
        ] {
            let position = Arrangement::from_fen(fen).unwrap().position().unwrap();
            assert_eq!(
                [Color::White, Color::Black].map(|side| can_never_mate(side, &position)),
                [white, black],
                "{fen}"
            );
        }
    }
}
