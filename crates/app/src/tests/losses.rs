//! Ways in which a move or a text could be lost, or end up in the wrong place.

use scorebook_publish::{Job, Options};

use super::*;

const TWO_GAMES: &str = "[White \"A\"]\n\n1. e4 e5 2. Nf3 Nc6 *\n\n[White \"C\"]\n\n1. d4 d5 *\n";

fn at_the_end_of_the_first_game(home: &Home) -> App {
    let mut app = home.app(Some(&home.file("club.pgn", TWO_GAMES)));
    app.run(StepCommand::End);
    app
}

/// A PDF as Scorebook prints it, with the game attached.
pub fn printed(moves: &str) -> Vec<u8> {
    let games = vec![test_support::game(moves).into()];
    Job::new(games, Options::default(), Style::Short.into()).pdf(&|_, _| true).unwrap().0
}

#[test]
fn a_kept_draft_outlives_opening_a_pdf() {
    let home = Home::new();
    fs::write(home.path("sheet.pdf"), printed("1. d4 *")).unwrap();
    let mut app = home.app(None);
    app.keys("e4 e5 ");
    run!(app, FileCommand::OpenFile(home.path("sheet.pdf")));
    app.answer_with("Keep Draft");
    assert_eq!((app.moves().as_str(), app.files.other_drafts.listed.len()), ("1. d4 *", 1));
    drop(app);
    let mut both = [home.app(None), home.app(None)].map(|app| app.moves());
    both.sort();
    assert_eq!(both, ["1. d4 *", "1. e4 e5 *"]);
}

#[test]
fn an_inserted_move_may_have_remarks_before_its_reply() {
    for (recorded, back, inserted, want) in [
        ("e4 e5 d4 exd4 ", 1, "Nf3! Nc6 ", "1. e4 e5 2. Nf3 $1 2... Nc6 3. d4 exd4 *"),
        (
            "e4 e5 d4 exd4 ",
            1,
            "Nf3 !? 1:29 Nc6 ",
            "1. e4 e5 2. Nf3 $5 { [%clk 1:29:00] } 2... Nc6 3. d4 exd4 *",
        ),
        (
            "e4 e5 Nf3 a6 Be2 Nf6 O-O ",
            0,
            "h3! h6 ",
            "1. e4 e5 2. Nf3 a6 3. Be2 Nf6 4. h3 $1 4... h6 5. O-O *",
        ),
    ] {
        let home = Home::new();
        let mut app = home.app(None);
        app.keys(recorded);
        (0..back).for_each(|_| app.run(StepCommand::Back));
        app.run(Correction::Insert);
        app.keys(inserted);
        assert_eq!(app.moves(), want);
    }
}

#[test]
fn an_offer_does_its_own_work_whatever_was_edited_since() {
    use StepCommand::{Back, Forward, Start};
    for (recorded, steps, typed, want) in [
        ("e4 ", &[Back][..], "d4! ", "1. e4 ( 1. d4 $1 ) *"),
        ("e4 ", &[Back], "d4 ! (=) ", "1. e4 ( 1. d4 $1 { (=) } ) *"),
        (
            "e4 e5 Nf3 Nc6 d3 ",
            &[Start, Forward, Forward],
            "Bc4! ",
            "1. e4 e5 2. Bc4 $1 2... Nc6 3. d3 *",
        ),
    ] {
        let home = Home::new();
        let mut app = home.app(None);
        app.keys(recorded);
        steps.iter().for_each(|&step| app.run(step));
        app.keys(typed);
        app.run(CopyCommand::Pgn);
        app.accept_offer();
        assert_eq!(app.moves(), want);
    }
}

#[test]
fn an_offer_to_undo_is_void_after_another_edit() {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys("e4 e5 ");
    run!(app, EditCommand::TakeBack, EditCommand::OfferDraw, MessageCommand::AcceptOffer);
    assert_eq!((app.moves().as_str(), app.notices()), ("1. e4 { (=) } *", &[][..]));
}

