//! A comment: prose, with `[%name value]` commands in the order in which they came.

use std::iter;
use std::ops::Range;

use crate::game::ClockTime;

const DRAW_OFFER: &str = "(=)";

/// One line of text without braces, since PGN can keep neither line breaks nor braces in a comment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Comment(String);

struct Command<'a> {
    name: &'a str,
    value: &'a str,
    range: Range<usize>,
}

impl Comment {
    pub fn new(text: &str) -> Self {
        let words = text.split(|c: char| c == ' ' || c.is_ascii_control());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        Self(words.join(" ").replace('{', "(").replace('}', ")"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn append(&mut self, other: &Self) {
        if !self.is_empty() && !other.is_empty() {
            self.0.push(' ');
        }
        self.0 += &other.0;
    }

    /// Appends a comment unless this one already says the same.
    pub fn absorb(&mut self, other: &Self) {
        if self != other {
            self.append(other);
        }
    }

    /// What a reader should see: the text without its commands.
    pub fn prose(&self) -> String {
        self.without(|_| true).0
    }

    pub fn has_prose(&self) -> bool {
        let mut rest = self.0.as_str();
        while let Some((_, after)) =
            rest.strip_prefix("[%").and_then(|command| command.split_once(']'))
        {
            rest = after.trim_start_matches(' ');
        }
        !rest.is_empty()
    }

    pub fn with_prose(&self, prose: &str) -> Self {
        if Self::new(prose).0 == self.prose() {
            return self.clone();
        }
        let commands: Vec<&str> = self.commands().map(|c| &self.0[c.range]).collect();
        // What the user types stays text, even where it looks like a command.
        Self::new(&format!("{} {}", commands.join(" "), prose.replace("[%", "[ %")))
    }

    pub fn command_values(&self, name: &str) -> impl Iterator<Item = &str> {
        let named = self.commands().filter(move |command| command.name == name);
        named.map(|command| command.value)
    }

    /// Gives a command a new value where it stands. An empty value removes it.
    pub fn set_command(&mut self, name: &str, value: &str) {
        let first = self.commands().find(|command| command.name == name);
        let (head, tail) = self.0.split_at(first.map_or(0, |command| command.range.start));
        let tail = Self(tail.into()).without(|command| command.name == name);
        let command = if value.is_empty() { String::new() } else { format!("[%{name} {value}]") };
        *self = Self::new(&format!("{head} {command} {}", tail.0));
    }

    /// The time left on the mover's clock.
    pub fn clock(&self) -> Option<ClockTime> {
        ClockTime::from_pgn(self.command_values("clk").next()?)
    }

    pub fn is_only_a_clock(&self) -> bool {
        self.without(|command| command.name == "clk").is_empty()
    }

    /// PGN has no sign for an offer, so these are the forms that other programs write.
    pub fn offers_a_draw(&self) -> bool {
        self.0.contains(DRAW_OFFER) || self.0.contains("offers draw") || self.0 == "="
    }

    /// Then it is shown with its move, and not as a comment.
    pub fn is_only_a_draw_offer(&self) -> bool {
        self.0.contains(DRAW_OFFER) && self.prose() == DRAW_OFFER
    }

    pub(in crate::game) fn toggle_draw_offer(&mut self) {
        match self.0.contains(DRAW_OFFER) {
            true => *self = Self::new(&self.0.replace(DRAW_OFFER, "")),
            false => self.append(&Self::new(DRAW_OFFER)),
        }
    }

    fn without(&self, unwanted: impl Fn(&Command<'_>) -> bool) -> Self {
        let mut kept = String::new();
        let mut start = 0;
        for command in self.commands().filter(unwanted) {
            kept.extend([&self.0[start..command.range.start], " "]);
            start = command.range.end;
        }
        Self::new(&(kept + &self.0[start..]))
    }

    fn commands(&self) -> impl Iterator<Item = Command<'_>> {
        let mut from = 0;
        iter::from_fn(move || {
            let start = from + self.0[from..].find("[%")?;
            from = start + self.0[start..].find(']')? + 1;
            let inside = &self.0[start + 2..from - 1];
            let (name, value) = inside.split_once(' ').unwrap_or((inside, ""));
            Some(Command { name, value: value.trim(), range: start..from })
        })
    }
}
