//! The games being worked on: a file as it was opened, and the edits laid over it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use super::disk::resolved;
use super::source::Fingerprint;
use super::{OpenError, Source, cause, same_file, write_atomically};
use crate::game::{Date, Game, Limit, Tags};
use crate::pgn::{self, Remark};

/// The games that are no longer, or never were, a range of the source. Undo swaps these.
#[derive(Clone, Debug, Default)]
pub struct Edits {
    games: BTreeMap<usize, Arc<Game>>,
    /// At least 1. Every place beyond the source's games has an entry in `games`.
    game_count: usize,
}

/// Edits are equal when they are the very same, which is quick to tell.
impl PartialEq for Edits {
    fn eq(&self, other: &Self) -> bool {
        let identical = |((a, ours), (b, theirs))| a == b && Arc::ptr_eq(ours, theirs);
        (self.game_count, self.games.len()) == (other.game_count, other.games.len())
            && self.games.iter().zip(&other.games).all(identical)
    }
}

/// Cheap to clone, so that other threads can save it.
///
/// The source stays as it was opened even after a save. That is how undo reaches back past one.
#[derive(Clone, Debug)]
pub struct Document {
    source: Arc<Source>,
    edits: Edits,
    saved: Saved,
}

/// What the disk holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    file: Option<(PathBuf, Fingerprint)>,
    edits: Edits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    /// Refuse if another program has changed the document's own file.
    OnlyOurs,
    Anything,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("another program has changed it since it was opened")]
    ChangedOnDisk,
    #[error("a game would not read back as it is now")]
    WouldNotReadBack,
    #[error("{}", cause(.0))]
    Io(#[from] io::Error),
}

impl PartialEq for Document {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.source, &other.source)
            && self.edits == other.edits
            && self.saved == other.saved
    }
}

impl Document {
    /// One empty game, dated today.
    pub fn untitled() -> Self {
        Self::over(Source::default(), None)
    }

    pub fn open(path: &Path) -> Result<Self, OpenError> {
        let source = Source::open(path)?;
        let file = (resolved(path), Fingerprint::of(source.bytes()));
        Ok(Self::over(source, Some(file)))
    }

    fn over(source: Source, file: Option<(PathBuf, Fingerprint)>) -> Self {
        let mut edits = Edits { games: BTreeMap::new(), game_count: source.game_count().max(1) };
        if source.game_count() == 0 {
            edits.games.insert(0, Arc::new(Game::from_the_usual_start(Tags::dated(Date::today()))));
        }
        Self { source: Arc::new(source), edits: edits.clone(), saved: Saved { file, edits } }
    }

    pub fn path(&self) -> Option<&Path> {
        self.file().map(|(path, _)| path)
    }

    pub(super) fn file(&self) -> Option<(&Path, Fingerprint)> {
        self.saved.file.as_ref().map(|(path, fingerprint)| (path.as_path(), *fingerprint))
    }

    pub fn game_count(&self) -> usize {
        self.edits.game_count
    }

    /// The game, and what its reader had to say if it is still as in the file.
    pub fn game(&self, index: usize) -> Result<(Arc<Game>, Vec<Remark>), Limit> {
        match self.edits.games.get(&index) {
            Some(game) => Ok((game.clone(), Vec::new())),
            None => self.source.read(index, None).map(|read| (Arc::new(read.game), read.remarks)),
        }
    }

    pub fn tags(&self, index: usize) -> Tags {
        match self.edits.games.get(&index) {
            Some(game) => game.tags().clone(),
            None => self.source.tags(index),
        }
    }

    /// Replaces a game, or adds one if the index is past the last. Returns its place.
    pub fn put(&mut self, index: usize, game: Arc<Game>) -> usize {
        let index = index.min(self.edits.game_count);
        self.edits.game_count = self.edits.game_count.max(index + 1);
        self.edits.games.insert(index, game);
        index
    }

    pub(super) fn truncate(&mut self, game_count: usize) {
        self.edits.game_count = game_count.clamp(1, self.edits.game_count);
        self.edits.games.split_off(&self.edits.game_count);
    }

