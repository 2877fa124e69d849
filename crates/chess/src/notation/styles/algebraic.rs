//! Algebraic notation, short and long, and bare coordinates. Letter case counts.

use shakmaty::san::San;
use shakmaty::{Bitboard, Chess, File, Move, Rank, Role};

use super::suffixes::Suffixes;
use crate::notation::characters::{GREEK_FILES, capitalised, figurine, figurine_role};
use crate::notation::read::pattern::{Facts, Hints};
use crate::notation::{Language, Spelling, Style};

/// Finds the piece whose letter starts a text, and the letter's length.
pub type Letters<'a> = &'a dyn Fn(&str) -> Option<(Role, usize)>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    Piece(Role),
    File(File),
    Rank(Rank),
    Takes,
    Dash,
    /// `=`, `/` or a bracket, around the piece that a pawn promotes to.
    Becomes,
}

/// Parses a normalised, trimmed text. It is read from the right, as only the end tells target from origin.
pub fn parse(text: &str, suffixes: Suffixes, letters: Letters<'_>) -> Option<Facts> {
    let text = text.strip_suffix('.').unwrap_or(text);
    if text.matches('(').count() != usize::from(text.ends_with(')'))
        || text.trim_end_matches(')').contains(')')
    {
        return None;
    }
    let mut signs = signs(text.strip_suffix(')').unwrap_or(text), letters)?;
    let mut take =
        |wanted: &dyn Fn(&[Sign]) -> bool| if wanted(&signs) { signs.pop() } else { None };
    let piece = |sign| if let Some(Sign::Piece(role)) = sign { Some(role) } else { None };
    let file = |sign| if let Some(Sign::File(file)) = sign { Some(file) } else { None };
    let rank = |sign| if let Some(Sign::Rank(rank)) = sign { Some(rank) } else { None };

    let mut capture = take(&|s| {
        matches!(
            s,
            [.., Sign::Rank(_) | Sign::Piece(_), Sign::Takes]
                | [Sign::File(_), Sign::File(_), Sign::Takes]
        )
    })
    .is_some();
    let promotion =
        piece(take(&|s| matches!(s, [.., before, Sign::Piece(_)] if *before != Sign::Takes)));
    let announced = take(&|s| promotion.is_some() && matches!(s, [.., Sign::Becomes])).is_some();
    take(&|s| promotion.is_some() && matches!(s, [.., Sign::Dash]));
    capture |= take(&|s| matches!(s, [.., Sign::Rank(_), Sign::Takes])).is_some();
    let to_rank = rank(take(&|s| matches!(s, [.., Sign::File(_), Sign::Rank(_)])));
    let to_file = file(take(&|s| matches!(s, [.., Sign::File(_)])));
    let victim = piece(take(&|s| matches!(s, [.., Sign::Takes, Sign::Piece(_)])));
    capture |= take(&|s| matches!(s, [.., Sign::Takes] | [.., _, Sign::Dash])) == Some(Sign::Takes);
    let from_rank = rank(take(&|s| matches!(s, [.., Sign::Rank(_)])));
    let from_file = file(take(&|s| matches!(s, [.., Sign::File(_)])));
    let role = piece(take(&|s| matches!(s, [Sign::Piece(_)])));
    // The N of `g6 N` marks a novelty.
    let stray_letter = promotion.is_some()
        && !announced
        && to_rank.is_some_and(|rank| ![Rank::First, Rank::Eighth].contains(&rank));
    if !signs.is_empty()
        || (to_file.is_none() && victim.is_none())
        || victim == Some(Role::King)
        || stray_letter
    {
        return None;
    }
    let hints = Hints { en_passant: suffixes.en_passant, ..Hints::default() };
    let (from, to) = (squares(from_file, from_rank), squares(to_file, to_rank));
    let facts = Facts { role, from, to, capture, victim, promotion, hints, ..Facts::default() };
    match (role, from_file, from_rank) {
        (None | Some(Role::Pawn), _, None) => pawn_step(facts, from_file, to_file),
        (None | Some(Role::Pawn), None, Some(_)) => None,
        (None | Some(Role::Pawn), ..) => Some(facts).filter(|_| capture || to_rank.is_some()),
        (Some(_), ..) => {
            Some(facts).filter(|_| promotion.is_none() && (capture || to_rank.is_some()))
        }
    }
}

