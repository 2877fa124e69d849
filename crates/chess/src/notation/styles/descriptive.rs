//! English descriptive notation: `P-K4`, `Kt-KB3`, `QR-Q1`, `BPxP`, `R(Q3)-Q7`.
//!
//! Files are named for the pieces that start on them, and ranks count from the mover's side.

use shakmaty::{Bitboard, CastlingSide, Color, File, Move, Position, Rank, Role, Square};

use super::suffixes::Suffixes;
use crate::notation::read::pattern::{Facts, Hints, Pattern};
use crate::notation::{Ply, Situation, Wings};

const FILES: [&str; 8] = ["QR", "QN", "QB", "Q", "K", "KB", "KN", "KR"];

/// A piece as the text names it, be it the mover or the victim.
struct Named {
    role: Role,
    wing: Option<CastlingSide>,
    on: Bitboard,
}

/// Parses a normalised, trimmed text.
pub fn parse(text: &str, suffixes: Suffixes, mover: Color) -> Option<Facts> {
    let hints = Hints {
        quiet: text.contains('-'),
        en_passant: suffixes.en_passant,
        check: suffixes.check.then_some(true),
    };
    if !text.starts_with(['K', 'Q', 'R', 'B', 'N', 'P']) {
        return None;
    }
    let mut text = text.replace('.', "").replace("Kt", "N").replace("KT", "N");
    for square in ["square", "SQUARE", "sq", "Sq", "SQ"] {
        text = text.replace(square, "1");
    }
    if let Some(pawn) = text.strip_suffix("queens").or(text.strip_suffix("QUEENS")) {
        return Some(Facts {
            promotion: Some(Role::Queen),
            ..moved_by(named(pawn, mover)?, hints)
        });
    }
    let Some((subject, object)) = text.split_once(['-', 'x', 'X']) else {
        return Some(Facts { must_check: true, ..moved_by(named(&text, mover)?, hints) })
            .filter(|_| suffixes.check);
    };
    let facts = moved_by(named(subject, mover)?, hints);
    let (object, promotion) =
        if facts.role == Some(Role::Pawn) { without_promotion(object) } else { (object, None) };
    if text[subject.len()..].starts_with('-') {
        let to = squares(object, mover).filter(|_| object.len() > 1)?;
        return Some(Facts { to, promotion, ..facts });
    }
    let Named { role, wing, on } =
        named(object, mover).filter(|victim| victim.role != Role::King)?;
    Some(Facts { to: on, capture: true, victim: Some(role), victim_wing: wing, promotion, ..facts })
}

fn moved_by(Named { role, wing, on }: Named, hints: Hints) -> Facts {
    Facts { role: Some(role), wing, from: on, hints, ..Facts::default() }
}

/// `R8(Q)`, `R8=Q`, `R8/Q` or `R8Q`.
fn without_promotion(object: &str) -> (&str, Option<Role>) {
    let bracketed = object.strip_suffix(')');
    let mut chars = bracketed.unwrap_or(object).chars();
    let role = chars.next_back().filter(char::is_ascii_uppercase).and_then(Role::from_char);
    let rest = match (chars.as_str(), bracketed) {
        (rest, Some(_)) => rest.strip_suffix('('),
        (rest, None) => {
            rest.strip_suffix(['=', '/']).or(Some(rest).filter(|rest| rest.ends_with('8')))
        }
    };
    rest.zip(role).map_or((object, None), |(rest, role)| (rest, Some(role)))
}

/// `R`, `QR`, `KBP`, `R(Q3)`, `N/QB6`, `R(6)` or `R6`.
fn named(text: &str, mover: Color) -> Option<Named> {
    let (name, place) =
        text.split_at(text.find(|c: char| !c.is_ascii_uppercase()).unwrap_or(text.len()));
    let on = match place.strip_prefix('(') {
        Some(place) => squares(place.strip_suffix(')')?, mover)?,
        None if place.is_empty() => Bitboard::FULL,
        None => squares(place.strip_prefix('/')?, mover)?,
    };
    let (qualifier, letter) = name.split_at(name.len().checked_sub(1)?);
    let role = Role::from_char(letter.chars().next()?)?;
    let wing = match (qualifier, role) {
        (_, Role::Pawn) => return Some(Named { role, wing: None, on: on & files(qualifier)? }),
        ("", _) => None,
        ("K", Role::Rook | Role::Knight | Role::Bishop) => Some(CastlingSide::KingSide),
        ("Q", Role::Rook | Role::Knight | Role::Bishop) => Some(CastlingSide::QueenSide),
        _ => return None,
    };
    Some(Named { role, wing, on })
}

