use egui_kittest::kittest::NodeT;
use scorebook_practice::Task;

use super::*;

fn press_all(screen: &mut Screen, keys: &[Key]) {
    keys.iter().for_each(|&key| screen.press(Modifiers::NONE, key));
}

#[test]
fn the_board_takes_moves_and_arrows_from_keys_and_tells_of_them() {
    use Key::{ArrowDown, ArrowUp, Enter, F9};
    let mut screen = Screen::showing("[White \"A\"] *");
    screen.get_by_label("g1, white knight");
    press_all(&mut screen, &[F9, ArrowDown, ArrowDown, Enter, ArrowUp, ArrowUp, Enter]);
    assert_eq!(
        screen.get_by_label("Pawn from e2 to e4").accesskit_node().live(),
        egui::accesskit::Live::Polite
    );
    screen.press(Modifiers::SHIFT, Enter);
    press_all(&mut screen, &[ArrowUp]);
    screen.press(Modifiers::SHIFT, Enter);
    assert_eq!(screen.app().moves(), "1. e4 { [%cal Ge4e5] } *");
}

#[test]
fn the_palette_runs_a_command_by_its_name() {
    let mut screen = Screen::showing("1. e4 *");
    screen.type_at_once("^Kgreen⏎^Kguide⏎");
    assert_eq!(screen.app().settings().board.colours, scorebook_app::BoardColours::Green);
    screen.click("exd6");
    screen.get_by_label("Pawn takes en passant, from e5 to d6");
}

#[test]
fn a_square_is_found_by_a_click_and_named_by_typing() {
    let mut screen = Screen::showing("1. e4 *");
    for (exercise, is_typed) in [("find the sq", false), ("name the sq", true)] {
        screen.type_at_once(&format!("^K{exercise}⏎"));
        let (Task::Find(square) | Task::Name(square)) = screen.app().practice().unwrap().drill.task
        else {
            panic!()
        };
        if is_typed {
            screen.type_at_once(&square.to_string())
        } else {
            screen.click_squares(&square.to_string())
        }
        screen.get_by_label(&format!("✓  That was right: {square}."));
    }
}

#[test]
fn the_interface_zooms_as_far_as_the_window_allows() {
    let mut screen = Screen::showing("1. e4 *");
    (0..3).for_each(|_| screen.press(Modifiers::COMMAND, Key::Plus));
    assert_eq!(screen.ctx.zoom_factor(), 1.25);
}

#[test]
fn the_menus_open_by_keys_and_the_arrows_go_through_them() {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, Enter, F10};
    let mut screen = Screen::showing("1. e4 *");
    press_all(&mut screen, &[F10, ArrowDown, ArrowRight]);
    screen.get_by_label_contains("Copy as Text");
    press_all(&mut screen, &[ArrowLeft, ArrowLeft, ArrowLeft, ArrowDown, Enter]);
    assert!(screen.app().is_practising());

    let alt_v = Event::Key {
        key: Key::V,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::ALT,
    };
    let mut screen = Screen::showing("1. e4 *");
    screen.ctx.set_os(egui::os::OperatingSystem::Nix);
    screen.input_mut().events.extend([alt_v, Event::Text("v".into())]);
    screen.run();
    press_all(&mut screen, &[ArrowDown, ArrowDown, ArrowDown, Enter]);
    assert_eq!((screen.app().workspace.flipped, screen.app().input().typed()), (true, ""));
}

#[test]
fn a_dialog_has_a_name_takes_the_focus_and_reads_its_question() {
    let mut screen = Screen::showing("*");
    screen.type_at_once("e4 ^Q");
    let dialog = screen.get_by_role(egui::Role::Dialog).accesskit_node();
    assert!(dialog.is_focused() && dialog.label().is_some_and(|name| !name.is_empty()));
    assert!(dialog.description().is_some_and(|question| question.ends_with(['.', '?'])));
}

#[test]
fn quitting_works_where_the_q_key_has_punctuation() {
    for key in [Key::Semicolon, Key::Slash] {
        let mut screen = Screen::showing("*");
        screen.type_at_once("e4 ");
        let (physical_key, modifiers) = (Some(Key::Q), Modifiers::COMMAND);
        screen.event(Event::Key { key, physical_key, pressed: true, repeat: false, modifiers });
        screen.run();
        screen.get_by_label("Keep Draft");
    }
}

#[test]
fn ctrl_shift_delete_removes_a_move_also_where_it_arrives_as_cut() {
    let mut screen = Screen::showing("*");
    screen.type_at_once("e4 e5 ");
    let held = Event::ModifiersChanged(Modifiers::COMMAND | Modifiers::SHIFT);
    screen.input_mut().events.extend([held, Event::Cut, Event::ModifiersChanged(Modifiers::NONE)]);
    screen.run();
    assert_eq!(screen.app().moves(), "1. e4 *");
}
