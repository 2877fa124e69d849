//! How this feature's jobs end.

use scorebook_chess::game::Limit;
use scorebook_chess::notation::excerpt;
use scorebook_chess::pgn::Reading;
use scorebook_store::{GameId, ReadError};

use crate::features::publishing::Clip;

pub enum GamesEvent {
    Pasted(Result<Vec<Reading>, PasteError>),
    OtherPartFound(Option<GameId>),
    /// What goes to the clipboard, and the sentence that says what it is.
    Gathered(Result<(Clip, String), ReadError>),
}

#[derive(Debug, thiserror::Error)]
pub enum PasteError {
    #[error("{}", tr!("“{text}” is not a game, a FEN or a move that can be played here", text = excerpt(_0)))]
    NoChess(String),
    #[error("{}", tr!("another job is still running"))]
    Busy,
    #[error(transparent)]
    Limit(#[from] Limit),
}
