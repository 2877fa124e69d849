use scorebook_chess::notation::Nag;
use test_support::stand_in;

use crate::tests::*;

/// The engine that the tests have knows 2. g4 and 2. h4 to be bad, and takes all else for level.
pub const SEASON: &str = "[White \"Adler, Anna\"] [Black \"Böhm\"] 1. f3 e5 2. g4 Qh4# 0-1\n\n\
    [White \"Anna Adler\"] [Black \"Chen\"] 1. e4 e5 2. h4 a6 0-1\n\n\
    [White \"Diaz\"] [Black \"Adler, Anna\"] 1. c4 c6 1-0\n";

pub fn season(home: &Home) -> App {
    let mut app = home.app(Some(&home.file("a.pgn", SEASON)));
    if app.settings().engine.is_none() {
        app.run(SettingsCommand::Engine(stand_in(&home.path(""), "judges")));
    }
    home.finish_jobs(&mut app);
    app
}

fn marks(app: &App) -> Option<Vec<Nag>> {
    app.review().filter(|it| it.is_complete()).map(|it| it.marks().map(|(_, mark)| mark).collect())
}

#[test]
fn a_review_stays_with_its_game_through_a_switch_a_kill_and_another_file() {
    let home = Home::holding_jobs();
    let mut app = season(&home);
    app.run(ReviewCommand::CurrentGame);
    home.finish_jobs(&mut app);
    assert!(!app.editor().document().has_unsaved_edits());
    app.run(ListCommand::Below);
    assert_eq!(marks(&app), None);
    app.run(ListCommand::Above);
    assert_eq!(marks(&app), Some(vec![Nag::BLUNDER]));
    drop(app);
    let mut app = home.app(Some(&home.file("b.pgn", "1. f3 {Why?} e5 (1... d5) 2. g4 Qh4# 0-1")));
    assert_eq!(marks(&app), Some(vec![Nag::BLUNDER]));
    app.run(ReviewCommand::Forget);
    drop(app);
    assert!(home.app(None).review().is_none());
}

#[test]
fn marks_and_lines_go_into_the_game_only_when_asked_and_in_one_step() {
    let home = Home::holding_jobs();
    let mut app = season(&home);
    app.run(ReviewCommand::CurrentGame);
    home.finish_jobs(&mut app);
    app.run(ReviewCommand::AddMarks);
    assert!(app.moves().contains("2. g4 $4 { [%eval #-1] } ( 2. d4 $142 )"), "{}", app.moves());
    app.run(EditCommand::Undo);
    app.run(ReviewCommand::AddBetterLines(None));
    assert_eq!(app.moves(), "1. f3 e5 2. g4 ( 2. d4 $142 ) 2... Qh4# 0-1");
}

#[test]
fn a_stopped_review_resumes_and_clocks_stop_it() {
    let home = Home::holding_jobs();
    let mut app = season(&home);
    for command in [
        ListCommand::SelectAll.into(),
        ReviewCommand::SelectedGames.into(),
        Command::from(ReviewCommand::Stop),
    ] {
        app.run(command);
    }
    home.finish_jobs(&mut app);
    assert_eq!((marks(&app), app.reviews.is_running()), (None, false));
    app.run(ReviewCommand::Resume);
    let control = scorebook_chess::game::TimeControl::parse("300");
    app.run(ClockCommand::Set { times: [None; 2], control, running: true });
    app.run(ReviewCommand::Resume);
    assert!(!app.reviews.is_running());
    app.run(ClockCommand::Remove);
    app.run(ReviewCommand::Resume);
    home.finish_jobs(&mut app);
    assert_eq!((app.told().as_str(), app.reviews.completed), ("3 games are reviewed.", 3));
    // What is reviewed needs no engine.
    app.run(SettingsCommand::Engine(stand_in(&home.path(""), "crashes")));
    app.run(ReviewCommand::ListedGames);
    home.finish_jobs(&mut app);
    assert_eq!((app.told().as_str(), app.reviews.completed), ("3 games are reviewed.", 3));
}

#[test]
fn a_review_that_is_under_way_follows_an_edit() {
    let home = Home::holding_jobs();
    let mut app = season(&home);
    app.run(ReviewCommand::CurrentGame);
    app.run(EditCommand::TakeBack);
    home.finish_jobs(&mut app);
    assert_eq!(marks(&app), Some(vec![Nag::BLUNDER]));
}

#[test]
fn an_edit_keeps_the_review_up_to_the_change_also_after_a_switch() {
    let home = Home::holding_jobs();
    let mut app = season(&home);
    app.run(ListCommand::Below);
    app.run(ReviewCommand::CurrentGame);
    home.finish_jobs(&mut app);
    app.run(StepCommand::End);
    app.keys("a3 ");
    app.run(ListCommand::Above);
    home.finish_jobs(&mut app);
    app.run(ListCommand::Below);
    assert_eq!(app.review().map(|it| (it.lines.len(), it.is_complete())), Some((5, false)));
    app.run(ReviewCommand::CurrentGame);
    home.finish_jobs(&mut app);
    assert!(marks(&app).is_some());
}

#[test]
fn an_engine_that_fails_stops_the_review_with_its_reason() {
    let home = Home::holding_jobs();
    let mut app = season(&home);
    app.run(SettingsCommand::Engine(stand_in(&home.path(""), "crashes")));
    app.run(ReviewCommand::ListedGames);
    home.finish_jobs(&mut app);
    assert_eq!(
        app.told(),
        "The review has stopped, because of the engine. It stopped unexpectedly."
    );
    assert!(app.can(&ReviewCommand::Resume.into()));
}

#[test]
#[ignore = "needs Stockfish"]
fn stockfish_marks_the_blunder() {
    let home = Home::new();
    let mut app =
        home.app(Some(&home.file("a.pgn", "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0")));
    app.run(ReviewCommand::CurrentGame);
    app.wait_until(|app| !app.reviews.is_running());
    let verdict = app.review().unwrap().verdict_on(app.editor().game().node_at(&[0; 6]));
    assert_eq!(verdict.map(|(mark, _)| mark), Some(Nag::BLUNDER));
}
