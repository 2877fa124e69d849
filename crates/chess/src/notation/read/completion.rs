//! The legal moves that a half-typed text could still become.

use shakmaty::{CastlingSide, Move, Position, Role};

use crate::notation::characters::{figurine, figurine_role, normalised};
use crate::notation::styles::{descriptive, numeric};
use crate::notation::{Dialect, Language, Ply, Situation, Spelling, read, write};

/// The move that the text already means comes first, then those that fit its letter case.
pub fn completions(text: &str, at: Situation<'_>, language: Language) -> Vec<Ply> {
    let dialect = Dialect::typed(language);
    let mut found = match read(text, at, dialect) {
        Ok(ply) => vec![ply],
        Err(refusal) => refusal.candidates().to_vec(),
    };
    let text = normalised(text);
    let typed = essentials(&text);
    if typed.is_empty() && !text.starts_with(TAKES) {
        return found;
    }
    let mut legal = at.position.legal_moves();
    legal.retain(|candidate| candidate.is_capture() || !text.contains(TAKES));
    legal.sort_by_cached_key(|&candidate| write(Ply::Move(candidate), at, Spelling::default()));
    let spelled: Vec<(Move, Vec<String>)> =
        legal.iter().map(|&m| (m, spellings(m, at, dialect, &text))).collect();
    // A capital with a small letter after it is meant: `Bxc` is never the pawn.
    let case_is_meant = text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase);
    let folds: &[fn(&str) -> String] =
        if case_is_meant { &[str::to_owned] } else { &[str::to_owned, str::to_lowercase] };
    for fold in folds {
        let typed = fold(&typed);
        for (candidate, spellings) in &spelled {
            let ply = Ply::Move(*candidate);
            if !found.contains(&ply)
                && spellings.iter().any(|spelling| fold(spelling).starts_with(&typed))
            {
                found.push(ply);
            }
        }
    }
    found
}

const TAKES: [char; 3] = ['x', 'X', ':'];

/// The text without the signs that a writer may leave out.
fn essentials(text: &str) -> String {
    let plain = |c| match c {
        _ if TAKES.contains(&c) || "-=/()+#.".contains(c) => None,
        '0' => Some('O'),
        _ => Some(figurine_role(c).map_or(c, figurine)),
    };
    text.chars().filter_map(plain).collect()
}

/// The essentials of each way to write a move that is worth comparing with the text.
fn spellings(candidate: Move, at: Situation<'_>, dialect: Dialect, text: &str) -> Vec<String> {
    let Some((from, to)) = Ply::Move(candidate).path() else {
        return Vec::new();
    };
    let (file, rank) = from.coords();
    let mut all = vec![format!("{from}{to}"), numeric::spelled(from, to, candidate.promotion())];
    if let Some(side) = candidate.castling_side() {
        let names = if side == CastlingSide::KingSide {
            ["OO", "KR", "kingside"]
        } else {
            ["OOO", "QR", "queenside"]
        };
        all.push(names[0].into());
        // A lone c is the start of a pawn's move.
        all.extend(
            names[1..].iter().filter(|_| text.len() > 1).map(|name| format!("Castles{name}")),
        );
        return all;
    }
    for letter in letters(candidate.role(), dialect)
        .filter(|letter| candidate.role() != Role::Pawn || letter == "P")
    {
        all.extend(
            ["".into(), file.to_string(), rank.to_string(), from.to_string()]
                .map(|origin| format!("{letter}{origin}{to}")),
        );
    }
    match (candidate.role(), candidate.is_capture()) {
        (Role::Pawn, true) if text.starts_with(TAKES) => all.push(to.to_string()),
        (Role::Pawn, true) => all.push(format!("{file}{to}")),
        (Role::Pawn, false) => all.push(to.to_string()),
        _ => {}
    }
    let beyond_its_first_letter =
        text.replace("Kt", "N").chars().skip(1).any(|c| "KQRBNP(/".contains(c));
    if beyond_its_first_letter || text.contains('-') {
        // Without its dash, `QR-Q1` would begin like `Q-R4`.
        let start = |text: &str| text.replace("Kt", "N").find(['-', 'x']);
        let same_start =
            |spelling: &&String| start(text).is_none_or(|dash| start(spelling) == Some(dash));
        let described = descriptive::spellings(candidate, at);
        let described = described.iter().filter(same_start).map(|spelling| essentials(spelling));
        all.extend(described.flat_map(|spelling| [spelling.replace('N', "Kt"), spelling]));
    }
    all
}

/// The letters that name a piece in the box: the language's own, and the English ones that do not clash.
fn letters(role: Role, dialect: Dialect) -> impl Iterator<Item = String> {
    let means_it = move |letter: &str| {
        dialect.language.piece_at(letter).is_none_or(|(own, _)| own == role || own == Role::Pawn)
    };
    let all = dialect.languages().flat_map(Language::letters);
    let own = all.filter(move |&(letter, named)| named == role && means_it(letter));
    own.map(|(letter, _)| letter.to_owned()).chain([figurine(role).to_string()])
}
