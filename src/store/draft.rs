//! A draft: the unsaved games of one window as PGN, beside a record of where they belong.
//!
//! Each draft is a folder, held with an operating-system lock by the window that writes it.
//! The games go to a new file first and the record names it last, so a crash leaves a matching pair.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::source::Fingerprint;
use super::{Document, OpenError, Source, file_name, same_file, write_atomically};
use crate::game::Game;
use crate::pgn;

const VERSION: u32 = 1;
const RECORD: &str = "draft.toml";

/// Where the user was.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    pub game: usize,
    /// See [`Game::path_to`].
    pub path: Vec<usize>,
    pub flipped: bool,
    /// Text that waits in the move box.
    pub typed: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub document: Document,
    pub bookmark: Bookmark,
}

impl Snapshot {
    /// Nothing that the next start could carry on with.
    pub fn is_blank(&self) -> bool {
        self.document.path().is_none()
            && !self.document.has_unsaved_edits()
            && self.bookmark.typed.is_empty()
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Record {
    version: u32,
    unsaved: bool,
    game_count: usize,
    /// The PGN file beside the record.
    games: Option<String>,
    /// The place of each of its games in the document.
    places: Vec<usize>,
    file: Option<FileRecord>,
    bookmark: Bookmark,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct FileRecord {
    path: String,
    #[serde(flatten)]
    fingerprint: Fingerprint,
}

/// A draft with unsaved games that no window holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub folder: PathBuf,
    pub description: String,
    /// The file that it belongs to.
    pub file: Option<PathBuf>,
}

#[derive(Debug)]
pub struct Draft {
    folder: PathBuf,
    _lock: File,
    /// `None` if it is missing or damaged.
    record: Option<Record>,
    /// The document whose games the record names, so that a mere step does not write them again.
    written: Option<Document>,
}

impl Draft {
    pub fn create(drafts: &Path) -> io::Result<Self> {
        let folder = drafts.join(format!(
            "{}-{}",
            jiff::Timestamp::now().as_nanosecond(),
            std::process::id()
        ));
        fs::create_dir_all(&folder)?;
        Self::claim(&folder)
    }

    /// Fails if another window holds the draft, or a newer Scorebook wrote it.
    pub fn claim(folder: &Path) -> io::Result<Self> {
        let lock = File::options().create(true).append(true).open(folder.join("lock"))?;
        if matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)) {
            return Err(io::Error::other("another window is working on it"));
        }
        let table = fs::read_to_string(folder.join(RECORD))
            .ok()
            .and_then(|text| text.parse::<toml::Table>().ok());
        let version = table.as_ref().and_then(|table| table.get("version")?.as_integer());
        if version.is_some_and(|version| version > VERSION.into()) {
            return Err(io::Error::other("a newer version of Scorebook wrote it"));
        }
        let record = table.and_then(|table| table.try_into().ok());
        Ok(Self { folder: folder.into(), _lock: lock, record, written: None })
    }

    /// The drafts that no window holds, newest first.
    pub fn unclaimed(drafts: &Path) -> Vec<Self> {
        let folders = fs::read_dir(drafts).into_iter().flatten().flatten();
        let mut found: Vec<Self> =
            folders.filter_map(|entry| Self::claim(&entry.path()).ok()).collect();
        found.sort_by_cached_key(|draft| std::cmp::Reverse(draft.modified()));
        found
    }

    pub fn belongs_to(&self, path: &Path) -> bool {
        self.file().is_some_and(|file| same_file(Path::new(&file.path), path))
    }

    pub fn has_unsaved_games(&self) -> bool {
        self.record.as_ref().map_or_else(|| self.games_file().is_some(), |record| record.unsaved)
    }

    pub fn offer(&self) -> Option<Offer> {
        if !self.has_unsaved_games() {
            return None;
        }
        let first_game = || {
            let source =
                Source::open(&self.games_file()?).ok().filter(|source| source.game_count() > 0)?;
            source.tags(0).pairing()
        };
        let name = self.file().map(|file| file_name(Path::new(&file.path))).or_else(first_game);
        let time = self.modified().and_then(|time| jiff::Zoned::try_from(time).ok());
        let time = time.map(|time| time.strftime(", %-d %b %H:%M").to_string()).unwrap_or_default();
        let description = name.unwrap_or_else(|| "Untitled game".into()) + &time;
        Some(Offer {
            folder: self.folder.clone(),
            description,
            file: self.file().map(|file| file.path.clone().into()),
        })
    }

