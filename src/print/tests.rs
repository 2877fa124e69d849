use super::page::{Item, Page};
use super::*;
use crate::notation::Style;
use crate::pgn::tests::game;

fn texts(page: &Page) -> Vec<&str> {
    let texts = page.items.iter().filter_map(|item| match item {
        Item::Text { text, .. } => Some(text.as_str()),
        _ => None,
    });
    texts.collect()
}

fn has_run(page: &Page, run: &[&str]) -> bool {
    texts(page).windows(run.len()).any(|window| window == run)
}

#[test]
fn a_sheet_has_the_details_and_the_moves_in_the_chosen_style() {
    let game = game("[White \"Dvořák, A\"][Date \"2026.12.25\"] f3 e5 (d5) g4 Qh4# 0-1");
    let sheets = scoresheet::sheets(&game, Style::Long.into());
    assert_eq!(sheets.len(), 1);
    assert!(has_run(&sheets[0], &["WHITE", "Dvořák, A"]));
    assert!(has_run(&sheets[0], &["DATE", "25 Dec 2026"]));
    assert!(has_run(&sheets[0], &["1", "f2-f3", "e7-e5", "2", "g2-g4", "Qd8-h4#", "3", "4"]));
    assert!(has_run(&sheets[0], &["After 2… Qd8-h4#, checkmate"]));
}

#[test]
fn a_long_game_goes_on_to_further_sheets() {
    let sixty_moves = "Nf3 Nf6 Ng1 Ng8 ".repeat(30);
    assert_eq!(scoresheet::sheets(&game(&sixty_moves), Style::Short.into()).len(), 1);
    let sheets = scoresheet::sheets(&game(&(sixty_moves + "e4")), Style::Short.into());
    assert!(has_run(&sheets[1], &["61", "e4", "62"]));
    assert!(has_run(&sheets[1], &["Sheet 2 of 2"]));
}

#[test]
fn a_set_up_game_shows_its_start_and_keeps_its_numbers_and_pending_moves() {
    let game = game("[FEN \"4k3/8/8/8/8/8/8/4K2R b K - 0 27\"] Kd7 O-O Qd1");
    let sheets = scoresheet::sheets(&game, Style::Short.into());
    assert!(has_run(&sheets[0], &["27", "Kd7", "28", "O-O", "Qd1", "29"]));
    assert!(has_run(&sheets[0], &["Start, Black to move"]));
}

#[test]
fn a_long_name_stays_whole_and_inside_its_field() {
    let name = "Wolfeschlegel-Steinhausen-Bergerdorff y Fernández de Córdoba, Hubert Blaine María";
    let sheet =
        scoresheet::sheets(&game(&format!("[Black \"{name}\"] *")), Style::Short.into()).remove(0);
    assert!(texts(&sheet).join(" ").contains(name));
    for item in &sheet.items {
        if let Item::Text { x, text, lettering, .. } = item
            && text.len() > 5
            && name.contains(text)
        {
            assert!(x + lettering.face.width(text, lettering.size) < 500.0, "{text}");
        }
    }
}

#[test]
fn letters_that_the_font_lacks_are_reported() {
    let warning = |name| {
        scoresheets([&game(&format!("[White \"{name}\"] *"))], Style::Short.into())
            .unwrap()
            .warning()
    };
    assert_eq!(warning("Петрова"), None);
    assert!(warning("丁").unwrap().contains('丁'));
}

#[test]
fn a_move_list_reads_like_a_scoresheet() {
    let game = game("[White \"A\"] e4! {Best [%clk 1:00:00]} (d4 d5 (Nf6) c4) e5 Nf3 Nc6 1/2-1/2");
    let want = "A – ?\n\n1. e4!\n    {Best}\n    (1. d4 d5)\n        (1… Nf6)\n    (2. c4)\n1... e5\n2. Nf3 Nc6\n½-½\n";
    assert_eq!(move_list(&game, Style::Short.into()), want);
}
