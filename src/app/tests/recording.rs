use shakmaty::Color::{Black, White};

use super::Command::*;
use super::*;
use crate::game::{Arrangement, TimeControl};

fn recorded(keys: &str) -> (Home, App) {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys(keys);
    (home, app)
}

fn with_clocks(control: &str) -> (Home, App) {
    let (home, mut app) = recorded("");
    app.run(Clock(ClockCommand::Set {
        times: [None; 2],
        control: TimeControl::parse(control),
        running: true,
    }));
    (home, app)
}

impl Home {
    fn let_pass(&self, seconds: i64) {
        self.desktop.now.fetch_add(seconds * 1000, Relaxed);
    }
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
        app.all([Back, Back, Back, Correct(correction)]);
        app.keys(keys);
        assert_eq!((app.moves().as_str(), app.correction_prompt()), (want, None));
        app.run(Undo);
        assert_eq!(app.moves(), original);
    }
}

#[test]
fn a_correction_stops_waiting_when_the_user_does_something_else() {
    for command in [Correct(Correction::Cancel), Back, Undo, Mark(crate::notation::Nag(1))] {
        let (_home, mut app) = recorded("e4 e5 Nf3 ");
        app.all([Correct(Correction::Replace), command]);
        assert_eq!(app.correction_prompt(), None);
    }
}

#[test]
fn a_variation_can_replace_the_move_instead() {
    let (_home, mut app) = recorded("e4 e5 Nf3 Nc6 Bb5 ");
    app.all([Start, Forward]);
    app.keys("c5 ");
    app.run(AcceptOffer);
    assert_eq!(app.moves(), "1. e4 c5 2. Nf3 Nc6 3. Bb5 *");
}

#[test]
fn a_question_mark_can_be_an_unknown_move() {
    let (_home, mut app) = recorded("e4 ? ");
    assert_eq!(app.moves(), "1. e4 $2 *");
    app.run(AcceptOffer);
    assert_eq!(app.moves(), "1. e4 { Rest of the score: ? } *");
}

#[test]
fn an_illegal_move_that_stood_links_two_games() {
    let (_home, mut app) = recorded("e4 e5 Bb6 ");
    let next =
        Arrangement::from_fen("rnbqkbnr/pppp1ppp/1B6/4p3/4P3/8/PPPP1PPP/RNBQK1NR b KQkq - 0 2")
            .unwrap();
    app.run(BreakOff(app.refused_move(), next.position().unwrap().into()));
    app.keys("axb6 ");
    assert_eq!(
        (app.moves().as_str(), app.editor.game().tags().continues_after()),
        ("2... axb6 *", Some("2. Bb6"))
    );
    app.all([OtherPart]);
    assert_eq!(app.moves(), "1. e4 e5 { Rest of the score: Bb6 } *");
    app.all([OtherPart, Undo, Undo]);
    assert_eq!((app.moves().as_str(), app.editor.document().game_count()), ("1. e4 e5 *", 1));
}

#[test]
fn setting_up_never_erases_a_game() {
    let puzzle =
        Arrangement::from_fen("7k/8/5K2/8/8/8/8/R7 w - - 0 1").unwrap().position().unwrap();
    for (keys, games) in [("", 1), ("e4 ", 2)] {
        let (_home, mut app) = recorded(keys);
        app.run(SetUp(puzzle.clone().into()));
        app.keys("Kg6 Kg8 Ra8 ");
        assert_eq!(
            (app.moves().as_str(), app.editor.document().game_count()),
            ("1. Kg6 Kg8 2. Ra8# 1-0", games)
        );
    }
}

#[test]
fn the_status_line_names_the_claim_and_its_proof() {
    let (_home, mut app) = recorded("e4 e5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 ");
    let status = app.position_status();
    assert_eq!(status.facts[0], "Black can claim a draw by threefold repetition with 5… Ng8");
    let proof = Vec::from_iter(
        status.proof.iter().filter_map(|&id| app.editor.game().numbered(id, Style::Short.into())),
    );
    assert_eq!(proof, ["1… e5", "3… Ng8"]);
    app.run(Finish(crate::game::Finish::Claim));
    assert!(app.moves().ends_with("5. Ng1 Ng8 { Draw claimed by threefold repetition. } 1/2-1/2"));
}

#[test]
fn times_and_offers_attach_to_their_move() {
    let (_home, mut app) = recorded("e4 1:29 ");
    assert_eq!(app.notice.as_ref().unwrap().text, "White has 1 h 29 min left.");
    app.run(AcceptOffer);
    app.keys("e5 (=) ");
    app.run(Clock(ClockCommand::Type("85".into())));
    assert_eq!(app.moves(), "1. e4 { [%clk 0:01:29] } 1... e5 { [%clk 1:25:00] (=) } *");
}

