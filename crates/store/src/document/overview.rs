//! What the games of a document have in common, so that a list can leave that out.

use std::collections::HashSet;

use scorebook_chess::pgn::Column;
use scorebook_text::in_natural_order;
use shakmaty::Color;

use crate::Catalogue;

/// More rounds than this are no list to choose from.
const MOST_ROUNDS: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overview {
    is_given: [bool; Column::COUNT],
    varies: [bool; Column::COUNT],
    /// With the player's title.
    pub longest_name: String,
    pub longest_event: String,
    /// In their order.
    pub rounds: Vec<String>,
}

impl Overview {
    /// Whether any game has a value.
    pub fn has(&self, column: Column) -> bool {
        self.is_given[column as usize]
    }

    /// Whether the column tells games apart.
    pub fn varies(&self, column: Column) -> bool {
        self.varies[column as usize]
    }
}

impl Catalogue {
    pub fn overview(&self) -> Overview {
        let (mut overview, mut rounds) = (Overview::default(), HashSet::new());
        let entries = || (0..self.count()).map(|place| self.entry(place));
        let has = |column| self.parts.iter().any(|part| part.batch.tags.has(column));
        for column in Column::ALL {
            let may_be_given = has(column) || (column == Column::Board && has(Column::Round));
            if !may_be_given {
                continue;
            }
            let mut values = entries().map(|entry| match column {
                Column::Round => entry.round(),
                Column::Board => entry.board(),
                _ => entry.get(column),
            });
            let first = values.next().unwrap_or_default();
            let varies = values.any(|value| value != first);
            overview.varies[column as usize] = varies;
            overview.is_given[column as usize] = varies || !first.is_empty();
        }
        for round in entries().map(|entry| entry.round()).filter(|round| !round.is_empty()) {
            if rounds.insert(round) && rounds.len() == MOST_ROUNDS {
                break;
            }
        }
        let seats = entries().flat_map(|game| {
            Color::ALL.map(|side| [game.get(Column::title(side)), game.player(side)])
        });
        let longest = seats.max_by_key(|[title, name]| title.len() + name.chars().count());
        overview.longest_name = longest.unwrap_or_default().join(" ");
        let events = entries().map(|game| game.get(Column::Event));
        overview.longest_event = events.max_by_key(|event| event.len()).unwrap_or_default().into();
        overview.rounds = rounds.into_iter().map(String::from).collect();
        overview.rounds.sort_by_cached_key(|round| in_natural_order(round));
        overview
    }
}