    /// What the window showed, and a warning if it cannot be quite the same.
    pub fn restore(&self) -> Result<(Snapshot, Option<String>), OpenError> {
        let games = self.games()?;
        let mut bookmark =
            self.record.as_ref().map(|record| record.bookmark.clone()).unwrap_or_default();
        let Some(record) = self.record.as_ref().filter(|record| record.places.len() == games.len())
        else {
            let warning = "The draft was damaged. These are the games that it still held.";
            return Ok((
                Snapshot { document: untitled_with(games), bookmark },
                Some(warning.into()),
            ));
        };
        let placed = record.places.iter().copied().zip(games.iter().cloned());
        let mut warning = None;
        let document = match self.file().map(|file| (file, Document::open(Path::new(&file.path)))) {
            None => in_place(Document::untitled(), placed, record.game_count),
            Some((file, Ok(document)))
                if document.file().is_some_and(|(_, now)| now == file.fingerprint) =>
            {
                in_place(document, placed, record.game_count)
            }
            Some((file, Ok(document))) => {
                let document = at_the_end(document, placed, &mut bookmark);
                let name = file_name(Path::new(&file.path));
                warning = document.has_unsaved_edits().then(|| {
                    format!("{name} has changed since you edited it. Your unsaved games are now at its end.")
                });
                document
            }
            Some((file, Err(error))) => {
                let kept =
                    if games.is_empty() { "" } else { " These are your unsaved games from it." };
                warning = Some(format!("{} cannot be opened: {error}.{kept}", file.path));
                bookmark.game =
                    record.places.iter().position(|&place| place == bookmark.game).unwrap_or(0);
                untitled_with(games)
            }
        };
        Ok((Snapshot { document, bookmark }, warning))
    }

    pub fn write(&mut self, Snapshot { document, bookmark }: &Snapshot) -> io::Result<()> {
        let mut record =
            Record { bookmark: bookmark.clone(), ..self.record.clone().unwrap_or_default() };
        let outdated = if self.written.as_ref() == Some(document) {
            Vec::new()
        } else {
            let outdated = self.pgn_files();
            self.write_games(document, &mut record)?;
            outdated
        };
        let text = toml::to_string(&record).map_err(io::Error::other)?;
        write_atomically(&self.folder.join(RECORD), text.as_bytes())?;
        (self.record, self.written) = (Some(record), Some(document.clone()));
        for file in outdated {
            // One that stays is only clutter: the record no longer names it.
            fs::remove_file(file).ok();
        }
        Ok(())
    }

    pub fn exists(&self) -> bool {
        self.folder.is_dir()
    }

    pub fn delete(self) -> io::Result<()> {
        self.pgn_files().iter().try_for_each(fs::remove_file)?;
        let Self { folder, _lock: lock, .. } = self;
        // Windows cannot remove a file that is open.
        drop(lock);
        fs::remove_dir_all(folder)
    }

    fn write_games(&self, document: &Document, record: &mut Record) -> io::Result<()> {
        let (places, games): (Vec<usize>, Vec<Arc<Game>>) =
            document.unsaved_games().into_iter().unzip();
        let name = format!("games-{}.pgn", jiff::Timestamp::now().as_nanosecond());
        if !games.is_empty() {
            let text: String = games.iter().map(|game| pgn::write(game) + "\n").collect();
            write_atomically(&self.folder.join(&name), text.as_bytes())?;
        }
        let file = |(path, fingerprint): (&Path, _)| FileRecord {
            path: path.to_string_lossy().into(),
            fingerprint,
        };
        *record = Record {
            version: VERSION,
            unsaved: document.has_unsaved_edits(),
            game_count: document.game_count(),
            games: (!games.is_empty()).then_some(name),
            places,
            file: document.file().map(file),
            bookmark: record.bookmark.clone(),
        };
        Ok(())
    }

    fn file(&self) -> Option<&FileRecord> {
        self.record.as_ref()?.file.as_ref()
    }

    fn modified(&self) -> Option<SystemTime> {
        let file = fs::metadata(self.folder.join(RECORD)).or_else(|_| fs::metadata(&self.folder));
        file.and_then(|file| file.modified()).ok()
    }

    fn pgn_files(&self) -> Vec<PathBuf> {
        let files =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        files.filter(|path| path.extension().is_some_and(|extension| extension == "pgn")).collect()
    }

    /// The file that the record names or, without a record, the newest.
    fn games_file(&self) -> Option<PathBuf> {
        match &self.record {
            Some(record) => Some(self.folder.join(record.games.as_ref()?)),
            None => self.pgn_files().into_iter().max(),
        }
    }

    fn games(&self) -> Result<Vec<Arc<Game>>, OpenError> {
        let source =
            self.games_file().map(|path| Source::open(&path)).transpose()?.unwrap_or_default();
        (0..source.game_count()).map(|index| Ok(Arc::new(source.read(index, None)?.game))).collect()
    }
}

fn in_place(
    mut document: Document,
    games: impl Iterator<Item = (usize, Arc<Game>)>,
    game_count: usize,
) -> Document {
    let mut needed = game_count;
    for (place, game) in games {
        needed = needed.max(document.put(place, game) + 1);
    }
    document.truncate(needed);
    document
}

/// The places mean nothing in a changed file, so no game of it is replaced.
fn at_the_end(
    mut document: Document,
    games: impl Iterator<Item = (usize, Arc<Game>)>,
    bookmark: &mut Bookmark,
) -> Document {
    let (found, was_at) = (document.game_count(), bookmark.game);
    for (place, game) in games {
        // A crash right after a save leaves a draft of games that the file already has.
        if place < found && document.game(place).is_ok_and(|(there, _)| there == game) {
            continue;
        }
        let index = document.put(usize::MAX, game);
        if place == was_at {
            bookmark.game = index;
        }
    }
    document
}

fn untitled_with(games: Vec<Arc<Game>>) -> Document {
    in_place(Document::untitled(), games.into_iter().enumerate(), 1)
}
