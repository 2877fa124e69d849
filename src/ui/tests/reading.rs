//! Reading and annotating a game in the move list.

use egui::{Rect, vec2};
use scorebook_app::MoveLayout;

use super::*;

const BRANCHED: &str =
    "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5 3. exd5 Qxd5) d6 3. d4 cxd4) 2. Bc4 Nc6 1-0";

impl Screen {
    /// Between the tabs and the marks.
    fn room_for_moves(&self) -> Rect {
        let (above, below) = (self.get_by_label("Moves tab"), self.get_by_label("More marks"));
        Rect::everything_below(above.rect().bottom()).with_max_y(below.rect().top())
    }

    fn shows_whole(&self, label: &str) -> bool {
        let room = self.room_for_moves();
        self.query_by_label(label).is_some_and(|node| room.contains_rect(node.rect()))
    }
}

#[test]
fn an_annotated_game_opens_as_a_book_unless_the_user_chose_columns() {
    let mut screen = Screen::showing(&format!("{BRANCHED}\n\n1. d4 d5 1-0\n\n{BRANCHED}"));
    assert_eq!(screen.app().move_layout(), MoveLayout::Book);
    screen.click("Long");
    screen.get_by_label("2. Bf1-c4");
    screen.press(Modifiers::NONE, Key::PageDown);
    assert_eq!(screen.app().move_layout(), MoveLayout::Columns);
    screen.press(Modifiers::NONE, Key::PageDown);
    screen.click("Columns");
    screen.get_by_label("Bf1-c4");
    (0..2).for_each(|_| screen.press(Modifiers::NONE, Key::PageUp));
    assert_eq!(screen.app().move_layout(), MoveLayout::Columns);
}

#[test]
fn a_variation_folds_and_opens_again_when_the_cursor_enters_it() {
    let mut screen = Screen::showing(BRANCHED);
    screen.click("3. exd5");
    screen.get_all_by_label("Fold this variation").next().unwrap().click();
    screen.run();
    assert!(screen.query_by_label("3. exd5").is_none());
    assert_eq!(screen.app().at(), "1. e4");
    screen.click("7 more moves");
    screen.get_by_label("3. exd5");

    screen.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::ArrowLeft);
    assert!(screen.query_by_label("3. d4").is_none());
    screen.type_at_once("c5 ");
    screen.get_by_label("3. d4");
    assert!(!screen.app().editor().document().has_unsaved_edits());
}

#[test]
fn one_key_or_button_returns_to_where_the_line_left_the_main_line() {
    let mut screen = Screen::showing(BRANCHED);
    screen.click("Qxd5");
    screen.press(Modifiers::COMMAND, Key::ArrowLeft);
    assert_eq!(screen.app().at(), "1. e4");
    screen.click("cxd4");
    screen.click("Back to the Main Line");
    screen.press(Modifiers::NONE, Key::ArrowRight);
    assert_eq!(screen.app().at(), "1… e5");
}

#[test]
fn the_current_move_is_in_view_with_its_whole_comment_and_what_follows() {
    let words = "This sentence only fills a line. ".repeat(5);
    let commented = |(index, played)| format!("{played} {{{words} [%par 1] End {index}.}}");
    let moves = ["a3", "a6", "b3", "b6", "c3", "c6", "d3", "d6"];
    let pgn = Vec::from_iter(moves.into_iter().enumerate().map(commented)).join(" ");
    for layout in ["Book", "Columns"] {
        let mut screen = Screen::sized([900.0, 600.0], &format!("{pgn} 1-0"));
        screen.click(layout);
        let label = |index: usize| match layout {
            "Book" => format!("{}{} {}", index / 2 + 1, [".", "…"][index % 2], moves[index]),
            _ => moves[index].into(),
        };
        let forward = (0..7).map(|index| (Key::ArrowRight, index));
        for (key, index) in forward.chain((0..6).rev().map(|index| (Key::ArrowLeft, index))) {
            screen.press(Modifiers::NONE, key);
            for wanted in [label(index), format!("End {index}."), label(index + 1)] {
                assert!(screen.shows_whole(&wanted), "{wanted} at {index} in {layout}");
            }
        }
    }
}

#[test]
fn comments_are_written_in_place_with_paragraphs_before_and_after_a_move() {
    let mut screen = Screen::showing("1. e4 e5 (1... c5) 1-0");
    screen.click("1… c5");
    screen.type_at_once("^EOne.");
    screen.press(Modifiers::SHIFT, Key::Enter);
    screen.type_at_once("Two.⏎^Kcomment before⏎Sharper is⏎");
    assert_eq!(
        screen.app().moves(),
        "1. e4 e5 ( { Sharper is } 1... c5 { One. [%par 1] Two. } ) 1-0"
    );
    let [one, two] = ["One.", "Two."].map(|label| screen.get_by_label(label).rect());
    assert!(one.bottom() < two.top());
    screen.click("Sharper is");
    screen.type_at_once("^A⌫⏎");
    assert_eq!(screen.app().moves(), "1. e4 e5 ( 1... c5 { One. [%par 1] Two. } ) 1-0");
}

#[test]
fn a_problem_has_a_button_for_each_way_out() {
    let mut screen = Screen::showing("1. d4 d5 2. Nf3 Nf6 3. Nd2 e6 *");
    screen.get_by_label("Move 3: which knight went to d2?");
    screen.get_by_label("Play Nbd2");
    screen.click("Play Nfd2");
    assert_eq!(screen.app().moves(), "1. d4 d5 2. Nf3 Nf6 3. Nfd2 e6 *");
}

#[test]
fn a_note_of_the_transcription_is_a_marker_and_no_text() {
    let screen = Screen::showing("1. e4 {Written: e5} e5 1-0");
    assert!(screen.query_by_label("Written: e5").is_none());
    assert_eq!(screen.get_by_label("e4").rect().top(), screen.get_by_label("e5").rect().top());
}

#[test]
fn a_dragged_divider_is_remembered_and_the_game_list_folds_away() {
    let mut screen = Screen::showing("[White \"A\"] 1. e4 * [White \"B\"] 1. d4 *");
    let from = screen.get_by_label("Divider of the notation").rect().center();
    screen.hover_at(from);
    screen.drag_at(from);
    screen.run();
    screen.hover_at(from - vec2(80.0, 0.0));
    screen.run();
    screen.drop_at(from - vec2(80.0, 0.0));
    screen.run();
    screen.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::G);
    assert!(screen.query_by_label("B – ?").is_none());
    let panes = screen.app().settings().panes;
    assert_eq!((panes.notation, panes.is_game_list_folded), (Some(1280 - from.x as u16), true));
    assert_eq!(screen.get_by_label("Divider of the notation").rect().center().x, from.x - 80.0);
}

#[test]
fn the_buttons_for_recording_show_only_for_a_game_that_is_being_recorded() {
    let mut screen = Screen::showing("[White \"A\"] 1. e4 1-0 [White \"B\"] 1. d4 *");
    assert!(screen.query_by_label("End game").is_none());
    screen.press(Modifiers::NONE, Key::PageDown);
    screen.get_by_label("End game");
}

#[test]
fn the_comment_editor_keeps_its_keys() {
    let mut screen = Screen::showing("1. e4 {One} e5 1-0");
    screen.click("One");
    screen.type_at_once("⇥, two");
    screen.press(Modifiers::NONE, Key::Home);
    screen.type_at_once("^U");
    assert_eq!(screen.app().moves(), "1. e4 { One, two } 1... e5 1-0");
}
