//! What the window tells or asks the user.

use super::Command;
use super::files::Purpose;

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
    pub tone: Tone,
    pub text: String,
    pub action: Option<Answer>,
}

impl Notice {
    pub fn passing(text: impl Into<String>) -> Self {
        Self { tone: Tone::Passing, text: text.into(), action: None }
    }

    pub fn warning(text: impl Into<String>) -> Self {
        Self { tone: Tone::Warning, ..Self::passing(text) }
    }

    pub fn refusal(text: impl Into<String>) -> Self {
        Self { tone: Tone::Refusal, ..Self::passing(text) }
    }

    pub fn offering(self, label: &'static str, command: Command) -> Self {
        Self { action: Some(Answer { label, command }), ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub label: &'static str,
    pub command: Command,
}

/// A question that interrupts. Escape dismisses it and changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    pub title: String,
    pub text: String,
    /// Enter gives the first, so that one never loses anything.
    pub answers: Vec<Answer>,
    /// What a typed path is wanted for, and the path to start from.
    pub asks_for_path: Option<(Purpose, String)>,
}

impl Prompt {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into(), answers: Vec::new(), asks_for_path: None }
    }

    pub fn answer(mut self, label: &'static str, command: Command) -> Self {
        self.answers.push(Answer { label, command });
        self
    }

    pub fn or_cancel(self) -> Self {
        let label =
            if self.answers.is_empty() && self.asks_for_path.is_none() { "OK" } else { "Cancel" };
        self.answer(label, Command::DismissPrompt)
    }
}
