//! The preview of a list of pairings.

use super::*;

#[test]
fn a_list_without_colours_says_so_and_may_go_to_a_new_file() {
    let pgn = "[White \"Old\"]\n\n1. e4 *\n";
    let mut screen = Screen::showing(pgn);
    let list = "Player;Opponent\nAdler, Ann;Li, Bo\nChen, Cy;Diaz, Di\nEze, Ed;Fox, Fay";
    screen.event(Event::Paste(list.into()));
    screen.run();
    screen.get_by_label("This list does not show the colours.");
    screen.get_by_label("They go into test.pgn, with no copies.");
    screen.click("Import into a New File");
    let document = screen.app().editor().document();
    assert_eq!((document.path(), document.game_count()), (None, 3));
    assert_eq!(std::fs::read_to_string(screen.home.path("test.pgn")).unwrap(), pgn);
}

#[test]
fn the_preview_names_what_is_not_used_and_asks_about_dates_and_byes() {
    let mut screen = Screen::showing("");
    let list = "White;Black;Result;Date;Room\nAdler;Li;1-0;3/4/2026;\nChen;Volno;1;3/4/2026;Attic";
    screen.event(Event::Paste(list.into()));
    screen.run();
    screen.get_by_label("Column 5, with “Room”, is not used.");
    screen.click("“Volno” means a bye.");
    screen.click("Dates");
    screen.click("The month comes first.");
    screen.click("Row 2");
    screen.click("Import 1 Game");
    screen.wait_for(|app| app.busy().is_none());
    let tags = screen.app().editor().game().tags();
    assert_eq!((tags.get("Black"), tags.get("Date")), (Some("Volno"), Some("2026.03.04")));
}

#[test]
fn the_tie_breaks_are_chosen_above_the_standings_and_saved_with_the_games() {
    let mut screen =
        Screen::showing(&test_support::pgn_of(&["A|B|Round=1|1-0", "C|D|Round=1|0-1"]));
    screen.state_mut().app.run(scorebook_app::ViewCommand::SwitchGames);
    screen.run();
    screen.click("Standings tab");
    for (list, choice) in [
        ("Tie-break 3", "Number of wins"),
        ("Tie-break 1", "Number of wins"),
        ("Tie-break 2", "Remove this one"),
    ] {
        screen.wait_for(|app| {
            app.busy().is_none()
                && app.games().is_some_and(|it| it.standings.is_some() && !it.is_working())
        });
        screen.click(list);
        screen.click(choice);
    }
    screen.wait_for(|app| app.busy().is_none());
    assert_eq!(screen.app().editor().game().tags().get("TieBreaks"), Some("WIN,BH"));
}