/// Without a piece letter or a whole origin, the move is a pawn's.
fn pawn_step(facts: Facts, from_file: Option<File>, to_file: Option<File>) -> Option<Facts> {
    let facts = Facts { role: Some(Role::Pawn), ..facts };
    match (from_file, to_file) {
        (Some(from), Some(to)) => {
            (from.distance(to) == 1).then_some(Facts { capture: true, ..facts })
        }
        _ if facts.capture => Some(facts),
        (_, to) => Some(Facts { from: Bitboard::from_file(to?), ..facts })
            .filter(|_| !facts.to.more_than_one()),
    }
}

fn squares(file: Option<File>, rank: Option<Rank>) -> Bitboard {
    file.map_or(Bitboard::FULL, Bitboard::from_file)
        & rank.map_or(Bitboard::FULL, Bitboard::from_rank)
}

fn signs(mut text: &str, letters: Letters<'_>) -> Option<Vec<Sign>> {
    const MOST_SIGNS: usize = 12;
    let mut signs = Vec::with_capacity(MOST_SIGNS);
    while let Some(c) = text.chars().next() {
        let simple = match c {
            _ if signs.len() == MOST_SIGNS => return None,
            _ if text.len() == c.len_utf8()
                && c.is_lowercase()
                && c != 'x'
                && ends_in_promotion_square(&signs) =>
            {
                Some(Sign::Piece(small_promotion_letter(c, &signs, letters)?))
            }
            'x' | 'X' | ':' => Some(Sign::Takes),
            '-' => Some(Sign::Dash),
            '=' | '/' | '(' => Some(Sign::Becomes),
            _ => (File::from_char(c).map(Sign::File))
                .or(Rank::from_char(c).map(Sign::Rank))
                .or(figurine_role(c).map(Sign::Piece)),
        };
        let (sign, length) = match simple {
            Some(sign) => (sign, c.len_utf8()),
            None => letters(text).map(|(role, length)| (Sign::Piece(role), length))?,
        };
        signs.push(sign);
        text = &text[length..];
    }
    Some(signs)
}

fn ends_in_promotion_square(signs: &[Sign]) -> bool {
    matches!(
        signs,
        [.., Sign::Becomes] | [.., Sign::File(_), Sign::Rank(Rank::First | Rank::Eighth)]
    )
}

/// Engines write `e7e8q` with English letters, whatever the user's language.
fn small_promotion_letter(letter: char, before: &[Sign], letters: Letters<'_>) -> Option<Role> {
    let is_uci = matches!(before, [Sign::File(_), Sign::Rank(_), Sign::File(_), Sign::Rank(_)]);
    let english =
        Role::from_char(letter).filter(|role| is_uci && !matches!(role, Role::Pawn | Role::King));
    english.or_else(|| Some(letters(&capitalised(&letter.to_string()))?.0))
}

/// A move other than castling, without its check sign.
pub fn spelled(played: Move, position: &Chess, spelling: Spelling) -> String {
    let Spelling { style, language, habits } = spelling;
    let language = if style == Style::Figurine { Language::ENGLISH } else { language };
    let letter = |role| match style {
        Style::Figurine => figurine(role).to_string(),
        _ => language.letter(role).into(),
    };
    let file_name = |file: File| {
        if language.has_greek_files() { GREEK_FILES[file.to_usize()] } else { file.char() }
    };
    let (from_file, from_rank) = match (style, San::from_move(position, played)) {
        (Style::Long, _) => played.from().map(|from| from.coords()).unzip(),
        (_, San::Normal { file, rank, .. }) => (file, rank),
        _ => (None, None),
    };
    let mut text = if played.role() == Role::Pawn { String::new() } else { letter(played.role()) };
    text.extend(from_file.map(file_name));
    text.extend(from_rank.map(Rank::char));
    text.extend(if played.is_capture() {
        Some('x')
    } else {
        (style == Style::Long).then_some('-')
    });
    text.extend([file_name(played.to().file()), played.to().rank().char()]);
    if let Some(role) = played.promotion() {
        text.extend(habits.equals_sign.then_some('='));
        text += &letter(role);
    }
    text
}
