//! All that is worked out about the games of a document as a whole: faults, copies, events and players.

use rayon::prelude::*;
use scorebook_chess::pgn::Column;
use scorebook_text::{folded, folded_in_full};
use scorebook_tournament::{
    Checkup, Duplicate, Fault, PlayerRecord, Standings, ToldApart, Tournaments, events_in,
    players_in, without_copies,
};
use shakmaty::Color;

use crate::{Catalogue, Document, GameId, Progress, ReadError};

/// Games are given by their place in its catalogue.
#[derive(Debug)]
pub struct Survey {
    pub catalogue: Catalogue,
    pub checkup: Checkup,
    /// With the number of their games.
    pub events: Vec<(String, usize)>,
    pub tournaments: Tournaments,
    pub players: Vec<PlayerRecord>,
    copies: Vec<Duplicate>,
}

impl Document {
    pub fn survey(&self, told_apart: &ToldApart, progress: &Progress) -> Result<Survey, ReadError> {
        let catalogue = self.full_catalogue(progress)?;
        let (copies, mut is_a_copy) = (catalogue.copies(None), vec![false; catalogue.count()]);
        for &Duplicate { copy, doubt, .. } in &copies {
            is_a_copy[copy] = doubt.is_none();
        }
        progress.step(0, 0)?;
        let games = catalogue.entries();
        let (checkup, events) = (Checkup::of(&games, &copies, told_apart), events_in(&games));
        let players = players_in(&games, |place| !is_a_copy[place]);
        let tournaments = Tournaments::among(&games);
        Ok(Survey { catalogue, checkup, events, tournaments, players, copies })
    }
}

impl Survey {
    pub fn standings(&self, event: &str) -> Standings {
        let mut games = without_copies(&self.catalogue.entries(), &self.copies);
        games.retain(|game| game.get(Column::Event) == event);
        Standings::of(&games, None)
    }

    /// The name, title, rating, club or id of the player at a place.
    pub fn detail_of(&self, player: usize, column: fn(Color) -> Column) -> &str {
        self.players[player]
            .seat
            .map_or("", |(game, side)| self.catalogue.entry(game).get(column(side)))
    }

    /// The places of the players whose name, club or id has every word of a text.
    pub fn find_players(&self, text: &str) -> Vec<usize> {
        let words = Vec::from_iter(text.split_whitespace().map(folded));
        let has = |player, word: &str| {
            [Column::player, Column::team, Column::fide_id].into_iter().any(|column| {
                let detail = self.detail_of(player, column);
                folded(detail).contains(word) || folded_in_full(detail).contains(word)
            })
        };
        (0..self.players.len())
            .into_par_iter()
            .filter(|&player| words.iter().all(|word| has(player, word)))
            .collect()
    }

    pub fn faults_of(&self, id: GameId) -> Vec<Fault> {
        let has = |&fault: &Fault| {
            self.catalogue.place_of(id).is_some_and(|at| self.checkup.has(at, fault))
        };
        Fault::ALL.into_iter().filter(has).collect()
    }
}
