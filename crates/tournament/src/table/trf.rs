//! Turns FIDE's tournament report (TRF16), which has a line for each player, into a row for each game.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{MOST_ROWS, Rows, tidied};

const HEADINGS: &str = "Round;Date;White title;White;White rating;White FIDE ID;White team;Result;\
    Black title;Black;Black rating;Black FIDE ID;Black team";
/// Each round has ten places on a line: the opponent, the colour and the result.
const FIRST_ROUND_AT: usize = 92;
const MOST_ROUNDS: usize = 99;

/// The format counts places from 1.
fn field(line: &str, places: RangeInclusive<usize>) -> String {
    String::from_iter(line.chars().take(*places.end()).skip(places.start() - 1)).trim().into()
}

struct Report<'a> {
    lines: &'a [&'a str],
    /// By starting number.
    players: BTreeMap<u16, &'a str>,
    teams: BTreeMap<u16, String>,
}

/// `None` if the lines are no report.
pub fn games_in_report(lines: &[&str]) -> Option<Rows> {
    let coded = |code| lines.iter().copied().filter(move |line| line.starts_with(code));
    let players = BTreeMap::from_iter(
        coded("001 ")
            .filter(|line| {
                field(line, 81..=84).parse::<f32>().is_ok() || line.len() > FIRST_ROUND_AT
            })
            .filter_map(|line| Some((field(line, 5..=8).parse().ok()?, line))),
    );
    let teams = BTreeMap::from_iter(coded("013 ").flat_map(|line| {
        let members = field(line, 37..=200);
        let numbers = members.split_whitespace().filter_map(|number| number.parse().ok());
        Vec::from_iter(numbers.map(|number| (number, field(line, 5..=36))))
    }));
    let report = (players.len() > 1).then_some(Report { lines, players, teams })?;
    let titles = [("Event", "012 "), ("Site", "022 ")]
        .into_iter()
        .filter_map(|(label, code)| Some(vec![format!("{label}: {}", report.value(code)?)]));
    let games = (1..=MOST_ROUNDS).flat_map(|round| report.games_of(round)).take(MOST_ROWS + 1);
    Some(tidied(titles.chain([HEADINGS.split(';').map(Into::into).collect()]).chain(games)))
}

impl Report<'_> {
    fn value(&self, code: &str) -> Option<&str> {
        self.lines.iter().find_map(|line| line.strip_prefix(code)).map(str::trim)
    }

    /// The day on which the event starts says nothing about later rounds, unless it ends then too.
    fn date_of(&self, round: usize) -> String {
        let at = FIRST_ROUND_AT + 10 * (round - 1);
        let own = self.lines.iter().find(|line| line.starts_with("132 "));
        match own.map(|line| field(line, at..=at + 7)).filter(|date| !date.is_empty()) {
            Some(date) => format!("{}{date}", if date.as_str() < "70" { 20 } else { 19 }),
            None if round == 1 || self.value("042 ") == self.value("052 ") => {
                self.value("042 ").unwrap_or_default().into()
            }
            None => String::new(),
        }
    }

    fn player(&self, number: u16) -> [String; 5] {
        let Some(line) = self.players.get(&number) else {
            return ["", if number == 0 { "bye" } else { "N.N." }, "", "", ""].map(Into::into);
        };
        let [title, name, rating, id] =
            [11..=13, 15..=47, 49..=52, 58..=68].map(|places| field(line, places));
        [title, name, rating, id, self.teams.get(&number).cloned().unwrap_or_default()]
    }

    fn games_of(&self, round: usize) -> Rows {
        let (at, date) = (FIRST_ROUND_AT + 10 * (round - 1), self.date_of(round));
        let mark = |number: u16, place: usize| {
            let line = self.players.get(&number);
            line.map_or(String::new(), |line| field(line, place..=place).to_lowercase())
        };
        let game = |(&number, line): (&u16, &&str)| {
            let opponent = field(line, at..=at + 3).parse().unwrap_or(0);
            // A game that was not played may have no colours.
            let is_white = match mark(number, at + 5).as_str() {
                _ if opponent == 0 => true,
                "w" => true,
                "b" => false,
                _ => number < opponent,
            };
            let result = match (mark(number, at + 7).as_str(), mark(opponent, at + 7).as_str()) {
                // The two lines contradict each other. The reader of the rows says so.
                ("1" | "w", "1" | "w") => "1-1",
                ("1" | "w", "=" | "d") => "1-½",
                ("=" | "d", "1" | "w") => "½-1",
                ("=" | "d", "0" | "l") => "½-0",
                ("0" | "l", "=" | "d") => "0-½",
                ("1" | "w" | "f" | "u", _) => "1-0",
                ("=" | "d" | "h", _) => "1/2-1/2",
                ("+", _) => "+/-",
                ("-", "+") => "-/+",
                _ if opponent == 0 => return None,
                ("-", "-") | ("0", "0") => "0-0",
                ("0" | "l", _) => "0-1",
                _ => "",
            };
            let occasion = [round.to_string(), date.clone()];
            let (white, black) = (self.player(number), self.player(opponent));
            is_white.then(|| [&occasion[..], &white, &[result.into()], &black].concat())
        };
        self.players.iter().filter_map(game).collect()
    }
}
