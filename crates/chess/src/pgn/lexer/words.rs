//! Tells apart the small things between the brackets: numbers, results, marks and moves.
//!
//! Each function looks at the start of the bytes that are left.

use crate::game::GameResult;
use crate::notation::Nag;
use crate::pgn::Kind;

/// What web pages, forums and Markdown leave around moves.
const MARKUP: [&[u8]; 23] = [
    b"<br>", b"<br/>", b"<br />", b"<p>", b"</p>", b"<pre>", b"</pre>", b"<b>", b"</b>", b"[pgn]",
    b"[/pgn]", b"[b]", b"[/b]", b"[i]", b"[/i]", b"[code]", b"[/code]", b"```pgn", b"```text",
    b"`", b"**", b"__", b"|",
];

/// Commas, markup, control characters, Unicode's spaces and the byte order mark all count as white space.
pub fn space_length(rest: &[u8]) -> usize {
    match rest {
        [..=b' ' | b',' | 0x7F, ..] => 1,
        // A forum's tag may have settings: `[pgn height=500]`.
        [b'[', b'p', b'g', b'n', b' ', b'a'..=b'z', ..] => rest
            .iter()
            .take(200)
            .take_while(|byte| !matches!(byte, b'\n' | b'\r'))
            .position(|&byte| byte == b']')
            .map_or(0, |at| at + 1),
        [b'<' | b'[' | b'`' | b'*' | b'_' | b'|', ..] => MARKUP
            .iter()
            .find(|tag| rest.get(..tag.len()).is_some_and(|text| text.eq_ignore_ascii_case(tag)))
            .map_or(0, |tag| tag.len()),
        [0xC2, 0xA0, ..] => 2,
        // Text copied out of a program's source has `\$14`.
        [b'\\', b'$', ..] => 1,
        [0xE2, 0x80, 0x80..=0x8F | 0xA8..=0xAF, ..] | [0xE2, 0x81, 0x9F | 0xA0, ..] => 3,
        [0xE3, 0x80, 0x80, ..] | [0xEF, 0xBB, 0xBF, ..] => 3,
        _ => 0,
    }
}

fn ends_word(rest: &[u8]) -> bool {
    rest.first().is_none_or(|byte| b"{}();[$".contains(byte)) || space_length(rest) > 0
}

/// A result, which may have spaces in it and a full stop after it.
pub fn result(rest: &[u8]) -> Option<(GameResult, usize)> {
    const LONGEST: usize = 15;
    // A move number is the common case.
    if !matches!(rest, [b'0' | b'1' | b'*' | b'.' | 0xC2, ..])
        || matches!(rest, [b'1', b'.' | b'0'..=b'9', ..])
    {
        return None;
    }
    let near = &rest[..rest.len().min(LONGEST)];
    let near = near.utf8_chunks().next()?.valid();
    (1..=near.len()).rev().filter(|&end| ends_word(&rest[end..])).find_map(|end| {
        let text = near
            .get(..end)
            .filter(|text| !text.ends_with(char::is_whitespace) && !text.contains(['\n', '\r']))?;
        Some((GameResult::parse(text.strip_suffix('.').unwrap_or(text))?, end))
    })
}

fn digits(rest: &[u8]) -> usize {
    rest.iter().take_while(|byte| byte.is_ascii_digit()).count()
}

/// `12.`, `12...`, `12…`, `12.-`, `12)`, `12:`, `12`, or dots alone.
pub fn number_length(rest: &[u8], bracket_may_follow: bool) -> Option<usize> {
    // `0-0` and `00` are castling, but a set-up position may be numbered from `0.`.
    if rest.starts_with(b"0") && !rest.starts_with(b"0.") {
        return None;
    }
    let full_width =
        rest.chunks(3).take_while(|sign| matches!(sign, [0xEF, 0xBC, 0x90..=0x99])).count();
    let count = digits(rest).max(3 * full_width);
    let mut end = count;
    while let length @ 1.. = match rest[end..] {
        [b'.', ..] => 1,
        [0xE2, 0x80, 0xA6, ..] | [0xEF, 0xBC, 0x8E, ..] => 3,
        _ => 0,
    } {
        end += length;
    }
    match rest[end..] {
        [b'-', next, ..] if end > count && next != b'-' => Some(end + 1),
        _ if end > count => Some(end),
        // Four digits may be a move in numeric notation.
        _ if !(1..=3).contains(&count) => None,
        [b')', ..] if bracket_may_follow => Some(end + 1),
        // `1:30` is a time.
        [b':', next, ..] if !next.is_ascii_digit() => Some(end + 1),
        // The 4 of `4th` is no move number.
        [b's', b't', ..] | [b'n' | b'r', b'd', b' ', ..] | [b't', b'h', b' ', ..] => None,
        // A letter, a Greek or Cyrillic one, or a figurine.
        [b'A'..=b'Z' | b'a'..=b'z' | 0xCE | 0xD0, ..]
        | [0xE2, 0x99, ..]
        | [0xC2, 0xA2..=0xA6, ..] => Some(end),
        _ => ends_word(&rest[end..]).then_some(end),
    }
}

