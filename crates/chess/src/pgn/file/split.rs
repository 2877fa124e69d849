//! Finds where a game starts and ends, without playing a move.

use std::iter::Peekable;
use std::ops::Range;

use super::byte_search::{first_where, is_letter_or_digit};
use crate::notation::{could_be_a_move, is_piece_letter};
use crate::pgn::lexer::{Kind, Lexer, Token, braces, line_length, tokens_from};
use crate::pgn::read::remark::count_line_ends;
use crate::pgn::script::is_a_row_of_moves;
use crate::pgn::tags::heading::heading;
use crate::pgn::tags::tag_pair::{plain_tags, tag_name_range};

/// The first game at or after an offset. Titles and `%` lines lie between games.
pub fn next_game(bytes: &[u8], from: usize) -> Option<Range<usize>> {
    plain_game(bytes, from).or_else(|| any_game(bytes, from))
}

/// The fast way, for tags and moves as programs write them. It declines whatever is unusual.
pub(in crate::pgn) fn plain_game(bytes: &[u8], from: usize) -> Option<Range<usize>> {
    // The bytes that can end a game, or start something in which such a byte means nothing.
    let is_notable = |byte: u8| {
        let is = |sign| byte == sign;
        let is_blank = is(b' ') | is(b'\n') | is(b'\r') | is(b'\t');
        let is_a_sign = is(b'.') | is(b'+') | is(b'#') | is(b'=') | is(b'$') | is(b'!') | is(b'?');
        !(is_letter_or_digit(byte) | is_blank | is_a_sign)
    };
    let start = bytes.len() - bytes[from..].trim_ascii_start().len();
    let mut at = start;
    for tag in plain_tags(&bytes[start..]) {
        if at > start
            && (tag.name.eq_ignore_ascii_case(b"Event")
                || has_blank_line(&bytes[at..start + tag.range.start]))
        {
            return None;
        }
        at = start + tag.range.end;
    }
    let moves_start = bytes.len() - bytes[at..].trim_ascii_start().len();
    let mut depth = (at > start).then_some(0_usize)?;
    loop {
        at += first_where(&bytes[at..], is_notable)?;
        let result_at = |back: usize, text: &[u8]| {
            let first = at - back;
            (bytes[first..].starts_with(text) && bytes[first - 1].is_ascii_whitespace())
                .then_some(first + text.len())
        };
        let end = match bytes[at] {
            b'{' => {
                at += Some(braces::comment(&bytes[at..]))
                    .filter(|&(kind, _)| kind == Kind::Comment)?
                    .1;
                continue;
            }
            b'(' | b')' if bytes[at] == b'(' || depth > 0 => {
                depth = if bytes[at] == b'(' { depth + 1 } else { depth - 1 };
                at += 1;
                continue;
            }
            b'-' if bytes[at - 1] == b'O' => {
                at += 1;
                continue;
            }
            b'-' => result_at(1, b"1-0").or_else(|| result_at(1, b"0-1"))?,
            b'/' => result_at(1, b"1/2-1/2")?,
            b'*' => result_at(0, b"*")?,
            _ => return None,
        };
        let moves = &bytes[moves_start..end];
        let before_a_blank_line =
            |at: usize| moves[at + 1].is_ascii_whitespace() && !(moves[at..].starts_with(b"\r\n"));
        if memchr::memchr2_iter(b'\n', b'\r', moves).any(before_a_blank_line) {
            return None;
        }
        let next = bytes[end..].trim_ascii_start();
        let apart = next.len() < bytes.len() - end;
        return (depth == 0 && (next.is_empty() || (apart && next.starts_with(b"[E"))))
            .then_some(start..end);
    }
}

pub(in crate::pgn) fn any_game(bytes: &[u8], from: usize) -> Option<Range<usize>> {
    let mut splitter = Splitter { bytes, tokens: tokens_from(bytes, from).peekable() };
    let start = splitter.skip_to_a_game()?;
    let heading_end = heading(&bytes[start..]).map(|heading| start + heading.length);
    if let Some(end) = heading_end {
        splitter.tokens = tokens_from(bytes, end).peekable();
    }
    Some(start..splitter.take_game(start, heading_end))
}

