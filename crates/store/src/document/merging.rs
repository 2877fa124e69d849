//! Takes games into a document without making copies, and merges the copies that it has.

use std::collections::{BTreeMap, HashMap};

use scorebook_chess::game::{Game, Tags};
use scorebook_chess::pgn::{self, Digest};
use scorebook_text::paragraph;
use scorebook_tournament::{Duplicate, disagrees_with, find_listed, take_from_the_list};

use super::checked_text;
use super::scratch_file::ScratchFile;
use crate::{Catalogue, Document, GameId, Progress, ReadError};

/// What became of the games that were taken in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MergeReport {
    pub added: usize,
    /// Those that the document had already.
    pub known: usize,
    /// How many of its games gained moves, comments or tags from those.
    pub completed: usize,
    /// The games to look at: added ones that may be copies, or those that a pairing list contradicts.
    pub in_doubt: Vec<GameId>,
    pub first_added: Option<GameId>,
}

impl MergeReport {
    pub fn in_words(&self) -> String {
        paragraph([
            (self.added > 0).then(|| tr!("Added {n} game." | "Added {n} games." % self.added)),
            (self.known > 0).then(|| {
                tr!("{n} game was there already." | "{n} games were there already." % self.known)
            }),
            (self.completed > 0).then(|| {
                tr!("{n} game gained moves, comments or details."
                    | "{n} games gained moves, comments or details." % self.completed)
            }),
        ])
        .unwrap_or_else(|| tr!("There was no game to add.").into())
    }
}

impl Document {
    /// None if all that it has is a blank game.
    pub fn ids_of_real_games(&self) -> Vec<GameId> {
        if self.only_blank_game().is_some() { Vec::new() } else { self.ids().collect() }
    }

    pub fn only_blank_game(&self) -> Option<GameId> {
        let is_blank = |&id: &GameId| self.game(id).is_ok_and(|(game, _)| game.is_blank());
        self.id_at(0).filter(|_| self.game_count() == 1).filter(is_blank)
    }

    /// Adds the games as they are. A blank game that was the only one gives way to them.
    pub fn add_scratch_file(&mut self, scratch: ScratchFile) -> Result<Option<GameId>, ReadError> {
        let blank = self.only_blank_game();
        let ids = Vec::from_iter(scratch.finish()?.map(|game| self.edits.add(game)));
        if !ids.is_empty() {
            self.remove(blank);
        }
        Ok(ids.first().copied())
    }

    /// Adds games of another document. A copy of a game that is here is merged into that, unless there is doubt.
    pub fn take_in(
        &mut self,
        other: &Self,
        ids: &[GameId],
        progress: &Progress,
    ) -> Result<MergeReport, ReadError> {
        self.source.index_all(progress)?;
        let mut grown = self.clone();
        let (scratch, _) =
            other.write_to_scratch(ids, |_, text| Ok(Some(text.into())), progress)?;
        let Some(first) = grown.add_scratch_file(scratch)? else {
            return Ok(MergeReport::default());
        };
        let catalogue = grown.full_catalogue(progress)?;
        let (sure, doubtful): (Vec<_>, Vec<_>) = catalogue
            .copies(catalogue.place_of(first))
            .into_iter()
            .partition(|pair| pair.doubt.is_none());
        let (merged, completed) = catalogue.merged(&sure, progress)?;
        let mut added = merged.ids().filter(|&id| id >= first).peekable();
        let later = doubtful.iter().map(|pair| catalogue.id(pair.copy.max(pair.of)));
        let mut in_doubt = Vec::from_iter(later.filter(|&id| merged.place_of(id).is_some()));
        in_doubt.sort_unstable();
        in_doubt.dedup();
        let (first_added, added) = (added.peek().copied(), added.count());
        if added + completed > 0 {
            *self = merged;
        }
        Ok(MergeReport { added, known: ids.len() - added, completed, in_doubt, first_added })
    }

