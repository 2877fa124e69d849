//! Moves and pieces in plain English.

use shakmaty::{CastlingSide, Chess, Color, Move, Position, Role};

use super::Ply;

/// "Rook takes the pawn on g2, check"
pub fn in_words(ply: Ply, position: &Chess) -> String {
    let (Ply::Move(played), Some((from, to))) = (ply, ply.path()) else {
        return format!("{} passes", side_name(position.turn()));
    };
    let mover = role_name(played.role());
    let mut text = match (played, played.castling_side(), played.capture()) {
        (_, Some(CastlingSide::KingSide), _) => "castles kingside".into(),
        (_, Some(CastlingSide::QueenSide), _) => "castles queenside".into(),
        (Move::EnPassant { .. }, ..) => format!("pawn takes en passant, from {from} to {to}"),
        (.., Some(victim)) => {
            let rivals = position.san_candidates(played.role(), to);
            let which = if rivals.iter().any(|rival| rival.from() != Some(from)) {
                format!(" on {from}")
            } else {
                String::new()
            };
            format!("{mover}{which} takes the {} on {to}", role_name(victim))
        }
        (.., None) => format!("{mover} from {from} to {to}"),
    };
    if let Some(role) = played.promotion() {
        text += &format!(" and becomes a {}", role_name(role));
    }
    let next = ply.after(position);
    if next.is_checkmate() {
        text += ", checkmate";
    } else if next.is_check() {
        text += ", check";
    }
    text[..1].make_ascii_uppercase();
    text
}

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

pub fn side_name(side: Color) -> &'static str {
    side.fold_wb("White", "Black")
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

pub(super) fn count_name(count: usize) -> String {
    match count {
        2 => "two".into(),
        3 => "three".into(),
        _ => count.to_string(),
    }
}

/// "a, b or c"
pub fn listed(names: &[String]) -> String {
    match names {
        [first @ .., last] if !first.is_empty() => format!("{} or {last}", first.join(", ")),
        _ => names.concat(),
    }
}
