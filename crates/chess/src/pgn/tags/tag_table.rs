//! The listed tags of many games, in little memory.

use std::collections::HashMap;

use super::listed_tags::{Column, ListedTags};

/// Names and events repeat, so each distinct text of a column is kept once and has a number.
#[derive(Debug, Default)]
pub struct TagTable {
    /// The number of each game's text. A column that no game has is empty.
    columns: [Vec<u32>; Column::COUNT],
    /// Every text, end to end. Number 0 is the empty one.
    texts: String,
    text_ends: Vec<u32>,
}

impl TagTable {
    pub fn of(games: &[ListedTags<'_>]) -> Self {
        let mut table = Self { text_ends: vec![0], ..Self::default() };
        for column in Column::ALL {
            if games.iter().all(|game| game.get(column).is_empty()) {
                continue;
            }
            let mut known = HashMap::from([("", 0)]);
            let numbers = games.iter().map(|game| {
                *known.entry(game.get(column)).or_insert_with(|| {
                    table.texts += game.get(column);
                    table.text_ends.push(table.texts.len() as u32);
                    table.text_ends.len() as u32 - 1
                })
            });
            table.columns[column as usize] = numbers.collect();
        }
        table.texts.shrink_to_fit();
        table.text_ends.shrink_to_fit();
        table
    }

    pub fn has(&self, column: Column) -> bool {
        !self.columns[column as usize].is_empty()
    }

    pub fn text_count(&self) -> usize {
        self.text_ends.len()
    }

    pub fn text_number(&self, row: usize, column: Column) -> usize {
        self.columns[column as usize].get(row).map_or(0, |&number| number as usize)
    }

    pub fn get(&self, row: usize, column: Column) -> &str {
        match self.text_number(row, column) {
            0 => "",
            at => &self.texts[self.text_ends[at - 1] as usize..self.text_ends[at] as usize],
        }
    }

    pub fn row(&self, row: usize) -> ListedTags<'_> {
        ListedTags(Column::ALL.map(|column| self.get(row, column).into()))
    }
}
