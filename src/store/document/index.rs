//! What is kept in memory of a batch of games: where each lies, and the tags that list it.

use std::collections::HashMap;
use std::sync::OnceLock;

use crate::pgn::{Batch, Charset, Column, Extent, ListedTags};

/// Never changes once made, so that a search on another thread needs no lock.
#[derive(Debug)]
pub struct IndexedBatch {
    /// The number of its first game in the file, from 0.
    pub first: usize,
    pub extents: Vec<Extent>,
    pub charset: Charset,
    pub has_utf8: bool,
    /// The numbers of the games with problems, once they have been played through.
    pub faulty: OnceLock<Vec<usize>>,
    /// For each game and column, which of the batch's texts it has.
    pub rows: Vec<[u32; 7]>,
    /// Every distinct text, end to end: names and events repeat.
    texts: String,
    text_ends: Vec<u32>,
}

impl IndexedBatch {
    pub fn of(batch: &Batch, first: usize) -> Self {
        let headings: Vec<ListedTags<'_>> = batch.games().map(|game| game.listed_tags()).collect();
        let (mut texts, mut text_ends) = (String::new(), Vec::new());
        let mut known: [HashMap<&str, u32>; 7] = Default::default();
        let mut rows = Vec::with_capacity(headings.len());
        for heading in &headings {
            rows.push(Column::ALL.map(|column| {
                *known[column as usize].entry(heading.get(column)).or_insert_with(|| {
                    texts += heading.get(column);
                    text_ends.push(texts.len() as u32);
                    text_ends.len() as u32 - 1
                })
            }));
        }
        texts.shrink_to_fit();
        text_ends.shrink_to_fit();
        let has_utf8 = !batch.bytes.is_ascii()
            && batch
                .games()
                .any(|game| !game.bytes.is_ascii() && str::from_utf8(game.bytes).is_ok());
        Self {
            first,
            extents: batch.extents.clone(),
            charset: batch.charset,
            has_utf8,
            faulty: OnceLock::new(),
            rows,
            texts,
            text_ends,
        }
    }

    pub fn end(&self) -> usize {
        self.first + self.extents.len()
    }

    pub fn text_count(&self) -> usize {
        self.text_ends.len()
    }

    pub fn text(&self, index: u32) -> &str {
        let start = index.checked_sub(1).map_or(0, |before| self.text_ends[before as usize]);
        &self.texts[start as usize..self.text_ends[index as usize] as usize]
    }

    pub fn listed_tags(&self, number: usize) -> ListedTags<'_> {
        ListedTags(self.rows[number - self.first].map(|index| self.text(index).into()))
    }
}