/// A clock time with a dot (`1.29`), a move's time (`2.5s`, `1m5s`) or an evaluation (`+0.2`, `0.3`, `-M3`).
pub fn figure_length(rest: &[u8]) -> Option<usize> {
    let sign = match rest {
        [b'+' | b'-', ..] => 1,
        [0xE2, 0x88, 0x92, ..] | [0xE2, 0x80, 0x93, ..] => 3,
        _ => 0,
    };
    let is_mate = sign > 0 && rest.get(sign) == Some(&b'M');
    let start = sign + usize::from(is_mate);
    let whole = Some(digits(&rest[start..])).filter(|count| (1..=3).contains(count))?;
    let after = &rest[start + whole..];
    let (parted_by, decimals) = match after {
        [sign @ (b'.' | b'm'), more @ ..] if digits(more) > 0 => (*sign, digits(more)),
        _ => (0, 0),
    };
    let end = start + whole + decimals + usize::from(decimals > 0);
    let is_a_figure = match (sign, parted_by, decimals) {
        (0, _, 0..=2) if rest.get(end) == Some(&b's') => {
            return ends_word(&rest[end + 1..]).then_some(end + 1);
        }
        (0, b'.', 2) => whole <= 2 && (rest[end - 2] < b'6' || rest[0] == b'0'),
        (0, b'.', 1) => rest.starts_with(b"0."),
        (1.., b'.', 1 | 2) => !is_mate,
        (1.., 0, _) => is_mate,
        _ => false,
    };
    (is_a_figure && ends_word(&rest[end..])).then_some(end)
}

/// `1;e4;e5`. With a dot and a space, the semicolon would start a comment.
pub fn starts_a_row(line: &[u8]) -> bool {
    let after = &line[digits(line)..];
    digits(line) > 0
        && (after.starts_with(b".;")
            || after[..after.len().min(4)].trim_ascii_start().starts_with(b";"))
}

/// Whether a square bracket that is no tag holds a line of moves, or words that are soon closed.
pub fn opens_a_variation(rest: &[u8]) -> bool {
    const LONGEST_WITH_WORDS: usize = 4096;
    let near = &rest[1..rest.len().min(LONGEST_WITH_WORDS)];
    match near.trim_ascii_start() {
        inside @ [b'1'..=b'9', ..] => inside.get(digits(inside)) == Some(&b'.'),
        [b'A'..=b'Z' | b'a'..=b'z', ..] => {
            memchr::memchr2(b']', b'"', near).is_some_and(|at| near[at] == b']')
        }
        _ => false,
    }
}

/// `(12)` or `[12]`
pub fn bracketed_number_length(rest: &[u8]) -> Option<usize> {
    let count = digits(&rest[1..]);
    let closed = matches!((rest[0], rest.get(1 + count)), (b'(', Some(b')')) | (b'[', Some(b']')));
    (closed && (1..=3).contains(&count)).then_some(count + 2)
}

/// A mark, or a word up to the marks that are attached to it.
/// Among pending moves, a `?` stands for something illegible and stays in its word.
pub fn word(rest: &[u8], pending: bool) -> (Kind, usize) {
    let is_mark = |byte: &u8| *byte == b'!' || (*byte == b'?' && !pending);
    if is_mark(&rest[0]) {
        let length = 1 + usize::from(matches!(rest.get(1), Some(b'!' | b'?')));
        return (nag(&rest[..length]).map_or(Kind::Word, Kind::Nag), length);
    }
    if let (b'$', count @ 1..) = (rest[0], digits(&rest[1..])) {
        return (nag(&rest[..=count]).map_or(Kind::Word, Kind::Nag), count + 1);
    }
    let ends = |&at: &usize| match rest[at..] {
        [b'?', next, ..] if next.is_ascii_alphanumeric() => false,
        _ => is_mark(&rest[at]) || ends_word(&rest[at..]),
    };
    let word = &rest[..(1..rest.len()).find(ends).unwrap_or(rest.len())];
    if str::from_utf8(word).is_ok_and(Nag::is_sideless_symbol) && nag(word).is_none() {
        return (Kind::Word, word.len());
    }
    if let Some(nag) = nag(word).filter(|_| !word.starts_with(b"?")) {
        return (Kind::Nag(nag), word.len());
    }
    const LONGEST_SYMBOL: usize = 7;
    let attached = |&at: &usize| word[at] != b'?' && nag(&word[at..]).is_some();
    (
        Kind::Word,
        (word.len().saturating_sub(LONGEST_SYMBOL).max(1)..word.len())
            .find(attached)
            .unwrap_or(word.len()),
    )
}

fn nag(word: &[u8]) -> Option<Nag> {
    match word {
        [b'$', number @ ..] if digits(number) == number.len() => {
            str::from_utf8(number).ok()?.parse().ok().map(Nag)
        }
        [.., last] if last.is_ascii_alphanumeric() => None,
        [first, ..] if first.is_ascii_alphanumeric() => None,
        _ => Nag::from_symbol(str::from_utf8(word).ok()?),
    }
}
