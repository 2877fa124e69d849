//! Changes the text of a game as little as an edit allows.

use std::borrow::Cow;

use super::file::split::next_game;
use super::read::closing::closing_result;
use super::tags::tag_pair::name_and_value;
use super::tags::tag_section::{read_tag_section, tags_in};
use super::write::tag_pair;
use super::{Charset, Extent, Kind, RawGame, tokens, write};
use crate::game::{Game, GameResult, Limit, Tags};

/// Reads the text of one game.
pub fn read_text(text: &str) -> Result<Game, Limit> {
    let extent = Extent { range: 0..text.len() as u64, line: 1, indent: 0 };
    Ok(RawGame { bytes: text.as_bytes(), extent: &extent, charset: Charset::default() }
        .read(None)?
        .game)
}

/// Changes the tags of a game's text and leaves its moves as they are. `None` if nothing changes.
pub fn retag(text: &str, change: impl FnOnce(&mut Tags)) -> Result<Option<String>, Limit> {
    let old = tags_in(text);
    let mut new = old.clone();
    change(&mut new);
    if new == old {
        return Ok(None);
    }
    if let Some(changed) = with_tags(text, &old, &new) {
        return Ok(Some(changed));
    }
    let mut game = read_text(text)?;
    game.set_tags(new);
    Ok(Some(write(&game)))
}

/// The text that a game had, with the tags that it has now, if that is all that has changed.
pub fn retagged_as(text: &str, game: &Game) -> Option<String> {
    let mut earlier = read_text(text).ok()?;
    earlier.set_tags(game.tags().clone());
    let changed = (earlier == *game).then(|| with_tags(text, &tags_in(text), game.tags()))??;
    // A tag can bear on how the moves are read.
    read_text(&changed).is_ok_and(|read| read == *game).then_some(changed)
}

/// The text in a form that stays one whole game beside any other.
pub fn standing_alone(text: &str) -> Result<Cow<'_, str>, Limit> {
    let text = text.trim_ascii();
    let ends = |result: &GameResult| text.ends_with(result.in_pgn());
    let is_whole = |text: &str| {
        let followed = format!("{text}\n\n[Event \"?\"]\n\n*");
        text.starts_with('[') && next_game(followed.as_bytes(), 0) == Some(0..text.len())
    };
    if GameResult::ALL.iter().any(ends) && is_whole(text) {
        return Ok(text.into());
    }
    let game = read_text(text)?;
    let closed = format!("{text} {}", game.tags().result().unwrap_or(GameResult::Open).in_pgn());
    let is_the_same = is_whole(&closed) && read_text(&closed).is_ok_and(|read| read == game);
    Ok(if is_the_same { closed } else { write(&game).trim_ascii_end().into() }.into())
}

/// `None` if the text is too unusual to take the new tags.
fn with_tags(text: &str, old: &Tags, new: &Tags) -> Option<String> {
    let header_end = read_tag_section(text, &mut Default::default()).moves_offset;
    let differs = |name: &str| old.raw(name) != new.raw(name);
    let mut missing = Vec::from_iter(new.iter().filter(|(name, _)| differs(name)));
    let (mut changed, mut copied) = (String::with_capacity(text.len() + 64), 0);
    for token in tokens(&text.as_bytes()[..header_end]).filter(|token| token.kind == Kind::Tag) {
        let (name, _) = name_and_value(token.text(text));
        if differs(&name) {
            let gap = &text[copied..token.range.start];
            match new.raw(&name) {
                Some(value) => changed.extend([gap, &tag_pair(&name, value)]),
                None => changed += gap.trim_ascii_end(),
            }
            missing.retain(|&(other, _)| other != name);
            copied = token.range.end;
        }
    }
    changed += &text[copied..header_end];
    for (name, value) in missing {
        changed.extend(["\n", &tag_pair(name, value)]);
    }
    changed += if header_end == 0 { "\n\n" } else { "" };
    match differs("Result").then(|| closing_result(text)).flatten() {
        Some((_, start)) => {
            let end = start + tokens(&text.as_bytes()[start..]).next()?.range.end;
            let result = new.result().unwrap_or(GameResult::Open).in_pgn();
            changed.extend([text.get(header_end..start)?, result, &text[end..]]);
        }
        None => changed += &text[header_end..],
    }
    let changed = changed.trim_ascii_start();
    (tags_in(changed) == *new).then(|| changed.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_changed_tags_are_written_anew() {
        let change = |tags: &mut Tags| {
            tags.set("White", "O\"Neil \\");
            tags.set("Result", "0-1");
            tags.remove("ECO");
        };
        let white = r#"[White "O\"Neil \\"]"#;
        for (text, want) in [
            (
                "[white  \"A\"]\n[ECO \"C20\"]\n[Result \"1-0\"]\n\n1.e4   e5 {a\nb} 1-0",
                format!("{white}\n[Result \"0-1\"]\n\n1.e4   e5 {{a\nb}} 0-1"),
            ),
            (
                "1. e4 e5 2. Sf3 Zz9 ½-½ {x}",
                format!("{white}\n[Result \"0-1\"]\n\n1. e4 e5 2. Sf3 Zz9 0-1 {{x}}"),
            ),
            (
                "[ECO \"A00\"]\n[Site \"X\"]\n1.g4",
                format!("[Site \"X\"]\n{white}\n[Result \"0-1\"]\n1.g4"),
            ),
        ] {
            assert_eq!(retag(text, change), Ok(Some(want)));
            assert_eq!(retag(text, |_| {}), Ok(None));
        }
    }

    #[test]
    fn a_text_that_could_swallow_its_neighbour_is_closed() {
        for text in [
            "1. e4 e5",
            "[White \"A\"]",
            "[White \"A\"]\n1. e4 {open 1-0",
            "[White \"A\"]\n1. e4 (1. d4 *",
        ] {
            let alone = standing_alone(text).unwrap();
            let twice =
                crate::pgn::read_all(format!("{alone}\n\n{alone}").as_bytes(), None).unwrap();
            assert_eq!(twice.len(), 2, "{text}");
            assert!(twice.iter().all(|read| read.game == read_text(text).unwrap()), "{text}");
        }
    }
}
