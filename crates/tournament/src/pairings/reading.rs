//! What a list of pairings comes to: its games, and the fate of each of its cells.

use std::collections::{BTreeMap, HashSet};

use scorebook_chess::game::{Date, GameResult, Tags, half_points};
use scorebook_chess::notation::side_name;
use shakmaty::Color;

use super::cells::{is_no_opponent, is_versus};
use super::colours::swapped;
use super::dates::{DateOrder, is_a_date, is_ambiguous};
use super::headings::is_a_heading;
use super::ledger::{Fate, Ledger};
use super::row_game::RowGame;
use super::sections::{Sections, Stretch};
use super::titles::{Title, round_number, teams_in};
use super::written_result::{WrittenResult, any_result_in, result_in};
use super::{Field, Pairings, Role};
use crate::findings::{Finding, FindingKind, quoted};
use crate::table::Row;

#[derive(Debug, PartialEq, Eq)]
pub struct ListReading {
    /// Without the tags that are in `titles`.
    games: Vec<Tags>,
    /// What the lines above the list say about all its games.
    pub titles: Tags,
    /// For each row and column.
    pub fates: Vec<Vec<Fate>>,
    pub findings: Vec<Finding>,
    /// Whether each row has given a game.
    pub is_a_game: Vec<bool>,
    /// Whether some dates can be read in two ways, and the others do not decide it.
    pub needs_a_date_order: bool,
}

impl ListReading {
    pub fn count(&self) -> usize {
        self.games.len()
    }

    pub fn lacks_a_round(&self) -> bool {
        self.games.iter().any(|game| game.round().is_none())
    }

    /// The tags of each game, laid over those that all games share.
    pub fn games(&self, shared: &Tags) -> Vec<Tags> {
        let with_shared = |game| {
            let mut tags = shared.clone();
            lay_over(&mut tags, game);
            tags
        };
        self.games.iter().map(with_shared).collect()
    }

    /// The tags that all its games share. What the list does not say about the event is taken from
    /// the current game, unless that is of another event.
    pub fn shared_tags(&self, current: &Tags) -> Tags {
        let mut shared = self.titles.clone();
        let is_dated = |tags: &Tags| tags.get("Date").is_some();
        if !is_dated(&shared) && !self.games.iter().any(is_dated) && !self.needs_a_date_order {
            shared.set("Date", &Date::today().in_pgn());
        }
        let names_other_events = self.games.iter().any(|game| game.get("Event").is_some());
        if !names_other_events
            && shared.get("Event").is_none_or(|event| current.get("Event") == Some(event))
        {
            for name in ["Event", "Site", "TimeControl"] {
                let value = self.titles.get(name).or(current.get(name));
                shared.set_if_given(name, value.unwrap_or_default());
            }
        }
        shared
    }
}

