//! Finds where each game of a file starts and ends, without playing a move.

use std::iter::{self, Peekable};
use std::ops::Range;

use super::lexer::{Kind, Lexer, Token, tokens};
use super::remark::count_line_ends;
use super::tag_pair::tag_name_range;

/// Where a game lies in its file. Only white space and `%` lines lie between games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Extent {
    pub range: Range<usize>,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The bytes before it on that line.
    pub indent: usize,
}

pub fn split(bytes: &[u8]) -> impl Iterator<Item = Extent> {
    let mut splitter = Splitter { bytes, tokens: tokens(bytes).peekable() };
    let (mut line, mut line_start, mut counted_to) = (1, 0, 0);
    iter::from_fn(move || {
        let range = splitter.next_game()?;
        let passed = &bytes[counted_to..range.start];
        line += count_line_ends(passed);
        if let Some(at) = memchr::memrchr2(b'\n', b'\r', passed) {
            line_start = counted_to + at + 1;
        }
        counted_to = range.start;
        Some(Extent { indent: range.start - line_start, range, line })
    })
}

struct Splitter<'a> {
    bytes: &'a [u8],
    tokens: Peekable<Lexer<'a>>,
}

impl Splitter<'_> {
    fn next_game(&mut self) -> Option<Range<usize>> {
        let bytes = self.bytes;
        let is_escaped = |token: &Token| token.is_comment() && bytes[token.range.start] == b'%';
        while self.tokens.next_if(is_escaped).is_some() {}
        let start = self.tokens.peek()?.range.start;
        let mut end = start;
        let mut names: Vec<&[u8]> = Vec::new();
        let (mut in_moves, mut depth) = (false, 0_usize);
        while let Some(token) = self.tokens.peek().cloned() {
            if token.kind == Kind::Tag {
                let tag = &bytes[token.range.clone()];
                let name = &tag[tag_name_range(tag)];
                if in_moves || starts_another_game(name, &names, &bytes[end..token.range.start]) {
                    break;
                }
                names.push(name);
            }
            self.tokens.next();
            end = token.range.end;
            match token.kind {
                Kind::Result(_) if depth == 0 => {
                    return Some(start..self.take_closing_comments(end));
                }
                Kind::OpenVariation => depth += 1,
                Kind::CloseVariation => depth = depth.saturating_sub(1),
                _ => {}
            }
            in_moves |= token.kind != Kind::Tag && !token.is_comment();
        }
        (in_moves || !names.is_empty()).then_some(start..end)
    }

    /// Comments after a result belong to its game up to a blank line, or if no game follows.
    fn take_closing_comments(&mut self, mut end: usize) -> usize {
        let bytes = self.bytes;
        let last_game = self.tokens.clone().all(|token| token.is_comment());
        while let Some(comment) = self.tokens.next_if(|token| {
            token.is_comment() && (last_game || !has_blank_line(&bytes[end..token.range.start]))
        }) {
            end = comment.range.end;
        }
        end
    }
}

/// Tells a game that has only tags from the tags of the next.
fn starts_another_game(name: &[u8], earlier: &[&[u8]], gap: &[u8]) -> bool {
    let repeated = || earlier.iter().any(|other| other.eq_ignore_ascii_case(name));
    match (name.eq_ignore_ascii_case(b"Event"), has_blank_line(gap)) {
        (true, true) => !earlier.is_empty(),
        (true, false) | (false, true) => repeated(),
        (false, false) => false,
    }
}

fn has_blank_line(gap: &[u8]) -> bool {
    count_line_ends(gap) > 1
}
