//! Clock times, move times and evaluations that stand between moves without braces.

use crate::game::{ClockTime, Comment};
use crate::notation::is_dash;
use crate::pgn::lexer::{Kind, Token};

/// `2.5s` becomes `[%emt …]` and `+0.2` becomes `[%eval …]`. A clock time gets a colon, and is left
/// for the game to read: only that can tell hours from minutes. Among evaluations, `0.30` is one too.
pub fn aside_as_comment(word: &str, among_evaluations: bool) -> Comment {
    let time = word.replace('.', ":");
    Comment::new(&if let Some(spent) = time_spent(word) {
        format!("[%emt {spent}]")
    } else if ClockTime::is_written(&time) && (word.contains(':') || !among_evaluations) {
        time
    } else if let Some(value) = evaluation(word) {
        format!("[%eval {value}]")
    } else {
        word.into()
    })
}

/// Whether a figure cannot be a time: it has a sign, or is like `0.3` or `0.75`.
pub(super) fn is_an_evaluation(token: &Token, text: &str) -> bool {
    let word = token.text(text);
    token.kind == Kind::Aside
        && evaluation(word).is_some()
        && !ClockTime::is_written(&word.replace('.', ":"))
}

/// Sites list a row's two moves, and then the two times. This gives each move its own.
pub(super) fn share_out(tokens: &mut [Token], text: &str) {
    let class = |token: &Token| {
        let word = token.text(text);
        let is_a_figure = token.kind == Kind::Aside && word.contains(|c: char| c.is_ascii_digit());
        is_a_figure.then(|| (word.ends_with('s'), word.contains(':')))
    };
    for index in 0..tokens.len().saturating_sub(3) {
        if let [white, black, first, second, ..] = &mut tokens[index..]
            && (white.kind, black.kind) == (Kind::Word, Kind::Word)
            && class(first).is_some()
            && class(first) == class(second)
        {
            std::mem::swap(black, first);
        }
    }
}

/// `2.5s` or `1m5s`, as `%emt` writes it.
fn time_spent(word: &str) -> Option<String> {
    let word = word.strip_suffix('s')?;
    let (minutes, seconds) = word.split_once('m').unwrap_or(("0", word));
    let (whole, fraction) = seconds.split_at(seconds.find('.').unwrap_or(seconds.len()));
    let all = u32::from(minutes.parse::<u16>().ok()?) * 60 + u32::from(whole.parse::<u16>().ok()?);
    Some(format!("{}:{:02}:{:02}{fraction}", all / 3600, all / 60 % 60, all % 60))
}

/// `+0.2`, `−1.35` or `-M3`, as `%eval` writes it.
fn evaluation(word: &str) -> Option<String> {
    let (sign, size) =
        word.strip_prefix(is_dash).map_or(("", word.trim_start_matches('+')), |size| ("-", size));
    match size.strip_prefix('M') {
        Some(moves) => moves.parse::<u8>().ok().map(|moves| format!("#{sign}{moves}")),
        None => {
            (size.contains('.') && size.parse::<f32>().is_ok()).then(|| format!("{sign}{size}"))
        }
    }
}
