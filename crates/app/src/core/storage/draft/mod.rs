//! A draft: the unsaved games of one window as PGN, beside a record of where they belong.
//!
//! Each draft is a folder, held with an operating-system lock by the window that writes it.
//! The games go to a new file first and the record names it last, so a crash leaves a matching pair.

pub mod bookmark;
pub mod scans;
pub mod writer;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use scorebook_chess::game::Game;
use scorebook_chess::pgn::{self, CodePage};
use scorebook_store::{
    Document, Fingerprint, GameId, Rescued, Run, SourceCopies, Spot, StoredGame, Stretch, Unsaved,
    file_name, same_file, write_atomically,
};
use scorebook_text::paragraph;
use serde::{Deserialize, Serialize};

use self::bookmark::Bookmark;

const VERSION: u32 = 7;
const LOCK: &str = "lock";
const RECORD: &str = "draft.toml";
const GAMES_PREFIX: &str = "games-";

#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub document: Document,
    pub current: GameId,
    pub bookmark: Bookmark,
}

impl Snapshot {
    /// Nothing that the next start could carry on with.
    pub fn is_blank(&self) -> bool {
        self.document.path().is_none()
            && !self.document.has_unsaved_edits()
            && self.bookmark.typed.is_empty()
            && self.bookmark.clocks.is_none()
            && self.bookmark.recording.is_none()
            && self.bookmark.scans.is_none()
            && self.bookmark.eboard.is_none()
            && self.bookmark.camera.is_none()
            && self.bookmark.tried.is_none()
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Record {
    version: u32,
    unsaved: bool,
    /// The PGN file beside the record.
    games: Option<String>,
    /// How many games it holds.
    count: usize,
    /// As in [`Unsaved`].
    places: Vec<Run>,
    removed: Vec<Run>,
    /// The unsaved games that the PGN file does not hold.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    shelved: Vec<Stretch>,
    current: Option<Spot>,
    file: Option<FileRecord>,
    bookmark: Bookmark,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct FileRecord {
    path: String,
    /// The user's choice, if the guess was overridden.
    encoding: Option<CodePage>,
    #[serde(flatten)]
    fingerprint: Fingerprint,
}

/// A draft with unsaved games that no window holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DraftSummary {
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
    /// The document whose games the record names, and the game with unfinished input.
    /// A mere step does not write the games again.
    written: Option<(Document, Option<GameId>)>,
    source_copies: SourceCopies,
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
        // Windows refuses to lock a file that is only open for appending.
        let lock =
            File::options().create(true).write(true).truncate(false).open(folder.join(LOCK))?;
        // Without the lock, two windows could overwrite each other's moves.
        lock.try_lock().map_err(|error| match error {
            fs::TryLockError::WouldBlock => {
                io::Error::other(tr_later!("another window is working on it"))
            }
            fs::TryLockError::Error(error) => error,
        })?;
        let table = fs::read_to_string(folder.join(RECORD))
            .ok()
            .and_then(|text| text.parse::<toml::Table>().ok());
        let version = table.as_ref().and_then(|table| table.get("version")?.as_integer());
        if version.is_some_and(|version| version > VERSION.into()) {
            return Err(io::Error::other(tr_later!("a newer version of Scorebook wrote it")));
        }
        let record = table.and_then(|table| table.try_into().ok());
        Ok(Self {
            folder: folder.into(),
            _lock: lock,
            record,
            written: None,
            source_copies: SourceCopies::default(),
        })
    }

    /// The drafts that no window holds, newest first.
    pub fn unclaimed(drafts: &Path) -> Vec<Self> {
        let folders = fs::read_dir(drafts).into_iter().flatten().flatten();
        let mut found: Vec<Self> =
            folders.filter_map(|entry| Self::claim(&entry.path()).ok()).collect();
        found.sort_by_cached_key(|draft| std::cmp::Reverse(draft.modified()));
        found
    }

    /// The folders of the drafts that a window holds.
    pub fn held(drafts: &Path) -> Vec<PathBuf> {
        let folders =
            fs::read_dir(drafts).into_iter().flatten().flatten().map(|entry| entry.path());
        folders.filter(|folder| Self::is_held(folder)).collect()
    }

    /// The text of all drafts, with their games.
    pub(super) fn all_texts(drafts: &Path) -> io::Result<String> {
        let mut all = String::new();
        for folder in fs::read_dir(drafts).into_iter().flatten() {
            for file in fs::read_dir(folder?.path()).into_iter().flatten() {
                let (name, path) = file.map(|it| (file_name(&it.path()), it.path()))?;
                if name == RECORD || name.starts_with(GAMES_PREFIX) {
                    all += &String::from_utf8_lossy(&fs::read(path)?);
                }
            }
        }
        Ok(all)
    }

    pub fn is_held(folder: &Path) -> bool {
        let lock = File::options().write(true).open(folder.join(LOCK));
        lock.is_ok_and(|lock| matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)))
    }

    /// True of one whose very first write failed or was cut short.
    pub fn is_void(&self) -> bool {
        self.record.is_none() && self.pgn_files("").is_empty()
    }

    pub fn belongs_to(&self, path: &Path) -> bool {
        self.file().is_some_and(|file| same_file(Path::new(&file.path), path))
    }

    pub fn has_unsaved_games(&self) -> bool {
        self.record
            .as_ref()
            .map_or_else(|| !self.is_void(), |record| record.unsaved || record.bookmark.has_input())
    }

    pub fn summary(&self) -> Option<DraftSummary> {
        if !self.has_unsaved_games() {
            return None;
        }
        let first_game = || {
            Document::open(&self.games_file()?, None)
                .ok()?
                .listed_tags(GameId::Original(0))
                .pairing()
        };
        let name = self.file().map(|file| file_name(Path::new(&file.path))).or_else(first_game);
        let time = self.modified().and_then(|time| jiff::Zoned::try_from(time).ok());
        let time = time
            .map(|time| format!(", {}", scorebook_chess::game::day_and_time(&time)))
            .unwrap_or_default();
        let description = name.unwrap_or_else(|| tr!("Untitled game").into()) + &time;
        Some(DraftSummary {
            folder: self.folder.clone(),
            description,
            file: self.file().map(|file| file.path.clone().into()),
        })
    }

    /// What the window showed, as far as the draft and its file still allow.
    /// It fails if the games are there but cannot be read now, which is no damage.
    pub fn restore(&self) -> io::Result<(Rescued, Bookmark)> {
        let (trees, intact) = self.games()?;
        let spot =
            self.record.as_ref().and_then(|record| record.current).unwrap_or(Spot::OnDisk(0));
        let bookmark =
            self.record.as_ref().map(|record| record.bookmark.clone()).unwrap_or_default();
        let record = self.record.as_ref().filter(|record| intact && record.count == trees.len());
        let games = record
            .and_then(|record| SourceCopies::interleaved(&trees, &record.shelved, &self.folder));
        let Some((record, games)) = record.zip(games) else {
            let texts = SourceCopies::salvaged(self.pgn_files(SourceCopies::PREFIX));
            let games = Vec::from_iter(trees.into_iter().map(StoredGame::Tree).chain(texts));
            let held = if games.is_empty() {
                tr!("The draft was damaged. No game could be read from it.")
            } else {
                tr!("The draft was damaged. These are the games that it still held.")
            };
            let aside =
                self.set_aside().map(|copy| tr!("A copy of it is {path}.", path = copy.display()));
            let warning = paragraph([Some(held.into()), aside]).unwrap_or_default();
            let rescued = Unsaved { games, ..Unsaved::default() }.untitled(spot, warning);
            return Ok((Rescued { is_the_same_game: false, ..rescued }, bookmark));
        };
        let places = record.places.iter().flat_map(|run| run.numbers()).take(games.len()).collect();
        let unsaved = Unsaved { games, places, removed: record.removed.clone() };
        let file = self.file().map(|file| (Path::new(&file.path), file.fingerprint));
        Ok((unsaved.laid_over(file, self.file().and_then(|file| file.encoding), spot), bookmark))
    }

    pub fn write(&mut self, Snapshot { document, current, bookmark }: &Snapshot) -> io::Result<()> {
        let mut record = self.record.clone().unwrap_or_default();
        (record.current, record.bookmark) = (Some(document.spot_of(*current)), bookmark.clone());
        let wanted = (document.clone(), (!bookmark.typed.is_empty()).then_some(*current));
        let outdated = if self.written.as_ref() == Some(&wanted) {
            Vec::new()
        } else {
            let mut outdated = self.pgn_files("");
            self.write_games(document, wanted.1, &mut record)?;
            outdated.retain(|file| !record.shelved.iter().any(|kept| file.ends_with(&kept.file)));
            outdated
        };
        let text = toml::to_string(&record).map_err(io::Error::other)?;
        write_atomically(&self.folder.join(RECORD), text.as_bytes())?;
        (self.record, self.written) = (Some(record), Some(wanted));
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
        self.pgn_files("").iter().try_for_each(fs::remove_file)?;
        let Self { folder, _lock: lock, .. } = self;
        // Windows cannot remove a file that is open.
        drop(lock);
        fs::remove_dir_all(folder)
    }

    fn write_games(
        &mut self,
        document: &Document,
        typed_in: Option<GameId>,
        record: &mut Record,
    ) -> io::Result<()> {
        let Unsaved { games, places, removed } = document.unsaved(typed_in);
        let shelved = self.source_copies.write(&self.folder, &games)?;
        let is_a_tree = |game| if let StoredGame::Tree(tree) = game { Some(tree) } else { None };
        let games = Vec::from_iter(games.into_iter().filter_map(is_a_tree));
        let name = format!("{GAMES_PREFIX}{}.pgn", jiff::Timestamp::now().as_nanosecond());
        if !games.is_empty() {
            let text: String = games.iter().map(|game| pgn::write(game) + "\n").collect();
            write_atomically(&self.folder.join(&name), text.as_bytes())?;
        }
        let file = |(path, fingerprint): (&Path, _)| FileRecord {
            path: path.to_string_lossy().into(),
            encoding: document.source().chosen_code_page(),
            fingerprint,
        };
        *record = Record {
            version: VERSION,
            unsaved: document.has_unsaved_edits(),
            games: (!games.is_empty()).then_some(name),
            count: games.len(),
            places: Run::all_of(places),
            removed,
            shelved,
            file: document.file_on_disk().map(file),
            ..std::mem::take(record)
        };
        Ok(())
    }

    /// The next write would replace what a person might still make sense of.
    fn set_aside(&self) -> Option<PathBuf> {
        let games = self.games_file()?;
        let copy = self.folder.with_file_name(format!("damaged-{}", file_name(&games)));
        fs::copy(games, &copy).ok().map(|_| copy)
    }

    fn file(&self) -> Option<&FileRecord> {
        self.record.as_ref()?.file.as_ref()
    }

    fn modified(&self) -> Option<SystemTime> {
        let file = fs::metadata(self.folder.join(RECORD)).or_else(|_| fs::metadata(&self.folder));
        file.and_then(|file| file.modified()).ok()
    }

    fn pgn_files(&self, prefix: &str) -> Vec<PathBuf> {
        let files =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let is_wanted = |name: String| name.starts_with(prefix) && name.ends_with(".pgn");
        files.filter(|path| is_wanted(file_name(path))).collect()
    }

    /// The file that the record names or, without a record, the newest.
    fn games_file(&self) -> Option<PathBuf> {
        match &self.record {
            Some(record) => Some(self.folder.join(record.games.as_ref()?)),
            None => self.pgn_files(GAMES_PREFIX).into_iter().max(),
        }
    }

    /// The games that can be read, and whether they are as Scorebook writes them.
    fn games(&self) -> io::Result<(Vec<Arc<Game>>, bool)> {
        let Some(path) = self.games_file() else {
            return Ok((Vec::new(), true));
        };
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            read => read?,
        };
        let Ok(readings) = pgn::read_all(&bytes, None) else { return Ok((Vec::new(), false)) };
        let flawless = readings
            .iter()
            .flat_map(|reading| &reading.remarks)
            .all(|remark| remark.severity == pgn::Severity::Note);
        // A file that was cut short lacks the blank line that ends each game.
        let intact = flawless && bytes.ends_with(b"\n\n");
        Ok((readings.into_iter().map(|reading| Arc::new(reading.game)).collect(), intact))
    }
}
