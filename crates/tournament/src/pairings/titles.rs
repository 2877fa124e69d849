//! Reads the lines above the games: the event, and each round and team match with its date.

use std::ops::Range;

use scorebook_chess::notation::is_dash;
use scorebook_text::folded;

use super::cells::is_name;
use super::dates::is_a_date;
use super::headings::{ROUND, is_a_heading};
use crate::findings::quoted;
use crate::table::Row;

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

/// What one line says.
#[derive(Clone, Default)]
pub struct Title {
    /// A tag that the line names, as in "Site: Leeds".
    pub labelled: Option<(&'static str, String)>,
    pub round: Option<u8>,
    /// As it is written.
    pub date: Option<String>,
    /// The other words, which may name the event or its section.
    pub text: String,
    /// What is left after all those, such as the time of day.
    pub rest: String,
}

impl Title {
    pub fn read(row: &Row) -> Self {
        let line = row.cells.join(" ");
        let words = Vec::from_iter(line.split_whitespace());
        let bare =
            |word: &str| folded(word).trim_matches(|c: char| !c.is_alphanumeric()).to_owned();
        let label = match words.first().map(|first| folded(first)).as_deref() {
            Some("event:" | "tournament:") => Some("Event"),
            Some("site:" | "venue:" | "location:") => Some("Site"),
            Some("scoring:") => Some("Scoring"),
            _ => None,
        };
        if let Some(name) = label {
            return Self { labelled: Some((name, words[1..].join(" "))), ..Self::default() };
        }
        let (round, date) = (round_in(&words), date_among(&words));
        let is_of_the_file =
            date.is_some() && words.iter().any(|word| OF_THE_FILE.contains(&bare(word).as_str()));
        let is_a_greeting = line.ends_with(',') && round.is_none() && date.is_none();
        if is_of_the_file
            || is_a_greeting
            || ["http", "www.", ".com"].iter().any(|sign| line.contains(sign))
            || ["sep=", "#", "```"].iter().any(|sign| line.starts_with(sign))
        {
            return Self::default();
        }
        let is_filling = |word: &str| {
            OF_THE_LIST.contains(&bare(word).as_str())
                || ["on", "am", "date"].contains(&bare(word).as_str())
        };
        let trimmed = |mut words: &[&str]| {
            while let [rest @ .., last] = words
                && is_filling(last)
            {
                words = rest;
            }
            words.join(" ").trim_matches(|c| is_dash(c) || matches!(c, ',' | ':' | ' ')).to_owned()
        };
        let end = [round.map(|(at, _)| at), date.as_ref().map(|(span, _)| span.start)]
            .into_iter()
            .flatten()
            .min()
            .unwrap_or(words.len());
        let is_taken = |at: usize| {
            round.is_some_and(|(first, _)| at == first || at == first + 1)
                || date.as_ref().is_some_and(|(span, _)| span.contains(&at))
        };
        let rest = Vec::from_iter(
            (end..words.len())
                .filter(|&at| !is_taken(at) && !is_filling(words[at]))
                .map(|at| words[at]),
        );
        let (mut texts, mut rest) = (vec![trimmed(&words[..end])], rest.join(" "));
        // "Round 2: Open" names a section, and "Round 2 at 10:00" does not.
        if let Some((at, _)) = round.filter(|_| date.is_none())
            && let [_, number, after @ ..] = &words[at..]
            && (number.ends_with(':')
                || after.first().is_some_and(|word| word.chars().all(is_dash)))
        {
            texts.push(trimmed(after));
            rest.clear();
        }
        let (texts, figures): (Vec<_>, Vec<_>) =
            texts.into_iter().partition(|text| text.contains(char::is_alphabetic));
        let rest = quoted(figures.iter().chain([&rest]).map(String::as_str));
        Self {
            labelled: None,
            round: round.map(|(_, it)| it),
            date: date.map(|(_, it)| it),
            text: texts.join(", "),
            rest,
        }
    }

    /// The word and the number of a text such as "Kierros 2" or "2. kolo", which may be a round in another language.
    pub fn numbered(&self) -> Option<(String, u8)> {
        let number = |word: &str| word.trim_end_matches('.').parse().ok();
        match Vec::from_iter(self.text.split(' '))[..] {
            [one, other] => number(other)
                .map(|it| (folded(one), it))
                .or_else(|| Some((folded(other), number(one)?))),
            _ => None,
        }
    }
}

/// From a cell or the name of a sheet: `Round 2`, `R2` or just `2`.
pub fn round_number(name: &str) -> Option<u8> {
    let (word, number) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
    let word = folded(word);
    let word = word.trim_end_matches([' ', '.', '_', '-']);
    let short = number.parse().ok().filter(|_| matches!(word, "" | "r") || ROUND.contains(&word));
    short.or_else(|| Some(round_in(&Vec::from_iter(name.split_whitespace()))?.1))
}

/// The two teams, if the row heads a match: the boards below it are numbered from `1.1`, or it has
/// headings beside the teams.
pub fn teams_in<'a>(row: &'a Row, next: Option<&Row>) -> Option<[&'a str; 2]> {
    let board = |row: &Row| {
        let (pair, board) = row.filled().next()?.1.split_once('.')?;
        pair.parse::<u8>().ok().and(board.parse::<u8>().ok())
    };
    let (is_above_a_match, row) =
        (board(row).is_none() && next.and_then(board) == Some(1), &row.cells);
    // Most rows are games, and this is quick to see.
    if !is_above_a_match && row.first().is_some_and(|cell| cell.parse::<u16>().is_ok()) {
        return None;
    }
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

/// With the indices of its words.
fn date_among(words: &[&str]) -> Option<(Range<usize>, String)> {
    let mut spans =
        [1, 3].into_iter().flat_map(|count| (count..=words.len()).map(move |end| end - count..end));
    spans.find_map(|span| {
        let text = words[span.clone()].join(" ");
        let text = text.trim_matches(['(', ')', ',', ':']);
        let parts = text.split(['.', '/', '-', ' ']).filter(|part| !part.is_empty()).count();
        let is_three_figures =
            span.len() > 1 && !text.contains(|c: char| c.is_alphabetic() || c == '.');
        (parts >= 3 && !is_three_figures && is_a_date(text)).then(|| (span, text.into()))
    })
}
