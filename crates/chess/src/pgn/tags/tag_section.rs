//! Reads the tags at the head of a game.

use std::collections::HashSet;

use super::heading::{Heading, heading};
use super::tag_pair::name_and_value;
use crate::game::{Comment, GameResult, Tags, forfeit, uneven_result};
use crate::notation::excerpt;
use crate::pgn::lexer::{Kind, Token, tokens};
use crate::pgn::read::closing::{closing_result, result_in_words};
use crate::pgn::read::remark::Remarks;

/// More than this is no header. The rest is read as comments among the moves.
const MOST_TOKENS: usize = 10_000;

#[derive(Default)]
pub struct TagSection {
    pub tags: Tags,
    /// Comments above and among the tags, and the values that found no place in them.
    pub comment: Comment,
    pub fen_offset: usize,
    pub moves_offset: usize,
    /// Short of the text's end if that is the sign of a forfeit or `1/2-0`, which PGN has no token for.
    pub moves_end: usize,
}

/// The tags of a game's text. The result after the moves fills in for a missing one.
pub fn tags_in(text: &str) -> Tags {
    let mut tags = read_tag_section(text, &mut Remarks::default()).tags;
    if tags.result() == Some(GameResult::Open) {
        let closing = closing_result(text).map(|(result, _)| result);
        tags.set_result(closing.or_else(|| result_in_words(text)).unwrap_or(GameResult::Open));
    }
    tags
}

pub fn read_tag_section(text: &str, remarks: &mut Remarks) -> TagSection {
    if let Some(Heading { tags, comment, length }) = heading(text.as_bytes()) {
        return TagSection {
            tags,
            comment,
            fen_offset: 0,
            moves_offset: length,
            moves_end: text.len(),
        };
    }
    let in_header = |token: &Token| token.kind == Kind::Tag || token.is_comment();
    let mut head: Vec<Token> =
        tokens(text.as_bytes()).take_while(in_header).take(MOST_TOKENS).collect();
    while head.pop_if(|token| token.is_comment()).is_some() {}
    let mut header = TagSection::default();
    let (mut seen, mut result) = (HashSet::new(), String::new());
    for token in head {
        header.moves_offset = token.range.end;
        if let Some(comment) = token.comment_text(text) {
            if token.kind == Kind::UnclosedComment {
                remarks.problem(token.range.start, crate::pgn::script::unclosed_comment());
            }
            header.comment.append(&Comment::new(comment));
            continue;
        }
        let (name, value) = name_and_value(token.text(text));
        if name == "FEN" {
            header.fen_offset = token.range.start;
        }
        if seen.insert(name.clone()) {
            header.tags.set(&name, &value);
            if name == "Result" {
                result = value;
            }
        } else if header.tags.raw(&name) != Some(&value) {
            let message = tr!("the second {name} tag is kept as a comment", name = excerpt(&name));
            remarks.note(token.range.start, message);
            header.comment.append(&Comment::new(&format!("{name}: {value}")));
        }
    }
    header.moves_end = text.len();
    header.take_forfeit(&result, text);
    header.take_uneven_result(text);
    header
}

impl TagSection {
    fn take_uneven_result(&mut self, text: &str) {
        let moves = text[self.moves_offset..self.moves_end].trim_ascii_end();
        let last_word = moves.rsplit(|c: char| c.is_ascii_whitespace()).next().unwrap_or_default();
        let agrees = |&result: &&str| {
            self.tags.get("Result").is_none_or(|tagged| [result, "*"].contains(&tagged))
        };
        if let Some(result) = uneven_result(last_word).filter(agrees) {
            self.tags.set("Result", result);
            self.moves_end = self.moves_offset + moves.len() - last_word.len();
        }
    }

    /// A forfeit becomes a result and a Termination tag.
    fn take_forfeit(&mut self, tagged: &str, text: &str) {
        let moves = text[self.moves_offset..].trim_ascii_end();
        let last_word = moves.rsplit(|c: char| c.is_ascii_whitespace()).next().unwrap_or_default();
        let tagged = Tags::known(tagged).filter(|&result| result != "*");
        let sign = tagged.unwrap_or(
            if moves.trim_start() == last_word && last_word.contains(['+', 'F']) {
                last_word
            } else {
                ""
            },
        );
        let Some(result) = forfeit(sign) else { return };
        let before = &moves[..moves.len() - last_word.len()];
        // Behind a move number, `0-0` is castling.
        let is_numbered = before.trim_end().ends_with(['.', '…']) && last_word == "0-0";
        if forfeit(last_word) == Some(result) && !is_numbered {
            self.moves_end = self.moves_offset + before.len();
        }
        self.tags.set("Result", result);
        match self.tags.get("Termination") {
            _ if result == "0-0" => {}
            Some(reason) if reason.to_lowercase().contains("forfeit") => {}
            Some(reason) => self.tags.set("Termination", &format!("forfeit, {reason}")),
            None => self.tags.set("Termination", "forfeit"),
        }
    }
}
