//! A list of pairings: a table, and what each of its columns is taken to be.

mod cells;
mod colours;
mod columns;
mod field;
mod guess;
pub mod known;
mod titles;
mod unread;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use colours::Colours;
pub use field::Field;
use scorebook_chess::game::{Date, GameResult, NodeId, Tags};
use scorebook_chess::notation::side_name;
use scorebook_chess::pgn::{self, Kind};
use shakmaty::Color;

use self::cells::{Line, rating_in, set_player, set_points, set_result, set_title};
use self::colours::{colour_in, swapped};
use super::table::{Content, MOST_ROWS, Rows, TableError, tables_in_text};

/// A longer text is taken for games, unless its name says that it is a table.
const MOST_UNNAMED_BYTES: usize = 200_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairings {
    pub rows: Rows,
    /// One for each column.
    pub fields: Vec<Field>,
    /// The rows that are no games whatever they hold: titles, headings, and those that the user unticked.
    pub left_out: BTreeSet<usize>,
    /// What is assumed, if the list does not show the colours.
    pub colours: Option<Colours>,
    /// Whether each game is listed under both its players.
    is_by_player: bool,
    /// What the lines above the list say about all its games.
    titles: Tags,
    /// The round, date and teams of the games from a row on, where those differ within the list.
    sections: Vec<(usize, Tags)>,
}

/// Whether a file is to be read as pairings and not as games, by its name or else by its text.
pub fn is_a_list_of_pairings(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    // Looking into a pipe would use it up.
    let is_small =
        |file: std::fs::Metadata| file.is_file() && file.len() < MOST_UNNAMED_BYTES as u64;
    let holds_pairings = |file| match Content::read(file, path) {
        Ok(Content::Text(text)) => Pairings::unless_games(&text).is_some(),
        Ok(Content::Workbook(_)) | Err(_) => false,
    };
    matches!(extension.as_str(), "csv" | "tsv" | "xlsx" | "xlsm" | "xls" | "ods" | "trf")
        || (path.metadata().is_ok_and(is_small) && File::open(path).is_ok_and(holds_pairings))
}

impl Pairings {
    pub fn open(path: &Path) -> Result<Self, TableError> {
        Self::read(File::open(path)?, path)
    }

    /// The path only lends its ending.
    pub fn read(input: impl Read, path: &Path) -> Result<Self, TableError> {
        let found = match Content::read(input, path)? {
            Content::Text(text) => Self::likeliest(tables_in_text(&text)),
            Content::Workbook(sheets) => Self::of_sheets(sheets),
        };
        let found = found.ok_or(TableError::NoPairings)?;
        if found.rows.len() > MOST_ROWS { Err(TableError::TooManyRows) } else { Ok(found) }
    }

    pub fn from_text(text: &str) -> Option<Self> {
        Self::likeliest(tables_in_text(text)).filter(|found| found.rows.len() <= MOST_ROWS)
    }

    /// The list in a text that has no tags and no moves. One line with a comma or a dash in it is more likely prose.
    pub fn unless_games(text: &str) -> Option<Self> {
        let is_pgn = || {
            pgn::tokens(text.as_bytes()).any(|token| token.kind == Kind::Tag)
                || pgn::read_all(text.as_bytes(), None).is_ok_and(|readings| {
                    readings
                        .iter()
                        .any(|reading| reading.game.continuations(NodeId::ROOT).next().is_some())
                })
        };
        let is_a_list = |found: &Self| {
            found.games(&Tags::default()).len() > 1
                || text.contains('\t')
                || found.colours.is_none()
        };
        (text.len() < MOST_UNNAMED_BYTES && !is_pgn())
            .then(|| Self::from_text(text))?
            .filter(is_a_list)
    }

    /// Gives a column a meaning, and takes it from any other.
    pub fn assign(&mut self, column: usize, field: Field) {
        for (index, old) in self.fields.iter_mut().enumerate() {
            if index == column || *old == field {
                *old = if index == column { field } else { Field::Unused };
            }
        }
    }

    pub fn holds_a_game(&self, row: usize) -> bool {
        self.game_in(row, &Tags::default()).is_some()
    }

    /// The tags of each game, laid over those that all games share.
    pub fn games(&self, shared: &Tags) -> Vec<Tags> {
        let games = self.game_of_each_row(shared);
        if self.is_by_player { self.each_once(games).0 } else { games.collect() }
    }

    fn game_of_each_row(&self, shared: &Tags) -> impl Iterator<Item = Tags> {
        let rows = (0..self.rows.len()).filter(|row| !self.left_out.contains(row));
        let games = rows.filter_map(|row| Some((row, self.game_in(row, shared)?)));
        (1..).zip(games).map(|(place, (row, tags))| {
            let assumed =
                self.colours.map(|colours| colours.of_the_first(tags.get("Board"), place));
            match self.cell(row, Field::Colour).and_then(colour_in).or(assumed) {
                Some(Color::Black) if !tags.is_a_bye() => swapped(&tags),
                _ => tags,
            }
        })
    }

