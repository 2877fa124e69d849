//! Runs `cases/pgn-cases/`: small files with one oddity each, and the right result beside them.

use std::fs;

use serde_json::Value;

use super::{main_lines, run};

/// PGN cannot hold braces in a comment, so any bracket may stand in for them.
fn words(text: &str) -> String {
    Vec::from_iter(text.replace(['{', '}', '(', ')', '[', ']'], "").split_whitespace()).join(" ")
}

pub fn check_game(written: &str, want: &Value) {
    let tags = want["tags"]
        .as_object()
        .unwrap()
        .iter()
        .filter(|(name, _)| !matches!(name.as_str(), "FEN" | "Variant"));
    for (name, value) in tags.chain([(&"Result".to_owned(), &want["result"])]) {
        let value = value.as_str().unwrap().replace('\\', "\\\\").replace('"', "\\\"");
        assert!(written.contains(&format!("{name} \"{value}\"]")), "{name} in {written}");
    }
    for comment in want["comments"].as_array().unwrap() {
        assert!(
            words(written).contains(&words(comment.as_str().unwrap())),
            "{comment} in {written}"
        );
    }
    let outside_comments = written.split_once("\n\n").unwrap().1.split(['{', '}']).step_by(2);
    assert_eq!(
        outside_comments.flat_map(|text| text.matches('(')).count(),
        want["variations"],
        "{written}"
    );
}

#[test]
fn every_case_converts_as_it_says() {
    let files = fs::read_dir("tests/cases/pgn-cases").unwrap().map(|entry| entry.unwrap().path());
    let mut count = 0;
    for path in files.filter(|path| path.extension().unwrap() == "pgn") {
        let want: Value =
            serde_json::from_slice(&fs::read(path.with_extension("json")).unwrap()).unwrap();
        let (name, games) = (path.to_str().unwrap(), want["games"].as_array().unwrap());
        let converted = run(&["convert", name], "");
        assert_eq!(
            converted.status,
            i32::from(!want["problem"].is_null()),
            "{name}: {}",
            converted.errors
        );
        if let Some(token) = want["problem"]["token"].as_str() {
            assert!(
                converted.errors.contains(token)
                    && converted.errors.contains(&format!(":{}:", want["problem"]["line"])),
                "{name}"
            );
        }
        assert_eq!(
            main_lines(&converted.output),
            Vec::from_iter(games.iter().map(|game| game["uci"].as_str().unwrap())),
            "{name}"
        );
        converted
            .output
            .split("[Event ")
            .skip(1)
            .zip(games)
            .for_each(|(game, want)| check_game(&format!("[Event {game}"), want));
        assert_eq!(run(&["check", name], "").status, converted.status, "{name}");
        assert_eq!(run(&["list", name], "").output.lines().count(), games.len(), "{name}");
        count += 1;
    }
    assert!(count > 40);
}