#[test]
fn whatever_is_in_the_box_is_committed_before_the_game_is_left() {
    let ways_out: [Command; _] = [
        ListCommand::Below.into(),
        ViewCommand::SwitchSheet.into(),
        GamesCommand::NextBoard.into(),
        FileCommand::Save.into(),
        FileCommand::Quit.into(),
        StepCommand::Back.into(),
    ];
    for (typed, want) in [
        ("Bb5 a6 Qh5 1-0 ", "3. Bb5 a6 { Rest of the score: Qh5 } 1-0"),
        ("Bb5", "3. Bb5 *"),
        ("Bb", "{ Rest of the score: Bb } *"),
        ("Bc4 4. O-O ", "3. Bc4 { Rest of the score: 3... ? O-O } *"),
    ] {
        for way_out in ways_out.clone() {
            let home = Home::new();
            let mut app = at_the_end_of_the_first_game(&home);
            app.keys(typed);
            run!(app, way_out.clone());
            assert_eq!(app.all_moves()[0], format!("1. e4 e5 2. Nf3 Nc6 {want}"), "{way_out:?}");
            assert!(app.input().typed().is_empty() && !app.files.may_close());
        }
    }
}

#[test]
fn a_move_that_is_committed_never_replaces_a_slip() {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys("e4 ");
    app.run(StepCommand::Back);
    app.keys("d4");
    app.run(GamesCommand::Add);
    assert_eq!(app.all_moves(), ["1. e4 ( 1. d4 ) *", "*"]);
}

#[test]
fn text_that_a_move_on_the_board_stands_in_for_is_offered_back() {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys("Nf6");
    let ply = scorebook_chess::notation::read("e4", app.editor().situation(), Default::default())
        .unwrap();
    app.run(InputCommand::Play(ply));
    assert_eq!((app.moves().as_str(), app.told().as_str()), ("1. e4 *", "“Nf6” was not played."));
    app.accept_offer();
    assert_eq!((app.at().as_str(), app.input().typed()), ("", "Nf6"));
}

#[test]
fn typed_moves_are_unsaved_and_outlast_a_start_on_another_file() {
    let home = Home::new();
    let mut app = at_the_end_of_the_first_game(&home);
    app.keys("Bb6 a6 Ba4 ");
    assert_eq!(app.saving_status(), "Draft kept, not yet saved to club.pgn");
    drop(app);
    let mut app = home.app(Some(&home.file("other.pgn", TWO_GAMES)));
    app.accept_offer();
    assert_eq!(
        (app.editor().document_name().as_str(), app.input().typed()),
        ("club.pgn", "Bb6 a6 Ba4 ")
    );
    app.run(InputCommand::Cancel);
    assert_eq!(app.saving_status(), "Saved in club.pgn");
}

#[test]
fn typed_moves_stay_with_their_game_in_a_changed_file() {
    let home = Home::new();
    at_the_end_of_the_first_game(&home).keys("Bb6 a6 ");
    home.file("club.pgn", &format!("[White \"Z\"]\n\n1. c4 c5 2. g3 g6 *\n\n{TWO_GAMES}"));
    let mut app = home.app(None);
    run!(app, FileCommand::Save);
    assert_eq!(app.all_moves()[0], "1. c4 c5 2. g3 g6 *");
    assert_eq!(app.moves(), "1. e4 e5 2. Nf3 Nc6 { Rest of the score: Bb6 a6 } *");
}

#[test]
fn typed_moves_of_an_old_draft_whose_file_has_changed_get_a_game_of_their_own() {
    let home = Home::new();
    let folder = home.path("data").join("drafts").join("old");
    fs::create_dir_all(&folder).unwrap();
    let file = home.file("club.pgn", TWO_GAMES);
    let record = format!(
        "version = 1\nunsaved = false\ncount = 0\nplaces = []\nremoved = []\ncurrent = {{ on_disk = 0 }}\n\
        file = {{ path = {file:?}, bytes = 1, crc32 = 1 }}\nbookmark = {{ path = [0], typed = \"Bb6 a6\" }}"
    );
    fs::write(folder.join("draft.toml"), record).unwrap();
    let app = home.app(None);
    assert_eq!(app.all_moves()[2..], ["{ Rest of the score: Bb6 a6 } *"]);
    assert_eq!((app.editor().number(), app.input().typed()), (3, ""));
}

