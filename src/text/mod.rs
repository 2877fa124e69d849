//! Small helpers for the words that the user reads and searches for.

use std::io;

/// Makes the reason that an error gives, which is the end of a sentence, stand alone.
pub fn sentence(reason: impl ToString) -> String {
    let mut text = reason.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    if text.ends_with('?') { text } else { text + "." }
}

/// A number with its noun: "1 move", "2 moves".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// One of two whole sentences. In the second, `#` stands for the number.
pub fn by_count(count: usize, one: &str, several: &str) -> String {
    if count == 1 { one.into() } else { several.replacen('#', &grouped(count), 1) }
}

/// 1,212,963
pub fn grouped(count: usize) -> String {
    if count < 1000 {
        count.to_string()
    } else {
        format!("{},{:03}", grouped(count / 1000), count % 1000)
    }
}

/// The reason for a failure, as the end of a sentence.
pub fn cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "there is no such file or folder".into(),
        io::ErrorKind::StorageFull => "the disk is full".into(),
        io::ErrorKind::IsADirectory => "it is a folder".into(),
        io::ErrorKind::NotADirectory => "a part of the path is not a folder".into(),
        _ => error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase(),
    }
}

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
