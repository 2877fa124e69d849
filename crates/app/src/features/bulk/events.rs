//! How this feature's jobs end.

use scorebook_store::{Edits, GameId, ReadError, Subset};

use crate::core::commands::BulkCommand;

/// The end of a change to many games.
pub struct BulkEvent {
    pub command: BulkCommand,
    /// The edits that the change was made to.
    pub base: Edits,
    pub outcome: Result<BulkChange, ReadError>,
}

pub struct BulkChange {
    pub edits: Edits,
    /// In sentences.
    pub told: String,
    /// The game to go to, if not the current one.
    pub shown: Option<GameId>,
    pub to_look_at: Option<Subset>,
}