impl Pairings {
    pub fn read(&self) -> ListReading {
        let rows = self.rows();
        let headings =
            self.roles.iter().position(|&role| role == Role::Headings).map(|row| &rows[row]);
        let mut ledger = Ledger::open(&self.table, &self.fields, headings);
        let dates = Vec::from_iter(self.written_dates());
        let shown = DateOrder::shown_by(dates.iter().map(String::as_str));
        let order = shown.or(self.date_order);
        let mut stretches = self.stretches(order, &mut ledger);
        let mut sections = Sections::of(&mut stretches, order);
        for (row, title) in stretches.iter().flat_map(|stretch| &stretch.titles) {
            let mut title = title.clone();
            if let Some(date) = title.date.take_if(|date| order.is_none() && is_ambiguous(date)) {
                ledger.find(*row, FindingKind::AmbiguousDate(date));
            }
            if let Some(unused) = sections.unused_of(*row, &title) {
                ledger.use_cells(*row, |_| true);
                if !unused.is_empty() {
                    ledger.find(*row, FindingKind::UnusedText(unused));
                }
            }
        }
        let titles = take_out_what_all_share(&mut sections.tags);
        let (mut games, mut is_a_game, mut byes) =
            (Vec::new(), vec![false; rows.len()], HashSet::new());
        let mut two_ways = Vec::new();
        for (stretch, section) in stretches.into_iter().zip(sections.tags) {
            if let Some((row, teams)) = &stretch.teams {
                ledger.use_cells(*row, |column| {
                    teams.iter().any(|team| team == rows[*row].cell(column))
                });
            }
            for (row, game) in stretch.games {
                let mut tags = section.clone();
                lay_over(&mut tags, &game.tags);
                // A column names the section of the event that the title names.
                if let Some((event, own)) =
                    section.get("Event").or(titles.get("Event")).zip(game.tags.get("Event"))
                    && !own.contains(event)
                {
                    tags.set("Event", &format!("{event}, {own}"));
                }
                if let Some(name) = self
                    .mark_a_bye(&mut tags)
                    .filter(|it| !is_no_opponent(it) && byes.insert(it.clone()))
                {
                    ledger.find(row, FindingKind::TakenForABye(name));
                }
                let in_doubt =
                    tags.player(Color::Black).filter(|&name| self.byes.get(name) == Some(&false));
                if let Some(name) = in_doubt.filter(|&name| byes.insert(name.into())) {
                    ledger.find(row, FindingKind::TakenForAPlayer(name.into()));
                }
                if self.has_the_winner_first && game.result.is_none() {
                    tags.set_result(GameResult::WhiteWins);
                }
                // In the row of the player with Black, 0-1 may be a win or a loss.
                let is_two_ways =
                    |it: WrittenResult| !it.is_one_sided && matches!(it.value, "1-0" | "0-1");
                if self.is_by_player
                    && game.colour == Some(Color::Black)
                    && game.result.is_some_and(is_two_ways)
                {
                    tags.set_result(GameResult::Open);
                    two_ways.push(row);
                }
                ledger.close_game(row, &game.used);
                let assumed = self
                    .colours
                    .map(|colours| colours.of_the_first(tags.get("Board"), games.len() + 1));
                if game.colour.or(assumed) == Some(Color::Black) && !tags.is_a_bye() {
                    tags = swapped(&tags);
                }
                is_a_game[row] = true;
                games.push((row, tags));
            }
        }
        let games = if self.is_by_player {
            self.each_once(games, &two_ways, &mut ledger)
        } else {
            games.into_iter().map(|(_, tags)| tags).collect()
        };
        let (fates, findings) = ledger.close();
        let needs_a_date_order = shown.is_none() && dates.iter().any(|date| is_ambiguous(date));
        ListReading { games, titles, fates, findings, is_a_game, needs_a_date_order }
    }

    /// Those in the column of dates and in the titles.
    fn written_dates(&self) -> impl Iterator<Item = String> {
        let column = self.fields.iter().position(|&field| field == Field::Date);
        let date = move |(row, role): (&Row, &Role)| match column
            .map(|it| row.cell(it))
            .filter(|it| !it.is_empty())
        {
            Some(cell) if *role == Role::Body => Some(cell.to_owned()),
            _ if *role == Role::Title || row.filled().nth(1).is_none() => Title::read(row).date,
            _ => None,
        };
        self.rows().iter().zip(&self.roles).filter_map(date)
    }

