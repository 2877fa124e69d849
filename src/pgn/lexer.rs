//! Cuts PGN into tokens. Every byte that is not white space lands in exactly one of them.
//!
//! It works on bytes, so that a file can be split before its encoding is known.

use std::ops::Range;

use memchr::memchr2;

use crate::game::Verdict;
use crate::notation::Nag;

/// How far to look for the end of a tag that breaks the rules.
const LONGEST_LOOSE_TAG: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Tag,
    Comment,
    UnclosedComment,
    /// From `;`, or from `%` in the first column, to the end of the line.
    LineComment,
    OpenVariation,
    CloseVariation,
    /// A move number, its dots, or both.
    Number,
    Nag(Nag),
    Result(Verdict),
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
            _ => None,
        }
    }

    pub fn is_comment(&self) -> bool {
        matches!(self.kind, Kind::Comment | Kind::UnclosedComment | Kind::LineComment)
    }
}

#[derive(Clone)]
pub struct Lexer<'a> {
    bytes: &'a [u8],
    at: usize,
    after_tag: bool,
    /// Pending moves have no tags or `%` lines, and in them `?` stands for something illegible.
    pending: bool,
}

pub fn tokens(bytes: &[u8]) -> Lexer<'_> {
    Lexer { bytes, at: 0, after_tag: false, pending: false }
}

pub fn pending_tokens(bytes: &[u8]) -> Lexer<'_> {
    Lexer { pending: true, ..tokens(bytes) }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        while let length @ 1.. = space_length(&self.bytes[self.at..]) {
            self.at += length;
        }
        let (before, rest) = self.bytes.split_at(self.at);
        let starts_line = before.last().is_none_or(is_line_end) || before == "\u{feff}".as_bytes();
        let (kind, length) = match *rest.first()? {
            b'{' => comment(rest),
            b';' => (Kind::LineComment, line_length(rest)),
            b'%' if starts_line && !self.pending => (Kind::LineComment, line_length(rest)),
            b'(' => (Kind::OpenVariation, 1),
            b')' => (Kind::CloseVariation, 1),
            b'[' if !self.pending => match tag_length(rest, self.after_tag) {
                Some(length) => (Kind::Tag, length),
                None => self.word(rest),
            },
            _ => {
                number_length(rest).map_or_else(|| self.word(rest), |length| (Kind::Number, length))
            }
        };
        let range = self.at..self.at + length;
        self.at = range.end;
        self.after_tag = kind == Kind::Tag;
        Some(Token { kind, range })
    }
}

impl Lexer<'_> {
    fn word(&self, rest: &[u8]) -> (Kind, usize) {
        let is_mark = |byte: &&u8| matches!(byte, b'!' | b'?');
        if !self.pending
            && let marks @ 1.. = rest.iter().take(2).take_while(is_mark).count()
        {
            return (classify(&rest[..marks]), marks);
        }
        let ends_word =
            |&at: &usize| b"{}();[$".contains(&rest[at]) || space_length(&rest[at..]) > 0;
        let word = &rest[..(1..rest.len()).find(ends_word).unwrap_or(rest.len())];
        if self.pending && word.contains(&b'?') {
            return (Kind::Word, word.len());
        }
        let marks = word.iter().rev().take_while(is_mark).count();
        let length = if marks == word.len() { marks } else { word.len() - marks };
        (classify(&word[..length]), length)
    }
}

fn classify(word: &[u8]) -> Kind {
    // Four digits may be a move in numeric notation, and `00` is castling.
    if matches!(word, [b'1'..=b'9', ..]) && word.len() <= 3 && word.iter().all(u8::is_ascii_digit) {
        return Kind::Number;
    }
    let (false, Ok(text)) = (word[0].is_ascii_alphabetic(), str::from_utf8(word)) else {
        return Kind::Word;
    };
    let numbered = text.strip_prefix('$').and_then(|number| number.parse().ok());
    let nag = numbered.map(Nag).or_else(|| Nag::from_symbol(text));
    nag.map(Kind::Nag).or_else(|| Verdict::parse(text).map(Kind::Result)).unwrap_or(Kind::Word)
}

/// `12.`, `12...`, `12…` or dots alone.
fn number_length(rest: &[u8]) -> Option<usize> {
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let mut end = digits;
    loop {
        end += match rest[end..] {
            [b'.', ..] => 1,
            [0xE2, 0x80, 0xA6, ..] => 3,
            _ => return (end > digits && !rest.starts_with(b"0")).then_some(end),
        };
    }
}

/// Control characters, the no-break space and the byte order mark count as white space.
fn space_length(rest: &[u8]) -> usize {
    match rest {
        [..=b' ' | 0x7F, ..] => 1,
        [0xC2, 0xA0, ..] => 2,
        [0xEF, 0xBB, 0xBF, ..] => 3,
        _ => 0,
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

fn line_length(rest: &[u8]) -> usize {
    memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())
}

/// A comment that is never closed ends at the next game's tags, so that it swallows no game.
fn comment(rest: &[u8]) -> (Kind, usize) {
    let mut from = 1;
    loop {
        let brace = memchr2(b'{', b'}', &rest[from..]).map_or(rest.len(), |at| from + at);
        if rest.get(brace) == Some(&b'}') {
            return (Kind::Comment, brace + 1);
        }
        let starts_tag = |&at: &usize| {
            is_line_end(&rest[at - 1])
                && rest[at] == b'['
                && strict_tag_length(&rest[at..]).is_some()
        };
        if let Some(end) = (from..brace).find(starts_tag).or((brace == rest.len()).then_some(brace))
        {
            return (Kind::UnclosedComment, rest[..end].trim_ascii_end().len());
        }
        from = brace + 1;
    }
}

/// Where the name of the tag that starts with `[` lies.
pub fn tag_name_range(tag: &[u8]) -> Range<usize> {
    let start = 1 + leading_blanks(&tag[1..]);
    let in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
    start..start + tag[start..].iter().take_while(in_name).count()
}

fn leading_blanks(bytes: &[u8]) -> usize {
    bytes.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count()
}

/// The length of `[Name "value"]`, in which every other quote is escaped.
pub fn strict_tag_length(rest: &[u8]) -> Option<usize> {
    let name = tag_name_range(rest);
    let mut at = name.end + leading_blanks(&rest[name.end..]);
    if name.is_empty() || rest.get(at) != Some(&b'"') {
        return None;
    }
    loop {
        at += 1;
        match rest[at..] {
            [b'\\', b'"' | b'\\', ..] => at += 1,
            [b'"', ..] => break,
            [] | [b'\n' | b'\r', ..] => return None,
            _ => {}
        }
    }
    at += 1 + leading_blanks(&rest[at + 1..]);
    (rest.get(at) == Some(&b']')).then_some(at + 1)
}

/// A tag with bare or missing quotes reaches to the last `]` of its line.
fn tag_length(rest: &[u8], after_tag: bool) -> Option<usize> {
    let name = tag_name_range(rest);
    if !rest.get(name.start)?.is_ascii_alphanumeric() {
        return None;
    }
    strict_tag_length(rest).or_else(|| {
        let near = &rest[..rest.len().min(LONGEST_LOOSE_TAG)];
        let line = &near[..line_length(near)];
        let after_name = line.get(name.end..)?;
        let quoted = after_name.get(leading_blanks(after_name)) == Some(&b'"');
        let bracket = line.iter().rposition(|&byte| byte == b']');
        let whole_line = (line.len() < LONGEST_LOOSE_TAG && quoted).then_some(line.len());
        bracket.filter(|_| quoted || after_tag).map(|at| at + 1).or(whole_line)
    })
}