#[test]
fn text_in_the_editor_for_pending_moves_reaches_the_draft_and_the_file() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("a.pgn", "1. e4 e5 2. Nf6 *")));
    let pending = app.editor().game().first_pending().unwrap();
    run!(app, InputCommand::EditPending(pending), InputCommand::TypePending("Nf3 Nc6 Qq".into()));
    drop(app);
    let mut app = home.app(None);
    assert!(matches!(app.input().field(), Field::Pending { text, .. } if text == "Nf3 Nc6 Qq"));
    run!(app, FileCommand::Quit);
    app.answer_with("Save");
    assert!(home.read("a.pgn").contains("2. Nf3 Nc6 { Rest of the score: Qq } *"));
}

#[test]
fn a_typed_time_stays_with_its_move() {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys("e4");
    app.run(InputCommand::TypeTime("89".into()));
    drop(app);
    let mut app = home.app(None);
    app.keys("e5 ");
    assert_eq!(app.moves(), "1. e4 { [%clk 1:29:00] } 1... e5 *");
}

#[test]
fn only_the_end_of_a_recorded_game_has_slips() {
    for (start, first, back, second, want) in [
        (
            "[FEN \"kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1\"] *",
            "Ra6 bxa6 b7 ",
            2,
            "Bc7 Rxa7 ",
            "1. Ra6 bxa6 ( 1... Bc7 2. Rxa7# ) 2. b7# 1-0",
        ),
        ("[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"] *", "Ra2 ", 1, "Ra3 ", "1. Ra2 ( 1. Ra3 ) *"),
        ("*", "f3 e5 g4 Qh4 ", 1, "d5 ", "1. f3 e5 2. g4 Qh4# ( 2... d5 ) 0-1"),
        ("1. e4 *", "d4 d5 ", 1, "e6 ", "1. e4 ( 1. d4 d5 ( 1... e6 ) ) *"),
    ] {
        let home = Home::new();
        let mut app = home.app(Some(&home.file("a.pgn", start)));
        app.keys(first);
        (0..back).for_each(|_| app.run(StepCommand::Back));
        app.keys(second);
        assert_eq!(app.moves(), want);
    }
}

#[test]
fn a_mate_does_not_hide_keep_both() {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys("f3 e5 g4 Qg5 ");
    app.run(StepCommand::Back);
    app.keys("Qh4 ");
    assert_eq!(app.notices().len(), 2);
    app.accept_offer();
    assert_eq!(app.moves(), "1. f3 e5 2. g4 Qg5 ( 2... Qh4# ) *");
}

#[test]
fn removing_a_move_says_what_became_of_the_rest() {
    let removals: [(Command, _, _, _); _] = [
        (
            Correction::Remove.into(),
            "1. e4 e5 (1... c5) 2. Nf3 *",
            "1. e4 { Rest of the score: 1... ? ( c5 ) Ng1-f3 } *",
            "Removed 1… e5. 1 move after it no longer fits, and is kept as pending.",
        ),
        (
            EditCommand::TakeBack.into(),
            "1. e4 e5 (1... c5) *",
            "1. e4 { Rest of the score: 1... ? ( c5 ) } *",
            "Took back 1… e5. Its variations wait for the next move.",
        ),
        (
            EditCommand::DeleteFromHere.into(),
            "1. e4 e5 (1... c5) *",
            "1. e4 { Rest of the score: 1... ? ( c5 ) } *",
            "Deleted from 1… e5. Its variations wait for the next move.",
        ),
    ];
    for (command, game, want, told) in removals {
        let home = Home::new();
        let mut app = home.app(Some(&home.file("a.pgn", game)));
        run!(app, StepCommand::Forward, StepCommand::Forward, command);
        assert_eq!((app.moves().as_str(), app.told().as_str()), (want, told));
    }
}

#[test]
fn a_move_at_the_end_leaves_a_pending_move_with_its_side() {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys("e4 e5 Nf3 Nc6 Nxe5 h6 d3 Nd4 ");
    run!(app, StepCommand::Back, Correction::Replace);
    app.keys("Nxc6 a6 ");
    assert!(app.moves().ends_with("4. Nxc6 a6 { Rest of the score: 5. ? Nc6-d4 } *"));
}

