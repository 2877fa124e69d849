//! Games of a document at one time, with their listed tags and digests at hand.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use scorebook_chess::pgn::Column;
use scorebook_tournament::{
    Checkup, Duplicate, EventStandings, Fault, ListedGame, ToldApart, find_copies,
    standings_to_publish, without_copies,
};

use super::edits::GameInSource;
use super::index::IndexedBatch;
use crate::{Document, GameId, Progress, ReadError, Source, Subset};

/// Games are given by their place in it. It takes a pass over all of them to make, so do that on a thread.
#[derive(Debug)]
pub struct Catalogue {
    pub document: Document,
    pub(super) parts: Vec<Part>,
    pub(super) rows: Vec<Row>,
}

#[derive(Debug)]
pub(super) struct Part {
    pub batch: Arc<IndexedBatch>,
    /// `None` for the games that are held as trees.
    pub source: Option<Arc<Source>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub id: GameId,
    pub part: u32,
    pub row: u32,
}

impl Document {
    /// Of the games found so far. Some of them may not have been played through yet.
    pub fn catalogue(&self) -> Catalogue {
        self.catalogue_of(self.ids())
    }

    /// Of all games, each with its digest.
    pub fn full_catalogue(&self, progress: &Progress) -> Result<Catalogue, ReadError> {
        self.source.index_all(progress)?;
        self.catalogue().played_through(progress)
    }

    /// Those of some games that should be put right, with the sentences that say why.
    pub fn faults_in(
        &self,
        ids: &[GameId],
        matters: impl Fn(Fault) -> bool,
        told_apart: &ToldApart,
        progress: &Progress,
    ) -> Result<Option<Subset>, ReadError> {
        let mut ids = ids.to_vec();
        ids.sort_unstable();
        let catalogue = self.catalogue_of(ids.into_iter()).played_through(progress)?;
        let mut checkup = Checkup::of(&catalogue.entries(), &catalogue.copies(None), told_apart);
        checkup.found.retain(|&(fault, _)| matters(fault));
        let is_at_fault =
            |&place: &usize| checkup.found.iter().any(|&(fault, _)| checkup.has(place, fault));
        let ids =
            (0..catalogue.count()).filter(is_at_fault).map(|place| catalogue.id(place)).collect();
        Ok(checkup.in_words().map(|description| Subset { description, ids }))
    }

    /// See [`standings_to_publish`]. Copies do not count, and an event of more than `most` games has none.
    pub fn standings_with(
        &self,
        ids: &[GameId],
        most: usize,
        progress: &Progress,
    ) -> Result<Vec<EventStandings>, ReadError> {
        let whole = self.catalogue();
        let shown =
            Vec::from_iter(ids.iter().filter_map(|&id| Some(whole.entry(whole.place_of(id)?))));
        let mut events: HashMap<&str, Vec<GameId>> =
            shown.iter().map(|game| (game.get(Column::Event), Vec::new())).collect();
        for place in 0..whole.count() {
            if let Some(ids) = events.get_mut(whole.entry(place).get(Column::Event)) {
                ids.push(whole.id(place));
            }
        }
        let mut counted = Vec::from_iter(
            events.into_values().filter(|ids| (2..=most).contains(&ids.len())).flatten(),
        );
        counted.sort_unstable();
        let counted = self.catalogue_of(counted.into_iter()).played_through(progress)?;
        Ok(standings_to_publish(&shown, &counted.without_copies()))
    }

    /// The ids must be the document's, in its order.
    fn catalogue_of(&self, ids: impl Iterator<Item = GameId>) -> Catalogue {
        // The first part is for the trees.
        let mut parts = vec![Part { batch: Arc::default(), source: None }];
        let (mut trees, mut known, mut last) = (Vec::new(), HashMap::new(), 0);
        let row = |id| {
            let (source, number) =
                match (self.edits.games.get(&id), self.edits.as_text.get(&id), id) {
                    (Some(game), ..) => {
                        trees.push(game.clone());
                        return Some(Row { id, part: 0, row: trees.len() as u32 - 1 });
                    }
                    (None, Some(GameInSource { source, number }), _) => (source, *number),
                    (None, None, GameId::Original(number)) => (&self.source, number),
                    (None, None, GameId::Added(_)) => return None,
                };
            let Part { batch, source: of } = &parts[last];
            let is_its_source = of.as_ref().is_some_and(|of| Arc::ptr_eq(of, source));
            if !is_its_source || !(batch.first..batch.end()).contains(&number) {
                let batch = source.batch_of(number)?;
                last = *known.entry(Arc::as_ptr(&batch)).or_insert(parts.len());
                parts.extend(
                    (last == parts.len()).then(|| Part { batch, source: Some(source.clone()) }),
                );
            }
            Some(Row { id, part: last as u32, row: (number - parts[last].batch.first) as u32 })
        };
        let rows = ids.filter_map(row).collect();
        parts[0].batch = IndexedBatch::of_trees(&trees).into();
        Catalogue { document: self.clone(), parts, rows }
    }
}

impl Catalogue {
    pub fn count(&self) -> usize {
        self.rows.len()
    }

    pub fn id(&self, place: usize) -> GameId {
        self.rows[place].id
    }

    pub fn place_of(&self, id: GameId) -> Option<usize> {
        self.rows.binary_search_by_key(&id, |row| row.id).ok()
    }

    pub fn entry(&self, place: usize) -> ListedGame<'_> {
        let Row { part, row, .. } = self.rows[place];
        let (batch, row) = (&self.parts[part as usize].batch, row as usize);
        ListedGame { table: &batch.tags, row, digest: batch.digest(row).unwrap_or_default() }
    }

    /// For a catalogue that has been played through.
    pub fn without_copies(&self) -> Vec<ListedGame<'_>> {
        without_copies(&self.entries(), &self.copies(None))
    }

    pub fn entries(&self) -> Vec<ListedGame<'_>> {
        (0..self.count()).map(|place| self.entry(place)).collect()
    }

    /// Gives every game its digest, on all cores.
    pub fn played_through(self, progress: &Progress) -> Result<Self, ReadError> {
        self.for_each_part(progress, |Part { batch, source }| {
            Ok(source.as_ref().map_or(Ok(()), |source| source.digest_all(batch))?)
        })?;
        Ok(self)
    }

    /// See [`find_copies`].
    pub fn copies(&self, first_new: Option<usize>) -> Vec<Duplicate> {
        let read = |place| Some(self.document.game(self.id(place)).ok()?.0);
        find_copies(&self.entries(), first_new, read)
    }

    pub(super) fn for_each_part<T: Send>(
        &self,
        progress: &Progress,
        work: impl Fn(&Part) -> Result<T, ReadError> + Sync,
    ) -> Result<Vec<T>, ReadError> {
        let done = AtomicU64::new(0);
        let work = |part| {
            progress.step(done.fetch_add(1, Ordering::Relaxed) as usize, self.parts.len())?;
            work(part)
        };
        self.parts.par_iter().map(work).collect()
    }
}
