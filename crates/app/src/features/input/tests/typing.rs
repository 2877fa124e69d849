use scorebook_chess::notation::Spelling;
use test_support::language;

use crate::tests::*;

fn refusal(app: &App) -> Option<String> {
    app.preview().refusal
}

#[test]
fn numbers_marks_and_results_can_be_typed_with_the_moves() {
    for (keys, want) in [
        ("e4 e5 Nf3 ", "1. e4 e5 2. Nf3 *"),
        ("1. e4 e5 2.nf3!? nc6 ? ", "1. e4 e5 2. Nf3 $5 2... Nc6 $2 *"),
        ("e4 a6 e5 d5 exd6 e.p. 1/2-1/2 ", "1. e4 a6 2. e5 d5 3. exd6 1/2-1/2"),
        ("♘f3 e7–e5 (=) N x e5 P-Q3 ½-½ ", "1. Nf3 e5 { (=) } 2. Nxe5 d6 1/2-1/2"),
        ("P - K 4 5755 Kt - K B 3 ", "1. e4 e5 2. Nf3 *"),
        ("e4 -- -- e5 ", "1. e4 -- 2. -- e5 *"),
        ("f3 e5 g4 Qh4 mate ", "1. f3 e5 2. g4 Qh4# 0-1"),
    ] {
        let home = Home::new();
        let mut app = home.app(None);
        for key in keys.chars() {
            app.keys(&key.to_string());
            assert_eq!(refusal(&app), None, "{}", app.input().typed());
        }
        assert_eq!((app.moves().as_str(), app.input().typed()), (want, ""));
    }
}

#[test]
fn a_refused_move_holds_up_those_behind_it_until_it_is_corrected() {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys("e4 e5 Nf6 Nc6 d4 ");
    assert_eq!((app.moves().as_str(), app.input().typed()), ("1. e4 e5 *", "Nf6 Nc6 d4 "));
    assert_eq!(refusal(&app).unwrap(), "Nf6 is not legal: no knight can reach f6");
    for on_the_way in ["f6 Nc6 d4 ", "f3 Nc6 d4 ", "Nf3 Nc6 d4 "] {
        app.run(InputCommand::Type(on_the_way.into()));
    }
    assert_eq!(app.moves(), "1. e4 e5 *");
    app.run(InputCommand::Submit);
    assert_eq!(app.moves(), "1. e4 e5 2. Nf3 Nc6 3. d4 *");
}

#[test]
fn an_ambiguous_move_waits_for_a_choice() {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys("d4 d5 Nf3 Nf6 Nd2");
    assert_eq!(refusal(&app), None);
    app.run(InputCommand::Submit);
    assert_eq!(refusal(&app).unwrap(), "Nd2 fits two knights: Nbd2 or Nfd2");
    run!(app, InputCommand::Choose(1), InputCommand::Choose(1));
    app.keys(" ");
    assert_eq!(app.at(), "3. Nfd2");
}

#[test]
fn a_dead_end_is_refused_at_once() {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys("Q");
    assert_eq!(refusal(&app).unwrap(), "No legal move starts with “Q”");
}

#[test]
fn pasted_text_is_recognised_and_replaces_no_move() {
    const FEN: &str = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";
    for (typed, pasted, want, games) in [
        ("", "[White \"A\"]\n\n1. d4 d5 1-0", "1. d4 d5 1-0", 1),
        ("", "1. d4 d5 0-1", "1. d4 d5 0-1", 1),
        ("", FEN, "*", 1),
        ("e4 e5 ", FEN, "*", 2),
        ("e4 e5 ", "2. Nf3 Nc6", "1. e4 e5 2. Nf3 Nc6 *", 1),
        ("e4 e5 ", "Nf3 Zc6 d4", "1. e4 e5 2. Nf3 { Rest of the score: Zc6 d4 } *", 1),
        ("e4 e5 ", "2. Sf3 Sc6", "1. e4 e5 2. Nf3 Nc6 *", 1),
        ("e4 e5 ", "Se2 d6", "1. e4 e5 { Rest of the score: Se2 d6 } *", 1),
        ("e4 e5 ", "1. d4 d5", "1. d4 d5 *", 2),
        ("e4 e5 ", "1. d4 * 1. c4 *", "1. d4 *", 3),
        ("e4 e5 ", "see you on Friday", "1. e4 e5 *", 1),
        ("e4 e5 ", "8/8/8/8/8/8/8/8 w - - 0 1", "1. e4 e5 *", 1),
    ] {
        let home = Home::new();
        let mut app = home.app(None);
        app.keys(typed);
        let before = app.editor().game().clone();
        app.run(GamesCommand::Paste(pasted.into()));
        assert_eq!(
            (app.moves().as_str(), app.editor().document().game_count()),
            (want, games),
            "{pasted}"
        );
        if *app.editor().game() == before {
            assert!(app.told().starts_with("Nothing was pasted"));
        } else {
            app.run(EditCommand::Undo);
            assert_eq!((app.editor().game(), app.editor().document().game_count()), (&before, 1));
        }
    }
}

#[test]
fn a_move_that_may_go_on_is_not_played_early() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("a.pgn", "[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"] *")));
    app.keys("Castles Q ");
    app.run(InputCommand::Submit);
    assert_eq!(refusal(&app).unwrap(), "CastlesQ is not legal: that rook has moved or been taken");
}

#[test]
fn the_box_reads_the_chosen_language_and_the_file_stays_english() {
    let home = Home::new();
    let mut app = home.app(None);
    app.run(SettingsCommand::Spelling(Spelling { language: language("fr"), ..Style::Long.into() }));
    app.keys("e4 e5 Cf3 Nc6 Re2 ");
    app.run(CopyCommand::Text);
    assert!(app.copied_text().ends_with("2. Cg1-f3 Cb8-c6 3. Re1-e2\n"));
    assert_eq!(app.moves(), "1. e4 e5 2. Nf3 Nc6 3. Ke2 *");
}

#[test]
fn moves_that_wait_in_the_box_stay_with_their_position() {
    for leaving in [
        Command::from(GamesCommand::Add),
        StepCommand::GoTo(NodeId::ROOT).into(),
        FileCommand::Save.into(),
        FileCommand::New.into(),
        FileCommand::Quit.into(),
    ] {
        let home = Home::new();
        let mut app = home.app(Some(&home.file("a.pgn", "1. e4 e5 *")));
        app.run(StepCommand::End);
        app.keys("e4 c5 Nf3 ");
        run!(app, leaving, InputCommand::Submit);
        let first = app.editor().document().game(scorebook_store::GameId::Original(0)).unwrap().0;
        assert_eq!(move_text(&first), "1. e4 e5 { Rest of the score: e4 c5 Nf3 } *");
        assert_eq!((app.input().typed(), app.files.may_close()), ("", false));
    }
}

#[test]
fn undo_brings_back_what_escape_cleared() {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys("e4 Qq4 a3 a6 ");
    run!(app, InputCommand::Cancel, EditCommand::Undo);
    assert_eq!((app.moves().as_str(), app.input().typed()), ("1. e4 *", "Qq4 a3 a6 "));
}

#[test]
fn spaced_castling_waits_for_its_third_ring() {
    let home = Home::new();
    let mut app =
        home.app(Some(&home.file("a.pgn", "[FEN \"4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1\"] *")));
    app.keys("O - O - O ");
    assert_eq!(app.moves(), "1. O-O-O *");
}

#[test]
fn a_letter_of_another_language_is_named() {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys("e4 e5 Lc4 ");
    assert!(refusal(&app).unwrap().starts_with("Lc4 is a move in German."));
}
