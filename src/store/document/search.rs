//! Finds and sorts the games of a document.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use shakmaty::Chess;

use super::index::IndexedBatch;
use crate::game::{Date, Verdict};
use crate::pgn::{Column, ListedTags};
use crate::store::{Document, GameId, Progress, ReadError, Source};
use crate::text::folded;

/// Words that must each occur in a player, the event, the date or the ECO code, or be the result.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query(Vec<Term>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Term {
    Text(String),
    Result(Verdict),
}

impl Query {
    pub fn new(text: &str) -> Self {
        let term =
            |word| Verdict::parse(word).map_or_else(|| Term::Text(folded(word)), Term::Result);
        let words = text
            .split([' ', ',', '\t'])
            .filter(|word| !word.is_empty() && !word.chars().all(crate::notation::is_dash));
        Self(words.take(u32::BITS as usize - 1).map(term).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn matches(&self, heading: &ListedTags<'_>) -> bool {
        self.is_empty()
            || Column::ALL
                .into_iter()
                .fold(0, |found, column| found | self.found_in(column, heading.get(column)))
                == self.all_terms()
    }

    fn all_terms(&self) -> u32 {
        (1 << self.0.len()) - 1
    }

    /// One bit for each term that the value has.
    fn found_in(&self, column: Column, value: &str) -> u32 {
        let text = match column {
            Column::Round | Column::Result => String::new(),
            Column::Date => {
                let shown = Date::parse(value)
                    .map(|date| format!("{} {date}", date.in_pgn().replace('.', "-")));
                folded(&format!("{value} {}", shown.unwrap_or_default()))
            }
            _ => folded(value),
        };
        let has = |term: &Term| match term {
            Term::Text(word) => text.contains(word),
            Term::Result(verdict) => column == Column::Result && value == verdict.in_pgn(),
        };
        self.0.iter().rev().fold(0, |found, term| found << 1 | u32::from(has(term)))
    }

    fn numbers_on(&self, indexed: &IndexedBatch) -> Vec<usize> {
        let mut known = vec![None; indexed.text_count()];
        let mut matches = |row: &[u32; 7]| {
            let found = Column::ALL.into_iter().zip(row).fold(0, |found, (column, &text)| {
                found
                    | *known[text as usize]
                        .get_or_insert_with(|| self.found_in(column, indexed.text(text)))
            });
            found == self.all_terms()
        };
        (indexed.first..)
            .zip(&indexed.rows)
            .filter(|(_, row)| self.is_empty() || matches(row))
            .map(|(number, _)| number)
            .collect()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Order {
    /// `None` for the order of the file.
    pub column: Option<Column>,
    pub descending: bool,
}

/// A position, and the games of the file that reach it.
#[derive(Debug, PartialEq)]
pub struct PositionHits {
    pub position: Chess,
    numbers: Vec<usize>,
}

impl Source {
    /// Plays through every game, on all cores.
    pub fn find_position(
        &self,
        position: Chess,
        progress: &Progress,
    ) -> Result<PositionHits, ReadError> {
        self.index_all(progress)?;
        let (batches, done) = (self.batches(), AtomicU64::new(0));
        let search = |indexed: &Arc<IndexedBatch>| {
            progress.set(done.fetch_add(1, Ordering::Relaxed), batches.len() as u64);
            if progress.is_cancelled() {
                Ok(Vec::new())
            } else {
                self.numbers_of(indexed, |game| game.reaches(&position, None))
            }
        };
        let numbers = batches.par_iter().map(search).collect::<Result<Vec<_>, _>>()?.concat();
        Ok(PositionHits { position, numbers })
    }
}

impl Document {
    pub fn find(&self, query: &Query, hits: Option<&PositionHits>, order: Order) -> Vec<GameId> {
        let batches = self.source.batches();
        let is_found = |&number: &usize| {
            self.edits.removed.binary_search(&number).is_err()
                && !self.edits.games.contains_key(&GameId::Original(number))
                && hits.is_none_or(|hits| hits.numbers.binary_search(&number).is_ok())
        };
        let found: Vec<Vec<usize>> = batches
            .par_iter()
            .map(|indexed| query.numbers_on(indexed).into_iter().filter(is_found).collect())
            .collect();
        let edited = self.edits.games.iter().filter(|(_, game)| {
            hits.is_none_or(|hits| game.find_position(&hits.position).is_some())
        });
        let edited = edited
            .map(|(&id, game)| (id, ListedTags::of(game.tags())))
            .filter(|(_, heading)| query.matches(heading));
        let edited: Vec<(GameId, ListedTags<'_>)> = edited.collect();

        // Each game gets the number of its distinct value, and only those values are compared.
        let mut values: HashMap<&str, u32> = HashMap::new();
        let mut numbered = |value| {
            let next = values.len() as u32;
            *values.entry(value).or_insert(next)
        };
        let mut rows: Vec<(u32, GameId)> =
            Vec::with_capacity(found.iter().map(Vec::len).sum::<usize>() + edited.len());
        for (indexed, numbers) in batches.iter().zip(found) {
            let value = |number: usize, column| {
                indexed.text(indexed.rows[number - indexed.first][column as usize])
            };
            rows.extend(numbers.into_iter().map(|n| {
                (order.column.map_or(0, |column| numbered(value(n, column))), GameId::Original(n))
            }));
        }
        rows.extend(edited.iter().map(|(id, heading)| {
            (order.column.map_or(0, |column| numbered(heading.get(column))), *id)
        }));
        let ranks = ranks(values, order);
        rows.par_sort_unstable_by_key(|&(value, id)| (ranks.get(value as usize), id));
        if order == (Order { column: None, descending: true }) {
            rows.reverse();
        }
        rows.into_iter().map(|(_, id)| id).collect()
    }
}

/// The place of each numbered value in the order. What is unknown comes last either way.
fn ranks(values: HashMap<&str, u32>, order: Order) -> Vec<u32> {
    let key = |value: &str| match Date::parse(value).filter(|_| order.column == Some(Column::Date))
    {
        Some(date) => date.in_pgn().replace('?', "0"),
        None => with_padded_numbers(&folded(value)),
    };
    let mut keys: Vec<(String, u32)> =
        values.into_iter().map(|(value, number)| (key(value), number)).collect();
    keys.par_sort_unstable();
    if order.descending {
        keys.reverse();
    }
    keys.sort_by_key(|(key, _)| key.is_empty());
    let mut ranks = vec![0; keys.len()];
    for (rank, alike) in (0..).zip(keys.chunk_by(|a, b| a.0 == b.0)) {
        alike.iter().for_each(|&(_, number)| ranks[number as usize] = rank);
    }
    ranks
}

/// So that round 2 comes before round 10.
fn with_padded_numbers(text: &str) -> String {
    let runs = text
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
        .map(String::from_utf8_lossy);
    runs.map(|run| {
        if run.starts_with(|c: char| c.is_ascii_digit()) {
            format!("{run:0>6}")
        } else {
            run.into()
        }
    })
    .collect()
}
