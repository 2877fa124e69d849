use std::fs;

use super::run;

const GAMES: &str = "[White \"A\"]\n[Black \"Bye\"]\n\n1-0\n\n[White \"B\"]\n\n1. e4 {Good. Written: e5} (1. d4) e5 2. Ka5 *\n";

#[test]
fn clean_and_bare_pgn_say_what_they_leave_out() {
    let (clean, bare) =
        (run(&["convert", "-", "--clean"], GAMES), run(&["convert", "-", "--bare"], GAMES));
    assert!(
        clean
            .output
            .ends_with("\n\n1. e4 { Good. } ( 1. d4 ) 1... e5 { Rest of the score: Ka5 } *\n\n")
    );
    assert!(bare.output.ends_with("\n\n1. e4 e5 *\n\n") && !bare.output.contains("Bye"));
    assert!(clean.errors.contains("note: 1 game without moves is left out."));
    assert!(bare.errors.contains("note: The pending moves of 1 game are left out."));
}

#[test]
fn nothing_that_leaves_something_out_replaces_its_input() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    fs::write(&path, GAMES).unwrap();
    let name = path.to_str().unwrap();
    for flag in ["--clean", "--bare", "--to=html", "--to=docx"] {
        assert_eq!(run(&["convert", name, flag, "-o", name], "").status, 2);
        assert_eq!(fs::read_to_string(&path).unwrap(), GAMES);
    }
}

#[test]
fn a_page_keeps_the_notes_unless_it_is_to_be_clean() {
    let page = |more: &[&str]| {
        run(&[&["convert", "-", "--to", "html", "--title", "A & B"], more].concat(), GAMES).output
    };
    assert!(page(&[]).contains("<h1>A &amp; B</h1>") && page(&[]).contains("The sheet says “e5”."));
    assert!(page(&["--clean"]).contains("Good.") && !page(&["--clean"]).contains("The sheet says"));
}

#[test]
fn each_file_is_of_its_kind() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, name, start) in [
        (&["convert", "-", "--to", "docx"][..], "a.docx", "PK"),
        (&["diagram", "-", "--ply", "1"], "a.gif", "GIF89a"),
        (&["print", "-", "--layout", "bulletin"], "a.pdf", "%PDF"),
    ] {
        let path = folder.path().join(name);
        assert_eq!(
            run(&[arguments, &["-o", path.to_str().unwrap()]].concat(), "1. e4 e5 *").status,
            0
        );
        assert!(fs::read(path).unwrap().starts_with(start.as_bytes()));
    }
}

#[test]
fn an_uncertain_move_keeps_its_comment_or_is_named() {
    let text = "1. e4 e5 { Written: e8 Uncertain: or e6. } *";
    let clean = run(&["convert", "-", "--clean"], text);
    assert!(clean.status == 0 && clean.output.contains("e5 { Uncertain: or e6. } *"));
    for format in ["pgn", "html"] {
        let bare = run(&["convert", "-", "--bare", "--to", format], text);
        let named = "-:1:1: 1… e5 is uncertain, and --bare does not mark it\n";
        assert_eq!((bare.status, bare.errors.as_str()), (1, named));
    }
}

#[test]
fn a_listed_name_is_no_formula() {
    let listed = run(&["list", "-"], "[White \"=1+1\"][Black \"@A\"][Event \"-2\"] 1. e4 *");
    assert_eq!(listed.output, "1\t'=1+1\t'@A\t*\t\t'-2\t\t\n");
}
