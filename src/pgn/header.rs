//! Reads the tags at the head of a game.

use std::collections::HashSet;

use super::lexer::{Kind, Token, tokens};
use super::remark::Remarks;
use super::tag_pair::name_and_value;
use crate::game::{Comment, Tags};
use crate::notation::excerpt;

#[derive(Default)]
pub struct Header {
    pub tags: Tags,
    /// Comments above and among the tags, and the values that found no place in them.
    pub comment: Comment,
    pub fen_offset: usize,
    pub moves_offset: usize,
}

pub fn read_header(text: &str, remarks: &mut Remarks) -> Header {
    let in_header = |token: &Token| token.kind == Kind::Tag || token.is_comment();
    let mut head: Vec<Token> = tokens(text.as_bytes()).take_while(in_header).collect();
    while head.pop_if(|token| token.is_comment()).is_some() {}
    let mut header = Header::default();
    let mut seen = HashSet::new();
    for token in head {
        header.moves_offset = token.range.end;
        if let Some(comment) = token.comment_text(text) {
            if token.kind == Kind::UnclosedComment {
                remarks.problem(token.range.start, super::forgiving::UNCLOSED_COMMENT);
            }
            header.comment.append(&Comment::new(comment));
            continue;
        }
        let (name, value) = name_and_value(token.text(text));
        if name == "FEN" {
            header.fen_offset = token.range.start;
        }
        if seen.insert(name) {
            header.tags.set(name, &value);
        } else if header.tags.raw(name) != Some(&value) {
            let message = format!("the second {} tag is kept as a comment", excerpt(name));
            remarks.note(token.range.start, message);
            header.comment.append(&Comment::new(&format!("{name}: {value}")));
        }
    }
    header
}
