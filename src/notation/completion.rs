//! The legal moves that a half-typed text could still become.

use shakmaty::{CastlingSide, Chess, Move, Position, Role};

use super::{Origin, Ply, Style, read, write};

/// The move that the text already means comes first, then those that fit its letter case.
pub fn completions(text: &str, position: &Chess) -> Vec<Ply> {
    let mut found = match read(text, position, Origin::MoveBox) {
        Ok(ply) => vec![ply],
        Err(refusal) => refusal.candidates().to_vec(),
    };
    let typed = essentials(text);
    if typed.is_empty() {
        return found;
    }
    let mut legal = position.legal_moves();
    legal.retain(|candidate| candidate.is_capture() || !text.contains(['x', 'X']));
    legal.sort_by_cached_key(|&candidate| write(Ply::Move(candidate), position, Style::Short));
    let starting = |fold: fn(&str) -> String| {
        let typed = fold(&typed);
        let begins = move |spelling: &String| fold(spelling).starts_with(&typed);
        let fitting =
            (legal.iter()).filter(move |&&candidate| spellings(candidate).iter().any(&begins));
        fitting.map(|&candidate| Ply::Move(candidate))
    };
    // A capital B with a small letter after it is the bishop, never the pawn.
    let case_is_meant = text.starts_with('B') && text.contains(|c: char| c.is_ascii_lowercase());
    let folded = starting(str::to_ascii_lowercase).filter(|_| !case_is_meant);
    for ply in starting(str::to_owned).chain(folded) {
        if !found.contains(&ply) {
            found.push(ply);
        }
    }
    found
}

/// The text without the signs that a writer may leave out.
fn essentials(text: &str) -> String {
    text.replace(['x', 'X', '-', '=', '+', '#'], "").replace('0', "O")
}

fn spellings(candidate: Move) -> Vec<String> {
    let Some((from, to)) = Ply::Move(candidate).path() else {
        return Vec::new();
    };
    let promotion = String::from_iter(candidate.promotion().map(Role::upper_char));
    let (letter, file, rank) = (candidate.role().upper_char(), from.file(), from.rank());
    let mut spellings = vec![format!("{from}{to}{promotion}")];
    match (candidate.castling_side(), candidate.role()) {
        (Some(CastlingSide::KingSide), _) => spellings.push("OO".into()),
        (Some(CastlingSide::QueenSide), _) => spellings.push("OOO".into()),
        (None, Role::Pawn) if candidate.is_capture() => {
            spellings.push(format!("{file}{to}{promotion}"));
        }
        (None, Role::Pawn) => spellings.push(format!("{to}{promotion}")),
        (None, _) => spellings.extend([
            format!("{letter}{to}"),
            format!("{letter}{file}{to}"),
            format!("{letter}{rank}{to}"),
            format!("{letter}{from}{to}"),
        ]),
    }
    spellings
}
