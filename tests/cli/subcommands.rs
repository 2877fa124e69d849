use std::fs;

use tempfile::TempDir;

use super::{main_lines, run};

const CLUB: &str = "tests/formats/club.pgn";

#[test]
fn export_format_converts_to_itself() {
    let converted = run(&["convert", CLUB], "");
    assert_eq!((converted.status, converted.errors.as_str()), (0, ""));
    assert_eq!(converted.output.trim_end(), fs::read_to_string(CLUB).unwrap().trim_end());
}

#[test]
fn one_game_converts_to_a_long_move_list() {
    let list = run(&["convert", CLUB, "--game", "1", "--to", "text", "--notation", "long"], "");
    let want = "Player A – Player B\nClub Championship, round 1\n18 Dec 2026\n\n1. f2-f3 e7-e5\n2. g2-g4 Qd8-h4#\n0-1\n";
    assert_eq!(list.output, want);
}

#[test]
fn a_problem_gives_status_1_and_still_the_output() {
    let first = run(&["convert", "-"], "1. e4 e5\n2. Bg5 Nc6 *");
    assert_eq!(first.errors, "-:2:4: Bg5 is not legal: no bishop can reach g5\n");
    assert!(first.status == 1 && first.output.contains("{ Rest of the score: Bg5 Nc6 }"));
    let second = run(&["convert", "-"], &first.output);
    assert_eq!((second.status, second.output), (0, first.output));
    assert!(second.errors.contains(": note: "));
}

#[test]
fn a_job_that_cannot_be_done_gives_status_2_and_the_cause() {
    for (arguments, input, cause) in [
        (&["convert", "missing.pgn"][..], "", "no such file"),
        (&["convert", CLUB, "--game", "3"], "", "there is no game 3"),
        (&["convert", CLUB, "-o", "missing/out.pgn"], "", "cannot write missing/out.pgn"),
        (&["convert", "-"], "See you on Friday", "holds no game"),
        (&["convert", "-"], "\0\0", "it is not text"),
        (&["print", CLUB], "", "--output"),
    ] {
        let failed = run(arguments, input);
        assert!(failed.status == 2 && failed.errors.contains(cause), "{}", failed.errors);
    }
}

#[test]
fn output_never_replaces_games_that_it_does_not_hold() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("club.pgn");
    fs::copy(CLUB, &path).unwrap();
    let name = path.to_str().unwrap();
    for job in [&["print"][..], &["convert", "--to", "text"], &["convert", "--game", "1"]] {
        assert_eq!(run(&[job, &[name, "-o", name]].concat(), "").status, 2);
        assert_eq!(fs::read(&path).unwrap(), fs::read(CLUB).unwrap());
    }
    assert_eq!(run(&["convert", name, "-o", name], "").status, 0);
}

#[test]
fn print_writes_a_pdf() {
    let printed = run(&["print", CLUB, "-o", "-"], "");
    assert!(printed.status == 0 && printed.output.starts_with("%PDF-"));
}

#[test]
fn help_and_version_need_no_display() {
    assert!(run(&["--help"], "").output.contains("convert"));
    assert_eq!(
        run(&["--version"], "").output.trim(),
        concat!("scorebook ", env!("CARGO_PKG_VERSION"))
    );
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_the_window_gives_one_message() {
    let failed = run(&[], "");
    assert!(failed.status == 2 && failed.errors.starts_with("scorebook: there is no display"));
}

#[test]
fn a_move_list_takes_a_language_and_a_game_in_doubt_asks_for_one() {
    let list = run(&["convert", "-", "--to", "text", "--language", "fr"], "1. Sf3 Sf6");
    assert_eq!((list.status, list.output.as_str()), (0, "1. Cf3 Cf6\n"));
    let in_doubt = run(&["convert", "-"], "1. e4 e5 2. Se2");
    assert!(in_doubt.status == 1 && in_doubt.errors.contains("--input-language"));
    let unknown = run(&["convert", "-", "--input-language", "xx"], "");
    assert!(unknown.status == 2 && unknown.errors.contains("en af bg"));
}

#[test]
fn list_gives_a_row_for_each_game_that_fits() {
    let second = "2\tPlayer D\tPlayer A\t*\t2026.12.25\tClub Championship\t2\t\n";
    assert!(run(&["list", CLUB], "").output.ends_with(second));
    assert_eq!(run(&["list", CLUB, "--find", "player 2026-12-25"], "").output, second);
    assert_eq!(
        run(&["list", CLUB, "--position", "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b"], "")
            .output,
        second
    );
    assert_eq!(run(&["list", "-"], "[White \"a\tb\"] *").output, "1\ta b\t\t*\t\t\t\t\n");
}

#[test]
fn check_goes_through_every_file_and_exits_with_the_worst() {
    let checked = run(&["check", "-", CLUB], "1. e4 e4 *");
    assert_eq!(
        (checked.status, checked.output),
        (1, format!("-: 1 game, 1 with problems\n{CLUB}: 2 games, no problems\n"))
    );
    let missing = run(&["check", "missing.pgn", CLUB], "");
    assert!(missing.status == 2 && missing.output.contains("no problems"));
}

/// Input from a pipe that stays open keeps the program in the middle of its work.
fn in_the_middle_of(arguments: &[&str]) -> std::process::Child {
    use std::io::Write;
    use std::process::{Command, Stdio};
    let mut command = Command::new(env!("CARGO_BIN_EXE_scorebook"));
    let mut child = command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let game = format!("[Event \"a\"]\n\n1. e4 {{{}}} *\n\n", "x".repeat(100_000));
    // This returns once most of it is read, or the program has ended.
    child.stdin.as_mut().unwrap().write_all(game.repeat(80).as_bytes()).ok();
    child
}

#[test]
fn a_closed_pipe_ends_convert_quietly() {
    let done = in_the_middle_of(&["convert", "-"]).wait_with_output().unwrap();
    assert_eq!((done.status.code(), done.stderr), (Some(0), vec![]));
}

#[test]
fn a_kill_in_the_middle_of_writing_leaves_the_old_file() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("club.pgn");
    fs::copy(CLUB, &path).unwrap();
    let mut child = in_the_middle_of(&["convert", "-", "-o", path.to_str().unwrap()]);
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(fs::read(&path).unwrap(), fs::read(CLUB).unwrap());
}

