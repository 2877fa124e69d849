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
fn standings_have_a_column_for_each_chosen_tie_break_and_count_a_copy_once() {
    let twice = format!("{GAMES}\n{GAMES}");
    let done = run(&["standings", "-", "--event", "open", "--tiebreaks", "win,BH-C1,BPG"], &twice);
    assert_eq!(done.output, "1\tA\t1\t1\t1\t0\t0\n2\tB\t0\t1\t0\t0\t1\n");
    assert!(done.errors.contains("leave out copies"), "{}", done.errors);
    for (codes, cause) in [("BH,ARO", "“ARO” is none of"), ("SB,SB", "SB is given twice")] {
        let refused = run(&["standings", "-", "--tiebreaks", codes], GAMES);
        assert!(refused.status == 2 && refused.errors.contains(cause), "{}", refused.errors);
    }
    let own = run(&["standings", "tests/formats/event-rules-v1.pgn"], "");
    assert!(
        own.errors.contains("--tiebreaks BH/C1,WIN")
            && own.output.starts_with("1\tA\t3\t1\t0\t0\n")
    );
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
