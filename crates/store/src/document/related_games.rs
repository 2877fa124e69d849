//! The games that belong together: those of a round, and the two parts of one game.

use std::collections::HashSet;

use scorebook_chess::game::{Game, Tags};
use scorebook_chess::pgn::Column;
use scorebook_tournament::ListedGame;
use shakmaty::Color;

use crate::{Document, GameId, Order, Progress, SortKey};

impl Document {
    /// The games with the same event and round, by board.
    pub fn round_of(&self, tags: &Tags) -> Vec<GameId> {
        let catalogue = self.catalogue();
        let wanted = (tags.get("Event").unwrap_or_default(), tags.round().unwrap_or_default());
        let is_of_it = |game: ListedGame<'_>| (game.get(Column::Event), game.round()) == wanted;
        let places =
            (0..catalogue.count()).filter(|&place| is_of_it(catalogue.entry(place))).collect();
        let by_board = Order { key: SortKey::Tag(Column::Board), descending: false };
        catalogue.sorted(places, by_board).into_iter().map(|place| catalogue.id(place)).collect()
    }

    /// For the next board of a game's round that has no game yet.
    pub fn next_free_board(&self, tags: &Tags) -> Tags {
        let mut next = tags.of_the_next_board();
        if next.board().is_some() {
            let round = self.round_of(tags).into_iter().map(|id| self.listed_tags(id));
            let mut taken = HashSet::<String>::from_iter(
                round.filter_map(|game| game.board().map(String::from)),
            );
            while next.board().is_some_and(|board| taken.remove(board)) {
                next = next.of_the_next_board();
            }
        }
        next
    }

    /// The part that comes after this one or, if none does, before it.
    pub fn other_part(&self, game: &Game, progress: &Progress) -> Option<GameId> {
        let tags = game.tags();
        let is_linked = |other: &Game| {
            if tags.is_continued() { game.goes_on_in(other) } else { other.goes_on_in(game) }
        };
        let catalogue = self.catalogue();
        let has_the_players = |&place: &usize| {
            let game = catalogue.entry(place);
            Color::ALL
                .iter()
                .all(|&side| game.player(side) == tags.player(side).unwrap_or_default())
        };
        let likely =
            (0..catalogue.count()).filter(has_the_players).map(|place| catalogue.id(place));
        likely
            .take_while(|_| !progress.is_cancelled())
            .find(|&id| self.game(id).is_ok_and(|(other, _)| is_linked(&other)))
    }
}
