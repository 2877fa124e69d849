use scorebook_practice::{Answer, Exercise};

use crate::tests::*;

#[test]
fn the_opening_is_named_by_position_and_offered_for_the_tags() {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys("Nf3 Nc6 e4 e5 Bb5 Nf6 h4 ");
    app.wait_until(|app| app.workspace.openings.at_the_cursor(app.editor()).is_some());
    assert_eq!(
        (
            app.workspace.openings.at_the_cursor(app.editor()).unwrap().to_string().as_str(),
            app.editor().game().tags().get("ECO")
        ),
        ("C65 Ruy Lopez: Berlin Defense", None)
    );
    app.run(EditCommand::TagOpening);
    assert_eq!(app.editor().game().tags().get("ECO"), Some("C65"));
}

#[test]
fn practice_leaves_the_game_alone_and_its_best_score_lasts() {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys("e4 ");
    app.run(ViewCommand::StartExercise(Exercise::NameSquare));
    for _ in 0..2 {
        let solution = app.practice().unwrap().drill.task.solution(Default::default());
        run!(
            app,
            PracticeCommand::Answer(Answer::Text(solution)),
            EditCommand::Undo,
            EditCommand::DeleteFromHere,
            GamesCommand::Paste("e5".into()),
        );
    }
    app.wait_until(|_| {
        crate::core::storage::Scores::load(&home.path("data").join("scores.toml"))
            .0
            .best("name-square")
            == 2
    });
    drop(app);
    let mut app = home.app(None);
    app.run(ViewCommand::StartExercise(Exercise::NameSquare));
    assert_eq!((app.moves().as_str(), app.practice().unwrap().best()), ("1. e4 *", Some(2)));
}

#[test]
fn guessing_tells_the_story_without_spoilers_and_goes_on_to_the_next_game() {
    let home = Home::new();
    let pgn = "{Win.} 1. e4 {Open.} e5 {Now Nf3.} 2. Nf3 {Attacks.} *\n\n[White \"B\"]\n\n1. d4 *";
    let mut app = home.app(Some(&home.file("a.pgn", pgn)));
    app.wait_until(|app| app.can(&ListCommand::Below.into()));
    let guess = |text: &str| Command::from(PracticeCommand::Answer(Answer::Text(text.into())));
    for (command, want) in [
        (ViewCommand::StartExercise(Exercise::GuessMove).into(), "Win."),
        (guess("e4"), "Open. Black has played 1… e5."),
        (guess("Nf3"), "Attacks."),
        (PracticeCommand::NextGame.into(), ""),
    ] {
        app.run(command);
        assert_eq!(app.practice().unwrap().story_so_far(Style::Short.into()).join(" "), want);
    }
    assert_eq!(app.practice().unwrap().drill.task.solution(Default::default()), "d4");
}

#[test]
fn the_sample_game_has_no_problem_and_erases_nothing() {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys("d4 ");
    app.run(GamesCommand::AddSample);
    assert!(app.moves().contains("17. Rd8#") && app.editor().game().first_pending().is_none());
    assert_eq!(app.editor().document().game_count(), 2);
}

#[cfg(unix)]
mod with_an_engine {
    use test_support::{is_running, stand_in};

    use crate::tests::*;

    fn analysing(home: &Home, fault: &str, pgn: &str) -> App {
        let mut app = home.app(Some(&home.file("a.pgn", pgn)));
        home.will_choose(FileChoice::Path(stand_in(&home.path(""), fault)));
        run!(app, FileCommand::ChooseEngine);
        app.wait_until(|app| app.engine().is_none_or(|engine| !engine.lines.is_empty()));
        app
    }

    #[test]
    fn a_line_becomes_a_variation_and_never_a_move_of_the_game() {
        for (pgn, want) in
            [("1. d4 *", "1. d4 ( 1. e4 e5 ) *"), ("1. e4 *", "1. e4 ( 1. e4 e5 ) *")]
        {
            let home = Home::new();
            let mut app = analysing(&home, "sound", pgn);
            assert_eq!(
                app.engine()
                    .and_then(|engine| engine.evaluation(app.editor()))
                    .unwrap()
                    .to_string(),
                "+0.30"
            );
            app.run(BoardCommand::AddLine(0));
            assert_eq!(app.moves(), want);
        }
    }

    #[test]
    fn the_engine_is_off_with_running_clocks_after_exit_and_at_the_next_start() {
        let home = Home::new();
        let mut app = analysing(&home, "sound", "1. d4 *");
        app.run(ClockCommand::Set {
            times: [None; 2],
            control: scorebook_chess::game::TimeControl::parse("300"),
            running: true,
        });
        app.run(BoardCommand::SwitchEngine);
        assert!(app.engine().is_none() && !is_running(&home.path("sound")));
        run!(app, ClockCommand::Remove, BoardCommand::SwitchEngine);
        app.wait_until(|app| {
            app.engine().and_then(|engine| engine.evaluation(app.editor())).is_some()
        });
        drop(app);
        assert!(!is_running(&home.path("sound")) && home.app(None).engine().is_none());
    }

    #[test]
    fn a_file_that_is_no_engine_does_not_replace_the_one_that_works() {
        let home = Home::new();
        let mut app = analysing(&home, "sound", "1. d4 *");
        home.will_choose(FileChoice::Path(home.file("notes.txt", "")));
        run!(app, FileCommand::ChooseEngine);
        assert_eq!(
            (app.engine().is_none(), app.settings().engine.clone()),
            (true, Some(home.path("sound")))
        );
    }

    #[test]
    fn a_crash_is_told() {
        let home = Home::new();
        assert_eq!(
            analysing(&home, "crashes", "1. d4 *").told(),
            "The engine is off: it stopped unexpectedly."
        );
    }
}
