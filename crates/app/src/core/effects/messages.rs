//! What the window tells or asks the user, and for how long.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io;

use scorebook_store::ReadError;
use scorebook_text::{cause, sentence};

use crate::core::commands::{
    Command, EditCommand, FileCommand, FilePurpose, Next, NoticeId, ViewCommand,
};
use crate::core::editor::Editor;
use crate::features::publishing::Published;

const MOST_NOTICES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Goes away with the next edit or step.
    Passing,
    /// Says that something was not done, and goes away likewise.
    Refusal,
    /// Stays until it is dismissed.
    Standing,
    Warning,
}

impl Tone {
    pub fn passes(self) -> bool {
        matches!(self, Self::Passing | Self::Refusal)
    }
}

/// A line that does not interrupt.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub id: NoticeId,
    pub tone: Tone,
    pub text: String,
    pub offer: Option<Offer>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub label: &'static str,
    pub command: Command,
    /// Whether it brings back something that the user entered. No other notice displaces such an offer.
    pub restores: bool,
}

impl Notice {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { id: NoticeId::default(), tone, text: text.into(), offer: None }
    }

    pub fn passing(text: impl Into<String>) -> Self {
        Self::new(Tone::Passing, text)
    }

    pub fn refusal(text: impl Into<String>) -> Self {
        Self::new(Tone::Refusal, text)
    }

    pub fn warning(text: impl Into<String>) -> Self {
        Self::new(Tone::Warning, text)
    }

    pub fn offering(self, label: &'static str, command: impl Into<Command>) -> Self {
        Self { offer: Some(Offer { label, command: command.into(), restores: false }), ..self }
    }

    pub fn offering_back(self, label: &'static str, command: impl Into<Command>) -> Self {
        Self { offer: Some(Offer { label, command: command.into(), restores: true }), ..self }
    }

    /// `told` says what was written or copied. The rest is what its receiver would miss or find wrong.
    pub fn of_publishing(told: String, Published { flaws, left_out, faults }: Published) -> Self {
        let tone = match flaws {
            Some(_) => Tone::Warning,
            None if !left_out.doubts.is_empty() => Tone::Warning,
            None if left_out.pending_moves > 0 => Tone::Standing,
            None => Tone::Passing,
        };
        let sentences = [
            Some(told),
            flaws,
            left_out.in_words(),
            faults.as_ref().map(|games| games.description.clone()),
        ];
        let notice = Self::new(tone, Vec::from_iter(sentences.into_iter().flatten()).join(" "));
        match faults {
            Some(games) => notice.offering(tr!("Show them"), ViewCommand::ShowGames(games)),
            None => notice,
        }
    }

    pub fn of_an_uncopied_picture(error: &io::Error) -> Self {
        Self::warning(tr!(
            "No copy of the picture could be kept: {cause}. Leave it where it is until you are done.",
            cause = cause(error)
        ))
    }

    /// Offers to undo the edit that has just been made, and no other.
    pub fn offering_undo(self, editor: &Editor) -> Self {
        match editor.last_step() {
            Some(step) => self.offering(tr!("Undo"), EditCommand::UndoStep(step)),
            None => self,
        }
    }

    /// `is_fresh` says whether both notices come from one command.
    fn stays_beside(&self, newer: &Self, is_fresh: bool) -> bool {
        let outranks = self.tone == Tone::Warning && newer.tone != Tone::Warning;
        match (&self.offer, &newer.offer) {
            _ if self.text == newer.text => false,
            (Some(_), None) => true,
            (Some(old), Some(new)) => {
                old.restores || (old.label != new.label && (is_fresh || outranks))
            }
            (None, _) => outranks || (is_fresh && self.tone != Tone::Passing),
        }
    }
}

/// A question that interrupts. Escape dismisses it and changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    pub title: String,
    pub text: String,
    /// Enter gives the first, so that one never loses anything.
    pub answers: Vec<(&'static str, Command)>,
    /// What a typed path is wanted for, and the path as it stands in its field.
    pub asks_for_path: Option<(FilePurpose, String)>,
}

