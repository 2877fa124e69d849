//! Pending moves as one readable comment: `{ Rest of the score: Bb5 a6 Ba4 }`.
//!
//! Inside it, `\(` and `\)` stand for braces, `\%` for the percent sign that would make a clock time
//! look like the last move's, and `\\` for a backslash. An ordinary comment that happens to start
//! with the same words is written with a backslash in front.

use super::lexer::{Kind, pending_tokens};
use crate::game::{Builder, Comment, Pending, Written};

const INTRO: &str = "Rest of the score:";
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

pub fn pending_from_text(text: &str) -> Option<Pending> {
    Pending::new(pending_tokens(text.as_bytes()).filter_map(|token| match token.kind {
        Kind::Number => None,
        Kind::Nag(nag) => Some(Written::Nag(nag)),
        Kind::OpenVariation => Some(Written::OpenVariation),
        Kind::CloseVariation => Some(Written::CloseVariation),
        _ => Some(match token.comment_text(text) {
            Some(comment) => Written::Comment(Comment::new(comment)),
            None => Written::Move(token.text(text).into()),
        }),
    }))
}

/// What stands between the braces for pending moves.
pub fn stored_pending(pending: &Pending) -> String {
    let mut stored = format!("{INTRO} ");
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

/// Hands what stood between two braces to the builder, as pending moves or as a comment.
pub fn push_comment(builder: &mut Builder, stored: &str) {
    let mut comment = Comment::new(stored);
    let text = comment.as_str();
    if let Some(pending) =
        text.strip_prefix(INTRO).and_then(|rest| pending_from_text(&unescaped(rest)))
    {
        return builder.push_pending(pending);
    }
    if let Some(guarded) = text.strip_prefix('\\').filter(|rest| resembles_pending(rest)) {
        comment = Comment::new(guarded);
    }
    // Only moves and brackets can be at fault.
    builder.push(Written::Comment(comment)).ok();
}

/// The colon is left out to cover `Rest of the score (fr):`, which the format reserves.
fn resembles_pending(text: &str) -> bool {
    let rest = text.trim_start_matches('\\').strip_prefix(INTRO.trim_end_matches(':'));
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
