//! The recording view keeps to the end of the game.

use RecordingState::{AtTheEnd, LookingBack, Mending, Stuck};
use scorebook_chess::game::TimeControl;

use crate::tests::*;

fn recording(home: &Home, keys: &str) -> App {
    let mut app = home.app(None);
    run!(app, ViewCommand::SwitchRecording);
    app.keys(keys);
    app
}

impl App {
    /// At a half-move of the main line, from 1.
    fn look_at(&mut self, half_move: usize) {
        let line = self.editor().game().line_through(NodeId::ROOT);
        self.run(StepCommand::GoTo(line[half_move]));
    }

    fn state_and_moves(&self) -> (RecordingState, String) {
        (self.recording_state().unwrap(), self.moves())
    }
}

#[test]
fn play_goes_on_at_the_end_after_a_missed_move_is_filled_in_and_that_move_gets_no_time() {
    let home = Home::new();
    let mut app = recording(&home, "");
    let control = TimeControl::parse("600");
    run!(app, ClockCommand::Set { times: [None; 2], control, running: true });
    for keys in ["e4 ", "e5 ", "", "Nc6 ", "d3 "] {
        home.let_pass(10);
        if keys.is_empty() { app.run(Correction::Unknown) } else { app.keys(keys) }
    }
    run!(app, Correction::Pending(0));
    assert_eq!(app.correction_prompt().unwrap(), "Play White’s move 2, which you missed.");
    home.let_pass(10);
    app.keys("Nf3 d6 ");
    let game = app.editor().game();
    let times = game.line_after(NodeId::ROOT).map(|id| Some(game[id].after.clock()?.seconds()));
    assert_eq!(
        Vec::from_iter(times),
        [Some(590), Some(590), None, Some(580), Some(570), Some(570)]
    );
    assert_eq!((app.at().as_str(), app.recording_state()), ("3… d6", Some(AtTheEnd)));
}

#[test]
fn two_missed_moves_are_filled_in_in_either_order() {
    for [(first, one), (second, other)] in [[(0, "Nf3 "), (0, "a6 ")], [(3, "a6 "), (0, "Nf3 ")]] {
        let home = Home::new();
        let mut app = recording(&home, "e4 e5 ");
        for keys in ["Nc6 Bb5 ", "Ba4 "] {
            run!(app, Correction::Unknown);
            app.keys(keys);
        }
        run!(app, Correction::Pending(first));
        app.keys(one);
        assert_eq!(app.recording_state(), Some(AtTheEnd));
        run!(app, Correction::Pending(second));
        app.keys(&format!("{other}Nf6 "));
        assert_eq!(app.moves(), "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 *");
    }
}

#[test]
fn looking_back_takes_no_move_and_typing_leads_back_to_the_game() {
    let home = Home::new();
    let mut app = recording(&home, "e4 e5 Nf3 ");
    app.look_at(1);
    let other = Ply::Move(shakmaty::Position::legal_moves(app.editor().position())[0]);
    run!(app, InputCommand::Play(other), EditCommand::Mark(scorebook_chess::notation::Nag(1)));
    assert_eq!(app.state_and_moves(), (LookingBack, "1. e4 $1 1... e5 2. Nf3 *".into()));
    app.keys("Nc6 ");
    assert_eq!(app.state_and_moves(), (AtTheEnd, "1. e4 $1 1... e5 2. Nf3 Nc6 *".into()));
}

#[test]
fn the_steps_lead_over_the_last_played_move_to_the_end_behind_a_gap() {
    let home = Home::new();
    let mut app = recording(&home, "e4 e5 ");
    run!(app, Correction::Unknown);
    app.keys("Nc6 ");
    let steps = [StepCommand::Back, StepCommand::Back, StepCommand::Forward, StepCommand::Forward];
    let places = steps.map(|step| {
        app.run(step);
        (app.at(), app.recording_state().unwrap(), app.gap().is_some())
    });
    let want = [
        ("1… e5", LookingBack),
        ("1. e4", LookingBack),
        ("1… e5", LookingBack),
        ("1… e5", AtTheEnd),
    ];
    assert_eq!(places, want.map(|(at, state)| (at.to_owned(), state, state == AtTheEnd)));
}

