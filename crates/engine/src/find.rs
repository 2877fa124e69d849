//! Where Stockfish is installed.

use std::path::{Path, PathBuf};
use std::{env, fs};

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
    let own = env::current_exe().ok().and_then(|program| Some(program.parent()?.to_owned()));
    let folders = env::split_paths(&path).chain(USUAL_FOLDERS.map(PathBuf::from)).chain(own);
    folders.filter(|folder| folder.is_absolute()).find_map(|folder| stockfish_in(&folder))
}

/// The official download unpacks to `stockfish/stockfish-windows-x86-64-avx2.exe` and the like.
pub(super) fn stockfish_in(folder: &Path) -> Option<PathBuf> {
    const STARTS: [&str; 4] =
        ["stockfish-windows-", "stockfish-linux-", "stockfish-ubuntu-", "stockfish-macos-"];
    let is_stockfish = |path: &PathBuf| {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        (name == "stockfish" || STARTS.iter().any(|start| name.starts_with(start)))
            && path.extension().unwrap_or_default() == env::consts::EXE_EXTENSION
            && path.is_file()
    };
    let listings = [folder.to_owned(), folder.join("stockfish")].map(fs::read_dir);
    let entries = listings.into_iter().flatten().flatten().flatten();
    // The shortest name is the build that asks least of the processor.
    entries.map(|entry| entry.path()).filter(is_stockfish).min_by_key(|path| path.as_os_str().len())
}
