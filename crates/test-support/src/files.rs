//! Files of games, and their text.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

/// A file by its path from the top of the repository. Each crate's tests run in the crate's own folder.
pub fn repository_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().join(path)
}

pub fn file_with(bytes: &[u8]) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("club.pgn");
    fs::write(&path, bytes).unwrap();
    (folder, path)
}

/// Several batches, and too large to be copied into memory.
pub fn large_text() -> String {
    // Long comments are quick to pass over, also in a build without optimisation.
    let padding = format!("{{{}}} ", "x".repeat(150_000));
    let game = |number: usize| {
        let comment = if number % 300 == 150 { &padding } else { "" };
        format!(
            "[Event \"Open\"]\n[White \"P{number}\"]\n[Result \"*\"]\n\n1. e4 e5 {comment}*\n\n"
        )
    };
    (0..30_000).map(game).collect()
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
