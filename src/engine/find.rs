//! Where Stockfish is installed.

use std::env;
use std::path::PathBuf;

/// Programs started from a desktop often lack these on their PATH.
const USUAL_FOLDERS: [&str; 7] = [
    "/usr/games",
    "/usr/local/games",
    "/usr/local/bin",
    "/snap/bin",
    "/opt/homebrew/bin",
    "/opt/local/bin",
    r"C:\Program Files\Stockfish",
];

pub fn installed() -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path)
        .chain(USUAL_FOLDERS.map(PathBuf::from))
        .filter(|folder| folder.is_absolute());
    folders
        .map(|folder| folder.join("stockfish").with_extension(env::consts::EXE_EXTENSION))
        .find(|program| program.is_file())
}