impl Prompt {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into(), answers: Vec::new(), asks_for_path: None }
    }

    pub fn answer(mut self, label: &'static str, command: impl Into<Command>) -> Self {
        self.answers.push((label, command.into()));
        self
    }

    /// The label of the button that dismisses it.
    pub fn way_out(&self) -> &'static str {
        if self.answers.is_empty() && self.asks_for_path.is_none() {
            tr!("OK")
        } else {
            tr!("Cancel")
        }
    }

    pub fn could_not_open(name: &str, cause: impl Display) -> Self {
        Self::new(tr!("Could not open {name}", name), sentence(cause))
    }

    /// For [`ReadError::Changed`].
    pub fn file_changed(editor: &Editor) -> Self {
        let text =
            tr!("Another program has written to it, so its games are no longer where they were. \
            Reload it to go on. Your unsaved games are kept, and added at its end.");
        let reload = Next::Reload(editor.document().source().chosen_code_page());
        Self::new(tr!("{file} has changed", file = editor.document_name()), text)
            .answer(tr!("Reload"), FileCommand::Proceed(reload))
    }
}

impl super::Context<'_> {
    /// `what` says, as a sentence, what could not be done.
    pub fn reading_failed(&mut self, editor: &Editor, what: &str, error: &ReadError) {
        match error {
            ReadError::Changed => self.ask(Prompt::file_changed(editor)),
            // The user has been told, and the file is not to blame.
            ReadError::Fault => {}
            _ => self.tell(Notice::refusal(format!("{what} {}", sentence(error)))),
        }
    }
}

#[derive(Default)]
pub struct Messages {
    notices: Vec<Notice>,
    /// The first is shown, and the others wait their turn.
    prompts: VecDeque<Prompt>,
    notices_told: u64,
    /// Notices with a higher id come from the current command.
    told_before: u64,
}

impl Messages {
    /// The oldest first.
    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    pub fn prompt(&self) -> Option<&Prompt> {
        self.prompts.front()
    }

    /// Call it before each command or event.
    pub fn begin_turn(&mut self) {
        self.told_before = self.notices_told;
    }

    pub(super) fn tell(&mut self, notice: Notice) {
        self.notices.retain(|old| old.stays_beside(&notice, old.id.0 > self.told_before));
        if self.notices.len() >= MOST_NOTICES {
            let rank = |old: &Notice| old.offer.as_ref().map(|offer| offer.restores);
            let least = (0..self.notices.len()).min_by_key(|&index| rank(&self.notices[index]));
            self.notices.remove(least.unwrap_or(0));
        }
        self.notices_told += 1;
        self.notices.push(Notice { id: NoticeId(self.notices_told), ..notice });
    }

    /// After the cursor has moved or the game has changed. An offer outlasts an edit that leaves
    /// the cursor where it is, such as a mark, unless it is among the `void` ones.
    pub fn let_pass(&mut self, has_moved: bool, void: &[NoticeId]) {
        self.notices.retain(|notice| {
            let is_old = notice.id.0 <= self.told_before && (has_moved || notice.offer.is_none());
            !(notice.tone.passes() && (is_old || void.contains(&notice.id)))
        });
    }

    pub fn dismiss(&mut self, id: NoticeId) {
        self.notices.retain(|notice| notice.id != id);
    }

    pub(super) fn withdraw_warnings(&mut self) {
        self.notices.retain(|notice| notice.tone != Tone::Warning);
    }

    pub(super) fn withdraw_offers_of(&mut self, command: &Command) {
        self.notices
            .retain(|notice| notice.offer.as_ref().is_none_or(|offer| offer.command != *command));
    }

    pub(super) fn ask(&mut self, prompt: Prompt) {
        if !self.prompts.contains(&prompt) {
            self.prompts.push_back(prompt);
        }
    }

    pub fn type_path(&mut self, typed: String) {
        if let Some(Prompt { asks_for_path: Some((_, path)), .. }) = self.prompts.front_mut() {
            *path = typed;
        }
    }

    pub fn dismiss_prompt(&mut self) {
        self.prompts.pop_front();
    }

    pub(super) fn dismiss_all_prompts(&mut self) {
        self.prompts.clear();
    }

    /// For when the document that they were about is gone.
    pub fn clear(&mut self) {
        self.notices.clear();
        self.prompts.clear();
    }
}
