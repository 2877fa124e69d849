use egui::{MouseWheelSource, MouseWheelUnit, TouchPhase, vec2};

use super::*;

const PROMOTES: &str = "[FEN \"8/P7/8/7k/8/8/7p/K7 w - - 0 1\"] *";

#[test]
fn a_drag_plays_a_move_and_an_illegal_drop_goes_home() {
    let mut screen = Screen::showing("*");
    for (from, to) in [("e2", "e5"), ("e7", "e5"), ("e2", "e4"), ("e7", "e5")] {
        screen.drag(from, to);
    }
    screen.press(Modifiers::COMMAND, Key::B);
    screen.drag("g1", "f3");
    assert_eq!(screen.app().moves(), "1. e4 e5 2. Nf3 *");
}

#[test]
fn two_clicks_play_a_move() {
    for (clicks, want) in
        [("e2 e4", "1. e4 *"), ("e2 g1 f3", "1. Nf3 *"), ("e2 e2 e4", "*"), ("e2 e5 e4", "*")]
    {
        let mut screen = Screen::showing("*");
        screen.click_squares(clicks);
        assert_eq!(screen.app().moves(), want, "{clicks}");
    }
}

#[test]
fn promotion_asks_for_the_piece() {
    let mut screen = Screen::showing(PROMOTES);
    screen.drag("a7", "a8");
    screen.click_squares("e4");
    assert!(screen.query_by_label("Promote to queen").is_none() && screen.app().moves() == "*");
    screen.drag("a7", "a8");
    screen.click("Promote to knight");
    screen.click_squares("h2 h1 h3");
    assert_eq!(screen.app().moves(), "1. a8=N h1=R+ *");
}

#[test]
fn castling_goes_by_two_squares_or_onto_the_rook() {
    let mut screen = Screen::showing("[FEN \"r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1\"] *");
    screen.drag("e1", "g1");
    screen.click_squares("e8 a8");
    assert_eq!(screen.app().moves(), "1. O-O O-O-O *");
}

#[test]
fn in_chess960_a_king_step_is_no_castling() {
    for (to, want) in [("g1", "1. Kg1 *"), ("h1", "1. O-O *")] {
        let mut screen =
            Screen::showing("[Variant \"Chess960\"][FEN \"4k3/8/8/8/8/8/8/5K1R w H - 0 1\"] *");
        screen.drag("f1", to);
        assert_eq!(screen.app().moves(), want);
    }
}

#[test]
fn a_pawn_takes_en_passant() {
    let mut screen = Screen::showing("1. e4 a6 2. e5 d5 *");
    screen.click("End");
    screen.drag("e5", "d6");
    assert_eq!(screen.app().at(), "3. exd6");
}

#[test]
fn the_right_button_draws_and_erases_shapes() {
    let mut screen = Screen::showing("*");
    for (modifiers, from, to) in [
        (Modifiers::NONE, "e2", "e4"),
        (Modifiers::SHIFT, "d5", "d5"),
        (Modifiers::ALT, "g1", "f3"),
        (Modifiers::NONE, "e2", "e4"),
    ] {
        screen.drag_with(PointerButton::Secondary, modifiers, from, to);
    }
    assert_eq!(screen.app().moves(), "{ [%csl Rd5] [%cal Bg1f3] } *");
}

#[test]
fn the_wheel_steps_over_the_board() {
    let mut screen = Screen::showing("1. e4 e5 2. Nf3 *");
    screen.hover_at(screen.centre("e4"));
    for notch in [-1.0, -1.0, -1.0, 1.0] {
        screen.step();
        let (unit, phase, source) =
            (MouseWheelUnit::Line, TouchPhase::Move, MouseWheelSource::Unknown);
        screen.event(Event::MouseWheel {
            unit,
            delta: vec2(0.0, notch),
            phase,
            source,
            modifiers: Modifiers::NONE,
        });
    }
    screen.run();
    assert_eq!(screen.app().at(), "1… e5");
}

#[test]
fn a_typed_promotion_without_its_piece_opens_the_chooser() {
    let mut screen = Screen::showing(PROMOTES);
    screen.type_at_once("a8 ");
    screen.get_by_label("Which piece does a8 promote to?");
    screen.click("Promote to rook");
    screen.type_at_once("h1 Q⏎");
    assert_eq!(screen.app().moves(), "1. a8=R h1=Q+ *");
}

#[test]
fn a_drag_settles_an_ambiguous_typed_move() {
    let mut screen = Screen::showing("*");
    screen.type_at_once("d4 d5 Nf3 Nf6 Nd2 e6 ");
    screen.drag("b1", "d2");
    assert_eq!(screen.app().moves(), "1. d4 d5 2. Nf3 Nf6 3. Nbd2 e6 *");
}

#[test]
fn an_illegal_drag_says_why() {
    let mut screen = Screen::showing("1. e4 e5 2. d4 Bb4+ *");
    screen.click("End");
    screen.drag("g1", "f3");
    assert!(screen.get_all_by_label_contains("in check").count() > 1);
    screen.get_by_label_contains("That move is not legal");
    assert_eq!(screen.app().at(), "2… Bb4+");
}
