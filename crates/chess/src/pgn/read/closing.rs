//! The result that the moves of a game end in, in figures or in words.

use crate::game::GameResult;
use crate::pgn::script::is_plain_word;
use crate::pgn::{Kind, phrases, tokens};

/// With its offset.
pub fn closing_result(text: &str) -> Option<(GameResult, usize)> {
    let last = tokens(text.as_bytes()).filter(|token| !token.is_comment()).last()?;
    if let Kind::Result(result) = last.kind { Some((result, last.range.start)) } else { None }
}

/// Books end a game with `Black resigns` or `and White wins`.
pub fn result_in_words(text: &str) -> Option<GameResult> {
    let is_a_win = match last_word(text).to_lowercase().as_str() {
        "wins" => true,
        "resigns" | "resigned" => false,
        _ => return None,
    };
    let words = phrases(text).filter(|token| token.kind != Kind::Number);
    let (before, last) = words.fold((None, None), |(_, last), token| (last, Some(token)));
    let is_white =
        match last.filter(|last| last.kind == Kind::Aside)?.text(text).split_whitespace().next()? {
            "White" => true,
            "Black" => false,
            _ => return None,
        };
    // "If he takes, White wins" is about a line that was not played.
    let ends_a_sentence = before.is_some_and(|before| {
        let word = before.text(text);
        before.kind == Kind::Word && is_plain_word(word) && word != "and" && !word.ends_with('.')
    });
    let result = if is_white == is_a_win { GameResult::WhiteWins } else { GameResult::BlackWins };
    (!(is_a_win && ends_a_sentence)).then_some(result)
}

pub fn last_word(text: &str) -> &str {
    let text = text.trim_end_matches(|c: char| c == '.' || c.is_whitespace());
    text.rsplit(char::is_whitespace).next().unwrap_or(text)
}
