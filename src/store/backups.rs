//! Copies of the user's files from before Scorebook first replaced them.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::disk::resolved;
use super::{file_name, replace_file, write_atomically};

const VERSION: u32 = 1;
const LARGEST_BYTES: u64 = 100_000_000;
const KEPT: usize = 10;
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

pub struct Backups {
    folder: PathBuf,
    /// The files that have been seen to in this run.
    done: Mutex<HashSet<PathBuf>>,
}

impl Backups {
    pub fn within(folder: PathBuf) -> Self {
        Self { folder, done: Mutex::default() }
    }

    /// Call it before a file is replaced. It is copied the first time in a run, and
    /// again if another program has written to it.
    pub fn keep_before_replacing(&self, path: &Path, has_changed: bool) -> io::Result<()> {
        let mut done = self.done.lock().unwrap_or_else(PoisonError::into_inner);
        if has_changed || !done.contains(&resolved(path)) {
            self.keep(path)?;
            done.insert(resolved(path));
            self.prune();
        }
        Ok(())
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
                format!("{}, {}", file_name(&original), crate::game::day_and_time(&time));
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

    fn keep(&self, path: &Path) -> io::Result<()> {
        if !fs::metadata(path)
            .is_ok_and(|found| found.is_file() && (1..LARGEST_BYTES).contains(&found.len()))
        {
            return Ok(());
        }
        let now = jiff::Timestamp::now();
        let folder = self.folder.join(now.as_nanosecond().to_string());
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
        kept.inspect_err(|_| _ = fs::remove_dir_all(&folder))
    }

    fn prune(&self) {
        for folder in self.folders().iter().skip(KEPT) {
            // One that stays only takes room.
            fs::remove_dir_all(folder).ok();
        }
    }

    fn folders(&self) -> Vec<PathBuf> {
        let mut folders: Vec<PathBuf> = fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .collect();
        folders.sort_by(|a, b| b.cmp(a));
        folders
    }
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    replace_file(to, |file| io::copy(&mut File::open(from)?, file).map(drop))
}
