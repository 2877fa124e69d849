//! Reads the lines above the games: the event, and each round and team match with its date.

use scorebook_chess::game::{Date, Tags};
use scorebook_chess::notation::is_dash;
use scorebook_text::folded;

use super::cells::is_name;
use super::columns::{ROUND, is_a_heading};

/// Words that say what the list is, and not which event it is of.
const OF_THE_LIST: [&str; 12] = [
    "pairings",
    "pairing",
    "board",
    "assignments",
    "results",
    "for",
    "of",
    "paarungen",
    "ergebnisse",
    "der",
    "appariements",
    "",
];
/// A date after these is that of the file.
const OF_THE_FILE: [&str; 8] =
    ["exported", "created", "generated", "printed", "update", "updated", "stand", "erstellt"];

/// Adds what a line says about the event, the site, the round and the date. The first event stays.
pub fn read_title(row: &[String], tags: &mut Tags) {
    let title = row.join(" ");
    let words = Vec::from_iter(title.split_whitespace());
    let bare = |word: &str| folded(word).trim_matches(|c: char| !c.is_alphanumeric()).to_owned();
    let Some(first) = words.first() else { return };
    if words.iter().any(|word| OF_THE_FILE.contains(&bare(word).as_str()))
        && date_in(&words).is_some()
    {
        return;
    }
    match folded(first).as_str() {
        "event:" | "tournament:" => return tags.set_if_given("Event", &words[1..].join(" ")),
        "site:" | "venue:" | "location:" => {
            return tags.set_if_given("Site", &words[1..].join(" "));
        }
        _ => {}
    }
    let (round, date) = (round_in(&words), date_in(&words));
    if let Some((_, date)) = date {
        tags.set("Date", &date.in_pgn());
    }
    if let Some((_, round)) = round {
        tags.set("Round", &round.to_string());
    }
    let end = [round.map(|(at, _)| at), date.map(|(at, _)| at)].into_iter().flatten().min();
    let mut event = &words[..end.unwrap_or(words.len())];
    while let [rest @ .., last] = event
        && (OF_THE_LIST.contains(&bare(last).as_str())
            || ["on", "am", "date"].contains(&bare(last).as_str()))
    {
        event = rest;
    }
    let event = event.join(" ");
    if tags.get("Event").is_none()
        && !event.contains("http")
        && !["sep=", "#", "```"].iter().any(|sign| event.starts_with(sign))
    {
        tags.set_if_given(
            "Event",
            event.trim_end_matches(|c| is_dash(c) || matches!(c, ',' | ':')),
        );
    }
}

/// The round that the name of a sheet gives: `Round 2`, `R2` or just `2`.
pub fn round_of_sheet(name: &str) -> Option<u8> {
    let (word, number) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
    let word = folded(word);
    let word = word.trim_end_matches([' ', '.', '_', '-']);
    let short = number.parse().ok().filter(|_| matches!(word, "" | "r") || ROUND.contains(&word));
    short.or_else(|| Some(round_in(&Vec::from_iter(name.split_whitespace()))?.1))
}

/// The two teams, if the row heads a match: the boards below it are numbered from `1.1`, or it has
/// headings beside the teams.
pub fn teams_in<'a>(row: &'a [String], next: Option<&Vec<String>>) -> Option<[&'a str; 2]> {
    let board = |row: &[String]| {
        let (pair, board) = row.iter().find(|cell| !cell.is_empty())?.split_once('.')?;
        pair.parse::<u8>().ok().and(board.parse::<u8>().ok())
    };
    let is_above_a_match = board(row).is_none() && next.and_then(|next| board(next)) == Some(1);
    let has_headings = row.iter().filter(|cell| is_a_heading(cell)).count() > 2;
    // Clubs number their teams.
    let is_a_team = |cell: &&String| {
        !is_a_heading(cell) && is_name(cell.trim_end_matches(|c: char| c.is_ascii_digit()))
    };
    let teams = Vec::from_iter(row.iter().filter(is_a_team).map(String::as_str));
    teams.try_into().ok().filter(|_| is_above_a_match || has_headings)
}

/// With the index of the first word that names it.
fn round_in(words: &[&str]) -> Option<(usize, u8)> {
    let at =
        words.iter().position(|word| ROUND.contains(&folded(word).trim_end_matches(['.', ':'])))?;
    [at + 1, at.wrapping_sub(1)].into_iter().find_map(|next| {
        Some((at.min(next), words.get(next)?.trim_matches(['.', ',', ':']).parse().ok()?))
    })
}

fn date_in(words: &[&str]) -> Option<(usize, Date)> {
    let whole =
        words.iter().enumerate().filter(|(_, word)| word.matches(['.', '/', '-']).count() >= 2);
    whole.into_iter().find_map(|(at, word)| Some((at, Date::parse(word.trim_matches(['(', ')']))?)))
}
