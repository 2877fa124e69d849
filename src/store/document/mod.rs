//! The games being worked on: a file as it was opened, and the edits laid over it.

pub mod backing;
pub mod edits;
mod index;
pub mod related_games;
pub mod roster;
pub mod saving;
pub mod search;
pub mod source;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use self::backing::Fingerprint;
use super::disk::resolved;
use super::pdf::attached_games;
use super::{Edits, GameId, ReadError, Source};
use crate::game::{Date, Game, Tags};
use crate::pgn::{CodePage, ListedTags, Remark};

/// Always has a game. Cheap to clone, so that other threads can save and search it.
///
/// The source stays as it was opened even after a save. That is how undo reaches back past one.
#[derive(Clone, Debug)]
pub struct Document {
    pub(super) source: Arc<Source>,
    pub(super) edits: Edits,
    pub(super) saved: Saved,
}

/// What the disk holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub(super) file: Option<(PathBuf, Fingerprint)>,
    pub(super) edits: Edits,
    /// The user has agreed to turn the file into UTF-8.
    pub(super) as_utf8: bool,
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
        Self::over(Source::empty(), None)
    }

    /// A code page, if given, overrides the guess for text that is not UTF-8.
    pub fn open(path: &Path, code_page: Option<CodePage>) -> Result<Self, ReadError> {
        let (source, fingerprint) = Source::open(path, code_page)?;
        Ok(Self::over(source, Some((resolved(path), fingerprint))))
    }

    /// The games that a PDF carries, as an untitled document: saving must not write over the PDF.
    pub fn from_pdf(path: &Path) -> Result<Self, ReadError> {
        let readings = crate::pgn::read_all(&attached_games(std::fs::File::open(path)?)?, None)?;
        let mut document = Self::untitled();
        let placeholder = document.id_at(0);
        readings.into_iter().for_each(|reading| _ = document.add(Arc::new(reading.game)));
        document.remove(placeholder);
        Ok(document)
    }

    fn over(source: Source, file: Option<(PathBuf, Fingerprint)>) -> Self {
        let saved = Saved { file, edits: Edits::default(), as_utf8: false };
        let mut document = Self { source: Arc::new(source), edits: Edits::default(), saved };
        document.keep_a_game();
        document.saved.edits = document.edits.clone();
        document
    }

    pub fn source(&self) -> &Arc<Source> {
        &self.source
    }

    pub fn path(&self) -> Option<&Path> {
        self.saved.file.as_ref().map(|(path, _)| path.as_path())
    }

    /// Grows while the file is being indexed.
    pub fn game_count(&self) -> usize {
        self.edits.game_count(self.source.game_count())
    }

    pub fn id_at(&self, place: usize) -> Option<GameId> {
        self.edits.id_at(place, self.source.game_count())
    }

    pub fn place_of(&self, id: GameId) -> Option<usize> {
        self.edits.place_of(id, self.source.game_count())
    }

    /// The game, and what its reader had to say if it is still as in the file.
    pub fn game(&self, id: GameId) -> Result<(Arc<Game>, Vec<Remark>), ReadError> {
        match (self.edits.games.get(&id), id) {
            (Some(game), _) => Ok((game.clone(), Vec::new())),
            (None, GameId::Original(number)) => {
                self.source.read(number).map(|read| (Arc::new(read.game), read.remarks))
            }
            (None, GameId::Added(_)) => {
                Err(ReadError::Io(std::io::Error::other("the game was deleted")))
            }
        }
    }

    /// The tags by which a game is listed, without reading the disk.
    pub fn listed_tags(&self, id: GameId) -> Tags {
        match (self.edits.games.get(&id), id) {
            (Some(game), _) => ListedTags::of(game.tags()).to_tags(),
            (None, GameId::Original(number)) => self
                .source
                .batch_of(number)
                .map(|indexed| indexed.listed_tags(number).to_tags())
                .unwrap_or_default(),
            (None, GameId::Added(_)) => Tags::default(),
        }
    }

    /// Whether a problem has been found in the game or, once it is edited, moves are still pending.
    pub fn needs_attention(&self, id: GameId) -> bool {
        match (self.edits.games.get(&id), id) {
            (Some(game), _) => game.first_pending().is_some(),
            (None, GameId::Original(number)) => self.source.is_faulty(number),
            (None, GameId::Added(_)) => false,
        }
    }

    pub fn replace(&mut self, id: GameId, game: Arc<Game>) {
        self.edits.games.insert(id, game);
    }

    pub fn add(&mut self, game: Arc<Game>) -> GameId {
        self.edits.add(game)
    }

    /// Removing the last game leaves an empty one.
    pub fn remove(&mut self, ids: impl IntoIterator<Item = GameId>) {
        self.edits.remove(ids);
        self.keep_a_game();
    }

    fn keep_a_game(&mut self) {
        if self.game_count() == 0 {
            self.add(Arc::new(Game::from_the_usual_start(Tags::dated(Date::today()))));
        }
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

    pub fn mark_saved(&mut self, saved: Saved) {
        self.saved = saved;
    }
}
