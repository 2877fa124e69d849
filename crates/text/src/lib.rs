//! The user's language: messages from the catalogues, numbers and reasons in words, and text folded for searching.

#[macro_use]
pub mod message;

mod folding;
mod locale;
#[cfg(test)]
mod tests;

use std::io;

pub use folding::{folded, folded_in_full, in_natural_order};
pub use locale::Locale;
pub use message::translated;

/// Makes the reason that an error gives, which is the end of a sentence, stand alone.
pub fn sentence(reason: impl ToString) -> String {
    let text = capitalised(&reason.to_string());
    if text.ends_with('?') { text } else { text + "." }
}

pub fn capitalised(text: &str) -> String {
    let (opening, mut letters) = match text.strip_prefix('¿') {
        Some(rest) => ("¿", rest.chars()),
        None => ("", text.chars()),
    };
    opening
        .chars()
        .chain(letters.next().into_iter().flat_map(char::to_uppercase))
        .chain(letters)
        .collect()
}

/// Those of some sentences that there are, one after the other.
pub fn paragraph(sentences: impl IntoIterator<Item = Option<String>>) -> Option<String> {
    sentences.into_iter().flatten().reduce(|all, next| all + " " + &next)
}

/// 1,212,963
pub fn grouped(count: usize) -> String {
    if count < 1000 {
        return count.to_string();
    }
    let separator = tr!("between the thousands of a number" => ",");
    format!("{}{separator}{:03}", grouped(count / 1000), count % 1000)
}

/// The reason for a failure, as the end of a sentence.
pub fn cause(error: &io::Error) -> String {
    use io::ErrorKind as Kind;
    let text = error.to_string();
    let text = text.split(" (os error").next().unwrap_or_default();
    match error.kind() {
        Kind::NotFound => tr!("there is no such file or folder").into(),
        Kind::StorageFull => tr!("the disk is full").into(),
        Kind::IsADirectory => tr!("it is a folder").into(),
        Kind::NotADirectory => tr!("a part of the path is not a folder").into(),
        // Scorebook's own reasons, which may come from a thread that speaks English.
        _ if translated(text) != text => translated(text).into(),
        _ => match text.to_lowercase().as_str() {
            "permission denied" => tr!("permission denied").into(),
            "read-only file system" => tr!("read-only file system").into(),
            "file name too long" => tr!("file name too long").into(),
            other => other.into(),
        },
    }
}