    /// Adds a game for each pairing that has none, and fills in the others.
    pub fn take_in_pairings(
        &mut self,
        pairings: &[Tags],
        progress: &Progress,
    ) -> Result<MergeReport, ReadError> {
        self.source.index_all(progress)?;
        let (catalogue, mut merged) = (self.catalogue(), MergeReport::default());
        let (mut known, mut new) = (BTreeMap::new(), Vec::new());
        for (listed, found) in pairings.iter().zip(find_listed(&catalogue.entries(), pairings)) {
            let Some((place, is_reversed)) = found else {
                new.push(listed);
                continue;
            };
            known.insert(catalogue.id(place), (listed, is_reversed));
            let disagrees = disagrees_with(catalogue.entry(place), listed, is_reversed);
            merged.in_doubt.extend(disagrees.then(|| catalogue.id(place)));
        }
        let fill_in = |id, tags: &mut Tags| take_from_the_list(tags, known[&id].0, known[&id].1);
        merged.completed = self.retag(&Vec::from_iter(known.keys().copied()), fill_in, progress)?;
        merged.in_doubt.sort_unstable();
        (merged.known, merged.added) = (known.len(), new.len());
        for listed in new {
            let mut tags = listed.clone();
            take_from_the_list(&mut tags, listed, false);
            let id = self.add(Game::from_the_usual_start(tags).into());
            merged.first_added = merged.first_added.or(Some(id));
        }
        Ok(merged)
    }
}

impl Catalogue {
    /// The document with these copies merged, each group in the place of its first game, and how
    /// many of those games have changed.
    pub fn merged(
        &self,
        pairs: &[Duplicate],
        progress: &Progress,
    ) -> Result<(Document, usize), ReadError> {
        let merged_into =
            HashMap::<usize, usize>::from_iter(pairs.iter().map(|it| (it.copy, it.of)));
        let mut by_fullest = BTreeMap::<usize, Vec<usize>>::new();
        for pair in pairs {
            let chain = std::iter::successors(Some(pair.of), |at| merged_into.get(at).copied());
            let fullest = chain.last().unwrap_or(pair.of);
            by_fullest.entry(fullest).or_insert_with(|| vec![fullest]).push(pair.copy);
        }
        let first_of = |group: &[usize]| group.iter().copied().min().unwrap_or_default();
        let groups =
            BTreeMap::from_iter(by_fullest.into_values().map(|it| (self.id(first_of(&it)), it)));
        let merge = |id, first: &str| {
            let text_of = |place| match self.id(place) {
                own if own == id => Ok(first.to_owned()),
                other => self.document.text_of(other),
            };
            let mut text = text_of(groups[&id][0])?;
            for &copy in &groups[&id][1..] {
                text = absorbed(&text, &text_of(copy)?, self.entry(copy).digest)?.unwrap_or(text);
            }
            Ok((text != first).then_some(text))
        };
        let mut document = self.document.clone();
        let changed = document.rewrite(&Vec::from_iter(groups.keys().copied()), merge, progress)?;
        let members = groups.values().flatten().map(|&place| self.id(place));
        document.remove(members.filter(|id| !groups.contains_key(id)));
        Ok((document, changed))
    }
}

/// A game's text with what a copy adds to it, or `None` if that is nothing.
fn absorbed(text: &str, copy: &str, of_the_copy: Digest) -> Result<Option<String>, ReadError> {
    if text == copy {
        return Ok(None);
    }
    if !of_the_copy.is_annotated && !of_the_copy.has_problem {
        return Ok(pgn::retag(text, |tags| tags.fill_in_from(&pgn::tags_in(copy)))?);
    }
    let game = pgn::read_text(text)?;
    let mut fuller = game.clone();
    fuller.absorb(&pgn::read_text(copy)?);
    fuller.check_limits()?;
    if fuller == game {
        return Ok(None);
    }
    pgn::retagged_as(text, &fuller).map_or_else(|| checked_text(&fuller), Ok).map(Some)
}
