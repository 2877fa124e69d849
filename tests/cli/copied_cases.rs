//! Runs `cases/copied-cases/`: games as people copy them, and the right result beside them.

use std::fs;

use serde_json::Value;

use super::pgn_cases::check_game;
use super::{main_lines, run};

#[test]
fn no_copied_game_is_misread() {
    let files =
        fs::read_dir("tests/cases/copied-cases").unwrap().map(|entry| entry.unwrap().path());
    let texts = Vec::from_iter(files.filter(|path| path.extension().unwrap() == "txt"));
    assert!(!texts.is_empty());
    for path in texts {
        let want: Value =
            serde_json::from_slice(&fs::read(path.with_extension("json")).unwrap()).unwrap();
        let (name, games) = (path.to_str().unwrap(), want["games"].as_array().unwrap());
        let converted = run(&["convert", name], "");
        let lines = main_lines(&converted.output);
        let wanted = Vec::from_iter(games.iter().map(|game| game["uci"].as_str().unwrap()));
        assert_eq!(run(&["check", name], "").status, converted.status, "{name}");
        if want["problem"] == true || (want["may_stop"] == true && converted.status != 0) {
            assert_eq!((converted.status, lines.len()), (1, wanted.len()), "{name}");
            assert!(wanted.iter().zip(&lines).all(|(all, read)| all.starts_with(read)), "{name}");
        } else {
            assert_eq!(
                (converted.status, lines),
                (0, wanted.iter().map(|&line| line.into()).collect()),
                "{name}"
            );
            for (game, want) in converted.output.split("[Event ").skip(1).zip(games) {
                check_game(&format!("[Event {game}"), want);
            }
        }
    }
}
