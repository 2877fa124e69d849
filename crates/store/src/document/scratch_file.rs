//! Text for games that are changed or added in bulk. It becomes a source like the file's own.

use std::io::{BufWriter, Write};

use scorebook_chess::game::Limit;
use scorebook_chess::pgn;
use tempfile::SpooledTempFile;

use super::backing::{Backing, spool};
use super::edits::{GameInSource, StoredGame};
use crate::{ReadError, Source};

/// The text of a game, in a form that stays whole beside any other.
#[derive(Clone)]
pub struct GameText(String);

impl GameText {
    pub fn new(text: &str) -> Result<Self, Limit> {
        Ok(Self(pgn::standing_alone(text)?.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

pub struct ScratchFile {
    text: BufWriter<SpooledTempFile>,
    count: usize,
}

impl Default for ScratchFile {
    fn default() -> Self {
        Self { text: BufWriter::with_capacity(1 << 16, spool()), count: 0 }
    }
}

impl ScratchFile {
    pub fn push(&mut self, game: &GameText) -> Result<(), ReadError> {
        self.count += 1;
        Ok(write!(self.text, "{}\n\n", game.0)?)
    }

    /// The games in the order in which they came.
    pub(super) fn finish(self) -> Result<impl Iterator<Item = StoredGame>, ReadError> {
        let text = self.text.into_inner().map_err(|error| error.into_error())?;
        let source = Source::indexed(Backing::of_spool(text)?, None)?;
        if source.game_count() != self.count {
            return Err(ReadError::WouldNotReadBack);
        }
        Ok((0..self.count)
            .map(move |number| StoredGame::Text(GameInSource { source: source.clone(), number })))
    }
}
