use scorebook_chess::game::{Arrangement, TimeControl};
use shakmaty::Color::{Black, White};

use super::*;

fn recorded(keys: &str) -> (Home, App) {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys(keys);
    (home, app)
}

fn with_clocks(control: &str) -> (Home, App) {
    let (home, mut app) = recorded("");
    app.run(ClockCommand::Set {
        times: [None; 2],
        control: TimeControl::parse(control),
        running: true,
    });
    (home, app)
}

fn times(app: &App) -> String {
    [White, Black].map(|side| app.time_left(side).unwrap().to_string()).join(" ")
}

#[test]
fn each_correction_is_one_undo() {
    let original = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *";
    for (correction, keys, want) in [
        (Correction::Replace, "Nc3 ", "1. e4 e5 2. Nc3 Nc6 3. Bb5 a6 *"),
        (Correction::Insert, "h3 h6 ", "1. e4 e5 2. h3 h6 3. Nf3 Nc6 4. Bb5 a6 *"),
        (Correction::RemovePair, "", "1. e4 e5 2. Bb5 a6 *"),
        (Correction::Replace, "? ", "1. e4 e5 { Rest of the score: 2. ? Nb8-c6 Bf1-b5 a7-a6 } *"),
    ] {
        let (_home, mut app) = recorded("e4 e5 Nf3 Nc6 Bb5 a6 ");
        run!(app, StepCommand::Back, StepCommand::Back, StepCommand::Back, correction);
        app.keys(keys);
        assert_eq!((app.moves().as_str(), app.correction_prompt()), (want, None));
        app.run(EditCommand::Undo);
        assert_eq!(app.moves(), original);
    }
}

#[test]
fn a_correction_stops_waiting_when_the_user_does_something_else() {
    for command in [
        Command::from(Correction::Cancel),
        StepCommand::Back.into(),
        EditCommand::Undo.into(),
        EditCommand::Mark(scorebook_chess::notation::Nag(1)).into(),
    ] {
        let (_home, mut app) = recorded("e4 e5 Nf3 ");
        run!(app, Correction::Replace, command);
        assert_eq!(app.correction_prompt(), None);
    }
}

#[test]
fn a_variation_can_replace_the_move_instead() {
    let (_home, mut app) = recorded("e4 e5 Nf3 Nc6 Bb5 ");
    run!(app, StepCommand::Start, StepCommand::Forward);
    app.keys("c5 ");
    app.run(MessageCommand::AcceptOffer);
    assert_eq!(app.moves(), "1. e4 c5 2. Nf3 Nc6 3. Bb5 *");
}

#[test]
fn a_question_mark_can_be_an_unknown_move() {
    let (_home, mut app) = recorded("e4 ? ");
    assert_eq!(app.moves(), "1. e4 $2 *");
    app.run(MessageCommand::AcceptOffer);
    assert_eq!(app.moves(), "1. e4 { Rest of the score: ? } *");
}

#[test]
fn an_illegal_move_that_stood_links_two_games() {
    let (_home, mut app) = recorded("e4 e5 Bb6 ");
    let next =
        Arrangement::from_fen("rnbqkbnr/pppp1ppp/1B6/4p3/4P3/8/PPPP1PPP/RNBQK1NR b KQkq - 0 2")
            .unwrap();
    app.run(GamesCommand::BreakOff(
        app.input().refused_move(app.editor()),
        next.position().unwrap().into(),
    ));
    app.keys("axb6 ");
    assert_eq!(
        (app.moves().as_str(), app.editor().game().tags().continues_after()),
        ("2... axb6 *", Some("2. Bb6"))
    );
    run!(app, GamesCommand::OtherPart);
    assert_eq!(app.moves(), "1. e4 e5 { Rest of the score: Bb6 } *");
    run!(app, GamesCommand::OtherPart, EditCommand::Undo, EditCommand::Undo);
    assert_eq!((app.moves().as_str(), app.editor().document().game_count()), ("1. e4 e5 *", 1));
}

#[test]
fn setting_up_never_erases_a_game() {
    let puzzle =
        Arrangement::from_fen("7k/8/5K2/8/8/8/8/R7 w - - 0 1").unwrap().position().unwrap();
    for (keys, games) in [("", 1), ("e4 ", 2)] {
        let (_home, mut app) = recorded(keys);
        app.run(GamesCommand::SetUp(puzzle.clone().into()));
        app.keys("Kg6 Kg8 Ra8 ");
        assert_eq!(
            (app.moves().as_str(), app.editor().document().game_count()),
            ("1. Kg6 Kg8 2. Ra8# 1-0", games)
        );
    }
}