    /// Sorts the rows into games and the lines above them. Any other row is entered in the ledger.
    fn stretches(&self, dates: Option<DateOrder>, ledger: &mut Ledger<'_>) -> Vec<Stretch> {
        let (rows, mut all, mut next) =
            (self.rows(), Vec::<Stretch>::new(), Some(Stretch::default()));
        for (at, (row, &role)) in rows.iter().zip(&self.roles).enumerate() {
            let game =
                (role == Role::Body).then(|| RowGame::read(row, &self.fields, dates)).flatten();
            match (role, game) {
                (_, Some(game)) if self.is_a_bye_without_points(&game) => {
                    let is_unread = game.result.is_none() && self.written_result(row).is_some();
                    ledger.name_cells(
                        at,
                        |_| true,
                        if is_unread { FindingKind::UnreadGame } else { FindingKind::NoGame },
                    );
                }
                (_, Some(game)) => {
                    all.extend(next.take());
                    if let Some(stretch) = all.last_mut() {
                        stretch.games.push((at, game));
                    }
                }
                (Role::Unticked, _) => ledger.use_cells(at, |_| true),
                (Role::Headings, _) => {
                    next.get_or_insert_default().has_headings = true;
                    ledger.use_cells(at, |_| true);
                }
                (Role::Match, _) => {
                    let teams = teams_in(row, rows.get(at + 1));
                    ledger.use_cells(at, |column| is_a_heading(row.cell(column)));
                    next.get_or_insert_default().teams =
                        teams.map(|teams| (at, teams.map(String::from)));
                }
                (Role::Sheet, _) => {
                    let stretch = next.insert(Stretch::default());
                    match round_number(row.cell(0)) {
                        round @ Some(_) => {
                            stretch.titles.push((at, Title { round, ..Title::default() }))
                        }
                        None => stretch.sheet = Some((at, row.cell(0).into())),
                    }
                    ledger.use_cells(at, |_| true);
                }
                (Role::Body, _) if let Some(kind) = self.what_went_wrong(row) => {
                    ledger.name_cells(at, |_| true, kind)
                }
                (Role::Body | Role::Title, _) => {
                    let stretch = next.get_or_insert_default();
                    stretch.may_have_a_lone_player |= self.players_in(row).next().is_some();
                    stretch.titles.push((at, Title::read(row)));
                }
            }
        }
        all
    }

