use scorebook_app::testing::sheet;
use scorebook_app::{Destination, ScanCommand};

use super::*;

#[test]
fn a_sheet_is_typed_corrected_and_repaired_with_keys() {
    let mut screen = Screen::showing("[White \"A\"] *");
    screen.type_at_once("^Me4 e5⏎Nf6 Nc5 ⌫⌫6 Nxe5 ");
    assert_eq!(screen.app().cells(), "e4 e5 Nf6 Nc6 Nxe5");
    screen.get_by_label("2. Nf6 was probably Nf3: then all 3 moves play.");
    screen.press(Modifiers::NONE, Key::F4);
    screen.click("Done");
    assert_eq!(screen.app().moves(), "1. e4 e5 2. Nf3 { Written: Nf6 } 2... Nc6 3. Nxe5 *");
}

#[test]
fn a_second_page_starts_again_at_one() {
    let mut screen = Screen::showing("1. e4 e5 2. Nf3 Nc6 3. Bb6 *");
    screen.click("Repair…");
    screen.click("2 White: Nf3");
    screen.click("New page");
    screen.get_by_label("2 White: Bb6");
}

#[test]
fn the_board_of_a_typed_sheet_takes_moves_and_cells_are_cleared_together() {
    let mut screen = Screen::showing("[White \"A\"] *");
    screen.type_at_once("^Me4 e5 Nf3 ");
    screen.drag("b8", "c6");
    screen.type_at_once("Bc");
    screen.drag("f1", "b5");
    assert_eq!(screen.app().cells(), "e4 e5 Nf3 Nc6 Bb5");
    screen.click("2 White: Nf3");
    screen.press(Modifiers::SHIFT, Key::ArrowRight);
    screen.press(Modifiers::NONE, Key::Delete);
    assert_eq!(screen.app().cells(), "e4 e5 ? ? Bb5");
    screen.press(Modifiers::SHIFT, Key::ArrowDown);
    screen.press(Modifiers::NONE, Key::Delete);
    assert_eq!(screen.app().cells(), "e4 e5");
}

#[test]
fn a_read_sheet_is_checked_by_keys_and_on_the_board() {
    let mut screen = Screen::showing("[White \"A\"] *");
    screen.state_mut().app.run(scorebook_app::FileCommand::OpenFile(sheet("short.jpg")));
    screen.state_mut().app.wait_until(|app| app.busy().is_none());
    screen.run();
    screen.click("3 Black: a6");
    screen.drag("a7", "a5");
    screen.click("5 White: O-O");
    screen.type_at_once("d4⏎");
    screen.click("5 White: d4");
    screen.type_at_once("d3⏎");
    screen.click("4 Black: Nf6");
    screen.press(Modifiers::NONE, Key::ArrowDown);
    screen.press(Modifiers::NONE, Key::Enter);
    let read = screen.app().read_moves();
    assert!(
        read.starts_with("e4 e5 Nf3 Nc6 Bb5 a5 Ba4 ")
            && read.ends_with(" d3")
            && !read.contains("Nf6"),
        "{read}"
    );
    screen.type_at_once("^Z");
    screen.click("Adjust the grid");
    screen.get_by_label("Top left corner");
    screen.press(Modifiers::NONE, Key::Escape);
    screen.press(Modifiers::COMMAND, Key::Enter);
    assert_eq!(
        screen.app().editor().game().line_after(scorebook_chess::game::NodeId::ROOT).count(),
        9
    );
}

#[test]
fn a_pile_gets_its_boards_by_a_click_or_a_number_and_is_accepted_with_enter() {
    let mut screen = Screen::showing(
        "[Round \"1\"][Board \"7\"][White \"A\"] *\n\n[Round \"1\"][Board \"8\"][White \"B\"] *",
    );
    let photos = ["short.jpg", "german.jpg"].map(sheet).into();
    screen.state_mut().app.run(ScanCommand::Open(photos, Destination::Queue));
    screen.wait_for(|app| app.busy().is_none());
    screen.click("Board 8: B – ?");
    screen.type_at_once("7⏎");
    screen.press(Modifiers::NONE, Key::Enter);
    screen.get_by_label("How did the game end?");
    screen.type_at_once("0-1⏎");
    screen.get_by_label("Accept All");
    screen.press(Modifiers::NONE, Key::Enter);
    let document = screen.app().editor().document();
    let moves = document.ids().map(|id| test_support::move_text(&document.game(id).unwrap().0));
    assert_eq!(
        Vec::from_iter(moves),
        [
            "1. d4 d5 2. Nf3 Bf5 3. c4 e6 4. Qb3 Nc6 5. Bd2 Rb8 6. Nc3 Be7 0-1",
            "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O 1-0"
        ]
    );
}
