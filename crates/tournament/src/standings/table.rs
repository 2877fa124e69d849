//! The standings as a table of texts, for the window and for a spreadsheet.

use super::{Meeting, Points, Scoring, Standing, Standings, TieBreak};
use crate::spreadsheet::cell;

/// A table with more columns of results than this is left without them.
const MOST_RESULT_COLUMNS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StandingsTable {
    /// A column for each opponent.
    Crosstable,
    /// A column for each round.
    Rounds,
    Teams,
}

impl Standings {
    /// The tables that suit the event, the best first.
    pub fn tables(&self) -> Vec<StandingsTable> {
        let is_crossed = self.players.len() <= MOST_RESULT_COLUMNS;
        let mut tables = Vec::from_iter((!self.teams.is_empty()).then_some(StandingsTable::Teams));
        match (is_crossed, self.is_round_robin || self.rounds.is_empty()) {
            (true, true) => tables.extend([StandingsTable::Crosstable, StandingsTable::Rounds]),
            (true, false) => tables.extend([StandingsTable::Rounds, StandingsTable::Crosstable]),
            (false, _) => tables.push(StandingsTable::Rounds),
        }
        tables
    }

    pub fn row_count(&self, table: StandingsTable) -> usize {
        if table == StandingsTable::Teams { self.teams.len() } else { self.players.len() }
    }

    pub fn headings(&self, table: StandingsTable) -> Vec<String> {
        if table == StandingsTable::Teams {
            return [
                tr!("Rank"),
                tr!("Team"),
                tr!("Matches"),
                tr!("Match points"),
                tr!("Board points"),
            ]
            .map(String::from)
            .into();
        }
        let results = (0..self.result_columns(table)).map(|column| match table {
            StandingsTable::Rounds => tr!("Round {column}", column = self.rounds[column]),
            StandingsTable::Crosstable | StandingsTable::Teams => (column + 1).to_string(),
        });
        let before = [tr!("No."), tr!("Player"), tr!("Rating")].map(String::from);
        let tie_breaks = self.order.0.iter().map(|tie_break| tie_break.code());
        let after =
            [tr!("Games"), tr!("Points")].into_iter().chain(tie_breaks).chain([tr!("Rank")]);
        before.into_iter().chain(results).chain(after.map(String::from)).collect()
    }

    /// The column that decides the order.
    pub fn points_column(&self, table: StandingsTable) -> usize {
        if table == StandingsTable::Teams { 3 } else { 4 + self.result_columns(table) }
    }

    /// Results name an opponent by the number of that row, since ranks can be shared.
    pub fn row(
        &self,
        table: StandingsTable,
        row: usize,
        number: impl Fn(Points) -> String,
    ) -> Vec<String> {
        if table == StandingsTable::Teams {
            let team = &self.teams[row];
            let [rank, matches] = [team.rank, team.matches].map(|count| count.to_string());
            return vec![
                rank,
                team.name.clone(),
                matches,
                team.match_points.to_string(),
                number(team.board_points),
            ];
        }
        let player = &self.players[row];
        let name = format!("{} {}", player.title, player.name).trim_start().into();
        let mut cells = vec![(row + 1).to_string(), name, player.rating.clone()];
        cells.extend((0..self.result_columns(table)).map(|column| match table {
            StandingsTable::Crosstable if column == row => "×".into(),
            StandingsTable::Crosstable => {
                player.results(|it| it.opponent == Some(column), Meeting::result)
            }
            StandingsTable::Rounds | StandingsTable::Teams => {
                player.results(|it| it.round == Some(column), Meeting::with_opponent)
            }
        }));
        cells.extend([player.games.to_string(), number(player.points)]);
        cells.extend(self.order.0.iter().map(|&tie_break| match player.tie_break(tie_break) {
            place if tie_break == TieBreak::DirectEncounter && place == Points::default() => {
                "–".into()
            }
            value => number(value),
        }));
        cells.push(player.rank.to_string());
        cells
    }

    /// Tab-separated, with headings and the notes that belong under the table.
    pub fn as_text(&self, table: StandingsTable) -> String {
        let rows = (0..self.row_count(table)).map(|row| self.row(table, row, Points::decimal));
        let line = |cells: Vec<String>| {
            Vec::from_iter(cells.iter().map(|it| cell(Some(it)))).join("\t") + "\n"
        };
        let lines = String::from_iter([self.headings(table)].into_iter().chain(rows).map(line));
        format!("{lines}\n{}\n", self.notes(table).join("\n"))
    }

