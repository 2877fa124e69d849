//! Turns FIDE's tournament report (TRF), which has a line for each player, into a row for each game.

use std::collections::{BTreeMap, HashMap};

use super::trf_line::{Entry, FIRST_ROUND_AT, Line};
use super::{MOST_ROWS, Table, tidied};
use crate::findings::{Finding, FindingKind, Place, quoted};
use crate::pairings::dates::{DateOrder, date_in};
use crate::{Points, Scoring};

const HEADINGS: &str = "Round;Date;White title;White;White rating;White FIDE ID;White team;Result;\
    Black title;Black;Black rating;Black FIDE ID;Black team";
const MOST_ROUNDS: usize = 99;
/// A line with that many rounds is shorter.
const MOST_LINE_BYTES: usize = 1200;

struct Player {
    /// In the file.
    line_number: usize,
    name: String,
    line: Line,
    team: String,
}

/// Each line is taken out of `unused` as it is read, and those that are left are named.
#[derive(Default)]
struct Report<'a> {
    unused: Vec<(usize, &'a str)>,
    findings: Vec<Finding>,
    /// By starting number.
    players: BTreeMap<u16, Player>,
    scoring: Scoring,
}

/// `None` if the lines are no report.
pub fn games_in_report(lines: &[(usize, &str)]) -> Option<Table> {
    let is_a_player = |line: &str| line.starts_with("001 ") && line.trim_end().len() > 80;
    lines.iter().filter(|(_, line)| is_a_player(line)).nth(1)?;
    let mut report = Report { unused: lines.to_vec(), ..Report::default() };
    report.read_players();
    report.read_teams();
    let mut rows = Vec::new();
    for (label, code) in [("Event", "012"), ("Site", "022")] {
        rows.extend(
            report.take_one(code).map(|(number, text)| (number, vec![format!("{label}: {text}")])),
        );
    }
    let (allocated_bye, dates) = (report.read_scoring(), report.read_dates());
    if report.scoring != Scoring::default() {
        rows.push((1, vec![format!("Scoring: {}", report.scoring)]));
    }
    rows.push((1, HEADINGS.split(';').map(Into::into).collect()));
    let rounds = report.players.values().map(|player| player.line.rounds()).max().unwrap_or(0);
    for round in 1..=rounds {
        if rows.len() <= MOST_ROWS {
            let date = dates.get(&round).or(dates.get(&0)).cloned().unwrap_or_default();
            rows.extend(report.games_of(round, &date, allocated_bye));
        }
    }
    report.check_points(allocated_bye);
    for (line, text) in std::mem::take(&mut report.unused) {
        match text.trim().split_once(' ') {
            Some(("001", _)) => report.find(line, FindingKind::UnreadGame(quoted(text.split(' ')))),
            None if text.trim().len() == 3 && text.trim().parse::<u16>().is_ok() => {}
            _ => report.find(line, FindingKind::UnusedText(quoted(text.split(' ')))),
        }
    }
    Some(Table { rows: tidied(rows.into_iter()), findings: report.findings, is_a_report: true })
}

/// As a result in half points, if the mark gives one. `allocated_bye` is what `U` is worth.
fn half_points(entry: Entry, allocated_bye: u32) -> Option<u32> {
    match entry.result {
        '1' | 'w' | '+' | 'f' => Some(2),
        '=' | 'd' | 'h' => Some(1),
        '0' | 'l' | '-' | 'z' => Some(0),
        'u' => Some(allocated_bye),
        _ => None,
    }
}

impl<'a> Report<'a> {
    fn find(&mut self, line: usize, kind: FindingKind) {
        self.findings.push(Finding { place: Place { sheet: None, line }, kind });
    }

