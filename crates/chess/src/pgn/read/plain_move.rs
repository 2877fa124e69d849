//! Finds the commonest moves without listing the legal ones, which is most of the time of a check.

use shakmaty::san::San;
use shakmaty::{Bitboard, Chess, Move, Position, Rank, Role, attacks};

/// The move, if exactly one piece can make it. `None` leaves the question to shakmaty:
/// castling, promotion, en passant, a pinned rival, and all that is not legal.
pub fn plain_move(san: San, position: &Chess) -> Option<Move> {
    let San::Normal { role, file, rank, capture, to, promotion: None } = san else { return None };
    let (board, side) = (position.board(), position.turn());
    let (occupied, enemies) = (board.occupied(), position.them());
    if occupied.contains(to) != capture || position.us().contains(to) {
        return None;
    }
    let reach = match role {
        Role::Pawn if Bitboard::BACKRANKS.contains(to) || file.is_some() != capture => return None,
        Role::Pawn if capture => attacks::pawn_attacks(!side, to),
        Role::Pawn => {
            let behind = to.offset(side.fold_wb(-8, 8))?;
            let is_double =
                to.rank() == side.relative_rank(Rank::Fourth) && !occupied.contains(behind);
            Bitboard::from(if is_double { behind.offset(side.fold_wb(-8, 8))? } else { behind })
        }
        _ => attacks::attacks(to, role.of(side), occupied),
    };
    let named =
        file.map_or(Bitboard::FULL, Bitboard::from) & rank.map_or(Bitboard::FULL, Bitboard::from);
    let from = (reach & named & position.our(role)).single_square()?;
    let king = if role == Role::King { to } else { board.king_of(side)? };
    let checkers = board.attacks_to(king, !side, occupied.without(from).with(to));
    let is_legal = (checkers & enemies).without(to).is_empty();
    is_legal.then(|| Move::Normal { role, from, capture: board.role_at(to), to, promotion: None })
}

#[cfg(test)]
mod tests {
    use shakmaty::{File, Square};

    use super::*;

    #[test]
    fn it_agrees_with_shakmaty_on_every_text_in_random_games() {
        let (mut dice, mut found) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..12 {
            let mut position = Chess::new();
            for _ in 0..120 {
                let (file, rank) = (dice.choice(File::ALL), dice.choice(Rank::ALL));
                for (role, to) in
                    Role::ALL.into_iter().flat_map(|role| Square::ALL.map(|to| (role, to)))
                {
                    for (file, rank) in [(None, None), (file, None), (None, rank)] {
                        let capture =
                            position.board().occupied().contains(to) != (dice.u8(..8) == 0);
                        let san = San::Normal { role, file, rank, capture, to, promotion: None };
                        if let Some(played) = plain_move(san, &position) {
                            assert_eq!(san.to_move(&position), Ok(played));
                            found += 1;
                        }
                    }
                }
                let Some(next) = dice.choice(position.legal_moves()) else { break };
                position.play_unchecked(next);
            }
        }
        assert!(found > 10_000);
    }
}