    /// The tags that all its games share. What the list does not say about the event is taken from
    /// the current game, unless that is of another event.
    pub fn shared_tags(&self, current: &Tags) -> Tags {
        let mut shared = self.titles.clone();
        if self.games(&shared).iter().all(|game| game.get("Date").is_none()) {
            shared.set("Date", &Date::today().in_pgn());
        }
        if shared.get("Event").is_none_or(|event| current.get("Event") == Some(event)) {
            for name in ["Event", "Site", "TimeControl"] {
                let value = self.titles.get(name).or(current.get(name));
                shared.set_if_given(name, value.unwrap_or_default());
            }
        }
        shared
    }

    /// The event, the site, the round and the date, as far as the list says the same for all games.
    pub fn titles(&self) -> &Tags {
        &self.titles
    }

    fn cell(&self, row: usize, field: Field) -> Option<&str> {
        let column = self.fields.iter().position(|&known| known == field)?;
        self.rows[row].get(column).map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// With the first player as White. `None` if the row lacks a player, or is a bye without a point.
    fn game_in(&self, row: usize, shared: &Tags) -> Option<Tags> {
        let (mut tags, cell) = (shared.clone(), |field| self.cell(row, field));
        let sections = &self.sections[..self.sections.partition_point(|&(first, _)| first <= row)];
        if let Some((_, section)) = sections.last() {
            lay_over(&mut tags, section);
        }
        if let Some(text) = cell(Field::Players) {
            let Line { board, white, black, result } = Line::parse(text)?;
            tags.set_if_given("Board", board);
            set_player(&mut tags, Color::White, white)?;
            set_player(&mut tags, Color::Black, black)?;
            set_result(&mut tags, result);
        }
        for side in Color::ALL {
            let name = side_name(side);
            if let Some(player) = cell(Field::Player(side)) {
                set_player(&mut tags, side, player)?;
            }
            let player = tags.player(side)?;
            if let Some(first_name) = cell(Field::FirstName(side)) {
                tags.set(name, &format!("{player}, {first_name}"));
            }
            let id =
                cell(Field::FideId(side)).filter(|id| id.parse::<u64>().is_ok_and(|id| id > 0));
            let rating = cell(Field::Rating(side)).and_then(rating_in);
            tags.set_if_given(Tags::rating_tag(side), rating.unwrap_or_default());
            tags.set_if_given(&format!("{name}FideId"), id.unwrap_or_default());
            tags.set_if_given(&format!("{name}Team"), cell(Field::Team(side)).unwrap_or_default());
            set_title(&mut tags, side, cell(Field::Title(side)).unwrap_or_default());
        }
        tags.set_if_given("Board", cell(Field::Board).unwrap_or_default().trim_end_matches('.'));
        tags.set_if_given("Round", cell(Field::Round).unwrap_or_default());
        if let Some(date) = cell(Field::Date).and_then(date_in) {
            tags.set("Date", &date.in_pgn());
        }
        set_points(&mut tags, cell(Field::Point(Color::White)), cell(Field::Point(Color::Black)));
        set_result(&mut tags, cell(Field::Result).unwrap_or_default());
        if tags.player(Color::White) == Some(Tags::BYE) {
            tags = swapped(&tags);
        }
        let has_a_point = matches!(tags.result(), Some(GameResult::WhiteWins | GameResult::Draw));
        (!tags.is_a_bye() || has_a_point).then_some(tags)
    }

    /// Joins the two rows of each game, of which each may have one rating, and sorts by board.
    /// Also returns the games whose rows give different results. They are left without one.
    fn each_once(&self, games: impl Iterator<Item = Tags>) -> (Vec<Tags>, Vec<Tags>) {
        let (mut all, mut places, mut disputed) = (Vec::<Tags>::new(), BTreeMap::new(), Vec::new());
        let result = |tags: &Tags| tags.get("Result").filter(|&it| it != "*").map(String::from);
        let key =
            |tags: &Tags| ["Round", "White", "Black"].map(|name| tags.get(name).map(String::from));
        for mut game in games {
            if self.colours.is_some() && places.contains_key(&key(&swapped(&game))) {
                game = swapped(&game);
            }
            let place = *places.entry(key(&game)).or_insert(all.len());
            match all.get_mut(place) {
                Some(first) => {
                    let results = result(first).zip(result(&game));
                    lay_over(first, &game);
                    if results.is_some_and(|(one, other)| one != other) {
                        first.set_result(GameResult::Open);
                        first.remove("Termination");
                        disputed.push(game);
                    }
                }
                None => all.push(game),
            }
        }
        let number = |value: Option<&str>| value.and_then(|value| value.parse::<u16>().ok());
        all.sort_by_key(|tags| {
            [tags.round(), tags.board()].map(|value| number(value).unwrap_or(u16::MAX))
        });
        (all, disputed)
    }
}

/// Copies the tags that say something.
fn lay_over(tags: &mut Tags, more: &Tags) {
    for (name, value) in more.iter().filter(|&tag| tag != ("Result", "*")) {
        tags.set_if_given(name, Tags::known(value).unwrap_or_default());
    }
}

/// A time of day may follow.
fn date_in(cell: &str) -> Option<Date> {
    Date::parse(cell).or_else(|| Date::parse(cell.split([' ', 'T']).next()?))
}
