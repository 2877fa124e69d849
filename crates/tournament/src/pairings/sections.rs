//! Gives each stretch of games what the lines above it say: its event, round, date and teams.

use std::collections::{HashMap, HashSet};

use scorebook_chess::game::Tags;
use shakmaty::Color;

use super::dates::{DateOrder, date_in};
use super::row_game::RowGame;
use super::titles::Title;
use crate::findings::quoted;

/// Games that follow each other, and the lines above them.
#[derive(Default)]
pub struct Stretch {
    /// With their rows.
    pub titles: Vec<(usize, Title)>,
    /// The row that has the name of the sheet, if the stretch starts one.
    pub sheet: Option<(usize, String)>,
    /// With their row.
    pub teams: Option<(usize, [String; 2])>,
    pub has_headings: bool,
    /// Whether one of the lines could as well be a player without a game.
    pub may_have_a_lone_player: bool,
    pub games: Vec<(usize, RowGame)>,
}

pub struct Sections {
    /// What holds for each stretch.
    pub tags: Vec<Tags>,
    /// The row of each title that a tag was taken from, with the name of that tag.
    used: HashSet<(usize, &'static str)>,
}

/// In place of a tag's name, for the text of a title.
const TEXT: &str = "";

impl Stretch {
    fn players(&self) -> impl Iterator<Item = &str> {
        let names =
            self.games.iter().flat_map(|(_, game)| Color::ALL.map(|side| game.tags.player(side)));
        names.flatten().filter(|name| !Tags::means_a_bye(name))
    }

    fn texts(&self) -> Vec<(usize, &str)> {
        self.titles
            .iter()
            .map(|(row, title)| (*row, title.text.as_str()))
            .filter(|(_, it)| !it.is_empty())
            .collect()
    }

    fn board(game: Option<&(usize, RowGame)>) -> Option<u16> {
        game?.1.tags.get("Board")?.parse().ok()
    }
}

impl Sections {
    pub fn of(stretches: &mut [Stretch], dates: Option<DateOrder>) -> Self {
        find_rounds_in_other_words(stretches);
        let mut sections = Self { tags: Vec::new(), used: HashSet::new() };
        let (mut now, mut is_dated_by_round) = (Tags::default(), false);
        for stretch in stretches.iter() {
            let (mut said, mut said_in) = (Tags::default(), HashMap::new());
            for (row, title) in &stretch.titles {
                let date = title
                    .date
                    .as_ref()
                    .and_then(|date| date_in(date, dates))
                    .map(|date| date.in_pgn());
                let (round, labelled) =
                    (title.round.map(|it| ("Round", it.to_string())), title.labelled.clone());
                is_dated_by_round |= round.is_some() && date.is_some();
                for (name, value) in
                    [round, date.map(|it| ("Date", it)), labelled].into_iter().flatten()
                {
                    said.set_if_given(name, &value);
                    said_in.insert(name, *row);
                }
            }
            // A line that a later one overrules is not used.
            sections.used.extend(said_in.into_iter().map(|(name, row)| (row, name)));
            // A round's date is not the next one's, but that of a one-day event is.
            is_dated_by_round |= said.get("Date").and(now.get("Date")).is_some();
            if is_dated_by_round
                && said.get("Round").is_some_and(|round| now.get("Round") != Some(round))
            {
                now.remove("Date");
            }
            super::reading::lay_over(&mut now, &said);
            if let Some((_, [first, second])) = &stretch.teams {
                now.set("WhiteTeam", first);
                now.set("BlackTeam", second);
            }
            sections.tags.push(now.clone());
        }
        sections.name_the_events(stretches);
        for name in ["Round", "Date"] {
            let differs = |(stretch, tags): (&Stretch, &Tags)| {
                stretch.games.iter().all(|(_, game)| {
                    game.tags.get(name).is_some_and(|own| Some(own) != tags.get(name))
                })
            };
            if stretches.iter().zip(&sections.tags).all(differs) {
                sections.used.retain(|&(_, used)| used != name);
            }
        }
        sections
    }

    /// What a title says and the games lack. `None` if nothing of it is used.
    pub fn unused_of(&self, row: usize, title: &Title) -> Option<String> {
        let parts = [
            (TEXT, Some(title.text.clone())),
            ("Round", title.round.map(|it| it.to_string())),
            ("Date", title.date.clone()),
        ];
        let names =
            parts.iter().map(|(name, _)| *name).chain(title.labelled.iter().map(|(name, _)| *name));
        names.into_iter().find(|&name| self.used.contains(&(row, name)))?;
        let unused = parts
            .iter()
            .filter(|(name, _)| !self.used.contains(&(row, name)))
            .filter_map(|(_, it)| it.as_deref());
        Some(quoted(unused.chain([title.rest.as_str()])))
    }

