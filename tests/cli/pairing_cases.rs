//! Runs `cases/pairing-cases/`: lists of pairings, and the tags of their games beside them.

use std::fs;

use serde_json::Value;

use super::run;

#[test]
fn every_list_gives_its_games() {
    let files =
        fs::read_dir("tests/cases/pairing-cases").unwrap().map(|entry| entry.unwrap().path());
    let lists = Vec::from_iter(files.filter(|path| path.extension().unwrap() != "json"));
    assert!(!lists.is_empty());
    for path in lists {
        let want: Value =
            serde_json::from_slice(&fs::read(path.with_extension("json")).unwrap()).unwrap();
        let (name, wanted) = (path.to_str().unwrap(), want["games"].as_array().unwrap());
        let written = run(&["pairings", name], "");
        let games = Vec::from_iter(
            written.output.split("[Event ").skip(1).map(|game| format!("[Event {game}")),
        );
        assert_eq!((written.status, games.len()), (0, wanted.len()), "{name}: {}", written.errors);
        for (game, tags) in games.iter().zip(wanted) {
            for (tag, value) in tags.as_object().unwrap() {
                assert!(game.contains(&format!("[{tag} {value}]")), "{tag} in {name}: {game}");
            }
        }
    }
}

#[test]
fn blank_sheets_are_printed_from_a_list_under_any_name() {
    let folder = tempfile::tempdir().unwrap();
    let pdf = folder.path().join("sheets.pdf");
    let list = "tests/cases/pairing-cases/txt.txt";
    let printed = run(&["print", "--blank", list, "-o", pdf.to_str().unwrap()], "");
    assert_eq!(printed.status, 0);
    assert!(printed.errors.contains("does not show the colours"), "{}", printed.errors);
}

#[test]
fn too_many_games_are_refused_before_printing() {
    let refused = run(&["print", "-", "-o", "-"], &"1. e4 *\n".repeat(5_001));
    assert_eq!((refused.status, refused.output.as_str()), (2, ""));
    assert!(refused.errors.contains("more than 5,000 games"), "{}", refused.errors);
}
