//! One `[Name "value"]`, and the ways in which people bend that form.

use std::ops::Range;

use crate::game::Tags;
use crate::pgn::lexer::line_length;

/// How far to look for the end of a tag that breaks the rules.
const LONGEST_LOOSE_TAG: usize = 4096;

/// What follows a side in the name of a tag. Any other word there is part of a player's name.
const OF_A_SIDE: [&str; 8] =
    ["Elo", "Rating", "Title", "Team", "Club", "FideId", "Clock", "Player"];

/// Where the name of the tag that starts with `[` lies. It may be two words, and a colon after it is no part of it.
pub fn tag_name_range(tag: &[u8]) -> Range<usize> {
    let start = 1 + leading_blanks(&tag[1..]);
    let word_at = |at: usize| {
        let in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_-+#=:".contains(byte);
        let mut word = &tag[at..at + tag[at..].iter().take_while(in_name).count()];
        while let [rest @ .., b':' | b'='] = word {
            word = rest;
        }
        word
    };
    let first = word_at(start);
    let end = start + first.len();
    let second = if tag.get(end) == Some(&b' ') { word_at(end + 1) } else { b"" };
    let goes_on = !second.is_empty()
        && tag[end + 1 + second.len()..].starts_with(b" \"")
        && match first {
            b"White" | b"Black" => {
                OF_A_SIDE.iter().any(|it| it.as_bytes().eq_ignore_ascii_case(second))
            }
            _ => second[0].is_ascii_uppercase(),
        };
    start..if goes_on { end + 1 + second.len() } else { end }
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

/// A tag with bare, curly or missing quotes reaches to the next tag or the last `]` of its line.
pub fn tag_length(rest: &[u8], after_tag: bool) -> Option<usize> {
    let name = tag_name_range(rest);
    if !rest.get(name.start)?.is_ascii_alphanumeric() {
        return None;
    }
    if let Some(length) = strict_tag_length(rest) {
        return Some(length);
    }
    let near = &rest[..rest.len().min(LONGEST_LOOSE_TAG)];
    let line = &near[..line_length(near)];
    let after_name = line.get(name.end..)?;
    let value = &after_name[after_name.iter().take_while(|byte| b" \t:=".contains(byte)).count()..];
    let quoted = matches!(
        value,
        [b'"' | 0x84 | 0x93, ..] | [0xC2, 0xAB, ..] | [0xE2, 0x80, 0x9C..=0x9E, ..]
    );
    let expected = after_tag || str::from_utf8(&rest[name]).is_ok_and(Tags::is_understood);
    let before_next_tag = |&at: &usize| {
        line[at + 1..].trim_ascii_start().starts_with(b"[") && !line[at - 1].is_ascii_alphanumeric()
    };
    let bracket =
        memchr::memchr_iter(b']', line).find(before_next_tag).or(memchr::memrchr(b']', line));
    // A value may have been wrapped onto the next line.
    let next = near[line.len()..].trim_ascii_start();
    let wrapped = Some(next[..line_length(next)].trim_ascii_end())
        .filter(|next| next.ends_with(b"\"]") && !next.contains(&b'['));
    let end = wrapped.map_or(line.len(), |wrapped| near.len() - next.len() + wrapped.len());
    let whole_line = (line.len() < LONGEST_LOOSE_TAG && quoted).then_some(end);
    bracket.filter(|_| quoted || expected).map(|at| at + 1).or(whole_line)
}

pub struct PlainTag<'a> {
    pub name: &'a [u8],
    pub value: &'a [u8],
    pub range: Range<usize>,
}

/// The tags at the start of the bytes, for as long as they are exactly `[Name "value"]` with no escapes or control signs.
pub fn plain_tags(bytes: &[u8]) -> impl Iterator<Item = PlainTag<'_>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let rest = bytes[end..].trim_ascii_start();
        let start = bytes.len() - rest.len();
        let rest = rest.strip_prefix(b"[")?;
        let (name, rest) = rest.split_at(
            rest.iter().position(|byte| !byte.is_ascii_alphanumeric()).filter(|&at| at > 0)?,
        );
        let rest = rest.strip_prefix(b" \"")?;
        let ends_it = |byte: &u8| matches!(byte, b'"' | b'\\' | 0..b' ' | 0x7F);
        let (value, rest) = rest.split_at(rest.iter().position(ends_it)?);
        end = bytes.len() - rest.strip_prefix(b"\"]")?.len();
        Some(PlainTag { name, value, range: start..end })
    })
}

/// Signs in a name that PGN does not allow become `_`.
pub fn name_and_value(tag: &str) -> (String, String) {
    let mut name = tag_name_range(tag.as_bytes());
    // `[Weiß "x"]` and `[My Tag "x"]`, but not `[White Smith "Ace"]`.
    if let Some(quote) = tag
        .find(" \"")
        .filter(|&quote| quote > name.end && !Tags::is_understood(&tag[name.clone()]))
    {
        name.end = tag[..quote].trim_end_matches([' ', '\t', ':', '=']).len().max(name.end);
    }
    let rest = &tag[name.end..];
    let signs = rest.trim_start_matches([' ', ':', '=']);
    let rest = if rest.starts_with([':', '=']) || signs.starts_with('"') { signs } else { rest };
    let rest = rest.strip_suffix(']').unwrap_or(rest).trim();
    let unquoted = |rest| str::strip_suffix(str::strip_prefix(rest, '\'')?, '\'');
    let opened = rest.strip_prefix(['"', '“', '„', '”', '«']).unwrap_or(rest);
    let value =
        unquoted(rest).unwrap_or(opened.strip_suffix(['"', '”', '“', '»']).unwrap_or(opened));
    let escapes = strict_tag_length(tag.as_bytes()).is_some();
    // `[Event Date "x"]` means the tag that programs know as EventDate.
    let (name, joined) = (&tag[name.clone()], tag[name].replace(' ', ""));
    let is_usual = Tags::is_understood(&joined)
        || ["Event ", "White ", "Black "].iter().any(|it| name.starts_with(it));
    let name = Tags::canonical(if is_usual { &joined } else { name })
        .replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    (name, if escapes { unescaped(value) } else { value.into() })
}

fn unescaped(value: &str) -> String {
    let mut chars = value.chars().peekable();
    let mut plain = String::with_capacity(value.len());
    while let Some(c) = chars.next() {
        let escaped = chars.next_if(|next| c == '\\' && matches!(next, '"' | '\\'));
        plain.push(escaped.unwrap_or(c));
    }
    plain
}
