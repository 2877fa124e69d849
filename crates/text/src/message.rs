//! The macros that mark a message for the catalogues, and the filling in of its placeholders.

use std::fmt::{Display, Write};

use super::Locale;

/// A message in the current language. Without placeholders it is a `&'static str`, and otherwise a `String`.
///
/// - `tr!("Saved in {file}", file)` or `tr!("Round {round}", round = 3)` fills placeholders.
/// - `tr!("{n} game" | "{n} games" % count)` picks the plural for a number.
/// - `tr!("chessboard" => "Board")` tells apart two meanings of one English text.
///
/// A placeholder in [`SPELLED_OUT`] takes an English word, and the catalogues have a message for each such word.
#[macro_export]
macro_rules! tr {
    ($english:literal $(,)?) => {
        $crate::translated($english)
    };
    ($context:literal => $english:literal $(,)?) => {
        $crate::message::in_context($context, $english)
    };
    ($one:literal | $several:literal % $count:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        _ = format_args!(concat!($one, $several, "{n}"), n = 0 $(, $name = 0)*);
        $crate::message::plural([$one, $several], $count, &[$(tr_value!($name $($value)?)),*])
    }};
    ($english:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {{
        // This makes the compiler check that the names are those of the placeholders.
        _ = format_args!(concat!($english) $(, $name = 0)+);
        $crate::message::filled($english, &[$(tr_value!($name $($value)?)),+])
    }};
}

#[doc(hidden)]
#[macro_export]
macro_rules! tr_value {
    ($name:ident) => {
        (stringify!($name), &$name)
    };
    ($name:ident $value:expr) => {
        (stringify!($name), &$value)
    };
}

/// Marks a message in a constant, or one that is kept for later. It stays English until it goes through [`translated`].
#[macro_export]
macro_rules! tr_later {
    ($english:literal $(,)?) => {
        $english
    };
}

/// Placeholders for words that change the grammar around them, such as a piece with its gender and case.
/// They are filled in before a message is looked up, so a translator sees a whole sentence for each word.
pub const SPELLED_OUT: [&str; 11] = [
    "piece", "kind", "thing", "victim", "officer", "paired", "side", "opponent", "colour",
    "ending", "ground",
];

type Values<'a> = [(&'a str, &'a dyn Display)];

/// A text that was marked with `tr_later!`, in the current language.
pub fn translated(english: &str) -> &str {
    if english.is_empty() { english } else { Locale::current().translate(None, english) }
}

pub fn in_context(context: &'static str, english: &'static str) -> &'static str {
    Locale::current().translate(Some(context), english)
}

pub fn filled(english: &str, values: &Values<'_>) -> String {
    fill(translated(&spelled_out(english, values)), values)
}

pub fn plural(english: [&str; 2], count: usize, values: &Values<'_>) -> String {
    let [one, several] = english.map(|form| spelled_out(form, values));
    let form = Locale::current().translate_plural([&one, &several], count);
    fill(form, &[values, &[("n", &super::grouped(count))]].concat())
}

fn spelled_out(english: &str, values: &Values<'_>) -> String {
    let words = values.iter().filter(|(name, _)| SPELLED_OUT.contains(name));
    fill(english, &Vec::from_iter(words.copied()))
}

/// In one pass, so that braces in a user's text stay text.
fn fill(mut message: &str, values: &Values<'_>) -> String {
    let mut text = String::new();
    while let Some((before, after)) = message.split_once('{') {
        let value = |&(name, value): &(&str, _)| {
            Some((value, after.strip_prefix(name)?.strip_prefix('}')?))
        };
        let (value, rest) = values.iter().find_map(value).unwrap_or((&'{', after));
        _ = write!(text, "{before}{value}");
        message = rest;
    }
    text + message
}