struct Splitter<'a> {
    bytes: &'a [u8],
    tokens: Peekable<Lexer<'a>>,
}

impl Splitter<'_> {
    /// Passes over lines of prose. Comments right above a game are part of it.
    fn skip_to_a_game(&mut self) -> Option<usize> {
        let mut comments_start = None;
        loop {
            let token = self.tokens.peek()?.clone();
            if token.is_comment() {
                self.tokens.next();
                let hidden = self.bytes[token.range.start] == b'%';
                comments_start = comments_start.or(Some(token.range.start).filter(|_| !hidden));
            } else if heading(&self.bytes[token.range.start..]).is_some() {
                return Some(token.range.start);
            } else if token.kind == Kind::Tag
                || self.line_has_moves()
                || is_a_row_of_moves(line_at(self.bytes, token.range.start))
            {
                return comments_start.or(Some(token.range.start));
            } else {
                let mut line = rest_of_line(self.bytes, self.tokens.by_ref());
                while line().is_some() {}
                comments_start = None;
            }
        }
    }

    fn line_has_moves(&self) -> bool {
        const ENOUGH_TOKENS: usize = 24;
        let mut tokens = self.tokens.clone();
        let line = std::iter::from_fn(rest_of_line(self.bytes, &mut tokens));
        let mut line: Vec<Token> =
            line.filter(|token| token.kind != Kind::Separator).take(ENOUGH_TOKENS).collect();
        // Words may lead up to the game: `It went 1. e4 e5 2. Nf3`.
        let has_move = |number: &[u8]| {
            line.windows(2).any(|pair| {
                self.bytes[pair[0].range.clone()] == *number
                    && resembles_a_move(&self.bytes[pair[1].range.clone()])
            })
        };
        if has_move(b"1.") && has_move(b"2.") && has_move(b"3.") {
            return true;
        }
        // What follows a result is no part of the game, and what follows a numbered move may be damage.
        line.truncate(
            line.iter()
                .position(|token| matches!(token.kind, Kind::Result(_)))
                .filter(|&at| at > 0)
                .map_or(usize::MAX, |at| at + 1),
        );
        if let [number, first, ..] = line.as_slice()
            && number.kind == Kind::Number
            && self.bytes[first.range.clone()].iter().any(u8::is_ascii_digit)
            && (first.kind == Kind::Word && resembles_a_move(&self.bytes[first.range.clone()]))
        {
            return true;
        }
        let words = line
            .iter()
            .filter(|token| token.kind == Kind::Word)
            .map(|token| &self.bytes[token.range.clone()]);
        let (mut moves, mut others) = (0, 0);
        // Most prose lacks all that a line of moves has, and is not worth parsing word by word.
        let has_a_sign = line.iter().any(|token| {
            token.kind != Kind::Word || has_sign_of_a_move(&self.bytes[token.range.clone()])
        });
        if !has_a_sign {
            return false;
        }
        for word in words
            .filter(|word| word.iter().any(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii()))
        {
            *(if resembles_a_move(word) { &mut moves } else { &mut others }) += 1;
        }
        let kinds: Vec<Kind> =
            line.iter().filter(|token| !token.is_comment()).map(|token| token.kind).collect();
        match kinds.as_slice() {
            [Kind::Result(_)] => true,
            [Kind::Number, ..] if moves + others == 0 => kinds.contains(&Kind::Word),
            [Kind::Number, ..] => moves > 0 && moves >= others,
            _ => moves > others,
        }
    }

    fn take_game(&mut self, start: usize, heading_end: Option<usize>) -> usize {
        let (bytes, mut end) = (self.bytes, heading_end.unwrap_or(start));
        let mut names: Vec<&[u8]> = Vec::new();
        let (mut in_moves, mut has_a_move, mut depth, mut words) = (false, false, 0_usize, 0);
        while let Some(token) = self.tokens.peek().cloned() {
            if token.kind == Kind::Tag {
                let tag = &bytes[token.range.clone()];
                let name = &tag[tag_name_range(tag)];
                if in_moves
                    || heading_end.is_some()
                    || starts_another_game(name, &names, &bytes[end..token.range.start])
                {
                    break;
                }
                // More than any game has; it keeps a flood of tags from being compared in pairs.
                if names.len() < 100 {
                    names.push(name);
                }
            }
            if has_a_move
                && depth == 0
                && self.starts_afresh(&token, end, names.is_empty() && words > 1)
            {
                break;
            }
            // Without tags, the next game's heading is all that may end this one.
            let starts_a_line = end > start && count_line_ends(&bytes[end..token.range.start]) > 0;
            if names.is_empty()
                && depth == 0
                && starts_a_line
                && heading(&bytes[token.range.start..]).is_some()
            {
                break;
            }
            self.tokens.next();
            end = token.range.end;
            match token.kind {
                Kind::Result(_) if depth == 0 && !self.numbering_goes_on(end) => {
                    return self.take_closing_comments(end);
                }
                Kind::Word => {
                    let word = &bytes[token.range.clone()];
                    has_a_move = has_a_move || (has_sign_of_a_move(word) && resembles_a_move(word));
                    words += 1;
                }
                Kind::OpenVariation => depth += 1,
                Kind::CloseVariation => depth = depth.saturating_sub(1),
                _ => {}
            }
            in_moves |= token.kind != Kind::Tag && !token.is_comment();
        }
        end
    }

    /// Whether a later move follows right after a result, which then does not end the game.
    fn numbering_goes_on(&self, result_end: usize) -> bool {
        let mut ahead = self.tokens.clone();
        let is_later_number = |token: Token| {
            let number = &self.bytes[token.range.clone()];
            token.kind == Kind::Number
                && number.ends_with(b".")
                && !number.starts_with(b"1.")
                && !has_blank_line(&self.bytes[result_end..token.range.start])
        };
        ahead.next().is_some_and(is_later_number)
            && ahead.next().is_some_and(|word| resembles_a_move(&self.bytes[word.range]))
    }

    /// A game without a result ends where a first move is played again: after a blank line or,
    /// in a bare list of lines, on a new line.
    fn starts_afresh(&self, token: &Token, previous_end: usize, is_bare_line: bool) -> bool {
        &self.bytes[token.range.clone()] == b"1."
            && count_line_ends(&self.bytes[previous_end..token.range.start])
                > usize::from(!is_bare_line)
            && self.tokens.clone().nth(1).is_some_and(|next| next.kind == Kind::Word)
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

/// Gives tokens up to the end of the line or to a tag, and leaves the next one unread.
fn rest_of_line<'a>(
    bytes: &'a [u8],
    tokens: &'a mut Peekable<Lexer<'_>>,
) -> impl FnMut() -> Option<Token> {
    let mut end = None;
    move || {
        let on_this_line = |token: &Token| {
            end.is_none_or(|end| count_line_ends(&bytes[end..token.range.start]) == 0)
        };
        let token = tokens.next_if(|token| token.kind != Kind::Tag && on_this_line(token))?;
        end = Some(token.range.end);
        Some(token)
    }
}

fn line_at(bytes: &[u8], start: usize) -> &[u8] {
    let near = &bytes[start..bytes.len().min(start + 4096)];
    &near[..line_length(near)]
}

fn has_sign_of_a_move(word: &[u8]) -> bool {
    word.iter()
        .any(|byte| byte.is_ascii_digit() || matches!(byte, b'-' | b'x' | b'O') || !byte.is_ascii())
        || word.starts_with(b"Castle")
        || matches!(word, [b'a'..=b'h', b'a'..=b'h'])
}

/// Generous, so that a damaged move is reported and not passed over as a heading.
fn resembles_a_move(word: &[u8]) -> bool {
    let has_square =
        word.windows(2).any(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_digit());
    let may_be_one = word.len() <= 5 || has_sign_of_a_move(word);
    let is_one = |word| is_piece_letter(word) || could_be_a_move(word).is_some();
    (has_square && word.len() <= 8) || (may_be_one && str::from_utf8(word).is_ok_and(is_one))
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
    !matches!(gap, b"\n" | b"\r\n") && count_line_ends(gap) > 1
}
