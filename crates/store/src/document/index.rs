//! What is kept in memory of a batch of games: where each lies, and the tags that list it.

use std::sync::{Arc, OnceLock};

use scorebook_chess::game::Game;
use scorebook_chess::pgn::{
    Batch, Charset, Commentary, Digest, Extent, Lines, ListedTags, TagTable,
};

/// Never changes once made, so that a search on another thread needs no lock.
#[derive(Debug, Default)]
pub struct IndexedBatch {
    /// The number of its first game in the file, from 0.
    pub first: usize,
    pub extents: Vec<Extent>,
    pub charset: Charset,
    pub has_utf8: bool,
    pub tags: TagTable,
    /// Once the games have been played through.
    pub digests: OnceLock<Vec<Digest>>,
    /// Once a position has been looked for.
    pub lines: OnceLock<Lines>,
    /// Once words have been looked for.
    pub commentary: OnceLock<Commentary>,
}

impl IndexedBatch {
    pub fn of(batch: &Batch, first: usize) -> Self {
        let has_utf8 = !batch.bytes.is_ascii()
            && batch
                .games()
                .any(|game| !game.bytes.is_ascii() && str::from_utf8(game.bytes).is_ok());
        Self {
            first,
            extents: batch.extents.clone(),
            charset: batch.charset,
            has_utf8,
            tags: TagTable::of(&Vec::from_iter(batch.games().map(|game| game.listed_tags()))),
            ..Self::default()
        }
    }

    /// For games that lie in no file, so that they can be listed like those that do.
    pub fn of_trees(games: &[Arc<Game>]) -> Self {
        let (mut lines, mut commentary) = (Lines::default(), Commentary::default());
        for (row, game) in games.iter().enumerate() {
            lines.push(game);
            commentary.push(row, game);
        }
        Self {
            tags: TagTable::of(&Vec::from_iter(
                games.iter().map(|game| ListedTags::of(game.tags())),
            )),
            digests: Vec::from_iter(games.iter().map(|game| Digest::of(game))).into(),
            lines: lines.into(),
            commentary: commentary.into(),
            ..Self::default()
        }
    }

    pub fn end(&self) -> usize {
        self.first + self.extents.len()
    }

    pub fn digest(&self, row: usize) -> Option<Digest> {
        Some(self.digests.get()?[row])
    }
}
