//! Where a comment in braces ends.

use memchr::{memchr2, memchr2_iter};

use crate::pgn::Kind;
use crate::pgn::tags::tag_pair::strict_tag_length;

/// How far past a point the lexer may look to decide what lies there.
pub const LOOKAHEAD: usize = 64 * 1024;

/// The kind and length of the comment that `rest` starts with.
///
/// One that is never closed ends at the next game's tags, so that it swallows no game.
/// Braces inside it nest if they balance, and are otherwise taken as stray.
pub fn comment(rest: &[u8]) -> (Kind, usize) {
    let mut from = 1;
    loop {
        let brace = memchr2(b'{', b'}', &rest[from..]).map_or(rest.len(), |at| from + at);
        let closes = rest.get(brace) == Some(&b'}');
        // A comment may quote the tags of a game, but not a whole run of games.
        let suspect_end = if closes { brace.saturating_sub(LOOKAHEAD).max(from) } else { brace };
        if let Some(end) =
            tag_line(rest, from, suspect_end).or((brace == rest.len()).then_some(brace))
        {
            return (Kind::UnclosedComment, rest[..end].trim_ascii_end().len());
        }
        if closes {
            let nested = (from > 1).then(|| balanced_length(rest)).flatten();
            return (Kind::Comment, nested.unwrap_or(brace + 1));
        }
        from = brace + 1;
    }
}

fn tag_line(rest: &[u8], from: usize, to: usize) -> Option<usize> {
    let mut line_starts = memchr2_iter(b'\n', b'\r', &rest[from..to]).map(|at| from + at + 1);
    line_starts.find(|&at| rest.get(at) == Some(&b'[') && strict_tag_length(&rest[at..]).is_some())
}

fn balanced_length(rest: &[u8]) -> Option<usize> {
    const MOST_BRACES: usize = 64;
    let near = &rest[..rest.len().min(LOOKAHEAD)];
    let mut depth = 0;
    let end = memchr2_iter(b'{', b'}', near).take(MOST_BRACES).find(|&at| {
        depth += if near[at] == b'{' { 1 } else { -1 };
        depth == 0
    })?;
    tag_line(rest, 1, end).is_none().then_some(end + 1)
}