    /// Rank, name, points, games and some tie-breaks, tab-separated.
    pub fn as_rows_for_scripts(&self, columns: &[TieBreak]) -> String {
        let row = |player: &Standing| {
            let Standing { rank, games, .. } = player;
            let (name, points) = (cell(Some(&player.name)), player.points.decimal());
            let values = columns.iter().map(|&it| format!("\t{}", player.tie_break(it).decimal()));
            format!("{rank}\t{name}\t{points}\t{games}{}\n", String::from_iter(values))
        };
        self.players.iter().map(row).collect()
    }

    pub fn notes(&self, table: StandingsTable) -> Vec<String> {
        let mut notes = vec![tr!("These standings are unofficial.").to_owned()];
        notes.extend((self.unfinished > 0).then(|| {
            tr!("{n} game has no result yet and does not count."
                | "{n} games have no result yet and do not count." % self.unfinished)
        }));
        if table == StandingsTable::Teams {
            notes.push(tr!(
                "A match gives 2 points for a win and 1 for a draw, once all its games have a result. Board points break ties, and forfeits count among them."
            ).into());
        } else {
            notes.extend(self.rules_in_words());
        }
        notes.extend((table == StandingsTable::Rounds).then(|| {
            tr!("“4w1” is a win with White against number 4, and F marks a forfeit.").into()
        }));
        notes
    }

    fn rules_in_words(&self) -> Vec<String> {
        let Scoring { win, draw, loss } = self.scoring;
        let mut rules = Vec::from_iter((self.scoring != Scoring::default()).then(|| {
            tr!(
                "The points for a win, a draw and a loss are {win}, {draw} and {loss}.",
                win,
                draw,
                loss
            )
        }));
        if self.order.0.is_empty() {
            rules.push(tr!("Players with the same points share a rank.").into());
            return rules;
        }
        let named = self.order.0.iter().map(|it| format!("{} ({})", it.name(), it.code()));
        let names = Vec::from_iter(named).join(", ");
        rules.push(tr!("The tie-breaks count in this order: {names}.", names));
        if self.order.0.contains(&TieBreak::DirectEncounter) {
            rules.push(
                tr!("DE is the place among the tied players by their games with each other.")
                    .into(),
            );
        }
        rules.push(
            match (self.is_round_robin, self.follows_the_older_rules) {
                (true, _) => tr!("As in FIDE’s rules for a round robin, a forfeit counts like a game that was played."),
                (_, true) => tr!("Byes, forfeits and missed rounds count by FIDE’s rules as they stood until February 2026."),
                (_, false) => tr!("Byes, forfeits and missed rounds count by FIDE’s rules of March 2026."),
            }
            .into(),
        );
        rules
    }

    fn result_columns(&self, table: StandingsTable) -> usize {
        let count = if table == StandingsTable::Crosstable {
            self.players.len()
        } else {
            self.rounds.len()
        };
        if count > MOST_RESULT_COLUMNS { 0 } else { count }
    }
}

impl Standing {
    fn results(
        &self,
        is_wanted: impl Fn(&Meeting) -> bool,
        text: fn(&Meeting) -> String,
    ) -> String {
        Vec::from_iter(self.meetings.iter().filter(|meeting| is_wanted(meeting)).map(text))
            .join(" ")
    }
}

impl Meeting {
    fn result(&self) -> String {
        let points = self.half_points.map_or("*".into(), |_| self.points.to_string());
        if self.is_forfeit { points + "F" } else { points }
    }

    fn side_letter(&self) -> &'static str {
        self.side.fold_wb(
            tr!("White in a table of rounds" => "w"),
            tr!("Black in a table of rounds" => "b"),
        )
    }

    fn with_opponent(&self) -> String {
        match self.opponent {
            _ if self.is_bye => tr!("Bye {result}", result = self.result()),
            Some(opponent) => format!("{}{}{}", opponent + 1, self.side_letter(), self.result()),
            None => format!("?{}{}", self.side_letter(), self.result()),
        }
    }
}
