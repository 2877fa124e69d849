use std::fs;

use super::run;

const GAMES: &str = "[Event \"Open\"]\n[White \"A\"]\n[Black \"B\"]\n[Result \"1-0\"]\n\n1.e4   e5 1-0\n\n\
    [Event \"Open Blitz\"]\n[White \"B\"]\n[Black \"A\"]\n[Result \"1/2-1/2\"]\n\n1. d4 1/2-1/2\n";

#[test]
fn standings_are_rows_for_the_chosen_event() {
    assert_eq!(
        run(&["standings", "-", "--event", "open"], GAMES).output,
        "1\tA\t1\t1\t0\t0\n2\tB\t0\t1\t1\t0\n"
    );
    assert_eq!(
        run(&["standings", "-", "--event", "blitz"], GAMES).output,
        "1\tA\t0.5\t1\t0.5\t0.25\n1\tB\t0.5\t1\t0.5\t0.25\n"
    );
    assert!(run(&["standings", "-"], GAMES).errors.contains("2 events are counted together"));
    let refused = run(&["standings", "-", "--event", "rapid"], GAMES);
    assert_eq!((refused.status, refused.output.as_str()), (2, ""));
}

#[test]
fn merging_into_one_of_the_files_adds_no_copies_and_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let season = folder.path().join("season.pgn");
    fs::write(&season, GAMES).unwrap();
    let name = season.to_str().unwrap();
    let done = run(&["merge", name, "-", "-o", name], &format!("{GAMES}\n1. c4 *"));
    assert_eq!(done.status, 0, "{}", done.errors);
    assert!(done.errors.contains("5 games read, 2 merged, 3 written"), "{}", done.errors);
    assert!(fs::read_to_string(&season).unwrap().starts_with(GAMES));
}
