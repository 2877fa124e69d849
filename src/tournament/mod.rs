//! Many games at once: lists of pairings, and the results of a round.

mod pairings;
mod results;
mod spreadsheet;

pub use pairings::{Field, Pairings};
pub use results::results_table;
pub use spreadsheet::{TableError, is_table};

#[cfg(test)]
mod tests;
