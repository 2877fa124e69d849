//! Text as it is compared for searching and sorting.

/// Without case and accents, and in Latin letters: `petrova` finds Петрова.
pub fn folded(text: &str) -> String {
    if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        deunicode::deunicode(text).to_ascii_lowercase()
    }
}

/// As [`folded`], but with ü as ue and the like: `mueller` finds Müller.
pub fn folded_in_full(text: &str) -> String {
    const SPELLED_OUT: [(char, &str); 5] =
        [('ä', "ae"), ('ö', "oe"), ('ü', "ue"), ('å', "aa"), ('ø', "oe")];
    let lower = text.to_lowercase().replace('\u{308}', "e");
    folded(
        &SPELLED_OUT.iter().fold(lower, |text, (letter, letters)| text.replace(*letter, letters)),
    )
}

/// A key to sort by, in which round 2 comes before round 10.
pub fn in_natural_order(text: &str) -> String {
    let text = folded(text);
    let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padded = |run: &[u8]| {
        let width = if run[0].is_ascii_digit() { 10 } else { 0 };
        format!("{:0>width$}", String::from_utf8_lossy(run))
    };
    runs.map(padded).collect()
}
