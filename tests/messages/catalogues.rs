//! Every catalogue is whole, and fits the messages of the code.

use std::collections::{BTreeMap, BTreeSet};

use rspolib::{POEntry, POFile};
use scorebook_text::Locale;

use super::template::{Message, messages};

fn read(text: &str) -> POFile {
    rspolib::pofile(text).unwrap()
}

fn message_of(entry: &POEntry) -> Message {
    Message {
        context: entry.msgctxt.clone(),
        english: entry.msgid.clone(),
        plural: entry.msgid_plural.clone(),
    }
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
}

/// What is wrong with a catalogue, given the messages that it should have.
fn faults(catalogue: &str, messages: &[Message]) -> Vec<String> {
    let file = read(catalogue);
    let rule = &file.metadata["Plural-Forms"];
    let form_count: usize = rule["nplurals=".len()..].split(';').next().unwrap().parse().unwrap();
    let entries = file.entries.iter().filter(|entry| !entry.obsolete);
    let mut entries = BTreeMap::from_iter(entries.map(|entry| (message_of(entry), entry)));
    let mut faults = Vec::new();
    for message in messages {
        let Some(entry) = entries.remove(message).filter(|entry| !entry.fuzzy()) else {
            faults.push(format!("missing: {}", message.english));
            continue;
        };
        let (forms, count) = match message.plural {
            Some(_) => (entry.msgstr_plural.clone(), form_count),
            None => (Vec::from_iter(entry.msgstr.clone()), 1),
        };
        if forms.len() != count || forms.iter().any(String::is_empty) {
            faults.push(format!("missing: {}", message.english));
        }
        let wanted = placeholders(message.plural.as_ref().unwrap_or(&message.english));
        for (index, form) in forms.iter().enumerate().filter(|(_, form)| !form.is_empty()) {
            let mut own = placeholders(form);
            // With more forms than two, the first is also that of 21.
            if index == 0 && count == 2 && wanted.contains("n") {
                own.insert("n");
            }
            if own != wanted {
                faults.push(format!("placeholders differ: {form}"));
            }
        }
    }
    faults.extend(entries.keys().map(|message| format!("unused: {}", message.english)));
    faults
}

#[test]
fn each_catalogue_has_every_message_with_its_placeholders() {
    let messages = Vec::from_iter(messages().into_iter().map(|found| found.message));
    for locale in Locale::all().filter(|&locale| locale != Locale::ENGLISH) {
        let path = format!("assets/po/{}.po", locale.code());
        let faults = faults(&std::fs::read_to_string(&path).unwrap(), &messages);
        assert!(faults.is_empty(), "{path}: {:#?}", &faults[..faults.len().min(30)]);
    }
}

#[test]
fn the_check_finds_each_kind_of_fault() {
    let catalogue = r#"
msgid ""
msgstr ""
"Language: de\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgid "Open {file}"
msgstr "{Datei} öffnen"

#, fuzzy
msgid "Save"
msgstr "Sagen"

msgid "Quit"
msgstr ""

msgid "Gone"
msgstr "Weg"
"#;
    let messages = ["Open {file}", "Save", "Quit", "Print"]
        .map(|english| Message { english: english.into(), ..Message::default() });
    assert_eq!(
        faults(catalogue, &messages),
        [
            "placeholders differ: {Datei} öffnen",
            "missing: Save",
            "missing: Quit",
            "missing: Print",
            "unused: Gone"
        ]
    );
}
