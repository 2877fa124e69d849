//! Tells the file of a tournament from a collection, such as one player's games or a book's.

use std::collections::{HashMap, HashSet};

use scorebook_chess::pgn::Column;
use shakmaty::Color;

use crate::ListedGame;

/// Fewer games of an event, in a file mostly of others, are a selection from it.
const FEWEST_AMONG_OTHERS: usize = 10;
/// The sections of a congress, or a club's season.
const MOST_EVENTS: usize = 12;

#[derive(Debug, Default)]
pub struct Tournaments {
    events: HashSet<String>,
    /// Whether they are what the file is about, so that somebody may have to send it on.
    pub fill_the_file: bool,
}

impl Tournaments {
    pub fn among(games: &[ListedGame<'_>]) -> Self {
        let mut by_event: HashMap<&str, Vec<ListedGame<'_>>> = HashMap::new();
        for &game in games {
            by_event.entry(game.get(Column::Event)).or_default().push(game);
        }
        let are_few = by_event.len() <= MOST_EVENTS;
        by_event.retain(|event, own| {
            (own.len() >= FEWEST_AMONG_OTHERS || 4 * own.len() > games.len())
                && is_a_tournament(event, own)
        });
        let fill_the_file =
            are_few && 2 * by_event.values().map(Vec::len).sum::<usize>() >= games.len();
        Self { events: by_event.into_keys().map(String::from).collect(), fill_the_file }
    }

    pub fn has(&self, event: &str) -> bool {
        self.events.contains(event)
    }

    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }
}

fn is_a_tournament(event: &str, games: &[ListedGame<'_>]) -> bool {
    let plays_all = |side| {
        let name = games[0].player(side);
        !name.is_empty()
            && games.iter().all(|game| Color::ALL.into_iter().any(|side| game.player(side) == name))
    };
    let years = HashSet::<&str>::from_iter(
        games.iter().map(|game| game.year()).filter(|year| !year.is_empty()),
    );
    let has_rounds = games.iter().any(|game| !game.round().is_empty());
    let has_names = games.iter().any(|game| !game.player(Color::White).is_empty());
    // In a match, both players have every game.
    games.len() > 1
        && plays_all(Color::White) == plays_all(Color::Black)
        && years.len() <= 2
        && (has_rounds || (has_names && !event.is_empty() && !plays_all(Color::White)))
}
