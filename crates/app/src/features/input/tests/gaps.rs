//! Going on behind an unknown move.

use scorebook_chess::game::TimeControl;
use shakmaty::Color::{Black, White};

use crate::tests::*;

fn behind_a_gap(home: &Home, before: &str) -> App {
    let mut app = home.app(None);
    app.keys(before);
    run!(app, Correction::Unknown);
    app
}

impl App {
    fn drag_behind_the_gap(&mut self, drags: &str) {
        for squares in drags.split(' ') {
            // A question mark stands for the square of a piece that is shown by a guess.
            let guessed = self.gap().unwrap().guessed_squares().first().map(ToString::to_string);
            let squares = &squares.replace('?', &guessed.unwrap_or_default());
            let mut all = self.gap().unwrap().drags().into_iter();
            let drag =
                all.find(|drag| format!("{}{}", drag.from().unwrap(), drag.to()) == *squares);
            self.run(InputCommand::PlayBehindTheGap(drag.expect(squares)));
        }
    }
}

#[test]
fn later_drags_give_the_unknown_move_away_and_nothing_less_does() {
    for (before, drags, want) in [
        // The knight is picked up where it was last seen.
        ("e4 e5 ", "b8c6 g1e5", "1. e4 e5 2. Nf3 Nc6 3. Nxe5 *"),
        ("e4 e5 ", "b8c6 f1b5 a7a6", "1. e4 e5 { Rest of the score: ? Nc6 Bb5 a6 } *"),
        ("e4 e5 Nf3 Nc6 ", "g8f6 e1g1", "1. e4 e5 2. Nf3 Nc6 { Rest of the score: ? Nf6 O-O } *"),
        (
            "e4 e5 Nf3 Nc6 ",
            "g8f6 e1g1 a7a6 ?c6",
            "1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6 4. O-O a6 5. Bxc6 *",
        ),
        ("e4 ", "e4d5", "1. e4 d5 2. exd5 *"),
    ] {
        let home = Home::new();
        let mut app = behind_a_gap(&home, before);
        app.drag_behind_the_gap(drags);
        assert_eq!((app.moves().as_str(), app.board().is_some()), (want, true));
    }
}

#[test]
fn a_drag_remembers_which_of_two_pieces_it_was() {
    let rooks = "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6 d3 d6 Be3 O-O Nc3 a6 Qe2 h6 ";
    for (before, drags, missed, want) in [
        ("e4 d6 d4 Nf6 Nc3 ", "c1g5 b8d7", "a6 ", "3. Nc3 a6 4. Bg5 Nbd7 *"),
        (rooks, "b7b6 a1d1", "h3 ", "9. h3 b6 10. Rad1 *"),
        (rooks, "b7b6 f1d1", "h3 ", "9. h3 b6 10. Rfd1 *"),
    ] {
        let home = Home::new();
        let mut app = behind_a_gap(&home, before);
        app.drag_behind_the_gap(drags);
        run!(app, Correction::Pending(0));
        app.keys(missed);
        assert!(app.moves().ends_with(want), "{}", app.moves());
    }
}

#[test]
fn typing_and_taking_back_work_behind_the_gap_and_escape_leads_out() {
    let home = Home::new();
    let mut app = behind_a_gap(&home, "e4 e5 ");
    app.keys("Nc6! 3. d4 d6 Ka5 ");
    assert_eq!(
        app.preview().refusal.unwrap(),
        "Ka5 is not possible, whatever the unknown move was."
    );
    run!(app, InputCommand::Cancel, EditCommand::TakeBack, Correction::Cancel);
    app.keys("Nf3 ");
    assert_eq!(app.moves(), "1. e4 e5 2. Nf3 Nc6 $1 3. d4 *");
}

#[test]
fn a_number_that_skips_a_move_behind_the_gap_keeps_the_next_move_on_its_side() {
    for command in [Command::from(Correction::Unknown), StepCommand::Back.into()] {
        let home = Home::new();
        let mut app = behind_a_gap(&home, "e4 e5 ");
        app.keys("Nc6 3. a3 4. h3 ");
        assert!(app.told().starts_with("A move is missing"));
        run!(app, command);
        assert!(app.moves().contains("? Nc6 a3 ? h3"), "{}", app.moves());
    }
}

#[test]
fn the_clocks_go_on_behind_the_gap_and_a_restart_loses_nothing() {
    let home = Home::new();
    let mut app = home.app(None);
    run!(
        app,
        ViewCommand::SwitchRecording,
        ClockCommand::Set { times: [None; 2], control: TimeControl::parse("300+5"), running: true }
    );
    app.keys("e4 ");
    home.let_pass(20);
    run!(app, Correction::Unknown);
    home.let_pass(10);
    app.drag_behind_the_gap("g1f3");
    assert_eq!(
        [White, Black]
            .map(|side| app.shown_time(side).map(|(time, runs)| (time.to_string(), runs))),
        [Some(("5:05".into(), false)), Some(("4:50".into(), true))]
    );
    drop(app);
    let mut app = home.app(None);
    app.drag_behind_the_gap("d7e4");
    assert!(
        app.moves()
            .starts_with("1. e4 { [%clk 0:05:10] } 1... d5 2. Nf3 { [%clk 0:05:05] } 2... dxe4"),
        "{}",
        app.moves()
    );
}
