//! Parses short algebraic, long algebraic and bare coordinates. Letter case counts.

use shakmaty::{CastlingSide, File, Rank, Role, Square};

use super::pattern::{Facts, Pattern};

pub fn parse(text: &str) -> Option<Pattern> {
    let text = text.trim_end_matches(['+', '#']);
    if matches!(text, "--" | "Z0") {
        return Some(Pattern::Null);
    }
    castling(text).map(Pattern::Castle).or_else(|| step(text).map(Pattern::Step))
}

fn castling(text: &str) -> Option<CastlingSide> {
    match text.replace(['0', 'o'], "O").as_str() {
        "O-O" | "OO" => Some(CastlingSide::KingSide),
        "O-O-O" | "OOO" => Some(CastlingSide::QueenSide),
        _ => None,
    }
}

/// Reads from the right, because only the end tells the target from the origin.
fn step(text: &str) -> Option<Facts> {
    let mut rest = text.strip_suffix("e.p.").unwrap_or(text);
    let promotion = take_last(&mut rest, Role::from_char);
    if promotion.is_some() {
        rest = rest.strip_suffix('=').unwrap_or(rest);
    }
    let to_rank = take_last(&mut rest, Rank::from_char)?;
    let to_file = take_last(&mut rest, File::from_char)?;
    let link = take_last(&mut rest, |c| matches!(c, 'x' | '-').then_some(c));
    let from_rank = take_last(&mut rest, Rank::from_char);
    let from_file = take_last(&mut rest, File::from_char);
    let role = take_last(&mut rest, |c| Role::from_char(c).filter(|_| c.is_ascii_uppercase()));
    let facts = Facts {
        role,
        from_file,
        from_rank,
        to: Square::from_coords(to_file, to_rank),
        capture: link == Some('x'),
        promotion,
    };
    let dangling_hyphen = link == Some('-') && role.is_none() && from_file.is_none();
    if !rest.is_empty() || dangling_hyphen {
        None
    } else if role.is_some_and(|role| role != Role::Pawn) || facts.origin().is_some() {
        Some(facts)
    } else {
        pawn_step(facts)
    }
}

/// Without a piece letter or a whole origin, the move is a pawn's.
fn pawn_step(facts: Facts) -> Option<Facts> {
    let to_file = facts.to.file();
    let from_file = match facts.from_file {
        Some(file) if file.distance(to_file) == 1 => Some(file),
        Some(_) => return None,
        None if facts.capture => None,
        None => Some(to_file),
    };
    facts.from_rank.is_none().then_some(Facts { role: Some(Role::Pawn), from_file, ..facts })
}

fn take_last<T>(text: &mut &str, read: impl Fn(char) -> Option<T>) -> Option<T> {
    let mut chars = text.chars();
    let value = read(chars.next_back()?)?;
    *text = chars.as_str();
    Some(value)
}
