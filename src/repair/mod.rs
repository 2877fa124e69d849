//! From written moves that do not play through to the games they most likely were.
//!
//! A reading costs what its slips do, and what its moves do as a player's choices. A narrow beam
//! scouts the sheet, and a wide one then follows only what could still beat the scout.

mod beam;
mod entry;

mod lattice;
mod lessons;
mod search;
mod sense;
mod slip;
mod steps;
mod suggestion;
mod traits;
mod wording;

pub use lessons::moves_with_traits;
pub use sense::natural_move;
pub use suggestion::{Change, Doubt, Pick, Suggestion, suggestions};
pub use traits::TRAIT_COUNT;

#[cfg(test)]
mod tests;
