//! The ladder, from its first example to the report on a level.

use scorebook_practice::{Exercise, Level};

use super::*;

fn exercise(screen: &Screen) -> Exercise {
    screen.app().practice().unwrap().drill.exercise
}

#[test]
fn a_level_is_climbed_and_the_ladder_goes_on_from_there() {
    let mut screen = Screen::sized([900.0, 600.0], "1. e4 *");
    screen.type_at_once("^Kstep by⏎");
    screen.get_by_label_contains("Every square has a name");
    for index in 0..10 {
        screen.press(Modifiers::NONE, Key::Enter);
        screen.get_by_label(&format!("Task {} of 10", index + 1));
        let square = screen.app().practice().unwrap().drill.task.square().unwrap();
        if index == 0 {
            screen.click_squares(&square.flip_vertical().to_string());
        }
        if index < 5 {
            screen.click_squares(&square.to_string());
        } else {
            screen.type_at_once(&format!("{square}⏎"));
        }
    }
    screen.click("Next");
    for text in ["9 of 10 right", "This went well", "Naming a square", "Try this again"] {
        screen.get_by_label(text);
    }
    screen.click("Next Level");
    assert_eq!(exercise(&screen), Exercise::Level(Level::Letters));
    screen.click("10. A whole game");
    screen.type_at_once("^Kstep by⏎");
    assert_eq!(exercise(&screen), Exercise::Level(Level::Letters));
    assert_eq!(screen.app().moves(), "1. e4 *");
}
