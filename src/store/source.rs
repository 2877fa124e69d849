//! A PGN file as it was when it was opened, and where its games lie.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::cause;
use crate::game::{Limit, Tags};
use crate::notation::Language;
use crate::pgn::{self, Extent, NotText, Reading};

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("{}", cause(.0))]
    Io(#[from] io::Error),
    #[error(transparent)]
    NotText(#[from] NotText),
    #[error(transparent)]
    Limit(#[from] Limit),
}

/// Tells whether a file still has the content it had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint {
    bytes: u64,
    crc32: u32,
}

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        Self { bytes: bytes.len() as u64, crc32: crc32fast::hash(bytes) }
    }
}

#[derive(Debug, Default)]
pub struct Source {
    bytes: Vec<u8>,
    extents: Vec<Extent>,
}

impl Source {
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        Self::read_from(File::open(path)?)
    }

    pub fn read_from(mut input: impl Read) -> Result<Self, OpenError> {
        // A film is refused by its first bytes, not after all of them.
        let mut bytes = Vec::new();
        input.by_ref().take(4096).read_to_end(&mut bytes)?;
        pgn::check_is_text(&bytes)?;
        input.read_to_end(&mut bytes)?;
        let extents = pgn::split(&bytes).collect();
        Ok(Self { bytes, extents })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn extents(&self) -> &[Extent] {
        &self.extents
    }

    pub fn game_count(&self) -> usize {
        self.extents.len()
    }

    /// Without a language for the piece letters, the reader finds one.
    pub fn read(&self, index: usize, language: Option<Language>) -> Result<Reading, Limit> {
        pgn::read(&self.bytes, &self.extents[index], language)
    }

    pub fn tags(&self, index: usize) -> Tags {
        pgn::read_tags(&self.bytes, &self.extents[index])
    }
}
