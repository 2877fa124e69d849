//! A subcommand that writes over a file of games.

use std::fs::{self, File};
use std::path::PathBuf;

use tempfile::TempDir;

use super::{program, run};

const TWO_GAMES: &str = "1. e4 e5 1-0\n\n1. d4 d5 0-1\n";

fn file_with(text: &str) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("f.pgn");
    fs::write(&path, text).unwrap();
    (folder, path)
}

#[test]
fn the_input_stays_if_the_output_could_not_hold_all_of_it() {
    for text in ["[Result \"1-0\"]\n\n1. e4 e5 0-1\n", "1. e4 e5 7. Nf3 Nc6 8. Bb5 a6 *\n"] {
        for job in ["convert", "merge"] {
            let (_folder, path) = file_with(text);
            let name = path.to_str().unwrap();
            let done = run(&[job, name, "-o", name], "");
            assert!(done.status == 2 && done.errors.contains("would lose"), "{job} {text}");
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }
}

#[test]
fn the_input_is_known_behind_standard_input_and_under_another_name() {
    let (folder, path) = file_with(TWO_GAMES);
    let link = folder.path().join("link.pgn");
    fs::hard_link(&path, &link).unwrap();
    for input in ["-".as_ref(), link.as_path()] {
        let mut command = program(folder.path());
        command.arg("convert").arg(input).args(["--game", "1", "-o"]).arg(&path);
        let done = command.stdin(File::open(&path).unwrap()).output().unwrap();
        assert_eq!(
            (done.status.code(), fs::read_to_string(&path).unwrap()),
            (Some(2), TWO_GAMES.into())
        );
    }
}

// Elsewhere the data folder is not found through HOME, or has another name.
#[cfg(target_os = "linux")]
#[test]
fn a_file_that_is_replaced_is_backed_up() {
    for job in [&["convert", "f.pgn"][..], &["merge", "f.pgn"], &["repair", "other.pgn"]] {
        let (folder, _) = file_with(TWO_GAMES);
        fs::write(folder.path().join("other.pgn"), "1. c4").unwrap();
        let mut command = program(folder.path());
        let done = command.current_dir(&folder).args(job).args(["-o", "f.pgn"]).output().unwrap();
        let backups = fs::read_dir(folder.path().join(".local/share/scorebook/backups")).unwrap();
        let copies =
            backups.map(|it| fs::read_to_string(it.unwrap().path().join("copy.pgn")).unwrap());
        assert_eq!((done.status.code(), Vec::from_iter(copies)), (Some(0), vec![TWO_GAMES.into()]));
    }
}