/// `KB3` is one square, `B3` two, and `3` a whole rank.
fn squares(text: &str, mover: Color) -> Option<Bitboard> {
    let mut chars = text.chars();
    let rank = mover.relative_rank(Rank::from_char(chars.next_back()?)?);
    Some(files(chars.as_str())? & Bitboard::from_rank(rank))
}

fn files(name: &str) -> Option<Bitboard> {
    let fitting = File::ALL
        .into_iter()
        .zip(FILES)
        .filter(|(_, full)| name.is_empty() || *full == name || full[1..] == *name);
    Some(fitting.fold(Bitboard::EMPTY, |all, (file, _)| all | file)).filter(|all| all.any())
}

/// The shortest spelling that fits no other move, whether or not the reader heeds `ch` and `e.p.`.
pub fn spelled(played: Move, at: Situation<'_>) -> String {
    let fits_only_it = |text: &String| {
        let facts = parse(text, Suffixes::default(), at.position.turn());
        facts.is_some_and(|facts| Pattern::Step(facts).matches(at) == [Ply::Move(played)])
    };
    let mut all = spellings(played, at);
    all.sort_by_key(String::len);
    all.into_iter().find(fits_only_it).unwrap_or_default()
}

/// Every way to write a move other than castling. The last names both squares in full.
pub fn spellings(played: Move, at: Situation<'_>) -> Vec<String> {
    let (mover, to) = (at.position.turn(), played.to());
    let promotion =
        played.promotion().map(|role| format!("({})", role.upper_char())).unwrap_or_default();
    let objects: Vec<String> = match played.capture() {
        Some(victim) => piece_names(victim, to, at).iter().map(|name| format!("x{name}")).collect(),
        None => square_names(to, mover).map(|name| format!("-{name}")).into(),
    };
    let subjects =
        played.from().map(|from| piece_names(played.role(), from, at)).unwrap_or_default();
    let with_each_object = |subject| {
        Vec::from_iter(objects.iter().map(|object| format!("{subject}{object}{promotion}")))
    };
    subjects.iter().flat_map(with_each_object).collect()
}

fn file_names(square: Square) -> [&'static str; 2] {
    let full = FILES[square.file().to_usize()];
    [&full[full.len() - 1..], full]
}

fn square_names(square: Square, mover: Color) -> [String; 2] {
    file_names(square).map(|file| format!("{file}{}", mover.relative_rank(square.rank())))
}

fn piece_names(role: Role, square: Square, at: Situation<'_>) -> Vec<String> {
    let letter = role.upper_char();
    let mut names = vec![letter.to_string()];
    if role == Role::Pawn {
        names.extend(file_names(square).map(|file| format!("{file}P")));
    }
    // Once a pair has crossed over, readers disagree on which is the king's.
    let agreed = [at.wings, Wings::by_placement(at.position.board())];
    for (wing, prefix) in [(CastlingSide::KingSide, 'K'), (CastlingSide::QueenSide, 'Q')] {
        if agreed.iter().all(|wings| !wings.squares_of(wing.other()).contains(square)) {
            names.push(format!("{prefix}{letter}"));
        }
    }
    names
        .extend(square_names(square, at.position.turn()).map(|place| format!("{letter}({place})")));
    names
}

/// "e4: K4 for White, K5 for Black"
pub fn names_of(square: Square) -> String {
    let [white, black] =
        [Color::White, Color::Black].map(|side| square_names(square, side)[1].clone());
    tr!("{square}: {white} for White, {black} for Black", square, white, black)
}
