//! Many games at once: pairings, players, standings, copies, and what to put right before sending them.

#[macro_use]
extern crate scorebook_text;

mod checkup;
mod copies;
mod findings;
mod identities;
mod listed_game;
mod names;
mod pairings;
mod players;
mod results;
pub mod spreadsheet;
mod standings;
mod table;
mod tournaments;

pub use checkup::{Checkup, Fault, LookAlike, NameKind, ToldApart};
pub use copies::{Duplicate, find_copies, without_copies};
pub use findings::{Finding, FindingKind, Place};
pub use listed_game::ListedGame;
pub use names::{PlayerNames, key as name_key};
pub use pairings::known::{disagrees_with, find_listed, take_from_the_list};
pub use pairings::{Colours, DateOrder, Fate, Field, ListReading, Pairings, is_a_list_of_pairings};
pub use players::{PlayerRecord, Score, players_in};
pub use results::results_table;
pub use standings::{
    EventStandings, Points, Scoring, Standings, StandingsTable, TieBreak, TieBreaks, events_in,
    standings_to_publish,
};
pub use table::{Row, TableError};
pub use tournaments::Tournaments;

#[cfg(test)]
mod tests;
