//! The games being worked on: a file as it was opened, and the edits laid over it.

pub mod backing;
pub mod bulk;
pub mod catalogue;
pub mod edits;
pub mod index;
pub mod merging;
pub mod overview;
pub mod related_games;
pub mod roster;
pub mod saving;
pub mod scratch_file;
pub mod search;
pub mod source;
pub mod survey;
pub mod unsaved;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use scorebook_chess::game::{Date, Game, Tags};
use scorebook_chess::pgn::{self, CodePage, Digest, ListedTags, NotChess, Remark};

use self::backing::Fingerprint;
use self::edits::{GameInSource, StoredGame};
use super::disk::resolved;
use super::{Edits, GameId, Progress, ReadError, Source};
use crate::formats::pdf::attached_games;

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
    /// The file is an archive or a database, which saving must not replace.
    pub(super) is_packed: bool,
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
        Self::open_text(path, code_page, &Progress::default())
    }

    /// Also takes a PDF. Only an archive takes long enough to show progress.
    pub fn open_any(
        path: &Path,
        code_page: Option<CodePage>,
        progress: &Progress,
    ) -> Result<Self, ReadError> {
        match Self::open_text(path, code_page, progress) {
            Err(ReadError::NotChess(NotChess::Pdf)) => Self::from_pdf(path),
            opened => opened,
        }
    }

    fn open_text(
        path: &Path,
        code_page: Option<CodePage>,
        progress: &Progress,
    ) -> Result<Self, ReadError> {
        let path = &crate::main_file_of(path);
        let (source, fingerprint) = Source::open(path, code_page, progress)?;
        Ok(Self::over(source, Some((resolved(path), fingerprint))))
    }

    /// The games that a PDF carries, as an untitled document: saving must not write over the PDF.
    fn from_pdf(path: &Path) -> Result<Self, ReadError> {
        let readings = pgn::read_all(&attached_games(std::fs::File::open(path)?)?, None)?;
        Ok(Self::of_games(readings.into_iter().map(|reading| Arc::new(reading.game))))
    }

    /// Untitled and unsaved.
    pub fn of_games(games: impl IntoIterator<Item = Arc<Game>>) -> Self {
        let mut document = Self::untitled();
        let placeholder = document.id_at(0);
        games.into_iter().for_each(|game| _ = document.add(game));
        document.remove(placeholder);
        document
    }

    fn over(source: Source, file: Option<(PathBuf, Fingerprint)>) -> Self {
        let saved =
            Saved { file, edits: Edits::default(), as_utf8: false, is_packed: source.is_packed };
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

    /// Whether the games came out of an archive or a database, and have not been saved since.
    pub fn is_packed(&self) -> bool {
        self.saved.is_packed
    }

    /// The same for a database alone.
    pub fn is_a_database(&self) -> bool {
        self.is_packed() && self.source.left_out().is_some()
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

    /// Those of the games found so far, in their order.
    pub fn ids(&self) -> impl Iterator<Item = GameId> {
        self.edits.ids(self.source.game_count())
    }

    pub(super) fn held(&self, id: GameId) -> Result<StoredGame, ReadError> {
        match (self.edits.held(id), id) {
            (Some(held), _) => Ok(held),
            (None, GameId::Original(number)) => {
                Ok(StoredGame::Text(GameInSource { source: self.source.clone(), number }))
            }
            (None, GameId::Added(_)) => {
                Err(std::io::Error::other(tr_later!("the game was deleted")).into())
            }
        }
    }

    /// The game, and what its reader had to say if it is still held as text.
    pub fn game(&self, id: GameId) -> Result<(Arc<Game>, Vec<Remark>), ReadError> {
        match self.held(id)? {
            StoredGame::Tree(game) => Ok((game, Vec::new())),
            StoredGame::Text(GameInSource { source, number }) => {
                source.read(number).map(|read| (Arc::new(read.game), read.remarks))
            }
        }
    }

    /// The game as PGN. Its move text stays as it was until a move or a comment is changed.
    pub fn text_of(&self, id: GameId) -> Result<String, ReadError> {
        let game = match self.held(id)? {
            StoredGame::Text(GameInSource { source, number }) => return source.text(number),
            StoredGame::Tree(game) => game,
        };
        let earlier = match (self.edits.as_text.get(&id), id) {
            (Some(GameInSource { source, number }), _) => source.text(*number).ok(),
            (None, GameId::Original(number)) => self.source.text(number).ok(),
            (None, GameId::Added(_)) => None,
        };
        earlier
            .and_then(|text| pgn::retagged_as(&text, &game))
            .map_or_else(|| checked_text(&game), Ok)
    }

    /// The tags by which a game is listed, without reading the disk.
    pub fn listed_tags(&self, id: GameId) -> Tags {
        match self.held(id) {
            Ok(StoredGame::Tree(game)) => ListedTags::of(game.tags()).to_tags(),
            Ok(StoredGame::Text(GameInSource { source, number })) => source
                .batch_of(number)
                .map(|indexed| indexed.tags.row(number - indexed.first).to_tags())
                .unwrap_or_default(),
            Err(_) => Tags::default(),
        }
    }

    /// `None` until the game has been played through.
    pub fn digest(&self, id: GameId) -> Option<Digest> {
        match self.held(id).ok()? {
            StoredGame::Tree(game) => Some(Digest::of(&game)),
            StoredGame::Text(GameInSource { source, number }) => {
                source.batch_of(number).and_then(|indexed| indexed.digest(number - indexed.first))
            }
        }
    }

    /// Whether a problem has been found in the game or, once it is edited, moves are still pending.
    pub fn needs_attention(&self, id: GameId) -> bool {
        match self.edits.games.get(&id) {
            Some(game) => game.first_pending().is_some(),
            None => self.digest(id).is_some_and(|digest| digest.has_problem),
        }
    }

    pub fn replace(&mut self, id: GameId, game: Arc<Game>) {
        self.edits.put(id, StoredGame::Tree(game));
    }

    /// As [`Self::replace`], also where the document does not have that game.
    pub fn insist_on(&mut self, id: GameId, game: Arc<Game>) {
        self.edits.bring_back(id);
        self.replace(id, game);
    }

    pub fn add(&mut self, game: Arc<Game>) -> GameId {
        self.edits.add(StoredGame::Tree(game))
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

/// A game in export format, proven to read back as itself.
fn checked_text(game: &Game) -> Result<String, ReadError> {
    let text = pgn::write(game);
    if pgn::reads_back(&text, game) { Ok(text) } else { Err(ReadError::WouldNotReadBack) }
}
