//! Moves and pieces in words.

use scorebook_text::capitalised;
use shakmaty::{CastlingSide, Chess, Color, Move, Position, Role};

use super::Ply;

/// "Rook takes the pawn on g2, check"
pub fn in_words(ply: Ply, position: &Chess) -> String {
    let (Ply::Move(played), Some((from, to))) = (ply, ply.path()) else {
        return tr!("{side} passes", side = side_name(position.turn()));
    };
    let piece = role_name(played.role());
    let has_a_rival = || {
        position.san_candidates(played.role(), to).iter().any(|rival| rival.from() != Some(from))
    };
    let mut text = match (played, played.castling_side(), played.capture().map(role_name)) {
        (_, Some(CastlingSide::KingSide), _) => tr!("castles kingside").into(),
        (_, Some(CastlingSide::QueenSide), _) => tr!("castles queenside").into(),
        (Move::EnPassant { .. }, ..) => tr!("pawn takes en passant, from {from} to {to}", from, to),
        (.., Some(victim)) if has_a_rival() => {
            tr!("{piece} on {from} takes the {victim} on {to}", piece, from, victim, to)
        }
        (.., Some(victim)) => tr!("{piece} takes the {victim} on {to}", piece, victim, to),
        (.., None) => tr!("{piece} from {from} to {to}", piece, from, to),
    };
    if let Some(officer) = played.promotion().map(role_name) {
        text = tr!("{played} and becomes a {officer}", played = text, officer);
    }
    let next = ply.after(position);
    if next.is_checkmate() {
        text = tr!("{played}, checkmate", played = text);
    } else if next.is_check() {
        text = tr!("{played}, check", played = text);
    }
    capitalised(&text)
}

/// In English, for the spelled-out placeholders of a message.
pub fn role_name(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pawn",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Rook => "rook",
        Role::Queen => "queen",
        Role::King => "king",
    }
}

/// In English, for tags and for the spelled-out placeholders of a message.
pub fn side_name(side: Color) -> &'static str {
    side.fold_wb("White", "Black")
}

/// A piece's name by itself, in the user's language.
pub fn role_label(role: Role) -> String {
    tr!("{piece}", piece = role_name(role))
}

/// A side's name by itself, in the user's language.
pub fn side_label(side: Color) -> &'static str {
    side.fold_wb(tr!("White"), tr!("Black"))
}

/// As much of a text as a message can quote.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let printable = |c: char| if c.is_control() { ' ' } else { c };
    let mut chars = text.chars().map(printable);
    let mut start: String = chars.by_ref().take(LONGEST).collect();
    start.extend(chars.next().map(|_| '…'));
    start
}

/// "a, b or c"
pub fn listed(names: &[String]) -> String {
    match names {
        [first @ .., last] if !first.is_empty() => {
            tr!("{others} or {last}", others = first.join(", "), last)
        }
        _ => names.concat(),
    }
}
