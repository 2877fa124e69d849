//! How large one game may be.

use crate::game::Game;

pub const MAX_BYTES: usize = 16_000_000;
pub const MAX_PLIES: usize = 20_000;
pub const MAX_DEPTH: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Limit {
    #[error("{}", tr!("the game is longer than the limit of 16 MB"))]
    Bytes,
    #[error("{}", tr!("the game has more than the limit of 20,000 half-moves"))]
    Plies,
    #[error("{}", tr!("the variations are nested deeper than the limit of 500"))]
    Depth,
}

impl Game {
    /// An edit must not make a game that could not be read again.
    pub fn check_limits(&self) -> Result<(), Limit> {
        // A node comes after its parent. One that was deleted, or hangs from such a one, has no depth.
        let mut depths = Vec::with_capacity(self.links.len());
        depths.push(Some(0));
        for link in &self.links[1..] {
            let outer = link.parent.and_then(|parent| depths[parent.index()]);
            depths.push(outer.map(|outer| outer + u32::from(link.rank > 0)));
        }
        let mut of_the_moves = depths[1..].iter().flatten();
        if of_the_moves.clone().count() > MAX_PLIES {
            Err(Limit::Plies)
        } else if of_the_moves.any(|&depth| depth as usize > MAX_DEPTH) {
            Err(Limit::Depth)
        } else {
            Ok(())
        }
    }
}
