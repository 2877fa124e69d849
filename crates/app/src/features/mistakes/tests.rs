use test_support::stand_in;

use crate::features::review::tests::season;
use crate::tests::*;

fn practising(home: &Home) -> App {
    let mut app = season(home);
    give(home, &mut app, ViewCommand::PractiseMistakes);
    let unreviewed = app.mistakes().unwrap().unreviewed.clone();
    give(home, &mut app, ReviewCommand::Games(unreviewed));
    app
}

fn give(home: &Home, app: &mut App, command: impl Into<Command>) {
    home.let_pass(1);
    home.give(app, command);
}

fn answer(home: &Home, app: &mut App, text: &str) -> String {
    app.run(MistakesCommand::Type(text.into()));
    give(home, app, MistakesCommand::Enter);
    app.mistakes().unwrap().question.as_ref().unwrap().feedback.clone()
}

fn asked(app: &App) -> String {
    let question = app.mistakes().unwrap().question.as_ref();
    question.map(|it| it.mistake.played(Style::Short.into())).unwrap_or_default()
}

#[test]
fn any_move_as_good_is_right_and_a_miss_comes_first_next_time() {
    let home = Home::holding_jobs();
    let mut app = practising(&home);
    assert_eq!(app.mistakes().unwrap().learners[0], (Learner::Named("Adler, Anna".into()), 3));
    assert_eq!(asked(&app), "2. g4??");
    assert_eq!(answer(&home, &mut app, "Ke3"), "Ke3 is not legal: the king cannot reach e3.");
    assert_eq!(
        answer(&home, &mut app, "2. e4"),
        "2. e4 is good. The engine’s first choice is 2. d4."
    );
    give(&home, &mut app, MistakesCommand::Next);
    assert_eq!(answer(&home, &mut app, "h4"), "2. h4 is what was played. Look for a better move.");
    assert_eq!(
        answer(&home, &mut app, "b4"),
        "There is a better move than 2. b4, to which Black replies 2… d5."
    );
    give(&home, &mut app, MistakesCommand::Type("d4".into()));
    give(&home, &mut app, MistakesCommand::Type("d4 ".into()));
    assert_eq!(
        app.mistakes().unwrap().question.as_ref().unwrap().feedback,
        "2. d4 is the best move."
    );
    give(&home, &mut app, MistakesCommand::Next);
    assert_eq!((asked(&app).as_str(), &app.mistakes().unwrap().results), ("", &vec![true, false]));
    assert!(!app.editor().document().has_unsaved_edits());
    drop(app);
    let mut app = practising(&home);
    assert_eq!(asked(&app), "2. h4??");
    give(&home, &mut app, MistakesCommand::ShowAnswer);
    give(&home, &mut app, MistakesCommand::ShowInTheGame);
    assert_eq!((app.editor().number(), app.at().as_str()), (2, "2. h4"));
}

#[test]
fn another_player_has_other_mistakes_and_the_user_comes_first() {
    let home = Home::holding_jobs();
    let mut app = practising(&home);
    give(&home, &mut app, MistakesCommand::ChooseLearner(Learner::Named("Böhm".into())));
    assert_eq!((asked(&app).as_str(), app.mistakes().unwrap().reviewed), ("", 1));
    app.run(SettingsCommand::OwnName("chen; Diaz".into()));
    give(&home, &mut app, ViewCommand::PractiseMistakes);
    assert_eq!(app.mistakes().unwrap().learners[0], (Learner::Named("chen; Diaz".into()), 2));
    assert_eq!(asked(&app), "2… a6??");
}

#[test]
fn a_move_that_no_engine_can_check_does_not_count() {
    let home = Home::holding_jobs();
    let mut app = practising(&home);
    app.run(SettingsCommand::Engine(stand_in(&home.path(""), "crashes")));
    assert_eq!(
        answer(&home, &mut app, "e4"),
        "That move could not be checked, so it does not count."
    );
    answer(&home, &mut app, "d4");
    assert_eq!(app.mistakes().unwrap().results, [true]);
}

#[test]
fn the_worksheet_has_each_position_with_its_task_and_solution() {
    let home = Home::holding_jobs();
    let mut app = practising(&home);
    give(&home, &mut app, MistakesCommand::PrintWorksheet);
    home.will_choose(FileChoice::Path(home.path("sheet.pdf")));
    let Some(Dialog::Publish(printing)) = &app.dialog else { panic!("no dialog") };
    let exercises = printing.exercises.as_ref().unwrap();
    let moves = Vec::from_iter(exercises.ids().map(|id| move_text(&exercises.game(id).unwrap().0)));
    assert_eq!(moves[0], "{ In Adler – Böhm, White played 2. g4?? } 2. d4 *");
    assert_eq!(moves.len(), 2);
    give(&home, &mut app, PublishCommand::ToFile);
    assert_eq!(app.told(), "Exported to sheet.pdf.");
    assert_eq!(app.settings().printing, Settings::default().printing);
}