#[test]
fn a_time_is_told_from_a_move_number() {
    for (keys, want) in [
        ("e4 1.15 e5 ", "1. e4 { [%clk 1:15:00] } 1... e5 *"),
        ("e4 85 ", "1. e4 { [%clk 1:25:00] } *"),
        ("e4 e5 2 ", "1. e4 e5 *"),
        ("e4 e5 85. ", "1. e4 e5 *"),
        ("1.5254 ", "1. e4 *"),
    ] {
        let (_home, mut app) = recorded(keys);
        app.run(AcceptOffer);
        assert_eq!((app.moves().as_str(), app.entry.text()), (want, ""), "{keys}");
    }
}

#[test]
fn an_unknown_move_leads_back_to_the_recording_view() {
    let (_home, mut app) = recorded("e4 ");
    app.all([RecordingView, TurnBoard, Correct(Correction::Unknown)]);
    assert!(app.recording.is_none() && app.sheet.is_some());
    app.run(Sheet(SheetCommand::Switch));
    assert!(app.recording.is_some_and(|view| view.sideways));
}

#[test]
fn clocks_survive_undo_a_pause_and_a_restart() {
    let (home, mut app) = with_clocks("300+5");
    home.let_pass(20);
    app.keys("e4 ");
    home.let_pass(10);
    app.run(Undo);
    home.let_pass(1);
    app.keys("d4 ");
    assert_eq!(
        (times(&app).as_str(), app.moves().as_str()),
        ("4:44 4:50", "1. d4 { [%clk 0:04:44] } *")
    );
    app.run(Clock(ClockCommand::StartOrPause));
    home.let_pass(500);
    app.run(Clock(ClockCommand::StartOrPause));
    drop(app);
    home.let_pass(60);
    assert_eq!(times(&home.app(None)), "4:44 3:50");
}

#[test]
fn a_fallen_flag_is_offered_and_a_result_stops_the_clocks() {
    let (home, mut app) = with_clocks("60");
    app.keys("e4 ");
    app.wait_until(|app| app.survey.is_none());
    assert_eq!(app.tick(0.0), Some(1.0));
    home.let_pass(61);
    assert_eq!((app.tick(0.0), app.editor.game().tags().shown_result()), (None, "*"));
    app.run(AcceptOffer);
    assert_eq!(
        (
            app.editor.game().tags().result_in_words().as_str(),
            app.own_clocks().unwrap().are_running()
        ),
        ("White wins on time", false)
    );
}

#[test]
fn the_recording_view_keeps_the_screen_awake_and_sounds_moves() {
    let (home, mut app) = recorded("");
    app.settings.move_sound = true;
    app.run(RecordingView);
    app.keys("e4 ");
    app.wait_until(|_| home.desktop.awake.load(Relaxed) && home.desktop.sounds.load(Relaxed) == 1);
    app.all([TakeBack, RecordingView]);
    app.wait_until(|_| !home.desktop.awake.load(Relaxed));
    assert_eq!(app.moves(), "*");
}

#[test]
fn a_round_goes_from_pairings_to_a_table_of_results() {
    let (_home, mut app) = recorded("");
    app.run(Paste("1\tAdler\t1640\tBöhm\t1712\n2\tChen\t1500\tDiaz\t1480\n".into()));
    let mut shared = crate::game::Tags::default();
    [("Event", "Open"), ("Round", "3"), ("TimeControl", "5400+30")]
        .iter()
        .for_each(|(name, value)| shared.set(name, value));
    app.run(AddPairings(app.pairings.as_ref().unwrap().games(&shared)));
    app.keys("e4 1-0 ");
    app.all([NextBoard, Finish(crate::game::Finish::Forfeit(White)), NextBoard]);
    let mut tags = app.editor.game().tags().clone();
    assert_eq!(
        (app.form, tags.get("Board"), tags.get("TimeControl")),
        (Some(Form::Details), Some("3"), Some("5400+30"))
    );
    tags.set("White", "=SUM(A1)");
    app.all([SetTags(tags), CloseForm, CopyResults]);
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
    app.wait_until(|app| app.editor.document().game_count() == 4);
    assert_eq!(
        app.editor.document().round_of(app.editor.game().tags(), &Default::default()).len(),
        3
    );
    app.open_game(app.editor.document().id_at(1).unwrap());
    for want in ["7.3", "7.1", "7.2"] {
        app.run(NextBoard);
        assert_eq!(app.editor.game().tags().get("Round"), Some(want));
        app.keys("c4 ");
    }
}
