//! How this feature's jobs end.

use scorebook_store::{GameId, Overview, ReadError};

pub enum ListEvent {
    RowsFound(Result<Vec<GameId>, ReadError>),
    OverviewMade(Overview),
    Indexed(Result<(), ReadError>),
    Checked(Result<(), ReadError>),
}