#[test]
fn a_late_correction_returns_to_the_end_or_asks_about_the_first_move_that_no_longer_fits() {
    let home = Home::new();
    let mut app = recording(&home, "e4 e5 Nc3 Nc6 Bc4 Bc5 Nd5 d6 ");
    app.look_at(5);
    run!(app, Correction::Replace);
    assert_eq!(app.recording_state(), Some(Mending));
    app.keys("Bb5 h3 ");
    assert_eq!(app.moves(), "1. e4 e5 2. Nc3 Nc6 3. Bb5 Bc5 4. Nd5 d6 5. h3 *");
    app.look_at(3);
    run!(app, Correction::Replace);
    app.keys("Nf3 ");
    assert_eq!((app.recording_state(), app.at().as_str()), (Some(Stuck), "3… Bc5"));
    run!(app, Correction::Replace);
    app.keys("Nd4 a6 ");
    let want = "1. e4 e5 2. Nf3 Nc6 3. Bb5 Bc5 4. Nd4 d6 5. h3 a6 *";
    assert_eq!(app.state_and_moves(), (AtTheEnd, want.into()));
}

#[test]
fn a_move_that_no_longer_fits_can_become_an_unknown_one() {
    let home = Home::new();
    let mut app = recording(&home, "Nc3 e5 Nd5 d6 ");
    app.look_at(1);
    run!(app, Correction::Replace);
    app.keys("e4 ");
    run!(app, Correction::Replace, Correction::Unknown);
    app.keys("h3 ");
    let want = "1. e4 e5 { Rest of the score: 2. ? d7-d6 h3 } *";
    assert_eq!(app.state_and_moves(), (AtTheEnd, want.into()));
}

#[test]
fn take_back_deletes_the_last_move_in_the_list_wherever_the_user_is() {
    let home = Home::new();
    let mut app = recording(&home, "e4 e5 ");
    run!(app, Correction::Unknown);
    app.keys("Nc6 d3 ");
    app.look_at(1);
    run!(app, EditCommand::TakeBack);
    assert_eq!(app.told(), "Took back 3. d3.");
    assert_eq!(app.state_and_moves(), (AtTheEnd, "1. e4 e5 { Rest of the score: ? Nc6 } *".into()));
}

#[test]
fn the_variations_of_a_pending_move_outlast_its_taking_back() {
    for (pending, want) in
        [("Ka5 Ke3 {gone} (d6 d4)", "Ka5 ( Ka5 d6 d4 )"), ("Ka5 (d4) (c4)", "? ( d4 ) ( c4 )")]
    {
        let home = Home::new();
        let mut app = home.app(Some(&home.file("a.pgn", &format!("1. e4 e5 2. {pending} *"))));
        run!(app, ViewCommand::SwitchRecording, EditCommand::TakeBack);
        assert_eq!(app.moves(), format!("1. e4 e5 {{ Rest of the score: {want} }} *"));
    }
}

#[test]
fn the_view_comes_back_after_a_kill_with_what_was_being_typed_for_whichever_move() {
    for (rank, want) in [(None, "? Nc6 d3 d6 }"), (Some(1), "? d6 d3 }")] {
        let home = Home::new();
        let mut app = recording(&home, "e4 e5 ");
        run!(app, ViewCommand::TurnBoard, Correction::Unknown);
        app.keys("Nc6 d3 ");
        rank.into_iter().for_each(|rank| app.run(Correction::Pending(rank)));
        app.keys("d");
        drop(app);
        let mut app = home.app(None);
        app.keys("6 ");
        assert!(app.recording().unwrap().sideways && app.moves().contains(want), "{}", app.moves());
    }
    let home = Home::new();
    drop(recording(&home, ""));
    assert!(home.app(None).recording().is_some());
}