#[test]
fn a_number_that_skips_a_move_stops_the_next_one() {
    let recorded = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. d3";
    let stopped = |home: &Home| {
        let mut app = home.app(None);
        app.keys(&format!("{recorded} 5. O-O "));
        app.run(InputCommand::Submit);
        assert_eq!(app.moves(), format!("{recorded} *"));
        assert_eq!(app.preview().refusal.unwrap(), "This number skips Black’s move 4.");
        app
    };
    let homes = [Home::new(), Home::new()];
    let mut app = stopped(&homes[0]);
    app.accept_offer();
    assert_eq!(app.moves(), format!("{recorded} {{ Rest of the score: 4... ? O-O }} *"));
    let game = app.editor().game();
    let (pending, _) = game.pending_after(app.editor().cursor()).unwrap();
    assert_eq!(
        game.prospect(pending, scorebook_chess::notation::Language::ENGLISH).without_first,
        None,
        "Black is not offered White’s O-O"
    );

    let mut app = stopped(&homes[1]);
    let ply = scorebook_chess::notation::read("d6", app.editor().situation(), Default::default())
        .unwrap();
    app.run(InputCommand::Play(ply));
    assert_eq!(app.moves(), format!("{recorded} d6 5. O-O *"));
}

#[test]
fn behind_a_file_dialog_the_window_takes_no_commands() {
    let home = Home::holding_jobs();
    let mut app = at_the_end_of_the_first_game(&home);
    home.will_choose(FileChoice::Path(home.path("one.pgn")));
    app.run(FileCommand::ExportSelection);
    app.run(ListCommand::Below);
    app.run(ViewCommand::StartExercise(scorebook_practice::Exercise::GuessMove));
    app.keys("Bb5 ");
    home.finish_jobs(&mut app);
    assert!(home.read("one.pgn").ends_with("1. e4 e5 2. Nf3 Nc6 *\n"));
    assert!(app.practice().is_none() && app.editor().number() == 1);

    home.will_choose(FileChoice::Path(home.path("all.pgn")));
    app.run(FileCommand::SaveAs);
    app.run(FileCommand::Quit);
    app.run(MessageCommand::CancelJob);
    home.finish_jobs(&mut app);
    assert_eq!((home.read("all.pgn").as_str(), app.files.may_close()), (TWO_GAMES, false));
}

#[test]
fn an_export_that_is_tried_again_is_of_the_same_game() {
    let home = Home::new();
    let mut app = at_the_end_of_the_first_game(&home);
    home.will_choose(FileChoice::Path(home.path("gone/one.pgn")));
    home.will_choose(FileChoice::Path(home.path("one.pgn")));
    run!(app, FileCommand::ExportSelection, ListCommand::Below);
    app.answer_with("Save Elsewhere…");
    assert!(home.read("one.pgn").contains("Nf3"));
}

#[test]
fn a_file_that_opens_late_does_not_replace_typed_text() {
    let home = Home::holding_jobs();
    let mut app = home.app(None);
    app.run(FileCommand::OpenFile(home.file("club.pgn", TWO_GAMES)));
    app.keys("e4");
    home.finish_jobs(&mut app);
    assert_eq!(
        (app.moves().as_str(), app.prompt().unwrap().title.as_str()),
        ("1. e4 *", "Save this game?")
    );
}

#[test]
fn cancelling_next_game_leaves_no_game_behind() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("a.pgn", "1. e4 *")));
    run!(app, GamesCommand::NextBoard, DialogCommand::Cancel);
    assert_eq!((app.all_moves().len(), app.saving_status().as_str()), (1, "Saved in a.pgn"));
    assert!(!app.can(&EditCommand::Undo.into()) && !app.can(&EditCommand::Redo.into()));

    app.run(GamesCommand::NextBoard);
    app.type_detail("White", "Adler");
    run!(app, DialogCommand::Cancel);
    assert_eq!(app.all_moves().len(), 1);
    app.accept_offer();
    assert_eq!(
        (app.editor().number(), app.editor().game().tags().get("White")),
        (2, Some("Adler"))
    );
}

#[test]
fn only_an_untouched_sample_game_closes_without_a_question() {
    for (before, after, asks) in
        [("", "", false), ("", "d4 ", true), ("", "N", true), ("e4 ", "", true)]
    {
        let home = Home::new();
        let mut app = home.app(None);
        app.keys(before);
        run!(app, GamesCommand::AddSample, StepCommand::Forward, StepCommand::Back);
        app.keys(after);
        run!(app, FileCommand::Quit);
        assert_eq!((app.prompt().is_some(), app.files.may_close()), (asks, !asks));
    }
}

