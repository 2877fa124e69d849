//! The share dialog.

use scorebook_app::FileChoice;

use super::*;

const GAME: &str = "[White \"Ann\"][Black \"Bo\"]\n\n1. e4 {Written: e5} e5 2. Ka5 1-0";

#[test]
fn the_preview_follows_the_choices_and_a_fault_leads_to_its_games() {
    let mut screen = Screen::sized([900.0, 600.0], GAME);
    screen.click("Share");
    screen.get_by_label_contains("1. e4 e5 { Rest of the score: Ka5 } 1-0");
    screen.click("Bare");
    screen.get_by_label_contains("1. e4 e5 1-0");
    screen.get_by_label_contains("The pending moves of 1 game are left out.");
    screen.click("Show them");
    assert!(screen.app().dialog.is_none() && screen.app().games().is_some());
}

#[test]
fn shift_enter_starts_a_paragraph_and_enter_saves() {
    let mut screen = Screen::showing(GAME);
    screen.home.will_choose(FileChoice::Path(screen.home.path("page")));
    screen.click("Share");
    screen.click("Web page");
    screen.get_by_role_and_label(egui::Role::MultilineTextInput, "Introduction").click();
    screen.run();
    screen.type_at_once("One.");
    screen.press(Modifiers::SHIFT, Key::Enter);
    screen.type_at_once("Two.⏎");
    let page = std::fs::read_to_string(screen.home.path("page.html")).unwrap();
    assert!(page.contains("<p>One.</p>\n<p>Two.</p>"));
}
