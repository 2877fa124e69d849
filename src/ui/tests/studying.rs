use super::*;

#[test]
fn a_move_in_a_comment_is_tried_by_a_click_and_one_key_returns_or_keeps() {
    let mut screen = Screen::showing("1. e4 e5 {Sharper is 1... c5 2. Nf3.} 2. d4 *");
    for (key, moves) in [(Key::Escape, 3), (Key::F12, 6)] {
        screen.click("2. Nf3");
        screen.drag("d7", "d6");
        assert!(screen.query_by_label("You are trying moves. The game stays as it is.").is_some());
        screen.press(Modifiers::NONE, key);
        assert!(screen.app().side_board().is_none());
        assert_eq!(screen.app().editor().game().node_ids().count(), moves);
    }
}

#[cfg(unix)]
#[test]
fn mistakes_are_three_clicks_from_an_open_file_and_are_answered_on_the_board() {
    let mut screen = Screen::showing(
        "[White \"A\"] [Black \"B\"] 1. f3 e5 2. g4 Qh4# 0-1\n\n[White \"C\"] [Black \"A\"] 1. c4 c6 *",
    );
    let engine = test_support::stand_in(&screen.home.path(""), "judges");
    screen.state_mut().app.run(scorebook_app::SettingsCommand::Engine(engine));
    screen.click("Practice");
    screen.get_by_label_contains("Practise My Mistakes").click();
    screen.run();
    screen.click("Review 2 Games");
    assert!(screen.query_by_label("White played 2. g4??").is_some());
    screen.drag("e2", "e4");
    screen.press(Modifiers::NONE, Key::Enter);
    assert!(screen.query_by_label("1 of 1 right").is_some());
}

#[test]
fn a_collection_has_no_standings_and_nothing_to_check_before_sending() {
    let game = |round, white, black| {
        format!(
            "[Event \"Cup\"] [Round \"{round}\"] [White \"{white}\"] [Black \"{black}\"] 1. a{} *\n\n",
            2 + round
        )
    };
    for (second, is_a_tournament) in [(game(2, "Cy", "Ann"), false), (game(1, "Cy", "Di"), true)] {
        let mut screen = Screen::showing(&(game(1, "Ann", "Bo") + &second));
        screen.click("Games view");
        for label in ["Standings tab", "Check this before you send the file."] {
            assert_eq!(screen.query_by_label(label).is_some(), is_a_tournament, "{label}");
        }
    }
}
