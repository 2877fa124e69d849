//! Copies of the user's files from before Scorebook replaced them.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use scorebook_text::cause;
use serde::{Deserialize, Serialize};

use super::disk::resolved;
use super::document::backing::Fingerprint;
use super::{file_name, replace_file, write_atomically};

const VERSION: u32 = 1;
const LARGEST_BYTES: u64 = 100_000_000;
const KEPT_OF_A_FILE: usize = 10;
/// Beyond this the oldest go, but never the newest of a file.
const ROOM_BYTES: u64 = 2_000_000_000;
const COPY: &str = "copy.pgn";
const RECORD: &str = "backup.toml";

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    original: String,
    /// Seconds since 1970.
    made: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    folder: PathBuf,
    pub original: PathBuf,
    /// "club.pgn, 25 Dec 19:04"
    pub description: String,
}

/// The default keeps none, for a user without a home folder.
#[derive(Default)]
pub struct Backups {
    folder: Option<PathBuf>,
    run: Mutex<Run>,
}

/// What has happened since the program started.
#[derive(Default)]
struct Run {
    /// What each file held when it was last written.
    written: HashMap<PathBuf, Fingerprint>,
    /// The folder of each file's backup.
    kept: HashMap<PathBuf, PathBuf>,
    failure: Option<io::Error>,
}

impl Backups {
    pub fn within(folder: PathBuf) -> Self {
        Self { folder: Some(folder), run: Mutex::default() }
    }

    /// The file is copied, unless it holds what this run wrote over a backup that is still there.
    /// A full data folder must not stand between the user and saving, so a failure is only noted.
    pub(super) fn keep_before_replacing(&self, path: &Path) {
        let (mut run, path) = (self.run(), resolved(path));
        let is_ours = |&written| Fingerprint::of_file(&path).is_ok_and(|found| found == written);
        if run.written.get(&path).is_some_and(is_ours)
            && run.kept.get(&path).is_none_or(|backup| backup.join(COPY).exists())
        {
            return;
        }
        match self.keep(&path) {
            Ok(folder) => run.kept.extend(folder.map(|folder| (path, folder))),
            Err(error) => run.failure = Some(error),
        }
        self.prune();
    }

    pub(super) fn note_as_written(&self, path: &Path) {
        if let Some(Ok(written)) = path.is_file().then(|| Fingerprint::of_file(path)) {
            self.run().written.insert(resolved(path), written);
            if let Some((note, text)) = self.note_of(written) {
                // Without the note, another window asks before it reloads.
                fs::create_dir_all(note.parent().unwrap_or(&note))
                    .and_then(|()| fs::write(&note, text))
                    .ok();
            }
        }
    }

    /// Whether this is the file that any of the user's windows or subcommands has written last.
    pub fn has_last_written(&self, file: Fingerprint) -> bool {
        self.note_of(file)
            .is_some_and(|(note, text)| fs::read_to_string(note).is_ok_and(|it| it == text))
    }

    fn note_of(&self, written: Fingerprint) -> Option<(PathBuf, String)> {
        Some((
            self.folder.as_ref()?.with_file_name("last-saved.toml"),
            toml::to_string(&written).ok()?,
        ))
    }

    /// Why a backup could not be made, since the last call.
    pub fn take_failure(&self) -> Option<String> {
        let error = self.run().failure.take()?;
        Some(tr!("no backup could be kept: {cause}", cause = cause(&error)))
    }

    /// Newest first: all of one file's, and the newest of each other file.
    pub fn list_for(&self, open: Option<&Path>) -> Vec<Backup> {
        let mut seen = HashSet::new();
        let mut all = self.list();
        all.retain(|it| Some(it.original.as_path()) == open || seen.insert(it.original.clone()));
        all
    }

    /// Newest first.
    pub fn list(&self) -> Vec<Backup> {
        let read = |folder: PathBuf| {
            let record: Record = toml::from_slice(&fs::read(folder.join(RECORD)).ok()?).ok()?;
            let time = jiff::Timestamp::from_second(record.made)
                .ok()?
                .to_zoned(jiff::tz::TimeZone::system());
            let original = PathBuf::from(record.original);
            let description =
                format!("{}, {}", file_name(&original), scorebook_chess::game::day_and_time(&time));
            Some(Backup { folder, original, description })
        };
        self.folders().into_iter().filter_map(read).collect()
    }

    /// Puts the copy back. What it replaces becomes a backup in turn.
    pub fn restore(&self, backup: &Backup) -> io::Result<()> {
        if fs::metadata(&backup.original).is_ok_and(|found| found.len() >= LARGEST_BYTES) {
            return Err(io::Error::other(tr_later!(
                "the file has grown too large to keep a copy of; move it away first"
            )));
        }
        self.keep(&backup.original)?;
        copy(&backup.folder.join(COPY), &backup.original)?;
        self.prune();
        Ok(())
    }

    fn run(&self) -> MutexGuard<'_, Run> {
        self.run.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns the backup's folder, if the file is worth one.
    fn keep(&self, path: &Path) -> io::Result<Option<PathBuf>> {
        let is_worth_it = fs::metadata(path)
            .is_ok_and(|found| found.is_file() && (1..LARGEST_BYTES).contains(&found.len()));
        let Some(backups) = self.folder.as_ref().filter(|_| is_worth_it) else { return Ok(None) };
        // A script that writes the same file again and again must not push out its earlier states.
        let newest = self.list().into_iter().find(|backup| backup.original == resolved(path));
        if let Some(newest) = newest.filter(|it| have_the_same_bytes(&it.folder.join(COPY), path)) {
            return Ok(Some(newest.folder));
        }
        let now = jiff::Timestamp::now();
        let folder = backups.join(now.as_nanosecond().to_string());
        let record = Record {
            version: VERSION,
            original: resolved(path).to_string_lossy().into(),
            made: now.as_second(),
        };
        let record = toml::to_string(&record).map_err(io::Error::other)?;
        fs::create_dir_all(&folder)?;
        let kept = copy(path, &folder.join(COPY))
            .and_then(|()| write_atomically(&folder.join(RECORD), record.as_bytes()));
        // Half a backup would push out a whole one.
        kept.inspect_err(|_| _ = fs::remove_dir_all(&folder)).map(|()| Some(folder))
    }

    fn prune(&self) {
        let (mut counts, mut bytes) = (HashMap::new(), 0);
        for Backup { folder, original, .. } in self.list() {
            let newer = counts.entry(original).or_insert(0);
            let length = fs::metadata(folder.join(COPY)).map_or(0, |found| found.len());
            if *newer == 0 || (*newer < KEPT_OF_A_FILE && bytes + length <= ROOM_BYTES) {
                (*newer, bytes) = (*newer + 1, bytes + length);
            } else {
                // One that stays only takes room.
                fs::remove_dir_all(folder).ok();
            }
        }
    }

    fn folders(&self) -> Vec<PathBuf> {
        let entries = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let mut folders = Vec::from_iter(entries.map(|entry| entry.path()));
        folders.sort_by(|a, b| b.cmp(a));
        folders
    }
}

fn have_the_same_bytes(one: &Path, other: &Path) -> bool {
    let [one_length, other_length] = [one, other].map(|it| Some(fs::metadata(it).ok()?.len()));
    one_length == other_length && fs::read(one).ok() == fs::read(other).ok()
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    replace_file(to, |file| io::copy(&mut File::open(from)?, file).map(drop))
}
