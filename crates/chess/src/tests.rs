//! Moves, dates and time controls in the languages of the window.

use scorebook_text::Locale;
use shakmaty::{Chess, Position};

use crate::game::{Date, TimeControl};
use crate::notation::{self, Ply};

fn speaking<T>(code: &str, work: impl FnOnce() -> T) -> T {
    Locale::from_code(code).unwrap().speak(work)
}

#[test]
fn a_move_in_words_has_the_right_gender_and_case() {
    let setup: shakmaty::fen::Fen = "3qk3/8/8/8/8/8/8/3RK3 w - -".parse().unwrap();
    let position: Chess = setup.into_position(shakmaty::CastlingMode::Standard).unwrap();
    let capture = position.capture_moves()[0];
    for (code, words) in [
        ("de", "Turm schlägt die Dame auf d8, Schach"),
        ("es", "La torre captura la dama de d8, jaque"),
        ("fr", "La tour prend la dame en d8, échec"),
        ("ru", "Ладья берёт ферзя на d8, шах"),
    ] {
        assert_eq!(speaking(code, || notation::in_words(Ply::Move(capture), &position)), words);
    }
}

#[test]
fn dates_follow_the_locale() {
    let date = Date::parse("2026.05.09").unwrap();
    let shown =
        ["en_GB", "en_US", "de", "fr", "ru"].map(|code| speaking(code, || date.to_string()));
    assert_eq!(shown, ["9 May 2026", "May 9, 2026", "9. Mai 2026", "9 mai 2026", "9 мая 2026"]);
}

/// The forms for details show these in fields, and read the fields back.
#[test]
fn dates_and_time_controls_read_back_in_every_language() {
    for locale in Locale::all().chain(Locale::from_code("en_US")) {
        locale.speak(|| {
            for text in
                (1..=12).flat_map(|month| ["03", "??"].map(|day| format!("2026.{month:02}.{day}")))
            {
                let date = Date::parse(&text).unwrap();
                assert_eq!(Date::parse(&date.to_string()), Some(date), "{date}");
            }
            for text in
                ["90+30", "40/90, 30, +30", "60 d5", "1/60, 21/30, 15", "90s+1", "40/120, 60 d5"]
            {
                let control = TimeControl::from_typed(text).unwrap();
                assert_eq!(
                    TimeControl::from_typed(&control.to_string()).as_ref(),
                    Some(&control),
                    "{control}"
                );
            }
        });
    }
}
