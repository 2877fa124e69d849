use scorebook_app::Dialog;

use super::*;

#[test]
fn a_move_is_replaced_from_its_menu() {
    let mut screen = Screen::showing("1. e4 e5 2. Nf3 Nc6 *");
    screen.get_by_label("Nf3").click_secondary();
    screen.run();
    screen.get_by_label_contains("Replace Move").click();
    screen.run();
    screen.drag("b1", "c3");
    assert_eq!(screen.app().moves(), "1. e4 e5 2. Nc3 Nc6 *");
}

#[test]
fn the_loop_of_names_moves_result_and_next_game_needs_no_mouse() {
    let mut screen = Screen::showing(
        "[Event \"Open\"][Board \"1\"][White \"Adler, Ann\"][WhiteElo \"1640\"][Black \"Böhm, Bo\"][BlackElo \"1712\"] 1. e4 *",
    );
    screen.press(Modifiers::COMMAND, Key::Enter);
    screen.state_mut().app.wait_until(
        |app| matches!(&app.dialog, Some(Dialog::Details(details)) if details.roster.is_some()),
    );
    screen.type_at_once("boh");
    screen.press(Modifiers::NONE, Key::ArrowDown);
    screen.type_at_once("⇥⇥Adler, Ann⇥⏎d4 d5 ^G7");
    let tags = screen.app().editor().game().tags();
    let values = ["Event", "Board", "White", "WhiteElo", "Black", "BlackElo"]
        .map(|name| tags.get(name).unwrap_or_default());
    assert_eq!(values, ["Open", "2", "Böhm, Bo", "1712", "Adler, Ann", "1640"]);
    assert_eq!(screen.app().moves(), "1. d4 d5 0-1");
}

#[test]
fn bare_minutes_go_into_the_time_field() {
    let mut screen = Screen::showing("[TimeControl \"5400+30\"] *");
    screen.type_at_once("e4 ⇥89⏎e5 ");
    assert_eq!(screen.app().moves(), "1. e4 { [%clk 1:29:00] } 1... e5 *");
}

#[test]
fn a_sideways_board_takes_moves_and_takes_them_back() {
    let mut screen = Screen::showing("1. e4 *");
    screen.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::R);
    screen.click("Turn board");
    assert!(
        screen.centre("a1").x < screen.centre("a8").x
            && screen.centre("a1").y < screen.centre("h1").y
    );
    screen.drag("e7", "e5");
    screen.drag("g1", "f3");
    screen.click("Take back");
    assert_eq!(screen.app().moves(), "1. e4 e5 *");
}

#[test]
fn a_position_is_set_up_with_spare_pieces() {
    let mut screen = Screen::showing("[White \"A\"] *");
    screen.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::U);
    screen.click("Empty Board");
    screen.get_by_label("White has no king.");
    for (piece, square) in [("white king", "f6"), ("black king", "h8"), ("white rook", "a1")] {
        screen.click(&format!("Spare {piece}"));
        let geometry = Geometry {
            rect: screen.get_by_label("Set-up board").rect(),
            bottom: Color::White,
            sideways: false,
        };
        let pos = geometry.square(square.parse().unwrap()).center();
        screen.hover_at(pos);
        screen.drag_at(pos);
        screen.drop_at(pos);
        screen.run();
    }
    screen.click("Start from Here");
    assert_eq!(
        screen.app().editor().game().tags().get("FEN"),
        Some("7k/8/5K2/8/8/8/8/R7 w - - 0 1")
    );
}

#[test]
fn a_missed_move_and_a_wrong_one_are_mended_by_mouse_alone() {
    let mut screen = Screen::sized([900.0, 600.0], "*");
    screen.click("Record at the board");
    screen.drag("d2", "d4");
    screen.drag("e7", "e5");
    screen.click("I missed a move");
    screen.drag("b8", "c6");
    screen.click("d4");
    screen.get_by_label("You are looking back at 1. d4.");
    screen.click("Correct this move");
    screen.drag("e2", "e4");
    screen.drag("f1", "b5");
    screen.click("? Fill in");
    screen.click("Back to the game");
    screen.drag("a7", "a6");
    screen.click("? Fill in");
    screen.drag("g1", "f3");
    screen.drag("b5", "a4");
    assert_eq!(screen.app().moves(), "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 *");
}

#[test]
fn the_last_move_stays_in_sight_while_the_first_is_looked_at() {
    let mut screen = Screen::sized(
        [900.0, 600.0],
        &format!("e4 e5 {} h4 *", "Nf3 Nf6 Ng1 Ng8 Nc3 Nc6 Nb1 Nb8 ".repeat(2)),
    );
    screen.click("Recording view");
    assert!(screen.query_by_label("e4").is_none());
    screen.press(Modifiers::NONE, Key::Home);
    let [first, last, way_back] =
        ["e4", "h4", "Back to the game"].map(|label| screen.get_by_label(label).rect());
    assert!(first.bottom() < last.top() && last.bottom() < way_back.top());
}
