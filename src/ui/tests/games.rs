//! The games view and the moves that the file plays from a position.

use test_support::pgn_of;

use super::*;

const WEEKEND: [&str; 4] = [
    "Adler, Ann|Müller, Bo|Round=1|Site=Hull|1. e4 c5 1-0",
    "Chen, Cy|Diaz, Di|Round=1|Site=York|1. e4 e5 2. Nf3 1/2-1/2",
    "Adlre, Ann|Chen, Cy|Round=2|1. d4 d5 1-0",
    "Müller, Bo|Diaz, Di|Round=2|1. e4 e5 2. f4 *",
];

fn games_view() -> Screen {
    let mut screen = Screen::showing(&pgn_of(&WEEKEND));
    screen.click("Games view");
    screen
}

impl Screen {
    /// Of each listed game, from the top.
    fn tag_of_rows(&self, name: &str) -> Vec<String> {
        let (rows, document) = (self.app().rows(), self.app().editor().document());
        let value = |id| document.game(id).unwrap().0.tags().get(name).unwrap_or("-").to_owned();
        (0..rows.count()).filter_map(|row| rows.game_in(row)).map(value).collect()
    }
}

#[test]
fn the_table_marks_faults_and_leaves_out_columns_that_say_nothing() {
    let mut screen = games_view();
    screen.get_by_label("Müller, Bo – Diaz, Di, Round 2, No result");
    let has = |heading| screen.query_by_role_and_label(egui::Role::ColumnHeader, heading).is_some();
    assert_eq!(["Round", "Board", "Rating", "Event"].map(has), [true, false, false, false]);
    screen.click("1 game has no result.");
    assert_eq!(screen.tag_of_rows("White"), ["Müller, Bo"]);
    screen.press(Modifiers::NONE, Key::Escape);
    assert_eq!(screen.app().rows().count(), 4);
}

#[test]
fn a_heading_sorts_up_then_down_and_then_as_the_file_is() {
    let mut screen = games_view();
    for first in ["Chen, Cy", "Müller, Bo", "Müller, Bo"] {
        screen.get_by_role_and_label(egui::Role::ColumnHeader, "Black").click();
        screen.run();
        assert_eq!(screen.tag_of_rows("Black")[0], first);
    }
    assert_eq!(screen.tag_of_rows("Round"), ["1", "1", "2", "2"]);
}

#[test]
fn typing_searches_and_plays_no_move() {
    let mut screen = games_view();
    screen.type_at_once("mueller round 2");
    assert_eq!(screen.tag_of_rows("White"), ["Müller, Bo"]);
    screen.type_at_once("⏎");
    assert_eq!(screen.app().editor().number(), 4);
    assert!(!screen.app().workspace.has_unsaved_work());
}

#[test]
fn a_selection_by_keys_gets_one_event_and_keeps_its_sites() {
    let mut screen = games_view();
    screen.press(Modifiers::SHIFT, Key::ArrowDown);
    screen.click("Edit details");
    screen.type_at_once("Open⏎");
    assert_eq!(screen.tag_of_rows("Event"), ["Open", "Open", "-", "-"]);
    assert_eq!(screen.tag_of_rows("Site"), ["Hull", "York", "-", "-"]);
    screen.type_at_once("^z");
    assert!(!screen.app().workspace.has_unsaved_work());
}

#[test]
fn two_spellings_of_a_player_are_joined_by_one_click() {
    let mut screen = games_view();
    screen.click("Players tab");
    screen.click("Adler, Ann 1 game");
    assert_eq!(screen.tag_of_rows("White")[2], "Adler, Ann");
    screen.click("Standings tab");
    screen.get_by_label_contains("1, Adler, Ann, , ");
    screen.get_by_label_contains("These standings are unofficial.");
}

#[test]
fn a_player_is_found_and_renamed_without_a_mouse() {
    let mut screen = games_view();
    screen.click("Players tab");
    screen.type_at_once("diaz");
    screen.press(Modifiers::NONE, Key::F2);
    screen.type_at_once("Díaz, Di⏎");
    assert_eq!(screen.tag_of_rows("Black"), ["Müller, Bo", "Díaz, Di", "Chen, Cy", "Díaz, Di"]);
}

#[test]
fn a_click_on_a_move_of_the_file_goes_on_without_an_edit() {
    let mut screen = Screen::showing(&pgn_of(&WEEKEND));
    screen.press(Modifiers::NONE, Key::Home);
    screen.press(Modifiers::COMMAND, Key::Num2);
    screen.click("e4, 3 games");
    screen.click("e5, 2 games");
    screen.get_by_label("2 games have this position.");
    screen.click("Back to the game you came from");
    assert_eq!(screen.app().editor().number(), 1);
    assert!(!screen.app().workspace.has_unsaved_work());
}
