//! How large one game may be.

use crate::game::{Game, Visit};

pub const MAX_BYTES: usize = 16_000_000;
pub const MAX_PLIES: usize = 20_000;
pub const MAX_DEPTH: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Limit {
    #[error("the game is longer than the limit of 16 MB")]
    Bytes,
    #[error("the game has more than the limit of 20,000 half-moves")]
    Plies,
    #[error("the variations are nested deeper than the limit of 500")]
    Depth,
}

impl Game {
    /// An edit must not make a game that could not be read again.
    pub fn check_limits(&self) -> Result<(), Limit> {
        let (mut plies, mut depth) = (0, 0);
        for visit in self.walk() {
            match visit {
                Visit::Node(_) => plies += 1,
                Visit::OpenVariation => depth += 1,
                Visit::CloseVariation => depth -= 1,
            }
            if plies > MAX_PLIES {
                return Err(Limit::Plies);
            }
            if depth > MAX_DEPTH {
                return Err(Limit::Depth);
            }
        }
        Ok(())
    }
}
