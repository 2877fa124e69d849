//! Pending moves as one readable comment: `{ Rest of the score: Bb5 a6 Ba4 }`, or
//! `{ Rest of the score (fr): Fb5 a6 Fa4 }` in another language's letters.
//!
//! If the sides of the moves are known, the first has its number: `{ Rest of the score: 3... Nc6-d4 }`.
//!
//! Inside it, `\(` and `\)` stand for braces, `\%` for the percent sign that would make a clock time
//! look like the last move's, and `\\` for a backslash. An ordinary comment that happens to start
//! with the same words is written with a backslash in front.

use shakmaty::{Chess, Position};

use crate::game::{Comment, Pending, Written};
use crate::notation::{Language, Nag};

const INTRO: &str = "Rest of the score";
const ESCAPES: [(char, char); 4] = [('\\', '\\'), ('{', '('), ('}', ')'), ('%', '%')];

/// Pending moves as the user edits them: plain move text.
pub fn pending_to_text(pending: &Pending) -> String {
    let spelled = |item: &Written| match item {
        Written::Move(text) => text.clone(),
        Written::Nag(nag) => format!("${}", nag.0),
        Written::Comment(comment) => format!("{{ {} }}", comment.as_str()),
        Written::OpenVariation => "(".into(),
        Written::CloseVariation => ")".into(),
    };
    Vec::from_iter(pending.items().iter().map(spelled)).join(" ")
}

/// The inverse of [`pending_to_text`]. It goes by spaces alone, so that what is stored
/// comes back the same however much the readers of notation learn.
fn pending_from_stored(text: &str, language: Language) -> Option<Pending> {
    let mut words = text.split(' ').filter(|word| !word.is_empty()).peekable();
    // No pending word looks like this: the lexer takes it for a move number.
    let is_a_number = |word: &&str| {
        word.starts_with(|c| matches!(c, '1'..='9'))
            && word.ends_with('.')
            && word.trim_end_matches('.').bytes().all(|byte| byte.is_ascii_digit())
    };
    let has_fixed_sides = words.next_if(is_a_number).is_some();
    let mut items = Vec::new();
    while let Some(word) = words.next() {
        items.push(
            match (
                word,
                word.strip_prefix('$')
                    .filter(|number| !number.starts_with('+'))
                    .and_then(|number| number.parse().ok()),
            ) {
                (_, Some(number)) => Written::Nag(Nag(number)),
                ("(", _) => Written::OpenVariation,
                (")", _) => Written::CloseVariation,
                ("{", _) => {
                    let inside: Vec<&str> =
                        words.by_ref().take_while(|&word| word != "}").collect();
                    Written::Comment(Comment::new(&inside.join(" ")))
                }
                _ => Written::Move(word.into()),
            },
        );
    }
    Pending::new(items, language).map(|pending| pending.with_fixed_sides(has_fixed_sides))
}

/// What stands between the braces for pending moves.
pub fn stored_pending(pending: &Pending, position: &Chess) -> String {
    let mut stored = match pending.language() {
        Language::ENGLISH => format!("{INTRO}: "),
        language => format!("{INTRO} ({}): ", language.code()),
    };
    if pending.has_fixed_sides() {
        stored += &format!("{}{} ", position.fullmoves(), position.turn().fold_wb(".", "..."));
    }
    for c in pending_to_text(pending).chars() {
        match ESCAPES.iter().find(|&&(plain, _)| plain == c) {
            Some(&(_, code)) => stored.extend(['\\', code]),
            None => stored.push(c),
        }
    }
    stored
}

/// What stands between the braces for an ordinary comment.
pub fn stored_comment(comment: &Comment) -> String {
    let guard = if resembles_pending(comment.as_str()) { "\\" } else { "" };
    format!("{guard}{}", comment.as_str())
}

/// What stood between two braces.
pub enum Braced {
    Comment(Comment),
    Pending(Pending),
}

pub fn braced(stored: &str) -> Braced {
    let comment = Comment::new(stored);
    let text = comment.as_str();
    let pending = after_intro(text)
        .and_then(|(language, rest)| pending_from_stored(&unescaped(rest), language));
    match (pending, text.strip_prefix('\\').filter(|rest| resembles_pending(rest))) {
        (Some(pending), _) => Braced::Pending(pending),
        (None, Some(guarded)) => Braced::Comment(Comment::new(guarded)),
        (None, None) => Braced::Comment(comment),
    }
}

fn after_intro(text: &str) -> Option<(Language, &str)> {
    let (label, rest) = text.strip_prefix(INTRO)?.split_once(':')?;
    match label {
        "" => Some((Language::ENGLISH, rest)),
        _ => Some((Language::from_code(label.strip_prefix(" (")?.strip_suffix(')')?).ok()?, rest)),
    }
}

/// Any code counts, since a later release may know more languages.
fn resembles_pending(text: &str) -> bool {
    let rest = text.trim_start_matches('\\').strip_prefix(INTRO);
    rest.is_some_and(|rest| rest.starts_with(':') || rest.starts_with(" ("))
}

fn unescaped(stored: &str) -> String {
    let mut chars = stored.chars().peekable();
    let mut text = String::with_capacity(stored.len());
    while let Some(c) = chars.next() {
        match ESCAPES.iter().find(|(_, code)| c == '\\' && chars.peek() == Some(code)) {
            Some(&(plain, _)) => {
                chars.next();
                text.push(plain);
            }
            None => text.push(c),
        }
    }
    text
}
