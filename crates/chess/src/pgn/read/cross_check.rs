//! Holds the ways of reading against each other, for property tests and the fuzzer.

use super::fast_check::Passed;
use super::forgiving;
use crate::game::{Builder, Game};
use crate::pgn::file::split::{any_game, plain_game};
use crate::pgn::lexer::{self, words};
use crate::pgn::tags::tag_section;
use crate::pgn::{Charset, Digest, Indexer, RawGame, Severity, reads_back, write};

/// Panics if any two ways of reading these bytes disagree, or a byte goes unaccounted for.
pub fn cross_check(bytes: &[u8]) {
    let mut reached = 0;
    for token in lexer::tokens(bytes) {
        assert!(
            blank_length(&bytes[reached..]) >= token.range.start - reached
                && !token.range.is_empty(),
            "a byte is in no token"
        );
        reached = token.range.end;
    }
    assert_eq!(reached + blank_length(&bytes[reached..]), bytes.len(), "the end is in no token");

    let mut reached = 0;
    for batch in Indexer::new(bytes, Charset::default()).flatten() {
        for game in batch.games() {
            let fast = plain_game(bytes, reached);
            assert!(fast.is_none() || fast == any_game(bytes, reached), "the splitters disagree");
            assert!(reached as u64 <= game.extent.range.start, "games overlap");
            reached = game.extent.range.end as usize;
            cross_check_game(game);
        }
    }
}

fn cross_check_game(raw: RawGame<'_>) {
    assert!(
        raw.plain_listed_tags().is_none_or(|heading| heading == raw.any_listed_tags()),
        "the listed tags disagree"
    );
    let mut plies = 0;
    let flawless = raw
        .play_through(|passed, _| plies += usize::from(matches!(passed, Passed::Ply(_))))
        .is_some();
    let Ok(reading) = raw.read(None) else {
        return assert!(!flawless, "a game past a limit passed as flawless");
    };
    if flawless {
        assert!(
            reading.remarks.iter().all(|remark| remark.severity == Severity::Note),
            "a problem passed as flawless"
        );
        assert_eq!(plies, reading.game.node_ids().count(), "the checker played other moves");
    }
    let [ours, theirs] = [raw.digest(), Digest::of(&reading.game)].map(|it| (it.moves, it.plies));
    assert_eq!(ours, theirs, "the digests disagree");
    let text = write(&reading.game);
    assert!(
        reads_back(&text, &reading.game),
        "the standard reader gets another game from:\n{text}"
    );
    let header = tag_section::read_tag_section(&text, &mut Default::default());
    let forgiven = Game::new(header.tags).ok().and_then(|start| {
        forgiving::read(
            &text,
            header.moves_offset,
            Builder::new(start),
            None,
            false,
            &mut Default::default(),
        )
        .ok()
        .map(|(game, _)| game)
    });
    assert!(forgiven == Some(reading.game), "the forgiving reader gets another game from:\n{text}");
}

fn blank_length(bytes: &[u8]) -> usize {
    let mut at = 0;
    while let length @ 1.. =
        words::space_length(&bytes[at..]).max(usize::from(bytes[at..].starts_with(b">")))
    {
        at += length;
    }
    at
}
