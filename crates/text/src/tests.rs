use super::*;

fn speaking<T>(code: &str, work: impl FnOnce() -> T) -> T {
    Locale::from_code(code).unwrap().speak(work)
}

#[test]
fn the_code_of_a_system_finds_its_language() {
    for (code, name) in [
        ("de_AT.UTF-8", Some("Deutsch")),
        ("fr-CA", Some("Français")),
        ("ES", Some("Español")),
        ("ru_RU@euro", Some("Русский")),
        ("en_US", Some("English")),
        ("nl_NL", None),
        ("", None),
    ] {
        assert_eq!(Locale::from_code(code).ok().map(Locale::name), name, "{code}");
    }
}

#[test]
fn each_language_has_its_own_plurals_and_thousands() {
    for (code, count, text) in [
        ("en", 1, "1 game"),
        ("en", 1200, "1,200 games"),
        ("de", 0, "0 Partien"),
        ("de", 1200, "1.200 Partien"),
        ("fr", 0, "0 partie"),
        ("ru", 21, "21 партия"),
        ("ru", 3, "3 партии"),
        ("ru", 11, "11 партий"),
    ] {
        assert_eq!(speaking(code, || tr!("{n} game" | "{n} games" % count)), text);
    }
}

#[test]
fn braces_in_a_users_text_stay_text() {
    let told = speaking("de", || tr!("Replace {file} in {name}?", file = "{name}", name = "{"));
    assert_eq!(told, "{name} in { ersetzen?");
}

#[test]
fn a_reason_becomes_a_sentence() {
    assert_eq!(sentence("the disk is full"), "The disk is full.");
    assert_eq!(sentence("¿en qué pieza corona e8?"), "¿En qué pieza corona e8?");
}
