//! Cuts PGN into tokens. Every byte that is not white space lands in exactly one of them.
//!
//! It works on bytes, so that a file can be split before its encoding is known.

pub mod braces;
pub mod phrases;
pub mod words;

use std::ops::Range;

use memchr::memchr2;

use self::braces::comment;
use self::words::{
    bracketed_number_length, figure_length, number_length, opens_a_variation, result, space_length,
    starts_a_row, word,
};
use super::tags::tag_pair::tag_length;
use crate::game::GameResult;
use crate::notation::Nag;

const LONGEST_WORD: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Tag,
    Comment,
    UnclosedComment,
    /// From `;`, or from `%` in the first column, to the end of the line.
    LineComment,
    /// What is said about a game without braces: the draw offer `(=)`, a time, an evaluation, or a word such as `Resigns`.
    Aside,
    /// A semicolon between the cells of a table, or between variations in square brackets.
    Separator,
    OpenVariation,
    CloseVariation,
    /// A move number with its dots or brackets, or dots alone.
    Number,
    Nag(Nag),
    Result(GameResult),
    /// A move, or anything else.
    Word,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: Kind,
    pub range: Range<usize>,
}

impl Token {
    pub fn text<'a>(&self, source: &'a str) -> &'a str {
        &source[self.range.clone()]
    }

    /// What a comment says, without the signs that enclose it.
    pub fn comment_text<'a>(&self, source: &'a str) -> Option<&'a str> {
        let Range { start, end } = self.range;
        match self.kind {
            Kind::Comment => Some(&source[start + 1..end - 1]),
            Kind::UnclosedComment => Some(&source[start + 1..end]),
            Kind::LineComment => Some(self.text(source).trim_start_matches([';', '%'])),
            Kind::Aside => Some(self.text(source)),
            _ => None,
        }
    }

    pub fn is_comment(&self) -> bool {
        matches!(self.kind, Kind::Comment | Kind::UnclosedComment | Kind::LineComment | Kind::Aside)
    }
}

#[derive(Clone)]
pub struct Lexer<'a> {
    bytes: &'a [u8],
    at: usize,
    after_tag: bool,
    /// How many variations are open. Outside them, `12)` is a move number.
    depth: usize,
    /// How many of those are in square brackets.
    square_depth: usize,
    /// Whether this line is a row of a table: it starts with a number and a semicolon.
    in_row: bool,
    /// Pending moves have no tags or `%` lines, and in them `?` stands for something illegible.
    pending: bool,
}

pub fn tokens(bytes: &[u8]) -> Lexer<'_> {
    Lexer {
        bytes,
        at: 0,
        after_tag: false,
        depth: 0,
        square_depth: 0,
        in_row: false,
        pending: false,
    }
}

pub fn tokens_from(bytes: &[u8], at: usize) -> Lexer<'_> {
    Lexer { at, ..tokens(bytes) }
}

pub fn pending_tokens(bytes: &[u8]) -> Lexer<'_> {
    Lexer { pending: true, ..tokens(bytes) }
}

impl Lexer<'_> {
    /// Goes on from an offset, as inside a comment that turns out to be none.
    pub fn resume_at(&mut self, at: usize) {
        self.at = at;
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        let mut on_a_fresh_line = self.at == 0;
        loop {
            let rest = &self.bytes[self.at..];
            on_a_fresh_line |= rest.first().is_some_and(is_line_end);
            // E-mail quotes its lines with `>`.
            match space_length(rest)
                .max(usize::from(on_a_fresh_line && !self.pending && rest.starts_with(b">")))
            {
                0 => break,
                length => self.at += length,
            }
        }
        let (before, rest) = self.bytes.split_at(self.at);
        let starts_line =
            before.last().is_none_or(is_line_end) || before.ends_with("\u{feff}".as_bytes());
        self.in_row = if on_a_fresh_line { starts_a_row(rest) } else { self.in_row };
        let first = *rest.first()?;
        // A closing square bracket ends a word only where it closes something.
        let bracket = (self.square_depth > 0)
            .then(|| rest.iter().take(LONGEST_WORD).position(|&byte| byte == b']'))
            .flatten();
        let words = &rest[..bracket.unwrap_or(rest.len())];
        let (kind, length) = match first {
            b'{' => comment(rest),
            b';' if self.in_row || self.square_depth > 0 => (Kind::Separator, 1),
            b']' if self.square_depth > 0 => (Kind::CloseVariation, 1),
            b';' => (Kind::LineComment, line_length(rest)),
            b'%' if starts_line && !self.pending => (Kind::LineComment, line_length(rest)),
            b'(' if rest.starts_with(b"(=)") => (Kind::Aside, 3),
            b'(' | b'[' if let Some(length) = bracketed_number_length(rest) => {
                (Kind::Number, length)
            }
            b'(' => (Kind::OpenVariation, 1),
            b')' => (Kind::CloseVariation, 1),
            b'[' if !self.pending
                && let Some(length) = tag_length(rest, self.after_tag) =>
            {
                (Kind::Tag, length)
            }
            b'[' if opens_a_variation(rest) => (Kind::OpenVariation, 1),
            _ if let Some((game_result, length)) = result(words) => {
                (Kind::Result(game_result), length)
            }
            _ if let Some(length) = figure_length(words) => (Kind::Aside, length),
            _ if let Some(length) = number_length(words, self.depth == 0) => (Kind::Number, length),
            _ => word(words, self.pending),
        };
        match kind {
            Kind::OpenVariation => self.depth += 1,
            Kind::CloseVariation => self.depth = self.depth.saturating_sub(1),
            Kind::Tag => self.depth = 0,
            _ => {}
        }
        self.square_depth = match (first, kind) {
            (b'[', Kind::OpenVariation) => self.square_depth + 1,
            (b']', Kind::CloseVariation) => self.square_depth - 1,
            _ => self.square_depth.min(self.depth),
        };
        let range = self.at..self.at + length;
        self.at = range.end;
        self.after_tag = kind == Kind::Tag;
        Some(Token { kind, range })
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

pub fn line_length(rest: &[u8]) -> usize {
    memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())
}
