//! The window in other languages: all of it is translated, and all of it fits.

use std::collections::BTreeSet;

use egui::epaint::text::PlacedRow;
use egui::{Rect, Shape};
use egui_kittest::kittest::NodeT;
use scorebook_app::{PracticeCommand, PracticeView, SettingsCommand};
use scorebook_chess::notation::{Language, Spelling};
use scorebook_practice::{Answer, Level, Stage};
use scorebook_text::Locale;

use super::tour::tour;
use super::*;

struct Words {
    text: String,
    rect: Rect,
    /// Of each line. Wrapped text may start behind other text.
    lines: Vec<Rect>,
    clip: Rect,
    is_elided: bool,
}

/// The text that the last frame painted, without what a dialog, a menu or a notice covers.
fn painted(screen: &Screen) -> Vec<Words> {
    fn add(shape: &Shape, clip: Rect, all: &mut Vec<Words>) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| add(shape, clip, all)),
            Shape::Rect(cover) if cover.blur_width > 0.0 || cover.rect.width() >= 900.0 => {
                all.retain(|words| !words.rect.intersects(cover.rect));
            }
            Shape::Text(text) if text.galley.text().contains(char::is_alphabetic) => {
                let (galley, rect) = (&text.galley, text.visual_bounding_rect());
                if rect.y_range().intersects(clip.y_range()) || clip.height() >= 600.0 {
                    let line = |row: &PlacedRow| {
                        row.visuals.mesh_bounds.translate(row.pos.to_vec2() + text.pos.to_vec2())
                    };
                    let lines = galley
                        .rows
                        .iter()
                        .map(|row| line(row).intersect(clip).shrink(1.0))
                        .collect();
                    all.push(Words {
                        text: galley.text().into(),
                        rect,
                        lines,
                        clip,
                        is_elided: galley.elided,
                    });
                }
            }
            _ => {}
        }
    }
    let mut all = Vec::new();
    for clipped in &screen.output().shapes {
        add(&clipped.shape, clipped.clip_rect, &mut all);
    }
    all
}

fn cut_off(screen: &Screen) -> Vec<String> {
    let (all, mut faults) = (painted(screen), Vec::new());
    for (index, Words { text, rect, lines, clip, is_elided }) in all.iter().enumerate() {
        // A row of facts or of moves is as long as the game makes it.
        if *is_elided && !text.contains('·') && !text.starts_with("1. ") {
            faults.push(format!("“{text}” is shortened"));
        }
        let scrolls = clip.height() < 600.0;
        let room =
            if scrolls { Rect::from_x_y_ranges(clip.x_range(), rect.y_range()) } else { *clip };
        if !room.expand(1.0).contains_rect(*rect) {
            faults.push(format!("“{text}” is cut"));
        }
        let meets = |other: &Rect| lines.iter().any(|own| own.intersect(*other).is_positive());
        let covers = |other: &&Words| other.lines.iter().any(meets);
        faults.extend(
            all[..index]
                .iter()
                .filter(covers)
                .map(|other| format!("“{text}” covers “{}”", other.text)),
        );
    }
    faults
}

/// Words of three Latin letters or more, painted or named for a screen reader.
fn in_latin_letters(screen: &Screen) -> Vec<String> {
    let named = screen.root().children_recursive().filter_map(|node| node.accesskit_node().label());
    let opening = screen.app().workspace.openings.at_the_cursor(screen.app().shown());
    let opening = opening.map(|opening| opening.to_string()).unwrap_or_default();
    let texts = painted(screen).into_iter().map(|words| words.text).chain(named);
    let texts = Vec::from_iter(texts.map(|text| text.replace(&opening, "")));
    let words = texts.iter().flat_map(|text| text.split([' ', ',', ':', '(', ')', '\n', '…', '+']));
    let is_a_word = |word: &&str| {
        word.len() > 2
            && word.bytes().all(|letter| letter.is_ascii_alphabetic())
            && word[1..].bytes().all(|letter| letter.is_ascii_lowercase())
    };
    words.map(|word| word.trim_end_matches('.')).filter(is_a_word).map(String::from).collect()
}

