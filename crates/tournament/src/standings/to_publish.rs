//! Which standings go with some games when those are published.

use std::collections::HashMap;

use scorebook_chess::pgn::Column;
use scorebook_text::in_natural_order;

use super::Standings;
use crate::ListedGame;

#[derive(Debug)]
pub struct EventStandings {
    pub event: String,
    pub standings: Standings,
}

/// For each tournament that has several of the `shown` games, in their order: the standings of its games
/// among `all`, up to the last round that is shown.
pub fn standings_to_publish<'a>(
    shown: &[ListedGame<'a>],
    all: &[ListedGame<'a>],
) -> Vec<EventStandings> {
    let (mut shown_in, all_in) = (by_event(shown), by_event(all));
    let of_the_event = |game: &ListedGame<'a>| {
        let event = game.get(Column::Event);
        let shown = shown_in.remove(event).filter(|games| games.len() > 1)?;
        let last = shown.iter().map(|game| in_natural_order(game.round())).max()?;
        let mut games = all_in.get(event)?.clone();
        games.retain(|game| last.is_empty() || in_natural_order(game.round()) <= last);
        let standings = Standings::of(&games, None);
        standings.are_of_a_tournament().then(|| EventStandings { event: event.into(), standings })
    };
    shown.iter().filter_map(of_the_event).collect()
}

fn by_event<'a>(games: &[ListedGame<'a>]) -> HashMap<&'a str, Vec<ListedGame<'a>>> {
    let mut events = HashMap::<_, Vec<_>>::new();
    for &game in games {
        events.entry(game.get(Column::Event)).or_default().push(game);
    }
    events
}

impl Standings {
    /// In a collection, or in one player's games, most people appear in only a few of the rounds.
    fn are_of_a_tournament(&self) -> bool {
        let mut games = Vec::from_iter(self.players.iter().map(|player| player.meetings.len()));
        games.sort_unstable();
        let (Some(&usual), Some(&most)) = (games.get(games.len() / 2), games.last()) else {
            return false;
        };
        let has_results = self.players.iter().any(|player| player.games > 0);
        has_results
            && (self.is_round_robin
                || (!self.rounds.is_empty() && 2 * usual >= most.max(self.rounds.len())))
    }
}
