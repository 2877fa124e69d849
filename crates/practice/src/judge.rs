//! Whether a move is written as it should be and, if it is not, what is wrong.

use scorebook_chess::notation::{
    self, Dialect, Family, Habits, Language, Ply, Refusal, Sign, Situation, Spelling, Style,
    could_be_a_move, role_name,
};
use shakmaty::san::San;
use shakmaty::{Move, Position, Role};

/// Figurines and words cannot be typed, so short notation stands in for them.
pub fn typable(spelling: Spelling) -> Spelling {
    if matches!(spelling.style, Style::Figurine | Style::Words) {
        Spelling { style: Style::Short, ..spelling }
    } else {
        spelling
    }
}

/// What to tell the learner about a written move, unless it is written as it should be.
pub fn mistake_in(
    text: &str,
    played: Move,
    at: Situation<'_>,
    spelling: Spelling,
) -> Option<String> {
    let (spelling, ply, text) = (typable(spelling), Ply::Move(played), text.trim());
    let read = |text: &str, language| notation::read(text, at, Dialect::typed(language));
    let reading = read(text, spelling.language);
    // Descriptive notation has many right spellings of one move.
    let is_described = spelling.style == Style::Descriptive
        && could_be_a_move(text) == Some(Family::Descriptive)
        && reading == Ok(ply);
    if is_described || spellings(ply, at, spelling).contains(&text.replace(' ', "")) {
        return None;
    }
    let (piece, letter, to) =
        (role_name(played.role()), spelling.language.letter(played.role()), played.to());
    let from = played.from().unwrap_or(to);
    let (signs, _) = Dialect::typed(spelling.language).signs(text);
    let names_the_square =
        signs.windows(2).any(|pair| pair == [to.file().char(), to.rank().char()].map(Sign::Other));
    let names_the_piece = signs.first().is_some_and(|&first| {
        first == Sign::Piece(played.role())
            || (played.role() == Role::Pawn && matches!(first, Sign::Other('a'..='h')))
    });
    Some(match reading {
        Ok(meant) if meant == ply => flaw(text, played, at, spelling),
        Err(Refusal::NoPromotion { candidates, .. }) if candidates.contains(&ply) => tr!("Right square, but say which piece the pawn becomes.").into(),
        Err(Refusal::Ambiguous { candidates, .. }) if candidates.contains(&ply) => {
            match candidates.len() {
                2 => tr!("Both {piece}s can reach {to}: say which.", piece, to),
                _ => tr!("Several {piece}s can reach {to}: say which.", piece, to),
            }
        }
        _ if read(&text.replace(['x', ':'], ""), spelling.language) == Ok(ply) => tr!("Right move, but nothing is taken, so it has no x.").into(),
        _ if played.is_castle() => tr!("This is castling, which has a sign of its own: O-O on the king’s side, and O-O-O on the queen’s.").into(),
        Err(Refusal::Unreadable { .. }) if !names_the_square => tr!("That is not a move. Write the piece’s letter, then the square that it goes to.").into(),
        _ if names_the_square && !names_the_piece && played.role() == Role::Pawn => tr!("Right square, but it is a pawn, and a pawn has no letter.").into(),
        _ if names_the_square && !names_the_piece => tr!("Right square, but it is a {piece}, which is {letter}.", piece, letter),
        _ if names_the_square && played.is_promotion() => tr!("Right square, but the pawn becomes another piece.").into(),
        _ if names_the_square => tr!("Right square, but it is the {piece} from {from}.", piece, from),
        _ if played.is_en_passant() => tr!("En passant names the square that the pawn goes to, behind the one that it takes.").into(),
        _ if names_the_piece && signs.contains(&Sign::Other(to.rank().char())) => tr!("Right piece, but look at the square again. The files run from White’s left.").into(),
        _ if names_the_piece => tr!("Right piece, but look at the square again. The ranks count from White’s side.").into(),
        _ => tr!("That is another move. Look at the {piece}.", piece),
    })
}