    pub fn edits(&self) -> &Edits {
        &self.edits
    }

    /// Goes back, or forward, to edits that this document had.
    pub fn set_edits(&mut self, edits: Edits) {
        self.edits = edits;
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.edits != self.saved.edits
    }

    pub fn discard_unsaved_edits(&mut self) {
        self.edits = self.saved.edits.clone();
    }

    /// The games that differ from the disk's, with their places.
    pub(super) fn unsaved_games(&self) -> Vec<(usize, Arc<Game>)> {
        let (now, saved) = (&self.edits.games, &self.saved.edits.games);
        let mut places: Vec<usize> = now.keys().chain(saved.keys()).copied().collect();
        places.sort_unstable();
        places.dedup();
        let on_disk = |place: &usize| match (now.get(place), saved.get(place)) {
            (Some(now), Some(saved)) => Arc::ptr_eq(now, saved),
            _ => false,
        };
        places.retain(|place| *place < self.game_count() && !on_disk(place));
        places.into_iter().filter_map(|place| Some((place, self.game(place).ok()?.0))).collect()
    }

    /// Writes the file. Pass the answer to [`Self::mark_saved`]; editing may go on meanwhile.
    pub fn save(&self, path: &Path, overwrite: Overwrite) -> Result<Saved, SaveError> {
        let bytes = self.to_bytes()?;
        if let Some((own_path, fingerprint)) = self.file()
            && overwrite == Overwrite::OnlyOurs
            && same_file(own_path, path)
        {
            match fs::read(path) {
                Ok(found) if Fingerprint::of(&found) != fingerprint => {
                    return Err(SaveError::ChangedOnDisk);
                }
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error.into()),
                _ => {}
            }
        }
        write_atomically(path, &bytes)?;
        Ok(Saved {
            file: Some((resolved(path), Fingerprint::of(&bytes))),
            edits: self.edits.clone(),
        })
    }

    pub fn mark_saved(&mut self, saved: Saved) {
        self.saved = saved;
    }

    /// The source byte for byte, with the edited games written into it.
    fn to_bytes(&self) -> Result<Vec<u8>, SaveError> {
        let (original, extents) = (self.source.bytes(), self.source.extents());
        let first_line_end = memchr::memchr(b'\n', original);
        let line_end = if first_line_end.is_some_and(|at| original[..at].ends_with(b"\r")) {
            "\r\n"
        } else {
            "\n"
        };
        let kept_end = extents.get(self.game_count()).map_or(original.len(), |cut| cut.range.start);
        let mut bytes = Vec::with_capacity(original.len());
        let mut copied_to = 0;
        for (&index, game) in &self.edits.games {
            let text = checked_text(game)?.replace('\n', line_end);
            let replaced = extents.get(index).map(|extent| extent.range.clone());
            let gap_end = replaced.as_ref().map_or(kept_end, |range| range.start);
            bytes.extend_from_slice(&original[copied_to..gap_end]);
            let needs_room = match replaced {
                Some(_) => index > 0 && !bytes.ends_with(b"\n"),
                None => !bytes.is_empty(),
            };
            while needs_room && !ends_in_blank_line(&bytes) {
                bytes.extend_from_slice(line_end.as_bytes());
            }
            bytes.extend_from_slice(
                if replaced.is_some() { text.trim_end() } else { &text }.as_bytes(),
            );
            copied_to = replaced.map_or(kept_end, |range| range.end);
        }
        bytes.extend_from_slice(&original[copied_to..kept_end]);
        // A damaged neighbour could swallow a new game.
        if pgn::split(&bytes).count() == self.game_count() {
            Ok(bytes)
        } else {
            Err(SaveError::WouldNotReadBack)
        }
    }
}

fn ends_in_blank_line(bytes: &[u8]) -> bool {
    bytes.ends_with(b"\n\n") || bytes.ends_with(b"\n\r\n")
}

/// A game in export format, proven to read back as itself.
pub fn checked_text(game: &Game) -> Result<String, SaveError> {
    let text = pgn::write(game);
    if pgn::reads_back(&text, game) { Ok(text) } else { Err(SaveError::WouldNotReadBack) }
}
