//! Finds English in the code of the window that no catalogue would see. `ui::tests::languages` looks at the window itself.

use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::template::{sources, text_of};

/// A capitalised word with another word behind it.
fn is_a_phrase(text: &str) -> bool {
    let mut words = text.split(' ');
    let is_capitalised = |word: &str| {
        let mut letters = word.chars();
        letters.next().is_some_and(char::is_uppercase) && letters.all(char::is_lowercase)
    };
    words.next().is_some_and(is_capitalised)
        && words.any(|word| word.starts_with(char::is_alphabetic))
}

fn unmarked(tokens: TokenStream) -> Vec<String> {
    let (tokens, mut found) = (Vec::from_iter(tokens), Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        let before =
            String::from_iter(tokens[at.saturating_sub(2)..at].iter().map(ToString::to_string));
        match token {
            TokenTree::Group(_) if before == "tr!" || before == "tr_later!" => {}
            TokenTree::Group(group)
                if group.delimiter() == Delimiter::Bracket && before.contains('#') => {}
            TokenTree::Group(group) => found.extend(unmarked(group.stream())),
            _ => found.extend(text_of(token).filter(|text| is_a_phrase(text))),
        }
    }
    found
}

#[test]
fn every_phrase_of_the_window_and_the_pages_is_marked() {
    let folders = ["crates/app", "crates/practice", "crates/publish", "src/ui"];
    let mut files =
        Vec::from_iter(folders.into_iter().flat_map(|folder| sources(Path::new(folder))));
    // What fails before there is a window goes to the terminal.
    files.retain(|(path, _)| !path.ends_with("launch.rs"));
    let found = files.iter().flat_map(|(path, code)| {
        unmarked(code.parse().unwrap()).into_iter().map(move |text| (path, text))
    });
    // Comments that go into a PGN file stay English.
    let found = found.filter(|(_, text)| !text.starts_with("Result on the other sheet"));
    assert_eq!(Vec::from_iter(found), []);
}

#[test]
fn a_phrase_is_found_unless_it_is_marked_or_a_comment() {
    let code = r#"/// Says hello.
        fn f() { label("Good day"); label(tr!("Good night")); id("move list"); tag("White") }"#;
    assert_eq!(unmarked(code.parse().unwrap()), ["Good day"]);
}
