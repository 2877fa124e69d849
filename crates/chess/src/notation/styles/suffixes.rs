//! What every style writes alike: the words and signs after a move, castling and the null move.

use shakmaty::CastlingSide;

use crate::notation::read::pattern::Pattern;

const CHECK: &[&str] =
    &["checkmate", "check", "mates", "mate", "matt", "mat", "ch.", "ch", "+", "#"];
/// These come before a word for check.
const KIND_OF_CHECK: &[&str] = &["double", "dbl.", "dbl", "disc.", "disc", "dis.", "dis"];
const EN_PASSANT: &[&str] =
    &["(e.p.)", "(ep)", "enpassant", "e.p.", "e.p", "ep.", "ep", "i.p.", "a.p."];

/// What the end of a move's text says about it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Suffixes {
    pub check: bool,
    pub en_passant: bool,
}

/// Parts the move proper from what follows it. The text must be normalised.
pub fn trimmed(mut text: &str) -> (&str, Suffixes) {
    let mut found = Suffixes::default();
    loop {
        if strip_one(&mut text, CHECK) {
            found.check = true;
            strip_one(&mut text, KIND_OF_CHECK);
        } else if strip_one(&mut text, EN_PASSANT) {
            found.en_passant = true;
        } else {
            return (text, found);
        }
    }
}

fn strip_one(text: &mut &str, endings: &[&str]) -> bool {
    // Most moves end in a rank.
    if text.ends_with(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let without = |ending: &&str| {
        let (rest, end) = text.split_at_checked(text.len().checked_sub(ending.len())?)?;
        end.eq_ignore_ascii_case(ending).then_some(rest)
    };
    endings.iter().find_map(without).map(|rest| *text = rest).is_some()
}

/// Words that only remark on the move before them, as in `exd6 e.p.` or `Qh4 mate`.
pub fn afterwords() -> impl Iterator<Item = &'static str> {
    [CHECK, KIND_OF_CHECK, EN_PASSANT, &["e.", "p.", "en", "passant"]]
        .into_iter()
        .flatten()
        .copied()
}

pub fn is_afterword(word: &str) -> bool {
    afterwords().any(|afterword| afterword.eq_ignore_ascii_case(word)) || trimmed(word).0.is_empty()
}

/// Castling and the null move, from a trimmed text.
pub fn special_move(text: &str) -> Option<Pattern> {
    if matches!(text, "--" | "Z0" | "0000") {
        return Some(Pattern::Null);
    }
    // Latin, Cyrillic and Greek.
    let is_ring = |c| matches!(c, '0' | 'O' | 'o' | 'О' | 'о' | 'Ο' | 'ο');
    let side = if text.starts_with(is_ring)
        && text.ends_with(is_ring)
        && text.chars().all(|c| is_ring(c) || c == '-')
    {
        match text.matches(is_ring).count() {
            2 => Some(CastlingSide::KingSide),
            3 => Some(CastlingSide::QueenSide),
            _ => return None,
        }
    } else {
        let (_, side) =
            text.split_at_checked(6).filter(|(word, _)| word.eq_ignore_ascii_case("castle"))?;
        let side = side.to_ascii_lowercase().replace(['.', '(', ')', '-', '\'', '’'], "");
        match side.strip_prefix('s').filter(|_| side != "short").unwrap_or(&side) {
            "" => None,
            "k" | "kr" | "kside" | "kingside" | "kingsside" | "short" => {
                Some(CastlingSide::KingSide)
            }
            "q" | "qr" | "qside" | "queenside" | "queensside" | "long" => {
                Some(CastlingSide::QueenSide)
            }
            _ => return None,
        }
    };
    Some(Pattern::Castle(side))
}