/// The same for the letter of a piece alone.
pub fn mistake_in_letter(text: &str, role: Role, language: Language) -> Option<String> {
    let piece_in = |text: &str| match Dialect::typed(language).signs(text.trim()).0[..] {
        [Sign::Piece(role)] => Some(role),
        _ => None,
    };
    let (text, letter) = (text.trim(), language.letter(role));
    let is_in_capitals = text.starts_with(char::is_uppercase);
    // What looks like the letter counts, such as a Latin C for the Russian bishop.
    let looks_right = text == letter || (!letter.is_ascii() && piece_in(text) == Some(role));
    if looks_right && is_in_capitals {
        None
    } else if text.to_lowercase() == letter.to_lowercase() {
        Some(tr!("That is the right letter, but it is written as a capital.").into())
    } else {
        Some(tr!("That is not its letter. The letters are {letters}.", letters = language.sample()))
    }
}

/// Books differ in their habits, and the rules allow each.
fn spellings(ply: Ply, at: Situation<'_>, spelling: Spelling) -> Vec<String> {
    let habits = (0..8).map(|bits| Habits {
        castling_zeros: bits & 1 != 0,
        equals_sign: bits & 2 != 0,
        en_passant_shown: bits & 4 != 0,
    });
    habits
        .map(|habits| notation::write(ply, at, Spelling { habits, ..spelling }).replace(' ', ""))
        .collect()
}

/// For a text that means the right move.
fn flaw(text: &str, played: Move, at: Situation<'_>, spelling: Spelling) -> String {
    let (ply, language) = (Ply::Move(played), spelling.language);
    let (right, next) = (notation::write(ply, at, spelling), ply.after(at.position));
    let bare = |text: &str| text.trim_end_matches(['+', '#']).to_owned();
    let is_right_but_for = |tidy: &dyn Fn(&str) -> String, spelling| {
        spellings(ply, at, spelling).iter().any(|right| tidy(&bare(right)) == tidy(&bare(text)))
    };
    let origin = |text: &str| {
        let places = Dialect::typed(language).signs(text).0.into_iter().filter_map(|sign| {
            if let Sign::Other(c @ ('a'..='h' | '1'..='8')) = sign { Some(c) } else { None }
        });
        let places = String::from_iter(places);
        places[..places.len().saturating_sub(2)].to_owned()
    };
    let needs_origin = matches!(
        San::from_move(at.position, played),
        San::Normal { file: Some(_), .. } | San::Normal { rank: Some(_), .. }
    );
    match spelling.style {
        Style::Uci | Style::Iccf | Style::Descriptive => {
            tr!("Right move, but this exercise is in this notation: {style}.", style = spelling.style.name())
        }
        _ if is_right_but_for(&str::to_owned, spelling) => {
            match (next.is_checkmate(), next.is_check()) {
                (true, _) => tr!("Right move, but checkmate takes a #.").into(),
                (_, true) => tr!("Right move, but check takes a +.").into(),
                _ => tr!("Right move, but it gives no check.").into(),
            }
        }
        _ if played.is_castle() => tr!("Right move, but castling is written {right}.", right = bare(&right)),
        _ if is_right_but_for(&str::to_lowercase, spelling) => {
            tr!("Right move, but pieces are capitals and squares are small letters.").into()
        }
        _ if language != Language::ENGLISH
            && is_right_but_for(
                &str::to_owned,
                Spelling { language: Language::ENGLISH, ..spelling },
            ) =>
        {
            tr!("Right move, but your piece letters are {letters}.", letters = language.sample())
        }
        _ if played.role() == Role::Pawn && text.starts_with(char::is_uppercase) => {
            tr!("Right move, but a pawn has no letter.").into()
        }
        _ if played.is_capture() && !text.contains('x') => tr!("Right move, but a capture takes an x.").into(),
        _ if !text.contains(played.to().rank().char()) => {
            tr!("Right move, but name the whole square that it goes to.").into()
        }
        Style::Long if origin(text).len() < 2 => {
            tr!("Right move, but long notation also names the square that it comes from.").into()
        }
        Style::Long if !played.is_capture() && !text.contains('-') => {
            tr!("Right move, but long notation has a dash between the squares.").into()
        }
        Style::Short
            if played.role() == Role::Pawn && played.is_capture() && origin(text).len() != 1 =>
        {
            tr!("Right move, but a pawn’s capture starts with its file alone.").into()
        }
        Style::Short if !needs_origin && !origin(text).is_empty() => {
            tr!("Right move, but only one piece of its kind can go there, so leave out where it comes from.").into()
        }
        Style::Short if origin(text) != origin(&right) => {
            tr!("Right move, but tell the pieces apart by the file if you can, else by the rank, and only then by both.")
                .into()
        }
        _ => tr!("Right move, but it is written {right}.", right),
    }
}
