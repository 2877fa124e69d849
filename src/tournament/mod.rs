//! Many games at once: lists of pairings, and the results of a round.

mod pairings;
mod results;
mod table;

pub use pairings::{Colours, Field, Pairings, is_a_list_of_pairings};
pub use results::results_table;
pub use table::TableError;

#[cfg(test)]
mod tests;