#[test]
fn the_status_line_names_the_claim_and_its_proof() {
    let (_home, mut app) = recorded("e4 e5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 ");
    let status = app.editor().position_status(Style::Short.into());
    assert_eq!(status.facts[0], "Black can claim a draw by threefold repetition with 5… Ng8");
    let proof = Vec::from_iter(
        app.editor()
            .repetitions()
            .1
            .iter()
            .filter_map(|&id| app.editor().game().numbered(id, Style::Short.into())),
    );
    assert_eq!(proof, ["1… e5", "3… Ng8"]);
    app.run(EditCommand::Finish(scorebook_chess::game::Finish::Claim));
    assert!(app.moves().ends_with("5. Ng1 Ng8 { Draw claimed by threefold repetition. } 1/2-1/2"));
}

#[test]
fn times_and_offers_attach_to_their_move() {
    let (_home, mut app) = recorded("e4 1:29 ");
    assert_eq!(app.told(), "White has 1 h 29 min left.");
    app.run(MessageCommand::AcceptOffer);
    app.keys("e5 (=) ");
    run!(app, InputCommand::TypeTime("85".into()), InputCommand::SubmitTime);
    assert_eq!(app.moves(), "1. e4 { [%clk 0:01:29] } 1... e5 { [%clk 1:25:00] (=) } *");
}

#[test]
fn a_time_is_told_from_a_move_number() {
    for (keys, want) in [
        ("e4 1.15 e5 ", "1. e4 { [%clk 1:15:00] } 1... e5 *"),
        ("e4 85 ", "1. e4 { [%clk 1:25:00] } *"),
        ("e4 e5 2 ", "1. e4 e5 *"),
        ("e4 e5 1. ", "1. e4 e5 *"),
        ("1.5254 ", "1. e4 *"),
    ] {
        let (_home, mut app) = recorded(keys);
        app.run(MessageCommand::AcceptOffer);
        assert_eq!((app.moves().as_str(), app.input().typed()), (want, ""), "{keys}");
    }
}

#[test]
fn the_sheet_leads_back_to_the_recording_view() {
    let (_home, mut app) = recorded("e4 ");
    run!(app, ViewCommand::SwitchRecording, ViewCommand::TurnBoard, Correction::Unknown);
    assert!(app.recording().is_some());
    app.run(ViewCommand::SwitchSheet);
    assert!(app.recording().is_none() && app.sheet().is_some());
    app.run(ViewCommand::SwitchSheet);
    assert!(app.recording().is_some_and(|view| view.sideways));
}

#[test]
fn inserting_the_games_move_into_a_variation_leaves_the_game_alone() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("a.pgn", "1. e4 e5 (1... c5) 2. Nf3 *")));
    let c5 = app
        .editor()
        .game()
        .node_ids()
        .find(|&id| app.editor().game().variation_start(id).is_some());
    run!(app, StepCommand::GoTo(c5.unwrap()), Correction::Insert);
    app.keys("e5 Bc4 ");
    assert_eq!(app.moves(), "1. e4 e5 ( 1... e5 2. Bc4 c5 ) 2. Nf3 *");
}

#[test]
fn inserted_moves_get_their_increments() {
    let (_home, mut app) = with_clocks("300+30");
    app.keys("e4 e5 Bc4 Bc5 ");
    run!(app, StepCommand::Back, Correction::Insert);
    app.keys("Nf3 Nc6 ");
    assert_eq!(times(&app), "7:00 7:00");
    app.accept_offer();
    assert!(matches!(app.dialog, Some(Dialog::Clocks(_))));
}

#[test]
fn a_flag_that_falls_again_is_noticed_again() {
    let (home, mut app) = with_clocks("60+5");
    for moves in ["e4 e5 ", "d4 d5 "] {
        home.let_pass(70);
        app.tick(0.0);
        assert_eq!(app.told(), "White’s time is up on this clock.");
        app.keys(moves);
        app.tick(0.0);
        assert_eq!(app.told(), "");
    }
}

#[test]
fn clocks_survive_undo_a_pause_and_a_restart() {
    let (home, mut app) = with_clocks("300+5");
    home.let_pass(20);
    app.keys("e4 ");
    home.let_pass(10);
    app.run(EditCommand::Undo);
    home.let_pass(1);
    app.keys("d4 ");
    assert_eq!(
        (times(&app).as_str(), app.moves().as_str()),
        ("4:49 4:55", "1. d4 { [%clk 0:04:49] } *")
    );
    app.run(ClockCommand::StartOrPause);
    home.let_pass(500);
    app.run(ClockCommand::StartOrPause);
    drop(app);
    home.let_pass(60);
    assert_eq!(times(&home.app(None)), "4:49 3:55");
}