#[test]
fn a_comment_that_cannot_stand_before_its_move_follows_the_move_before() {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys("e4 e5 ");
    let last = app.editor().cursor();
    run!(
        app,
        InputCommand::EditComment(last, scorebook_chess::game::Slot::Before),
        InputCommand::TypeComment("now".into())
    );
    assert_eq!(app.moves(), "1. e4 { now } 1... e5 *");
}

#[test]
fn moves_typed_into_the_time_field_are_played() {
    for (typed, want) in [
        ("Nf3 Nc6 Bb5 ", "1. e4 e5 2. Nf3 Nc6 3. Bb5 *"),
        ("85 Nf3", "1. e4 e5 { [%clk 1:25:00] } 2. Nf3 *"),
        ("Qh8 d6", "1. e4 e5 { Rest of the score: Qh8 d6 } *"),
    ] {
        let home = Home::new();
        let mut app = home.app(None);
        app.keys("e4 e5 ");
        run!(app, InputCommand::TypeTime(typed.into()), StepCommand::Start);
        assert_eq!(app.moves(), want);
    }
}

#[test]
fn redo_brings_back_typing_that_was_undone() {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys("e4 e5 Qh8 d6");
    run!(app, EditCommand::Undo, EditCommand::Undo, EditCommand::Redo, EditCommand::Redo);
    assert_eq!((app.moves().as_str(), app.input().typed()), ("1. e4 e5 *", "Qh8 d6"));
}

#[test]
fn a_variation_neither_becomes_the_game_nor_repeats_its_move() {
    let (take_back, delete) = (EditCommand::TakeBack.into(), EditCommand::DeleteFromHere.into());
    let replace = Command::from(Correction::Replace);
    for (text, command, keys, want) in [
        ("1. e4 e5 (1... c5 {Sharp}) *", &take_back, "c5 ", "1. e4 c5 { Sharp } *"),
        ("1. e4 e5 (1... c5 2. Nf3) *", &take_back, "c5 Nc3 ", "1. e4 c5 2. Nc3 ( 2. Nf3 ) *"),
        ("1. e4 e5 (1... c5 2. Nf3) *", &take_back, "c5 Nf3 ", "1. e4 c5 2. Nf3 *"),
        ("1. e4 e5 (1... c5 2. d4) 2. Nf3 *", &replace, "c5 ", "1. e4 c5 2. Nf3 ( 2. d4 ) *"),
        (
            "1. e4 e5 (1... c5) 2. Nf3 *",
            &delete,
            "",
            "1. e4 { Rest of the score: 1... ? ( c5 ) } *",
        ),
        ("1. e4 e5 (1... c5) 2. Nf3 *", &delete, "e6 ", "1. e4 e6 ( 1... c5 ) *"),
    ] {
        let home = Home::new();
        let mut app = home.app(Some(&home.file("a.pgn", text)));
        run!(app, StepCommand::Forward, StepCommand::Forward, command.clone());
        app.keys(keys);
        assert_eq!(app.moves(), want, "{text} {keys}");
    }
}

#[test]
fn a_second_refused_text_stands_behind_the_first() {
    let home = Home::new();
    let mut app = home.app(None);
    for keys in ["e4 Ka5", "Kb6"] {
        app.keys(keys);
        run!(app, CopyCommand::Pgn);
    }
    assert_eq!(app.moves(), "1. e4 { Rest of the score: Ka5 Kb6 } *");
}

#[test]
fn an_uncertain_move_is_settled_by_confirming_or_replacing_it() {
    for (command, keys, want) in [
        (Command::from(EditCommand::Confirm), "", "1. e4 { Bold. } 1... e5 *"),
        (Correction::Replace.into(), "e4 ", "1. e4 { Bold. } 1... e5 *"),
        (Correction::Replace.into(), "d4 ", "1. d4 { Bold. } 1... e5 *"),
    ] {
        let home = Home::new();
        let mut app = home.app(Some(&home.file("a.pgn", "1. e4 {Bold. Uncertain: or d4.} e5 *")));
        run!(app, command);
        app.keys(keys);
        assert_eq!(app.moves(), want);
    }
}