#[test]
fn no_live_move_takes_the_place_of_one_that_no_longer_fits() {
    let home = Home::new();
    let mut app = recording(&home, "Nc3 e5 Nd5 d6 ");
    app.look_at(1);
    run!(app, Correction::Replace);
    app.keys("Nf3 ");
    let stuck = app.state_and_moves();
    run!(app, InputCommand::Play(Ply::Move(test_support::moves_of("Nf3 e5 e3")[2])));
    assert_eq!(app.state_and_moves(), stuck);
    app.look_at(1);
    app.keys("3. e3 ");
    run!(app, Correction::Unknown);
    let want = "1. Nf3 e5 { Rest of the score: 2. Nc3-d5 d7-d6 e3 ? } *";
    assert_eq!(app.state_and_moves(), (Stuck, want.into()));
}

#[test]
fn neither_escape_nor_a_click_on_a_pending_move_starts_a_correction() {
    for command in [Command::from(InputCommand::Cancel), StepCommand::GoToPending(2).into()] {
        let home = Home::new();
        let mut app = recording(&home, "e4 e5 ");
        run!(app, Correction::Unknown);
        app.keys("Nc6 Bc4 Bc5 ");
        run!(app, command);
        app.keys("c3 ");
        assert_eq!(app.moves(), "1. e4 e5 { Rest of the score: ? Nc6 Bc4 Bc5 c3 } *");
        run!(app, StepCommand::GoToPending(2), Correction::Replace);
        app.keys("Bb5 ");
        assert_eq!(app.told(), "Replaced Bc4 with 3. Bb5.");
        run!(app, Correction::Replace);
        app.keys("Nf3 ");
        assert_eq!(app.moves(), "1. e4 e5 2. Nf3 Nc6 3. Bb5 Bc5 4. c3 *");
    }
}

#[test]
fn a_move_that_was_worked_out_is_unknown_again_without_the_move_that_gave_it_away() {
    for later_moves in ["", "h3 h6 "] {
        let home = Home::new();
        let mut app = recording(&home, "e4 ");
        run!(app, Correction::Unknown);
        app.keys(&format!("d3 a4 {later_moves}"));
        assert!(app.moves().starts_with("1. e4 a5 2. d3 a4"));
        for _ in later_moves.split(' ') {
            run!(app, EditCommand::TakeBack);
        }
        let want = "1. e4 { Rest of the score: 1... ? d2-d3 } *";
        assert_eq!(app.state_and_moves(), (AtTheEnd, want.into()));
        run!(app, EditCommand::Undo);
        assert_eq!(app.moves(), "1. e4 a5 2. d3 a4 *");
    }
}

#[test]
fn a_drag_behind_a_gap_names_its_piece_if_the_unknown_move_may_have_brought_up_another() {
    let home = Home::new();
    let mut app = recording(&home, "d4 d5 ");
    run!(app, Correction::Unknown);
    app.keys("Nf6 ");
    let drag = test_support::moves_of("d4 d5 Nd2")[2];
    run!(app, InputCommand::PlayBehindTheGap(drag), Correction::Pending(0));
    app.keys("Nf3 ");
    assert_eq!(app.state_and_moves(), (AtTheEnd, "1. d4 d5 2. Nf3 Nf6 3. Nbd2 *".into()));
}

#[test]
fn half_a_move_is_offered_back_on_a_look_and_a_move_after_the_result_is_named() {
    let home = Home::new();
    let mut app = recording(&home, "e4 e5 Be");
    app.look_at(1);
    assert_eq!(app.told(), "The typed text was not played.");
    app.keys("1-0 Nf3 ");
    assert_eq!(app.told(), "2. Nf3 was added, although the game has a result.");
    assert_eq!(app.moves(), "1. e4 e5 2. Nf3 1-0");
}
