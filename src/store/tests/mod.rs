mod archives;
mod backups;
mod checkup;
mod drafts;
mod formats;
mod merging;
mod pictures;
mod saving;
mod searching;
mod standings;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tempfile::TempDir;

use super::GameId::Original;
use super::*;
use crate::pgn::tests::{game, move_text};

pub fn file_with(bytes: &[u8]) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("club.pgn");
    fs::write(&path, bytes).unwrap();
    (folder, path)
}

/// Several batches, and too large to be copied into memory.
pub fn large_text() -> String {
    (0..30_000)
        .map(|number| {
            format!("[Event \"Open\"]\n[White \"P{number}\"]\n[Result \"*\"]\n\n1. e4 e5 *\n\n")
        })
        .collect()
}

fn open(path: &Path) -> Document {
    Document::open(path, None).unwrap()
}

fn document_of(text: &str) -> Document {
    open(&file_with(text.as_bytes()).1)
}

fn survey_of(text: &str) -> Survey {
    document_of(text).survey(&Default::default(), &Progress::default()).unwrap()
}

/// Games from lines such as `Adler|Böhm|Round=2|1. e4 1-0`.
pub fn pgn_of(lines: &[&str]) -> String {
    let game = |line: &&str| {
        let parts = Vec::from_iter(line.split('|'));
        let (moves, tags) = parts.split_last().unwrap();
        let result = moves.rsplit(' ').next().unwrap();
        let named = tags[2..].iter().map(|tag| tag.split_once('=').unwrap());
        let all =
            [("White", tags[0]), ("Black", tags[1]), ("Result", result)].into_iter().chain(named);
        String::from_iter(all.map(|(name, value)| format!("[{name} \"{value}\"]\n")))
            + "\n"
            + moves
            + "\n\n"
    };
    lines.iter().map(game).collect()
}

fn try_save(document: &Document, path: &Path) -> Result<Saved, SaveError> {
    document.save(path, Consent::default(), &Backups::default(), &Progress::default())
}

fn save(document: &mut Document, path: &Path) {
    document.mark_saved(try_save(document, path).unwrap());
}

fn all_moves(document: &Document) -> Vec<String> {
    (0..)
        .map_while(|place| document.id_at(place))
        .map(|id| move_text(&document.game(id).unwrap().0))
        .collect()
}

fn edited(path: &Path, number: usize, text: &str) -> Document {
    let mut document = open(path);
    document.replace(Original(number), Arc::new(game(text)));
    document
}
