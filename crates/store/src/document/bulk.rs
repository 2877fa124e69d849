//! Changes to many games at once. They work on the games' text, and take time: call them on a thread.
//!
//! Each returns the number of games that it changed. One that fails or is called off changes none.

use std::collections::BTreeSet;

use rayon::prelude::*;
use scorebook_chess::game::{NodeId, Tags};
use scorebook_chess::pgn::{self, Column};
use scorebook_tournament::{NameKind, TieBreaks};
use shakmaty::Color;

use super::checked_text;
use super::scratch_file::{GameText, ScratchFile};
use crate::{Document, GameId, Progress, ReadError};

/// How many games are in memory at a time.
const AT_A_TIME: usize = 1024;

impl Document {
    pub fn retag(
        &mut self,
        ids: &[GameId],
        change: impl Fn(GameId, &mut Tags) + Sync,
        progress: &Progress,
    ) -> Result<usize, ReadError> {
        self.rewrite(ids, |id, text| Ok(pgn::retag(text, |tags| change(id, tags))?), progress)
    }

    /// In every game that has exactly this name.
    pub fn rename(
        &mut self,
        kind: NameKind,
        old: &str,
        new: &str,
        progress: &Progress,
    ) -> Result<usize, ReadError> {
        let columns = match kind {
            NameKind::Player => &Color::ALL.map(Column::player)[..],
            NameKind::Event => &[Column::Event],
        };
        let ids = self.games_with(columns, old, progress)?;
        let rename = |_, tags: &mut Tags| {
            for name in columns.iter().map(|column| column.tag()) {
                if tags.get(name).unwrap_or_default() == old {
                    tags.set(name, new);
                }
            }
        };
        self.retag(&ids, rename, progress)
    }

    /// Writes them into every game of the event, so that they go wherever one of those goes.
    pub fn set_tie_breaks(
        &mut self,
        event: &str,
        order: &TieBreaks,
        progress: &Progress,
    ) -> Result<usize, ReadError> {
        let (ids, order) = (self.games_with(&[Column::Event], event, progress)?, order.to_string());
        self.retag(&ids, |_, tags| tags.set(Tags::TIE_BREAKS, &order), progress)
    }

    fn games_with(
        &self,
        columns: &[Column],
        value: &str,
        progress: &Progress,
    ) -> Result<Vec<GameId>, ReadError> {
        self.source.index_all(progress)?;
        let catalogue = self.catalogue();
        let has_it =
            |&place: &usize| columns.iter().any(|&it| catalogue.entry(place).get(it) == value);
        Ok((0..catalogue.count()).filter(has_it).map(|place| catalogue.id(place)).collect())
    }

    pub fn strip_comments(
        &mut self,
        ids: &[GameId],
        progress: &Progress,
    ) -> Result<usize, ReadError> {
        let strip = |_, text: &str| {
            let game = pgn::read_text(text)?;
            let mut bare = game.clone();
            bare.strip_comments();
            (bare != game).then(|| checked_text(&bare)).transpose()
        };
        self.rewrite(ids, strip, progress)
    }

    /// A code or a name that a game has already stays.
    pub fn fill_in_openings(
        &mut self,
        ids: &[GameId],
        progress: &Progress,
    ) -> Result<usize, ReadError> {
        let fill_in = |_, text: &str| {
            let mut game = pgn::read_text(text)?;
            let Some(opening) = game.opening_at(game.line_end(NodeId::ROOT)) else {
                return Ok(None);
            };
            game.set_tags(Tags::default());
            game.tag_opening(opening);
            Ok(pgn::retag(text, |tags| tags.fill_in_from(game.tags()))?)
        };
        self.rewrite(ids, fill_in, progress)
    }

    /// Adds one game with the moves and comments of all these. Returns it, and how many start elsewhere than the first.
    pub fn add_tree_of(
        &mut self,
        ids: &[GameId],
        progress: &Progress,
    ) -> Result<(GameId, usize), ReadError> {
        let (mut tree, mut left_out) = (None, 0);
        for (done, &id) in ids.iter().enumerate() {
            progress.step(done, ids.len())?;
            let (game, _) = self.game(id)?;
            let tree = tree.get_or_insert_with(|| game.start_of_a_tree());
            left_out += usize::from(!tree.add_to_the_tree(&game)?);
        }
        let tree =
            tree.ok_or_else(|| std::io::Error::other(tr_later!("the file has no such game")))?;
        Ok((self.add(tree.into()), left_out))
    }

    /// The tags on which all of the games agree, and the names of those on which they differ.
    pub fn shared_tags(
        &self,
        ids: &[GameId],
        progress: &Progress,
    ) -> Result<(Tags, BTreeSet<String>), ReadError> {
        let of_one = |&id: &GameId| {
            progress.step(0, 0)?;
            Ok((pgn::tags_in(&self.text_of(id)?), BTreeSet::new()))
        };
        let combined = |(mut ours, mut mixed): (Tags, BTreeSet<String>),
                        (theirs, more): (Tags, BTreeSet<String>)| {
            let names = ours.iter().chain(theirs.iter()).map(|(name, _)| name);
            let differing = names.filter(|name| ours.get(name) != theirs.get(name));
            mixed.extend(differing.map(String::from).chain(more));
            mixed.iter().for_each(|name| ours.remove(name));
            Ok((ours, mixed))
        };
        ids.par_iter()
            .map(of_one)
            .try_reduce_with(combined)
            .unwrap_or_else(|| Ok(Default::default()))
    }

    /// `change` gives a game's new text, or `None` to leave it.
    pub(super) fn rewrite(
        &mut self,
        ids: &[GameId],
        change: impl Fn(GameId, &str) -> Result<Option<String>, ReadError> + Sync,
        progress: &Progress,
    ) -> Result<usize, ReadError> {
        let (scratch, changed) = self.write_to_scratch(ids, change, progress)?;
        for (&id, game) in changed.iter().zip(scratch.finish()?) {
            self.edits.put(id, game);
        }
        Ok(changed.len())
    }

    /// Returns the ids of the games that `text` has put into the scratch file.
    pub(super) fn write_to_scratch(
        &self,
        ids: &[GameId],
        text: impl Fn(GameId, &str) -> Result<Option<String>, ReadError> + Sync,
        progress: &Progress,
    ) -> Result<(ScratchFile, Vec<GameId>), ReadError> {
        let (mut scratch, mut as_text) = (ScratchFile::default(), Vec::new());
        let work = |&id: &GameId| -> Result<_, ReadError> {
            Ok(text(id, &self.text_of(id)?)?.as_deref().map(GameText::new).transpose()?)
        };
        for (done, some) in ids.chunks(AT_A_TIME).enumerate() {
            progress.step(done * AT_A_TIME, ids.len())?;
            let texts: Vec<_> = some.par_iter().map(work).collect::<Result<_, _>>()?;
            for (&id, text) in some.iter().zip(texts) {
                if let Some(text) = text {
                    scratch.push(&text)?;
                    as_text.push(id);
                }
            }
        }
        Ok((scratch, as_text))
    }
}
