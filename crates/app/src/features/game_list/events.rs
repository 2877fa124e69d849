//! How this feature's jobs end.

use scorebook_store::{GameId, Overview, ReadError};

pub enum ListEvent {
    /// With how many of them are listed only for their comments.
    RowsFound(Result<(Vec<GameId>, usize), ReadError>),
    OverviewMade(Overview),
    Indexed(Result<(), ReadError>),
    Checked(Result<(), ReadError>),
}