    /// Takes each line with this code that `read` understands.
    fn take(&mut self, code: &str, mut read: impl FnMut(&mut Self, usize, &'a str) -> Option<()>) {
        let mut unused = std::mem::take(&mut self.unused);
        unused.retain(|&(number, text)| {
            let is_it = text.strip_prefix(code).is_some_and(|rest| rest.starts_with(' '));
            !(is_it && text.len() <= MOST_LINE_BYTES && read(self, number, text).is_some())
        });
        self.unused = unused;
    }

    fn take_one(&mut self, code: &str) -> Option<(usize, &'a str)> {
        let mut found = None;
        self.take(code, |_, number, text| {
            found.is_none().then(|| found = Some((number, text[code.len()..].trim())))
        });
        found.filter(|(_, text)| !text.is_empty())
    }

    fn read_players(&mut self) {
        self.take("001", |report, line_number, text| {
            let (name, line) = Line::realigned(text, 15..=47, Line::merit_as_a_player);
            let number = line
                .field(5..=8)
                .parse()
                .ok()
                .filter(|number| *number > 0 && !report.players.contains_key(number))?;
            (line.rounds() <= MOST_ROUNDS).then_some(())?;
            report.players.insert(number, Player { line_number, name, line, team: String::new() });
            Some(())
        });
        let has_more = |player: &&Player| {
            [9..=10, 53..=57, 69..=80, 85..=91]
                .into_iter()
                .any(|it| !player.line.field(it).is_empty())
        };
        if let Some(line) = self.players.values().find(has_more).map(|player| player.line_number) {
            self.find(line, FindingKind::UnusedPlayerDetails);
        }
        self.tell_namesakes_apart();
    }

    /// A PGN file knows no starting numbers, so those go into the names, unless FIDE IDs do the job.
    fn tell_namesakes_apart(&mut self) {
        let mut by_name = HashMap::<String, Vec<Option<u64>>>::new();
        for player in self.players.values() {
            let id = player.line.field(58..=68).parse().ok().filter(|&id| id > 0);
            by_name.entry(player.name.clone()).or_default().push(id);
        }
        by_name.retain(|_, ids| {
            ids.sort_unstable();
            ids.len() > 1 && (ids[0].is_none() || ids.windows(2).any(|pair| pair[0] == pair[1]))
        });
        for (number, player) in self
            .players
            .iter_mut()
            .filter(|(_, it)| by_name.contains_key(&it.name) || it.name.is_empty())
        {
            player.name = format!(
                "{} (#{number})",
                if player.name.is_empty() { "N.N." } else { &player.name }
            );
            let place = Place { sheet: None, line: player.line_number };
            self.findings.push(Finding { place, kind: FindingKind::Namesake(player.name.clone()) });
        }
    }

    /// The newer edition has line 310 in place of 013.
    fn read_teams(&mut self) {
        for (code, name, first) in [("013", 5..=36, 37), ("310", 9..=40, 74)] {
            self.take(code, |report, _, text| {
                let fits = |line: &Line| line.members(first).map_or(0, |_| usize::MAX);
                let (team, line) = Line::realigned(text, name.clone(), fits);
                for member in line.members(first)? {
                    if let Some(player) = report.players.get_mut(&member) {
                        player.team.clone_from(&team);
                    }
                }
                Some(())
            });
        }
    }

    /// Returns what the bye that the pairing gives is worth, as a result in half points.
    fn read_scoring(&mut self) -> u32 {
        let mut allocated = None;
        if let Some((number, text)) = self.take_one("162") {
            let words = Vec::from_iter(text.split_whitespace());
            for pair in words.chunks(2) {
                match (pair[0], pair.get(1).and_then(|points| Points::parse(points))) {
                    ("W", Some(points)) => self.scoring.win = points,
                    ("D", Some(points)) => self.scoring.draw = points,
                    ("L", Some(points)) => self.scoring.loss = points,
                    ("P", Some(points)) => allocated = Some((number, points)),
                    ("A" | "Z", Some(points)) if points == Points::default() => {}
                    // It is for a result that is not known yet, and such a game does not count.
                    ("X", Some(_)) => {}
                    _ => self.find(number, FindingKind::UnreadCell(pair.join(" "))),
                }
            }
        }
        let Some((number, points)) = allocated else {
            // The players' scores show it, if the report does not say.
            return [2, 1, 0]
                .into_iter()
                .min_by_key(|&it| self.other_points(it).count())
                .unwrap_or(2);
        };
        let fitting = [2, 1, 0].into_iter().find(|&it| self.scoring.points(it, false) == points);
        if fitting.is_none() {
            self.find(number, FindingKind::UnreadCell(format!("P {}", points.decimal())));
        }
        fitting.unwrap_or(2)
    }

    /// The players whose score is not the sum of their results, with both figures.
    fn other_points(&self, allocated_bye: u32) -> impl Iterator<Item = (&Player, Points, Points)> {
        self.players.values().filter_map(move |player| {
            let entries =
                (1..=player.line.rounds()).filter_map(|round| player.line.entry(round).ok());
            let points = |entry: Entry| {
                Some(self.scoring.points(
                    half_points(entry, allocated_bye)?,
                    entry.opponent > 0 && entry.result != '-',
                ))
            };
            let (given, counted) =
                (Points::parse(&player.line.field(81..=84))?, entries.filter_map(points).sum());
            (given != counted).then_some((player, given, counted))
        })
    }

    fn check_points(&mut self, allocated_bye: u32) {
        let finding = |(player, given, counted): (&Player, _, _)| {
            (
                player.line_number,
                FindingKind::OtherPoints { player: player.name.clone(), given, counted },
            )
        };
        for (line, kind) in Vec::from_iter(self.other_points(allocated_bye).map(finding)) {
            self.find(line, kind);
        }
    }

    /// By round. Round 0 stands for all, in an event of one day.
    fn read_dates(&mut self) -> BTreeMap<usize, String> {
        let [first, last] = ["042", "052"].map(|code| self.take_one(code));
        let order = DateOrder::shown_by([first, last].into_iter().flatten().map(|(_, text)| text));
        let in_full = |text: &str| date_in(text, order).map_or(text.into(), |date| date.in_pgn());
        let start = first.map(|(_, text)| in_full(text));
        let mut dates = BTreeMap::from_iter(start.clone().map(|start| (1, start)));
        match (last, &start) {
            (Some((_, end)), Some(start)) if in_full(end) == *start => {
                _ = dates.insert(0, start.clone())
            }
            (Some((number, end)), _) => {
                self.find(number, FindingKind::UnusedText(format!("052 {end}")))
            }
            (None, _) => {}
        }
        self.take("132", |_, _, text| {
            let mut at = 0;
            for (count, (place, date)) in text
                .split(' ')
                .filter_map(|word| {
                    at += word.len() + 1;
                    (!word.is_empty()).then_some((at - word.len(), word))
                })
                .enumerate()
                .skip(1)
            {
                // Each belongs to the nearest round, unless they only follow each other.
                let round = if text[3..].starts_with(&" ".repeat(70)) {
                    (place + 15).saturating_sub(FIRST_ROUND_AT).max(10) / 10
                } else {
                    count
                };
                dates.insert(round, date_of_a_round(date, start.as_deref()));
            }
            Some(())
        });
        dates
    }

    fn cells_of(&self, number: u16) -> [String; 5] {
        let Some(Player { name, line, team, .. }) = self.players.get(&number) else {
            return ["", if number == 0 { "Bye" } else { "N.N." }, "", "", ""].map(Into::into);
        };
        [line.field(11..=13), name.clone(), line.field(49..=52), line.field(58..=68), team.clone()]
    }

    fn games_of(
        &mut self,
        round: usize,
        date: &str,
        allocated_bye: u32,
    ) -> Vec<(usize, Vec<String>)> {
        let (mut rows, mut found) = (Vec::new(), Vec::new());
        for (&number, player) in &self.players {
            let own = match player.line.entry(round) {
                Ok(own) => own,
                Err(text) => {
                    found.push((player.line_number, FindingKind::UnreadCell(text)));
                    continue;
                }
            };
            let theirs = self.players.get(&own.opponent).and_then(|it| it.line.entry(round).ok());
            let theirs = theirs.filter(|it| it.opponent == number && own.opponent != number);
            let has_one_colour =
                theirs.is_some_and(|it| it.colour == own.colour && "wb".contains(own.colour));
            if own.opponent > 0 && (theirs.is_none() || (has_one_colour && number < own.opponent)) {
                found.push((
                    player.line_number,
                    FindingKind::OneSidedGame { player: player.name.clone(), round },
                ));
            }
            // A game that was not played may have no colours.
            let is_white = match (own.colour, theirs.map(|it| it.colour)) {
                _ if own.opponent == 0 => true,
                ('w', _) | (_, Some('b')) if !has_one_colour => true,
                ('b', _) | (_, Some('w')) if !has_one_colour => false,
                _ => number < own.opponent,
            };
            let is_absent = own.opponent == 0 && half_points(own, allocated_bye).unwrap_or(0) == 0;
            if is_absent || (theirs.is_some() && !is_white) {
                continue;
            }
            let (mut sides, mut entries) = ([number, own.opponent], [Some(own), theirs]);
            if !is_white {
                sides.reverse();
                entries.reverse();
            }
            let [white, black] = sides.map(|side| self.cells_of(side));
            let result = result_of(entries, allocated_bye);
            rows.push((
                player.line_number,
                [&[round.to_string(), date.into()][..], &white, &[result], &black].concat(),
            ));
        }
        found.into_iter().for_each(|(line, kind)| self.find(line, kind));
        rows
    }
}

/// From White's entry and Black's. If they contradict each other, so does the result, and its reader says so.
fn result_of(entries: [Option<Entry>; 2], allocated_bye: u32) -> String {
    let [white, black] = entries.map(|entry| half_points(entry?, allocated_bye));
    let (white, black) = match (white, black) {
        (Some(white), black) => (white, black.unwrap_or(2 - white)),
        (None, Some(black)) => (2 - black, black),
        (None, None) => return String::new(),
    };
    let is_a_forfeit = entries.iter().flatten().any(|entry| matches!(entry.result, '+' | '-'));
    match (white, black) {
        (2, 0) if is_a_forfeit => "+/-".into(),
        (0, 2) if is_a_forfeit => "-/+".into(),
        _ => format!("{}-{}", Points::of_halves(white), Points::of_halves(black)),
    }
}

/// The format wants `YY/MM/DD`. Some programs put the year last, which the year of the `start` shows.
fn date_of_a_round(text: &str, start: Option<&str>) -> String {
    let year = start.and_then(|start| start.get(2..4));
    let in_full = |year: &str| format!("{}{year}", if year < "70" { 20 } else { 19 });
    match Vec::from_iter(text.split(['/', '.', '-']))[..] {
        [day, month, last] if last.len() == 2 && Some(last) == year && Some(day) != year => {
            format!("{}.{month}.{day}", in_full(last))
        }
        [first, month, day] if first.len() == 2 && day.len() == 2 => {
            format!("{}.{month}.{day}", in_full(first))
        }
        _ => text.into(),
    }
}
