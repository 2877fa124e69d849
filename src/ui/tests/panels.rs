use std::sync::Arc;

use super::*;

#[test]
fn keys_that_arrive_all_at_once_act_in_order() {
    let mut screen = Screen::showing("*");
    screen.type_at_once("e4 e5⏎Nf3⏎Nc6 ←d6 d5⌫4 ^Ecentre⏎exd4 ^IAnna⇥1712⇥Ben⏎Nxd4 ");
    assert_eq!(screen.app().moves(), "1. e4 e5 2. Nf3 d6 3. d4 { centre } 3... exd4 4. Nxd4 *");
    let tags = screen.app().editor().game().tags();
    assert_eq!(
        (tags.pairing().unwrap().as_str(), tags.rating(Color::White)),
        ("Anna – Ben", Some("1712"))
    );
}

#[test]
fn typing_reaches_the_box_after_a_click_or_a_tab() {
    let mut screen = Screen::showing("*");
    screen.click("Long");
    screen.type_at_once("e4 ⇥e5 ");
    assert_eq!(screen.app().moves(), "1. e4 e5 *");
}

#[test]
fn an_ambiguous_move_shows_its_reason_and_its_choices() {
    let mut screen = Screen::showing("*");
    screen.type_at_once("d4 d5 Nf3 Nf6 Nd2 e6 ");
    screen.get_by_label("Nd2 fits two knights: Nbd2 or Nfd2");
    screen.click("Nfd2");
    assert_eq!(screen.app().moves(), "1. d4 d5 2. Nf3 Nf6 3. Nfd2 e6 *");
}

#[test]
fn while_the_box_holds_text_the_editing_keys_edit_it() {
    let mut screen = Screen::showing("*");
    screen.type_at_once("e4 f6←←N");
    assert_eq!((screen.app().at().as_str(), screen.app().input().typed()), ("1. e4", "Nf6"));
    screen.press(Modifiers::NONE, Key::Escape);
    screen.type_at_once("←");
    assert_eq!((screen.app().at().as_str(), screen.app().input().typed()), ("", ""));
}

#[test]
fn a_move_in_the_middle_starts_a_variation_that_can_become_the_main_line() {
    let mut screen = Screen::showing("1. e4 e5 2. Nf3 *");
    screen.click("e4");
    screen.drag("c7", "c5");
    assert_eq!(screen.app().moves(), "1. e4 e5 ( 1... c5 ) 2. Nf3 *");
    screen.click("Back");
    screen.click("1… e5");
    assert_eq!(screen.app().at(), "1… e5");
    screen.get_by_label("1… c5").click_secondary();
    screen.run();
    screen.get_by_label_contains("Make Main Line").click();
    screen.run();
    assert_eq!(screen.app().moves(), "1. e4 c5 ( 1... e5 2. Nf3 ) *");
}

#[test]
fn undo_and_redo_have_their_keys() {
    let mut screen = Screen::showing("*");
    screen.type_at_once("e4 e5 Nf3 ^Z^Z^Y");
    assert_eq!(screen.app().moves(), "1. e4 e5 *");
    screen.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert_eq!(screen.app().moves(), "1. e4 e5 2. Nf3 *");
}

#[test]
fn a_click_or_a_key_switches_between_short_and_long() {
    let mut screen = Screen::showing("1. e4 d5 2. exd5 Qxd5 *");
    screen.click("Long");
    assert!(screen.query_by_label("Qd8xd5").is_some() && screen.query_by_label("Qxd5").is_none());
    screen.press(Modifiers::COMMAND, Key::L);
    assert!(screen.query_by_label("Qd8xd5").is_none() && screen.query_by_label("Qxd5").is_some());
}

#[test]
fn the_current_move_stays_in_view() {
    let mut screen = Screen::showing(&format!("e4 e5 {} d4", "Nf3 Nf6 Ng1 Ng8 ".repeat(50)));
    assert!(screen.query_by_label("d4").is_none());
    screen.press(Modifiers::NONE, Key::End);
    // Columns are much longer than a book, so the list jumps past what was its end.
    for (layout, last) in [("Columns", "d4"), ("Book", "102. d4"), ("Columns", "d4")] {
        screen.click(layout);
        let last = screen.get_by_label(last).rect();
        assert!(last.bottom() < screen.get_by_label("Move").rect().top());
    }
}

#[test]
fn a_comment_is_edited_by_a_click_and_undone_as_one_step() {
    let mut screen = Screen::showing("1. e4 {Best} e5 *");
    screen.click("Best");
    screen.type_at_once(" by test");
    screen.click("!?");
    screen.click("Done");
    assert_eq!(screen.app().moves(), "1. e4 $5 { Best by test } 1... e5 *");
    screen.type_at_once("^Z^Z");
    assert_eq!(screen.app().moves(), "1. e4 { Best } 1... e5 *");
}