fn nothing_is_cut_off(code: &str, mut also: impl FnMut(&Screen) -> Vec<String>) {
    let (mut seen, mut faults) = (BTreeSet::new(), Vec::new());
    tour(Locale::from_code(code).unwrap(), &mut |stop, screen| {
        let new = cut_off(screen)
            .into_iter()
            .chain(also(screen))
            .filter(|fault| seen.insert(fault.clone()));
        faults.extend(new.map(|fault| format!("{code}, {stop}: {fault}")));
    });
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn nothing_is_cut_off_in_any_language_but_russian() {
    std::thread::scope(|scope| {
        for locale in Locale::all().filter(|locale| locale.code() != "ru") {
            scope.spawn(move || nothing_is_cut_off(locale.code(), |_| Vec::new()));
        }
    });
}

#[test]
fn in_russian_nothing_is_cut_off_and_no_english_bypasses_the_catalogue() {
    let catalogue =
        include_str!("../../../assets/po/ru.po").lines().filter(|line| line.starts_with("msgstr"));
    let parts =
        catalogue.flat_map(|line| line.split('{').map(|part| part.rsplit('}').next().unwrap()));
    let mut names =
        BTreeSet::from_iter(parts.flat_map(|part| part.split(|c: char| !c.is_ascii_alphabetic())));
    names.extend(Locale::all().map(Locale::name).chain(["http", "https"]));
    nothing_is_cut_off("ru", |screen| {
        let unknown =
            in_latin_letters(screen).into_iter().filter(|word| !names.contains(word.as_str()));
        unknown.map(|word| format!("“{word}” is not translated")).collect()
    });
}

#[test]
fn the_palette_changes_the_language_at_once_and_english_leads_back() {
    Locale::ENGLISH.speak(|| {
        let mut screen = Screen::showing("*");
        screen.type_at_once("^Kdeutsch⏎");
        screen.get_by_label("Datei");
        screen.type_at_once("Nf3 ");
        assert_eq!(screen.app().at(), "1. Nf3", "the piece letters stay");
        screen.type_at_once("^Klanguage eng⏎");
        screen.get_by_label("File");
    });
}

#[test]
fn the_whole_ladder_is_climbed_in_russian_and_every_task_fits() {
    Locale::ENGLISH.speak(|| {
        let mut screen = Screen::sized([900.0, 600.0], "*");
        screen.type_at_once("^Kрусский⏎^Kшаг за⏎");
        for level in Level::ALL {
            while let Some(PracticeView { drill, .. }) =
                screen.app().practice().filter(|view| !view.drill.is_over)
            {
                assert_eq!(cut_off(&screen), [""; 0], "{level:?}");
                let answer = if drill.stage == Stage::Asking {
                    scorebook_practice::Answer::right_for(&drill.task)
                } else {
                    Answer::Skip
                };
                screen.state_mut().app.run(PracticeCommand::Answer(answer));
                screen.run();
            }
            screen.get_by_label("Верно 10 из 10");
            assert_eq!(cut_off(&screen), [""; 0], "{level:?}");
            if level != Level::WholeGame {
                screen.click("Следующий уровень");
            }
        }
        screen.get_by_label("Теперь вы умеете записывать партию.");
    });
}

#[test]
fn moves_that_a_correction_leaves_pending_show_in_the_users_letters() {
    let mut screen = Screen::showing("1. e4 e5 2. Bb5 a6 3. Ba4 Ra7 *");
    let spelling = Spelling { language: Language::from_code("es").unwrap(), ..Spelling::default() };
    screen.state_mut().app.run(SettingsCommand::Spelling(spelling));
    for key in [Key::Home, Key::ArrowRight, Key::ArrowRight, Key::ArrowRight, Key::F2] {
        screen.press(Modifiers::NONE, key);
    }
    screen.type_at_once("Ac4 ");
    screen.get_by_label_contains("Ab5-a4 is not legal");
    screen.get_by_label_contains("Ab5-a4 Ta8-a7");
}
