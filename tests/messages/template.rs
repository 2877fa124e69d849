//! Collects the messages of the source code into `assets/po/scorebook.pot`, as xgettext would.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use scorebook_chess::game::{Ending, Ground};
use scorebook_text::message::SPELLED_OUT;

const TEMPLATE: &str = "assets/po/scorebook.pot";
const HEADER: &str = r#"# The messages of Scorebook. docs/contributing.md says how to translate them.
msgid ""
msgstr ""
"Project-Id-Version: Scorebook\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"#;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Message {
    pub context: Option<String>,
    pub english: String,
    pub plural: Option<String>,
}

pub struct Found {
    pub message: Message,
    files: BTreeSet<String>,
    advice: Option<String>,
}

/// Each file with its code, tests left out.
pub fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut paths =
        Vec::from_iter(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    paths.retain(|path| !path.file_stem().unwrap().to_string_lossy().contains("test"));
    paths.retain(|path| path.extension().is_none_or(|ending| ending == "rs"));
    paths.sort();
    let read = |path: PathBuf| match fs::read_to_string(&path) {
        Ok(text) => vec![(path, text.split("#[cfg(test)]\nmod tests {").next().unwrap().into())],
        Err(_) => sources(&path),
    };
    paths.into_iter().flat_map(read).collect()
}

pub fn text_of(token: &TokenTree) -> Option<String> {
    syn::parse2::<syn::LitStr>(token.clone().into()).ok().map(|text| text.value())
}

/// In the order in which the code has them.
pub fn messages() -> Vec<Found> {
    let mut all: Vec<Found> = Vec::new();
    for (path, code) in ["crates", "src"].into_iter().flat_map(|folder| sources(Path::new(folder)))
    {
        // As a doc comment, the advice is among the tokens.
        let tokens = code.replace("// Translators:", "/// Translators:").parse().unwrap();
        let (file, mut marked) = (path.to_string_lossy().replace('\\', "/"), Vec::new());
        collect(tokens, &mut None, &mut marked);
        for (written, advice) in marked {
            for message in spelled_out(written) {
                let place =
                    all.iter().position(|found| found.message == message).unwrap_or_else(|| {
                        all.push(Found { message, files: BTreeSet::new(), advice: advice.clone() });
                        all.len() - 1
                    });
                all[place].files.insert(file.clone());
            }
        }
    }
    all
}

fn collect(
    tokens: TokenStream,
    advice: &mut Option<String>,
    found: &mut Vec<(Message, Option<String>)>,
) {
    let tokens = Vec::from_iter(tokens);
    for (at, token) in tokens.iter().enumerate() {
        if let TokenTree::Group(group) = token {
            if let [.., TokenTree::Ident(name), TokenTree::Punct(mark)] = &tokens[..at]
                && (name == "tr" || name == "tr_later")
                && mark.as_char() == '!'
            {
                found.extend(message_in(group.stream()).map(|message| (message, advice.take())));
            }
            collect(group.stream(), advice, found);
        } else if let Some(text) = text_of(token).filter(|text| text.starts_with(" Translators:")) {
            *advice = Some(text.trim().into());
        }
    }
}

fn message_in(arguments: TokenStream) -> Option<Message> {
    let tokens = Vec::from_iter(arguments);
    let first = text_of(tokens.first()?)?;
    Some(match tokens.get(1).map(ToString::to_string).as_deref() {
        Some("=") => Message { context: Some(first), english: text_of(&tokens[3])?, plural: None },
        Some("|") => Message { context: None, english: first, plural: text_of(&tokens[2]) },
        _ => Message { english: first, ..Message::default() },
    })
}

fn words_for(placeholder: &str) -> Vec<&'static str> {
    const PIECES: [&str; 6] = ["pawn", "knight", "bishop", "rook", "queen", "king"];
    use Ending::*;
    match placeholder {
        "piece" => PIECES.into(),
        "kind" => [&PIECES[..], &["piece"]].concat(),
        "thing" => [&PIECES[..], &["piece", "move"]].concat(),
        "victim" => PIECES[..5].into(),
        "officer" => PIECES[1..5].into(),
        "paired" => PIECES[..4].into(),
        "side" | "opponent" => vec!["White", "Black"],
        "colour" => vec!["white", "black"],
        "ending" => [Checkmate, Stalemate, NoMatingMaterial, Fivefold, SeventyFiveMoves]
            .map(Ending::name)
            .into(),
        "ground" => [Ground::Repetition, Ground::FiftyMoves].map(Ground::name).into(),
        other => panic!("which words fill {other}?"),
    }
}

/// One message for each word of each spelled-out placeholder.
fn spelled_out(message: Message) -> Vec<Message> {
    let is_there = |name: &&str| message.english.contains(&format!("{{{name}}}"));
    let Some(name) = SPELLED_OUT.into_iter().find(is_there) else { return vec![message] };
    let with = |word: &str| {
        let fill = |text: &String| match (name, word) {
            ("side", "White") => text.replace("{side}", word).replace("{opponent}", "Black"),
            ("side", _) => text.replace("{side}", word).replace("{opponent}", "White"),
            _ => text.replace(&format!("{{{name}}}"), word),
        };
        Message {
            english: fill(&message.english),
            plural: message.plural.as_ref().map(fill),
            context: None,
        }
    };
    words_for(name).into_iter().map(with).flat_map(spelled_out).collect()
}

fn template() -> String {
    let quoted = |text: &str| text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    let mut text = HEADER.to_owned();
    for Found { message, files, advice } in messages() {
        text += "\n";
        text.extend(advice.map(|advice| format!("#. {advice}\n")));
        _ = writeln!(text, "#: {}", Vec::from_iter(files).join(" "));
        text.extend(message.context.map(|context| format!("msgctxt \"{}\"\n", quoted(&context))));
        _ = writeln!(text, "msgid \"{}\"", quoted(&message.english));
        text += &match message.plural {
            Some(plural) => {
                format!("msgid_plural \"{}\"\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n", quoted(&plural))
            }
            None => "msgstr \"\"\n".into(),
        };
    }
    text
}

#[test]
fn the_template_has_the_messages_of_the_code() {
    if std::env::var_os("UPDATE_MESSAGES").is_some() {
        fs::write(TEMPLATE, template()).unwrap();
    }
    // A message that has only moved to another file needs no new template.
    let entries = |text: &str| {
        let entry =
            |entry: &str| String::from_iter(entry.lines().filter(|line| !line.starts_with("#:")));
        BTreeSet::from_iter(text.replace('\r', "").trim().split("\n\n").map(entry))
    };
    let (stored, current) = (entries(&fs::read_to_string(TEMPLATE).unwrap()), entries(&template()));
    let differences = Vec::from_iter(stored.symmetric_difference(&current).take(20));
    assert!(differences.is_empty(), "run this test with UPDATE_MESSAGES=1: {differences:#?}");
}