#[test]
fn repair_lists_its_changes_and_leaves_a_sound_sheet_alone() {
    let mended = run(
        &["repair", "-", "--candidates", "2"],
        "[White \"A\"]\n1. e4 e5\n2. Nf6 Nc6\n1. Nxe5 1-0",
    );
    assert_eq!(
        (mended.status, main_lines(&mended.output)[0].as_str()),
        (1, "e2e4 e7e5 g1f3 b8c6 f3e5")
    );
    assert!(
        mended
            .errors
            .starts_with("-:3:4: 2. Nf6 was probably Nf3 (rank counted from the other side)\n")
    );
    assert!(mended.output.contains("[White \"A\"]") && mended.output.contains("{ Written: Nf6 }"));
    let sound = run(&["repair", "-"], "1. e4 d5 2. ed");
    assert_eq!(
        (sound.status, sound.errors.as_str(), sound.output.ends_with("\n1. e4 d5 2. exd5 *\n\n")),
        (0, "", true)
    );
    for (input, status, message) in [
        ("e4 e5 lorem ipsum dolor", 1, "the rest stays pending"),
        ("", 2, "holds no move"),
        ("[A \"1\"] e4 * [A \"2\"] d4 *", 2, "several games"),
    ] {
        let done = run(&["repair", "-"], input);
        assert_eq!((done.status, done.errors.contains(message)), (status, true), "{}", done.errors);
    }
}

#[test]
fn a_printed_pdf_opens_again_and_a_blank_one_says_why_not() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).to_string_lossy().into_owned();
    let (pdf, games) = (
        path("out.pdf"),
        "[White \"Петрова\"]\n1. e4 {best} (1. d4) e5 *\n\n[White \"B\"]\n1. c4 *\n",
    );
    for (layout, shown) in [("scoresheet", "--bare"), ("booklet", "--clean")] {
        assert_eq!(
            run(&["print", "-", "-o", &pdf, "--layout", layout, "--paper", "a5"], games).status,
            0
        );
        for subcommand in ["convert", "merge"] {
            assert_eq!(run(&[subcommand, &pdf, "-o", &pdf], "").status, 2);
        }
        assert_eq!(run(&["convert", &pdf], "").output, run(&["convert", "-", shown], games).output);
    }
    assert_eq!(run(&["print", "tests/cases/pairings.xlsx", "--blank", "-o", &pdf], "").status, 0);
    assert!(run(&["convert", &pdf], "").errors.contains("no games attached"));
}

#[test]
fn diagram_draws_a_half_move_or_says_that_there_is_none() {
    assert!(run(&["diagram", "-", "--ply", "1", "-o", "-"], "1. e4 e5").output.starts_with("<svg"));
    for (arguments, message) in [
        (["--ply", "3", "-o", "-"], "the game has 2"),
        (["--ply", "1", "-o", "a.bmp"], ".svg, .png or .gif"),
    ] {
        let done = run(&[&["diagram", "-"], &arguments[..]].concat(), "1. e4 e5");
        assert_eq!((done.status, done.errors.contains(message)), (2, true));
    }
}

#[test]
fn standings_say_when_a_pairing_counts_twice() {
    let game = "[Round \"1\"][White \"A\"][Black \"B\"] 1. e4 1-0\n\n";
    assert_eq!(run(&["standings", "-"], game).errors, "");
    assert!(
        run(&["standings", "-"], &format!("{game}{}", game.replace("1-0", "0-1")))
            .errors
            .contains("count 1 game with the round")
    );
}

#[test]
fn a_page_has_its_own_language_and_the_messages_stay_english() {
    let done = run(&["convert", "-", "--to", "html", "--page-language", "de"], "1. e4 Ke3");
    assert!(done.output.contains("lang=\"de\"") && done.output.contains("PGN herunterladen"));
    assert!(done.errors.contains("is not legal"), "{}", done.errors);
    let words = ["convert", "-", "--to", "text", "--notation", "words", "--page-language", "ru"];
    assert!(run(&words, "1. Nf3").output.contains("Конь с g1 на f3"));
    assert_eq!(run(&["convert", "-", "--page-language", "xx"], "1. e4").status, 2);
}
