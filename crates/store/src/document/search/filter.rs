//! Which games of a document are listed.

use std::sync::Arc;

use rayon::prelude::*;
use scorebook_chess::game::{Date, GameResult};
use scorebook_chess::pgn::Column;
use scorebook_text::Locale;
use scorebook_tournament::ListedGame;
use shakmaty::Color;

use crate::document::catalogue::Part;
use crate::{Catalogue, GameId, Progress, Query, ReadError};

/// A game must pass every part. The default lets all through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// See [`Query::wide`].
    pub text: String,
    /// Whether the words must all be in the tags.
    pub without_comments: bool,
    /// That of the player whom the text names.
    pub side: Option<Color>,
    pub round: Option<String>,
    pub result: Option<ResultFilter>,
    /// The first and the last day. A year or a month counts whole.
    pub dates: [Option<Date>; 2],
    pub subset: Option<Arc<Subset>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultFilter {
    Is(GameResult),
    Forfeit,
}

/// Games that were picked for a reason. They stay listed while that is put right.
#[derive(Debug, PartialEq, Eq)]
pub struct Subset {
    /// A sentence that says which they are.
    pub description: String,
    /// In order.
    pub ids: Vec<GameId>,
}

impl Filter {
    pub fn lets_all_through(&self) -> bool {
        Query::wide(&self.text).is_empty() && !self.has_more_than_text()
    }

    pub fn looks_in_comments(&self) -> bool {
        !self.without_comments && self.side.is_none() && !Query::wide(&self.text).is_empty()
    }

    pub fn has_more_than_text(&self) -> bool {
        self.round.is_some()
            || self.result.is_some()
            || self.dates != [None; 2]
            || self.subset.is_some()
    }

    fn covers(&self, date: &str) -> bool {
        let bound = |date: Date, unknown| date.in_pgn().replace('?', unknown);
        let [first, last] = self.dates;
        Date::parse(date).is_some_and(|date| {
            first.is_none_or(|first| bound(first, "0") <= bound(date, "9"))
                && last.is_none_or(|last| bound(date, "0") <= bound(last, "9"))
        })
    }

    fn has_the_round_and_result(&self, entry: ListedGame<'_>) -> bool {
        self.round.as_ref().is_none_or(|round| entry.round() == round)
            && self.result.is_none_or(|result| match result {
                ResultFilter::Is(game_result) => entry.result() == Some(game_result),
                ResultFilter::Forfeit => entry.is_forfeit(),
            })
    }
}

impl Catalogue {
    /// Lets [`Self::passing`] look in the comments of all games. The first call reads the file, on all cores.
    pub fn read_the_comments(&self, progress: &Progress) -> Result<(), ReadError> {
        let read = |Part { batch, source }: &Part| {
            Ok(source.as_ref().map_or(Ok(()), |it| it.read_the_comments(batch))?)
        };
        self.for_each_part(progress, read).map(drop)
    }

    /// Of those that have been read.
    pub fn has_comments(&self) -> bool {
        self.parts.iter().any(|part| part.batch.commentary.get().is_some_and(|it| !it.is_empty()))
    }

    /// The places of the games that pass.
    pub fn passing(&self, filter: &Filter) -> Vec<usize> {
        if filter.lets_all_through() {
            return (0..self.count()).collect();
        }
        let (query, looks_in_comments) = (Query::wide(&filter.text), filter.looks_in_comments());
        // Each distinct text of a part is looked at once.
        let pass = |known: &mut Vec<Vec<Option<u32>>>, place: usize| {
            let (entry, row) = (self.entry(place), self.rows[place]);
            let known = &mut known[row.part as usize];
            known.resize(2 * entry.table.text_count(), None);
            let commentary = self.parts[row.part as usize].batch.commentary.get();
            let comments =
                commentary.filter(|_| looks_in_comments).map_or("", |it| it.of_row(entry.row));
            let number = |column| entry.table.text_number(entry.row, column);
            let mut is_in_time = || {
                let at = entry.table.text_count() + number(Column::Date);
                *known[at].get_or_insert_with(|| filter.covers(entry.get(Column::Date)).into()) == 1
            };
            filter.subset.as_ref().is_none_or(|subset| subset.ids.binary_search(&row.id).is_ok())
                && filter.has_the_round_and_result(entry)
                && (filter.dates == [None; 2] || is_in_time())
                && query.is_met(filter.side, comments, |column| match number(column) {
                    0 => 0,
                    at => {
                        *known[at].get_or_insert_with(|| query.found_in(column, entry.get(column)))
                    }
                })
        };
        // A date is also found as it is shown.
        let locale = Locale::current();
        let passing = |places: Vec<usize>| {
            let mut known = vec![Vec::new(); self.parts.len()];
            locale.speak(|| {
                Vec::from_iter(places.into_iter().filter(|&place| pass(&mut known, place)))
            })
        };
        (0..self.count()).into_par_iter().chunks(8192).flat_map_iter(passing).collect()
    }
}
