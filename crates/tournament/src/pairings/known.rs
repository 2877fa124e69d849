//! Holds a list of pairings against the games that a file already has.

use std::collections::{HashMap, HashSet};

use scorebook_chess::game::{GameResult, Tags};
use scorebook_chess::pgn::Column;
use shakmaty::Color;

use super::colours::swapped;
use crate::ListedGame;
use crate::names::{key, may_be_one_event, may_be_one_player};

/// For each pairing, the place of its game if there is one, and whether that has the colours reversed.
pub fn find_listed(entries: &[ListedGame<'_>], pairings: &[Tags]) -> Vec<Option<(usize, bool)>> {
    // Without a round, the day tells one meeting of two players from the next.
    fn occasion(tags: &Tags) -> &str {
        tags.round().or(tags.get("Date")).unwrap_or_default()
    }
    let mut rounds =
        HashMap::<&str, Vec<_>>::from_iter(pairings.iter().map(|it| (occasion(it), Vec::new())));
    for (at, entry) in entries.iter().enumerate().filter(|(_, entry)| !entry.is_continued()) {
        let (round, day) = (entry.round(), entry.get(Column::Date));
        let is_by_day_too = !round.is_empty() && !day.is_empty();
        for own in [if round.is_empty() { day } else { round }]
            .into_iter()
            .chain(is_by_day_too.then_some(day))
        {
            if let Some(games) = rounds.get_mut(own) {
                games.push((
                    at,
                    key(entry.get(Column::Event)),
                    Color::ALL.map(|side| key(entry.player(side))),
                ));
            }
        }
    }
    let (mut found, mut taken) = (vec![None; pairings.len()], HashSet::new());
    let are_equal = (|a, b| a == b) as fn(&str, &str) -> bool;
    // The closest matches are handed out first, so that a relative's game is not taken for another.
    for (are_alike, is_reversed) in
        [(are_equal, false), (may_be_one_player, false), (may_be_one_player, true)]
    {
        for (tags, found) in pairings.iter().zip(&mut found).filter(|(_, found)| found.is_none()) {
            let players =
                Color::ALL.map(|side| key(tags.player(side ^ is_reversed).unwrap_or_default()));
            let event = key(tags.get("Event").unwrap_or_default());
            let year = tags.get("Date").and_then(|date| date.get(..4)?.parse::<u32>().ok());
            let game = rounds[occasion(tags)].iter().rev().find(|(at, own_event, own)| {
                own.iter().zip(&players).all(|(a, b)| are_alike(a, b))
                    && (event.is_empty()
                        || own_event.is_empty()
                        || may_be_one_event(&event, own_event))
                    && year.zip(entries[*at].year().parse::<u32>().ok()).is_none_or(|(a, b)| a == b)
                    // With the other colours, it may be the return game of a later round.
&& !(is_reversed && tags.round().is_none() && !entries[*at].round().is_empty()) && !taken.contains(at)
            });
            *found = game.map(|&(at, ..)| (at, is_reversed));
            taken.extend(found.map(|(at, _)| at));
        }
    }
    found
}

/// Fills in what a game's tags lack, and notes the list's result. Nothing that they say is changed.
pub fn take_from_the_list(tags: &mut Tags, listed: &Tags, is_reversed: bool) {
    let listed = if is_reversed { swapped(listed) } else { listed.clone() };
    tags.fill_in_from(&listed);
    if listed.result() != Some(GameResult::Open) {
        tags.set_if_given(Tags::PAIRING_RESULT, listed.get("Result").unwrap_or_default());
    }
}

/// Whether the list gives the game other colours, another board or another result.
pub fn disagrees_with(entry: ListedGame<'_>, listed: &Tags, is_reversed: bool) -> bool {
    let differ = |own: &str, theirs: Option<&str>| {
        theirs.is_some_and(|theirs| {
            own != theirs && ![own, theirs].iter().any(|it| matches!(*it, "" | "*"))
        })
    };
    is_reversed
        || differ(entry.board(), listed.board())
        || differ(entry.get(Column::Result), listed.get("Result"))
}
