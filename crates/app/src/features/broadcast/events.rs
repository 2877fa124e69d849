//! How this feature's jobs end.

use std::collections::BTreeSet;

use scorebook_store::{GameId, ReadError};

/// The live file has been written, or not.
pub struct BroadcastEvent {
    /// The games that have gone out with moves.
    pub gone_out: BTreeSet<GameId>,
    /// How many games the round has.
    pub outcome: Result<usize, ReadError>,
}