    fn cells_of<'a>(
        &'a self,
        row: &'a Row,
        is_it: fn(Field) -> bool,
    ) -> impl Iterator<Item = &'a str> {
        row.filled().filter(move |&(column, _)| is_it(self.fields[column])).map(|(_, cell)| cell)
    }

    fn players_in<'a>(&'a self, row: &'a Row) -> impl Iterator<Item = &'a str> {
        self.cells_of(row, |field| matches!(field, Field::Player(_)))
    }

    fn written_result<'a>(&'a self, row: &'a Row) -> Option<&'a str> {
        let mut cells = self.cells_of(row, |field| {
            matches!(field, Field::Result | Field::Point(_) | Field::Winner)
        });
        cells.find(|cell| {
            (cell.contains(char::is_alphanumeric) || any_result_in(cell).is_some())
                && !is_versus(cell)
                && !is_no_opponent(cell)
        })
    }

    /// For a row that is no game and no title either.
    fn what_went_wrong(&self, row: &Row) -> Option<fn(String) -> FindingKind> {
        let words = Vec::from_iter(row.filled().flat_map(|(_, cell)| cell.split(' ')));
        let (players, title) = (self.players_in(row).count(), Title::read(row));
        let is_numbered = words.first().is_some_and(|word| {
            word.len() < 5 && word.trim_end_matches(['.', ')', ':']).parse::<u16>().is_ok()
        });
        let has_a_result = self.written_result(row).is_some_and(|it| half_points(it) != Some(0))
            || words.iter().any(|word| {
                word.len() > 2 && result_in(word).is_some() && word.contains(['0', '1', '½', '+'])
            });
        let says_bye = row.filled().any(|(_, cell)| is_no_opponent(cell))
            || words.iter().any(|word| is_no_opponent(word.trim_matches(':')));
        let has_more = self
            .cells_of(row, |field| !matches!(field, Field::Unused | Field::Player(_)))
            .any(|cell| is_a_date(cell) || cell.starts_with(|c: char| c.is_ascii_digit()));
        match () {
            () if title.round.is_some() && !has_a_result && players < 2 => None,
            () if players > 1 || has_a_result => Some(FindingKind::UnreadGame),
            () if says_bye || (players == 1 && has_more && row.filled().nth(1).is_some()) => {
                Some(FindingKind::NoGame)
            }
            () if is_numbered && title.numbered().is_none() && title.date.is_none() => {
                Some(FindingKind::UnreadGame)
            }
            () if is_numbered
                && self.fields.contains(&Field::Players)
                && words.iter().any(|word| word.contains('-'))
                && title.date.is_none() =>
            {
                Some(FindingKind::UnreadGame)
            }
            () => None,
        }
    }

    fn is_a_bye_without_points(&self, game: &RowGame) -> bool {
        let mut tags = game.tags.clone();
        self.mark_a_bye(&mut tags).is_some()
            && !matches!(tags.result(), Some(GameResult::WhiteWins | GameResult::Draw))
    }

    /// Puts `Bye` in Black's place if a player stands for that. Returns that player.
    fn mark_a_bye(&self, tags: &mut Tags) -> Option<String> {
        let is_a_bye = |name: &str| is_no_opponent(name) || self.byes.get(name) == Some(&true);
        if tags.player(Color::White).is_some_and(is_a_bye) {
            *tags = swapped(tags);
        }
        let name = tags.player(Color::Black).filter(|name| is_a_bye(name))?.to_owned();
        tags.set(side_name(Color::Black), Tags::BYE);
        let says_half = name.contains('½') || name.to_lowercase().contains("half");
        if tags.get("Result") == Some(Tags::HALF_TO_NIL)
            || (says_half && tags.result() == Some(GameResult::Open))
        {
            tags.set_result(GameResult::Draw);
        }
        Some(name)
    }

    /// Joins the two rows of each game, of which each may have one rating, and sorts by board.
    fn each_once(
        &self,
        games: Vec<(usize, Tags)>,
        two_ways: &[usize],
        ledger: &mut Ledger<'_>,
    ) -> Vec<Tags> {
        let (mut all, mut places) = (Vec::<Tags>::new(), BTreeMap::new());
        let result = |tags: &Tags| tags.get("Result").filter(|&it| it != "*").map(String::from);
        let key = |tags: &Tags| {
            ["Event", "Round", "Date", "White", "Black"]
                .map(|name| tags.get(name).map(String::from))
        };
        let mut left_open = Vec::new();
        for (row, mut game) in games {
            if self.colours.is_some() && places.contains_key(&key(&swapped(&game))) {
                game = swapped(&game);
            }
            if two_ways.binary_search(&row).is_ok() {
                left_open.push((row, places.get(&key(&game)).copied().unwrap_or(all.len())));
            }
            // A third row is of another game.
            let Some(place) = places.remove(&key(&game)) else {
                places.insert(key(&game), all.len());
                all.push(game);
                continue;
            };
            let first = &mut all[place];
            let results = result(first).zip(result(&game));
            let differing = game.iter().filter(|&(name, value)| {
                name != "Result" && first.get(name).is_some_and(|own| own != value)
            });
            let differing = quoted(differing.filter_map(|(_, value)| Tags::known(value)));
            if !differing.is_empty() {
                ledger.find(row, FindingKind::UnusedText(differing));
            }
            first.fill_in_from(&game);
            if results.is_some_and(|(one, other)| one != other) {
                first.set_result(GameResult::Open);
                first.remove("Termination");
                ledger.find(row, FindingKind::TwoResults(game.pairing().unwrap_or_default()));
            }
        }
        for (row, _) in left_open.into_iter().filter(|&(_, place)| result(&all[place]).is_none()) {
            ledger.find(
                row,
                FindingKind::UnreadCell(
                    self.written_result(&self.rows()[row]).unwrap_or_default().into(),
                ),
            );
        }
        let number = |value: Option<&str>| value.and_then(|value| value.parse::<u16>().ok());
        all.sort_by_key(|tags| {
            [tags.round(), tags.board()].map(|value| number(value).unwrap_or(u16::MAX))
        });
        all
    }
}

/// The user may change those for all games at once.
fn take_out_what_all_share(sections: &mut [Tags]) -> Tags {
    let mut shared = Tags::default();
    for name in ["Event", "Site", "Round", "Date"] {
        let value = sections.first().and_then(|first| first.get(name)).map(String::from);
        if sections.iter().all(|tags| tags.get(name) == value.as_deref()) {
            shared.set_if_given(name, &value.unwrap_or_default());
            sections.iter_mut().for_each(|tags| tags.remove(name));
        }
    }
    shared
}

/// Copies the tags that say something.
pub(super) fn lay_over(tags: &mut Tags, more: &Tags) {
    for (name, value) in more.iter().filter(|&tag| tag != ("Result", "*")) {
        tags.set_if_given(name, Tags::known(value).unwrap_or_default());
    }
}