#[test]
fn a_fallen_flag_is_offered_and_a_result_stops_the_clocks() {
    let (home, mut app) = with_clocks("60");
    app.keys("e4 ");
    app.wait_until(|app| app.workspace.list.index_job.is_none());
    assert_eq!(app.tick(0.0), Some(1.0));
    home.let_pass(61);
    assert_eq!((app.tick(0.0), app.editor().game().tags().shown_result()), (None, "*"));
    app.run(MessageCommand::AcceptOffer);
    assert_eq!(
        (
            app.editor().game().tags().result_in_words().as_str(),
            app.own_clocks().unwrap().are_running()
        ),
        ("White wins on time", false)
    );
}

#[test]
fn the_recording_view_keeps_the_screen_awake_and_sounds_moves() {
    let (home, mut app) = recorded("");
    app.run(SettingsCommand::MoveSound(true));
    app.run(ViewCommand::SwitchRecording);
    app.keys("e4 ");
    app.wait_until(|_| home.desktop.awake.load(Relaxed) && home.desktop.sounds.load(Relaxed) == 1);
    run!(app, EditCommand::TakeBack, ViewCommand::SwitchRecording);
    app.wait_until(|_| !home.desktop.awake.load(Relaxed));
    assert_eq!(app.moves(), "*");
}

#[test]
fn a_round_goes_from_pairings_to_a_table_of_results() {
    let (_home, mut app) = recorded("");
    app.run(GamesCommand::Paste("1\tAdler\t1640\tBöhm\t1712\n2\tChen\t1500\tDiaz\t1480\n".into()));
    let mut shared = scorebook_chess::game::Tags::default();
    [("Event", "Open"), ("Round", "3"), ("TimeControl", "5400+30")]
        .iter()
        .for_each(|(name, value)| shared.set(name, value));
    let Some(Dialog::Pairings(pairings)) = &app.dialog else { panic!() };
    let games = pairings.reading.games(&shared);
    run!(app, BulkCommand::AddPairings(games));
    app.keys("e4 1-0 ");
    run!(
        app,
        GamesCommand::NextBoard,
        EditCommand::Finish(scorebook_chess::game::Finish::Forfeit(White)),
        GamesCommand::NextBoard
    );
    let tags = app.editor().game().tags();
    assert_eq!(
        (
            matches!(app.dialog, Some(Dialog::Details(_))),
            tags.get("Board"),
            tags.get("TimeControl")
        ),
        (true, Some("3"), Some("5400+30"))
    );
    app.type_detail("White", "=SUM(A1)");
    run!(app, DialogCommand::Close, CopyCommand::Results);
    let want = "Board\tWhite\tRating\tResult\tBlack\tRating\n1\tAdler\t1640\t1 – 0\tBöhm\t1712\n2\tChen\t1500\t0F – 1F\tDiaz\t1480\n3\t'=SUM(A1)\t\t\t\t\n";
    assert_eq!(app.copied_text(), want);
}

#[test]
fn a_round_whose_tag_holds_the_board_is_gone_through_without_a_gap() {
    let games = [("7.1", "*"), ("7.2", "1. e4 *"), ("7.3", "1-0"), ("8.1", "1. d4 *")];
    let pgn = games
        .map(|(round, moves)| format!("[Event \"Open\"]\n[Round \"{round}\"]\n\n{moves}\n\n"))
        .concat();
    let home = Home::new();
    let mut app = home.app(Some(&home.file("a.pgn", &pgn)));
    app.wait_until(|app| app.editor().document().game_count() == 4);
    assert_eq!(app.editor().document().round_of(app.editor().game().tags()).len(), 3);
    app.run(ListCommand::Below);
    for want in ["7.3", "7.1", "7.4"] {
        app.run(GamesCommand::NextBoard);
        assert_eq!(app.editor().game().tags().get("Round"), Some(want));
        app.keys("c4 ");
    }
}

#[test]
fn the_clocks_dialog_reads_times_as_the_move_box_does() {
    let mut text = ClocksText::new(&Default::default());
    let time = |seconds| Some(scorebook_chess::game::ClockTime::from_seconds(seconds));
    for (typed, left, want) in
        [("1.29", time(5400), 5340), ("1.29", time(120), 89), ("89", None, 5340)]
    {
        text.times[0] = typed.into();
        assert_eq!(text.time(White, left), Ok(time(want)));
    }
    assert_eq!(text.setting([None; 2]), None, "Black has no time");
}
