//! The application driven by commands, on a scratch folder and a scripted desktop.

/// Runs each command, and waits for the job that it starts.
macro_rules! run {
    ($app:ident, $($command:expr),+ $(,)?) => {{
        $($app.run($command); $app.wait_until(|app| app.busy().is_none());)+
    }};
}

pub mod losses;
mod messages;
mod panics;
mod random;
mod recording;
mod stepping_through;
pub(crate) use std::fs;
pub(crate) use std::sync::atomic::Ordering::Relaxed;

pub(crate) use scorebook_chess::game::NodeId;
pub(crate) use scorebook_chess::notation::{Ply, Style};
pub(crate) use test_support::move_text;

pub(crate) use super::*;
pub(crate) use crate::testing::Home;

impl App {
    /// The text of the latest notice.
    pub fn told(&self) -> String {
        self.notices().last().map(|notice| notice.text.clone()).unwrap_or_default()
    }

    pub fn copied_text(&mut self) -> String {
        match self.take_requests().pop() {
            Some(Request::CopyText(text)) => text,
            other => panic!("{other:?}"),
        }
    }

    pub fn keys(&mut self, keys: &str) {
        for key in keys.chars() {
            self.run(InputCommand::Type(format!("{}{key}", self.input().typed())));
        }
    }

    pub fn comment(&mut self, text: &str) {
        run!(
            self,
            InputCommand::EditCurrentComment,
            InputCommand::TypeComment(text.into()),
            InputCommand::Cancel
        );
    }

    /// Into a field of the open Game Details.
    pub fn type_detail(&mut self, name: &str, value: &str) {
        let Some(Dialog::Details(details)) = &self.dialog else { panic!("no details are open") };
        let mut form = details.form();
        *form.text.field(name).unwrap() = value.into();
        self.run(DialogCommand::Fill(Form::Details(form.into())));
    }

    /// Answers the prompt, without waiting for the job that this starts.
    pub fn give_answer(&mut self, label: &str) {
        let prompt = self.prompt().expect("a prompt");
        match prompt.answers.iter().position(|&(other, _)| other == label) {
            Some(index) => self.run(MessageCommand::Answer(index)),
            None if label == prompt.way_out() => self.run(MessageCommand::DismissPrompt),
            None => panic!("no answer {label} in {prompt:?}"),
        }
    }

    pub fn answer_with(&mut self, label: &str) {
        self.give_answer(label);
        self.wait_until(|app| app.busy().is_none());
    }

    pub fn accept_offer(&mut self) {
        assert!(self.preferred_offer().is_some(), "{:?}", self.notices());
        run!(self, MessageCommand::AcceptOffer);
    }

    /// The moves of every game of the document.
    pub fn all_moves(&self) -> Vec<String> {
        let document = self.editor().document();
        let ids = (0..).map_while(|place| document.id_at(place));
        ids.map(|id| move_text(&document.game(id).unwrap().0)).collect()
    }
}

#[test]
fn no_two_commands_share_keys_and_none_is_a_bare_letter() {
    let all: Vec<&Shortcut> = TABLE.iter().flat_map(|listing| listing.shortcuts).collect();
    for (index, keys) in all.iter().enumerate() {
        assert!(!all[..index].contains(keys), "{keys:?}");
        assert!(keys.ctrl || keys.key.len() > 1, "{keys:?}");
    }
}

#[test]
fn no_two_commands_have_one_name_in_any_language() {
    for locale in scorebook_text::Locale::all() {
        let mut names = std::collections::HashSet::new();
        for listing in TABLE {
            assert!(names.insert(locale.speak(|| listing.label())), "{}", listing.english);
        }
    }
}
