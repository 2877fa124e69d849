use super::*;

fn labels(app: &App) -> Vec<&str> {
    app.notices()
        .iter()
        .map(|notice| notice.offer.as_ref().map_or("", |offer| offer.label))
        .collect()
}

#[test]
fn a_notice_with_an_offer_is_not_displaced_by_one_without() {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys("e4 e5 ");
    run!(app, EditCommand::TakeBack, CopyCommand::Pgn, CopyCommand::Fen);
    assert_eq!(
        (labels(&app), app.told().as_str()),
        (vec!["Undo", ""], "Copied the position as FEN.")
    );
    app.run(StepCommand::Back);
    assert_eq!(app.notices(), []);
}

#[test]
fn an_offer_is_about_the_move_that_it_was_made_for() {
    let home = Home::new();
    let mut app = home.app(None);
    run!(app, InputCommand::Type("e4 1:29 e5 ".into()), MessageCommand::AcceptOffer);
    assert_eq!(app.moves(), "1. e4 { [%clk 0:01:29] } 1... e5 *");
}

#[test]
fn behind_a_prompt_the_window_takes_no_edits() {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys("e4 ");
    app.run(FileCommand::New);
    app.keys("e5 ");
    assert_eq!((app.moves().as_str(), app.input().typed()), ("1. e4 *", ""));
}
