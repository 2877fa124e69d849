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
