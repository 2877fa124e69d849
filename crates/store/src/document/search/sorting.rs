//! The order in which games are listed.

use std::collections::HashMap;

use rayon::prelude::*;
use scorebook_chess::game::Date;
use scorebook_chess::pgn::Column;
use scorebook_text::in_natural_order;

use crate::Catalogue;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SortKey {
    #[default]
    PlaceInTheFile,
    Tag(Column),
    Moves,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub key: SortKey,
    pub descending: bool,
}

impl Catalogue {
    /// Games that are level keep the order of their boards or, failing that, of the file.
    pub fn sorted(&self, mut places: Vec<usize>, order: Order) -> Vec<usize> {
        let ranks: Vec<u64> = match order.key {
            SortKey::PlaceInTheFile => {
                if order.descending {
                    places.reverse();
                }
                return places;
            }
            SortKey::Moves => {
                let plies = places.iter().map(|&place| self.entry(place).digest.plies);
                plies.map(|plies| if order.descending { !plies } else { plies }.into()).collect()
            }
            SortKey::Tag(column) => {
                let first = self.ranks(&places, column, order.descending).into_iter();
                let second = match column {
                    Column::Round => self.ranks(&places, Column::Board, false),
                    Column::Board => self.ranks(&places, Column::Round, false),
                    _ => vec![0; places.len()],
                };
                first
                    .zip(second)
                    .map(|(first, second)| u64::from(first) << 32 | u64::from(second))
                    .collect()
            }
        };
        let mut ranked = Vec::from_iter(ranks.into_iter().zip(places));
        ranked.par_sort_unstable();
        ranked.into_iter().map(|(_, place)| place).collect()
    }

    /// The place of each game's value in the order. What is unknown comes last either way.
    fn ranks(&self, places: &[usize], column: Column, descending: bool) -> Vec<u32> {
        // Each game gets the number of its distinct value, and only those values are compared.
        let mut values = HashMap::new();
        let numbers = Vec::from_iter(places.iter().map(|&place| {
            let (entry, next) = (self.entry(place), values.len());
            let value = match column {
                Column::Round => entry.round(),
                Column::Board => entry.board(),
                Column::Eco if entry.get(column).is_empty() => entry.get(Column::Opening),
                _ => entry.get(column),
            };
            *values.entry(value).or_insert(next)
        }));
        let key = |value: &str| match (column == Column::Date).then(|| Date::parse(value)).flatten()
        {
            Some(date) => date.in_pgn().replace('?', "0"),
            None => in_natural_order(value),
        };
        let mut keys: Vec<_> =
            values.into_par_iter().map(|(value, number)| (key(value), number)).collect();
        keys.par_sort_unstable();
        if descending {
            keys.reverse();
        }
        keys.sort_by_key(|(key, _)| key.is_empty());
        let mut ranks = vec![0; keys.len()];
        for (rank, alike) in (0..).zip(keys.chunk_by(|a, b| a.0 == b.0)) {
            alike.iter().for_each(|&(_, number)| ranks[number] = rank);
        }
        numbers.into_iter().map(|number| ranks[number]).collect()
    }
}