#[test]
fn the_details_form_refuses_a_wrong_date_and_can_be_cancelled() {
    let mut screen = Screen::showing("[White \"Anna\"] *");
    screen.type_at_once("^IBen⇥⇥⇥⇥⇥⇥⇥⇥1/2/2026⏎");
    screen.get_by_label_contains("Write the date as");
    assert_eq!(screen.app().editor().game().tags().player(Color::White), Some("Ben"));
    screen.press(Modifiers::NONE, Key::Escape);
    assert!(screen.app().dialog.is_none() && !screen.app().editor().document().has_unsaved_edits());
}

#[test]
fn a_damaged_game_shows_its_move_and_can_be_mended() {
    let mut screen = Screen::showing("1. e4 e5\n2. Nf6 Nc6 *");
    screen.get_by_label_contains("Move 2: Nf6 is not legal");
    screen.click("Correct…");
    screen.type_at_once("^ANf3 Nc6⏎");
    assert_eq!(screen.app().moves(), "1. e4 e5 2. Nf3 Nc6 *");
}

#[test]
fn the_game_list_selects_and_adds_games() {
    let mut screen = Screen::showing("[White \"A\"] 1. e4 * [White \"B\"] 1. d4 *");
    screen.click("B – ?");
    assert_eq!(screen.app().moves(), "1. d4 *");
    screen.click("Add game");
    screen.get_by_label("Game 3");
    assert_eq!(screen.app().editor().number(), 3);
}

#[test]
fn every_menu_and_sheet_has_its_glyphs() {
    let mut screen = Screen::showing("1. e4 $7 $22 $32 $40 $44 $132 $138 $140 $142 1/2-1/2");
    for (menu, item) in [
        ("File", "Diagram…"),
        ("Edit", "Redo"),
        ("Moves", "Pass"),
        ("Game", "Clocks…"),
        ("View", "Zoom In"),
        ("Study", "Review"),
        ("Practice", "Guess"),
        ("Help", "Keys and"),
    ] {
        screen.click(menu);
        screen.get_by_label_contains(item);
        screen.press(Modifiers::NONE, Key::Escape);
    }
    screen.press(Modifiers::NONE, Key::F1);
    screen.get_by_label_contains("Castle");
}

#[test]
fn a_dropped_file_opens() {
    #[derive(Debug)]
    struct Dropped(std::path::PathBuf);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &std::path::Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            std::fs::read(&self.0).map_err(|error| error.to_string())
        }
    }
    let mut screen = Screen::showing("*");
    let file = Arc::new(Dropped(screen.home.file("other.pgn", "1. d4 *")));
    screen.input_mut().dropped_files.push(file);
    screen.run();
    screen.state_mut().app.wait_until(|app| app.busy().is_none());
    assert_eq!(screen.app().moves(), "1. d4 *");
}

#[test]
fn the_notation_form_changes_the_move_list() {
    let mut screen = Screen::showing("1. Nf3 *");
    for (choice, want) in
        [("Russian", "Кf3"), ("Figurine", "♘f3"), ("Descriptive", "N-KB3"), ("ICCF", "7163")]
    {
        screen.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::L);
        screen.click(choice);
        screen.click("Done");
        screen.get_by_label(want);
    }
}

#[test]
fn a_game_in_doubt_asks_for_its_language() {
    let mut screen = Screen::showing("1. e4 e5 2. Se2 d6 *");
    screen.click("Play 2 moves as Czech");
    assert_eq!(screen.app().moves(), "1. e4 e5 2. Be2 d6 *");
}

#[test]
fn the_details_form_keeps_its_focus_and_takes_the_result_by_keys() {
    let mut screen = Screen::showing("*");
    screen.type_at_once("^IAnna⇥⇥Be");
    screen.click("Other tags");
    screen.type_at_once("n⇥⇥⇥⇥⇥⇥⇥⇥←←⏎");
    let tags = screen.app().editor().game().tags();
    assert_eq!((tags.pairing().unwrap().as_str(), tags.shown_result()), ("Anna – Ben", "½-½"));
    assert!(screen.app().dialog.is_none());
}

#[test]
fn a_game_is_found_by_keys_alone_and_typing_goes_back_to_the_moves() {
    let mut screen = Screen::showing("[White \"Abe\"] 1. e4 * [White \"Bérard\"] 1. Ke2 *");
    screen.type_at_once("^Fbera");
    screen.get_by_label("Bérard – ?, has a problem");
    assert_eq!(screen.app().rows().count(), 1);
    screen.type_at_once("⏎d4 ");
    assert_eq!(screen.app().moves(), "1. d4 { Rest of the score: Ke2 } *");
}

#[test]
fn half_a_move_that_was_left_behind_can_be_discarded() {
    let mut screen = Screen::showing("1. e4 e5 ( { Rest of the score: h } ) 2. Nf3 *");
    screen.click("Discard");
    assert_eq!(screen.state().app.moves(), "1. e4 e5 2. Nf3 *");
}
