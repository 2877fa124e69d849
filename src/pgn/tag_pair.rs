//! One `[Name "value"]`, and the ways in which people bend that form.

use std::ops::Range;

use super::lexer::line_length;
use crate::game::Tags;

/// How far to look for the end of a tag that breaks the rules.
const LONGEST_LOOSE_TAG: usize = 4096;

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
pub fn tag_length(rest: &[u8], after_tag: bool) -> Option<usize> {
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

pub fn name_and_value(tag: &str) -> (&str, String) {
    let name = tag_name_range(tag.as_bytes());
    let rest = &tag[name.end..];
    let rest = rest.strip_suffix(']').unwrap_or(rest).trim();
    let rest = rest.strip_prefix(['"', '“', '„']).unwrap_or(rest);
    let value = rest.strip_suffix(['"', '”', '“']).unwrap_or(rest);
    let escapes = strict_tag_length(tag.as_bytes()).is_some();
    (Tags::canonical(&tag[name]), if escapes { unescaped(value) } else { value.into() })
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
