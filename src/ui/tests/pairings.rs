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
