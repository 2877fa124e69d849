//! Says why a piece cannot go where it was dragged.

use shakmaty::{Position, Role, Square};

use super::{Refusal, read};
use crate::notation::{Dialect, Situation, side_name};

/// A whole sentence, or `None` if there is no piece or the move is legal.
pub fn why_not(from: Square, to: Square, at: Situation<'_>) -> Option<String> {
    let (position, board) = (at.position, at.position.board());
    let piece = board.piece_at(from)?;
    if piece.color != position.turn() && !position.legal_moves().is_empty() {
        return Some(tr!("It is {side}’s turn.", side = side_name(position.turn())));
    }
    let along_the_back_rank =
        [from, to].iter().all(|square| square.rank() == piece.color.backrank());
    let castles = piece.role == Role::King
        && along_the_back_rank
        && (from.distance(to) == 2 || board.piece_at(to) == Some(piece.color.rook()));
    let sign = if position.them().contains(to) { 'x' } else { '-' };
    let text = match piece.role {
        _ if castles => if to > from { "O-O" } else { "O-O-O" }.into(),
        Role::Pawn => format!("{from}{sign}{to}"),
        role => format!("{}{from}{sign}{to}", role.upper_char()),
    };
    match read(&text, at, Dialect::default()) {
        Err(Refusal::Illegal { reason, .. }) => {
            Some(tr!("That move is not legal: {reason}.", reason))
        }
        _ => None,
    }
}
