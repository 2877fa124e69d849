//! The games that belong together: those of a round, and the two parts of one game.

use std::sync::Arc;

use crate::game::{Game, Tags};
use crate::store::{Document, GameId, Order, Progress, Query};

impl Document {
    /// The games with the same event and round, by board.
    pub fn round_of(&self, tags: &Tags, progress: &Progress) -> Vec<Arc<Game>> {
        let same_round =
            self.matching(tags.get("Event"), |listed| listed.is_of_the_same_round(tags), progress);
        let mut games: Vec<Arc<Game>> = same_round.map(|(_, game)| game).collect();
        games.sort_by_key(|game| {
            game.tags().board().and_then(|board| board.parse().ok()).unwrap_or(u32::MAX)
        });
        games
    }

    /// The part that comes after this one or, if none does, before it.
    pub fn other_part(&self, game: &Game, progress: &Progress) -> Option<GameId> {
        let tags = game.tags();
        let is_linked = |other: &Game| {
            if tags.is_continued() { game.goes_on_in(other) } else { other.goes_on_in(game) }
        };
        self.matching(tags.get("White"), |listed| listed.pairing() == tags.pairing(), progress)
            .find(|(_, other)| is_linked(other))
            .map(|(id, _)| id)
    }

    /// The games whose listed tags pass a test. Words that all of them hold narrow the search.
    fn matching(
        &self,
        words: Option<&str>,
        test: impl Fn(&Tags) -> bool,
        progress: &Progress,
    ) -> impl Iterator<Item = (GameId, Arc<Game>)> {
        let likely = self.find(&Query::new(words.unwrap_or_default()), None, Order::default());
        likely
            .into_iter()
            .take_while(|_| !progress.is_cancelled())
            .filter(move |&id| test(&self.listed_tags(id)))
            .filter_map(|id| Some((id, self.game(id).ok()?.0)))
    }
}
