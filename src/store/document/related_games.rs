//! The games that belong together: those of a round, and the two parts of one game.

use std::sync::Arc;

use shakmaty::Color;

use crate::game::{Game, Tags, Verdict};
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

    /// A round as a tab-separated table, and how many games that has.
    pub fn results_of_round(&self, tags: &Tags, progress: &Progress) -> (String, usize) {
        let mut games = self.round_of(tags, progress);
        games.retain(|game| !game.tags().is_continued());
        let mut table = String::from("Board\tWhite\tRating\tResult\tBlack\tRating\n");
        for tags in games.iter().map(|game| game.tags()) {
            let [white, black] = [Color::White, Color::Black]
                .map(|side| [tags.player(side), tags.rating(side)].map(cell).join("\t"));
            table += &format!("{}\t{white}\t{}\t{black}\n", cell(tags.board()), score(tags));
        }
        (table, games.len())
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

/// A spreadsheet takes `1-0` for a date, and leaves `1 – 0` alone.
fn score(tags: &Tags) -> String {
    let points = match tags.verdict() {
        Some(Verdict::Open) => return String::new(),
        None if !tags.is_forfeit() => return cell(tags.get("Result")),
        _ => tags.shown_result().split('-'),
    };
    let mark = if tags.is_forfeit() { "F" } else { "" };
    Vec::from_iter(points.map(|points| format!("{points}{mark}"))).join(" – ")
}

/// Text that a spreadsheet would take for a formula, or for the start of a quoted cell, is marked as text.
fn cell(text: Option<&str>) -> String {
    let text = text.unwrap_or_default();
    if text.starts_with(['=', '+', '-', '@', '"']) { format!("'{text}") } else { text.into() }
}