    /// A list has one event, unless a later title stands above other players.
    fn name_the_events(&mut self, stretches: &[Stretch]) {
        let starts = starts_of_sections(stretches);
        let Some(first) = stretches.first().map(Stretch::texts) else { return };
        let own = |stretch: &Stretch| {
            Vec::from_iter(stretch.texts().into_iter().map(|(_, it)| it.to_owned()))
        };
        let differ_only_by_sheet = starts.iter().all(|&at| {
            stretches[at].texts().is_empty() || own(&stretches[at]) == own(&stretches[0])
        });
        let most_lines = starts.iter().skip(1).map(|&at| stretches[at].texts().len()).max();
        let mut event = String::new();
        for (at, stretch) in stretches.iter().enumerate() {
            let mut texts = stretch.texts();
            if starts.binary_search(&at).is_ok() {
                // Lines that only the first section has are the title of all.
                let count = most_lines.filter(|_| !differ_only_by_sheet).unwrap_or(0);
                let shared = first.first().filter(|_| first.len() > count).copied();
                texts.drain(..texts.len().saturating_sub(count));
                let sheet =
                    stretch.sheet.as_ref().filter(|_| starts.len() > 1 && differ_only_by_sheet);
                let parts = Vec::from_iter(
                    shared
                        .into_iter()
                        .chain(texts)
                        .chain(sheet.map(|(row, it)| (*row, it.as_str()))),
                );
                self.used.extend(parts.iter().map(|&(row, _)| (row, TEXT)));
                event = Vec::from_iter(parts.iter().map(|(_, text)| *text)).join(", ");
            }
            // A title that is repeated above each round or page says nothing new.
            self.used.extend(
                stretch
                    .texts()
                    .into_iter()
                    .filter(|(_, text)| event.contains(text))
                    .map(|(row, _)| (row, TEXT)),
            );
            let labelled = self.tags[at].get("Event").map(String::from);
            match labelled {
                Some(labelled) if !event.is_empty() && labelled != event => {
                    self.tags[at].set("Event", &format!("{labelled}, {event}"))
                }
                _ => self.tags[at].set_if_given("Event", &event),
            }
        }
    }
}

/// The stretches that begin an event or a section of it.
fn starts_of_sections(stretches: &[Stretch]) -> Vec<usize> {
    let (mut starts, mut players) = (Vec::new(), HashSet::new());
    for (at, stretch) in stretches.iter().enumerate() {
        let starts_one = at == 0 || {
            let boards = Stretch::board(stretch.games.first())
                .zip(Stretch::board(stretches[at - 1].games.last()));
            let begins_anew = boards.is_some_and(|(next, last)| next <= last)
                || stretch.has_headings
                || stretch.sheet.is_some()
                || stretch.titles.iter().any(|(_, title)| title.round.is_some());
            let is_like_the_first = !stretches[0].texts().is_empty()
                && stretch.games.len() > 1
                && !stretch.may_have_a_lone_player;
            let has_a_title = !stretch.texts().is_empty() || stretch.sheet.is_some();
            has_a_title
                && (begins_anew || is_like_the_first)
                && !stretch.players().any(|it| players.contains(it))
        };
        if starts_one {
            starts.push(at);
            players.clear();
        }
        players.extend(stretch.players());
    }
    starts
}

/// A word with a number names a round if a date follows, or if it stands above players who have had a game already.
fn find_rounds_in_other_words(stretches: &mut [Stretch]) {
    let (mut words, mut players) = (HashSet::new(), HashSet::new());
    for stretch in stretches.iter() {
        if stretch.players().any(|player| players.contains(player))
            && stretch.titles.iter().all(|(_, it)| it.round.is_none())
        {
            words.extend(stretch.titles.iter().filter_map(|(_, title)| Some(title.numbered()?.0)));
        }
        players.extend(stretch.players());
    }
    for (_, title) in stretches.iter_mut().flat_map(|stretch| &mut stretch.titles) {
        if let Some((_, number)) =
            title.numbered().filter(|(word, _)| words.contains(word) || title.date.is_some())
        {
            (title.round, title.text) = (Some(number), String::new());
        }
    }
}
