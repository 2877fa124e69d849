//! A script that plays the part of a UCI engine, well or badly.

use std::path::{Path, PathBuf};

use crate::repository_file;

/// The name of the link tells the script which fault to have.
pub fn stand_in(folder: &Path, fault: &str) -> PathBuf {
    std::os::unix::fs::symlink(repository_file("tests/engines/stand-in.sh"), folder.join(fault))
        .unwrap();
    folder.join(fault)
}

pub fn is_running(stand_in: &Path) -> bool {
    let id = std::fs::read_to_string(stand_in.with_extension("pid")).unwrap();
    let state =
        std::process::Command::new("ps").args(["-o", "stat=", "-p", id.trim()]).output().unwrap();
    // One that has ended may wait for a while as a zombie.
    state.stdout.trim_ascii().first().is_some_and(|&letter| letter != b'Z')
}
