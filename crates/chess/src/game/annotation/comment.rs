//! A comment: prose, with `[%name value]` commands in the order in which they came.

use std::iter;
use std::ops::Range;

use crate::game::{ClockTime, Note};

const DRAW_OFFER: &str = "(=)";
/// The commands that hold the cells of the two players' sheets.
const SHEETS: [&str; 2] = ["sheet", "othersheet"];
/// Starts a new paragraph. The number is the version of this format.
const PARAGRAPH: &str = "[%par 1]";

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

    pub fn of_clock(time: ClockTime) -> Self {
        Self(format!("[%clk {}]", time.in_pgn()))
    }

    pub fn of_a_draw_offer() -> Self {
        Self(DRAW_OFFER.into())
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

    /// Takes in another comment on the same move, without saying anything twice.
    pub fn absorb(&mut self, other: &Self) {
        const ONE_TO_A_MOVE: [&str; 3] = ["clk", "emt", "eval"];
        if other.is_empty() || self == other {
            return;
        }
        let is_known = |new: &Command<'_>| {
            self.commands().any(|own| {
                let is_the_same = own.value == new.value || ONE_TO_A_MOVE.contains(&new.name);
                own.name == new.name && new.name != "par" && is_the_same
            })
        };
        let mut new = other.without(is_known);
        let [ours, theirs] = [&*self, other].map(|comment| format!(" {} ", comment.prose()));
        if ours.contains(&theirs) {
            new = new.with_prose("");
        } else if theirs.contains(&ours) {
            *self = self.with_prose("");
        }
        self.append(&new);
    }

    /// Only what records the play: clock times, a draw offer, and what a scoresheet said.
    pub fn without_commentary(&self) -> Self {
        let is_a_record = |name| ["clk", "emt"].contains(&name) || SHEETS.contains(&name);
        let kept = self.commands().filter(|command| is_a_record(command.name));
        let mut words = Vec::from_iter(kept.map(|command| self.0[command.range].to_owned()));
        words.extend(self.0.contains(DRAW_OFFER).then(|| DRAW_OFFER.into()));
        words.extend(Note::all_in(&self.prose()).0.iter().map(Note::in_pgn));
        Self::new(&words.join(" "))
    }

    /// Without what a sheet said. The note that a move is uncertain stays, or a guess would become a fact.
    pub fn without_notes(&self) -> Self {
        self.without(|command| SHEETS.contains(&command.name))
            .keeping_notes(|note| note.is_a_doubt())
    }

    pub(super) fn keeping_notes(&self, is_kept: impl Fn(&Note<'_>) -> bool) -> Self {
        let paragraph = |text| {
            let (notes, own) = Note::all_in(text);
            let kept = notes.iter().filter(|note| is_kept(note));
            kept.fold(own, |all, note| all + " " + &note.in_pgn())
        };
        self.with_prose(&Vec::from_iter(self.paragraphs().lines().map(paragraph)).join("\n"))
    }

    /// The prose in its paragraphs, and of the commands only these.
    pub fn keeping_commands(&self, names: &[&str]) -> Self {
        self.without(|command| {
            self.0[command.range.clone()] != *PARAGRAPH && !names.contains(&command.name)
        })
    }

    /// What a reader should see: the text without its commands.
    pub fn prose(&self) -> String {
        self.without(|_| true).0
    }

    pub fn has_prose(&self) -> bool {
        let mut rest = self.0.as_str();
        while let Some(length) = rest.starts_with("[%").then(|| command_length(rest)).flatten() {
            rest = rest[length..].trim_start_matches(' ');
        }
        !rest.is_empty()
    }

    /// The prose, with a line end between its paragraphs.
    pub fn paragraphs(&self) -> String {
        let paragraphs = self.0.split(PARAGRAPH).map(|part| Self(part.into()).prose());
        Vec::from_iter(paragraphs.filter(|paragraph| !paragraph.is_empty())).join("\n")
    }

    /// Each line of the text becomes a paragraph.
    pub fn with_prose(&self, text: &str) -> Self {
        let lines = text.lines().map(|line| Self::new(line).0).filter(|line| !line.is_empty());
        let text = Vec::from_iter(lines).join("\n");
        if text == self.paragraphs() {
            return self.clone();
        }
        let commands = self.commands().map(|command| &self.0[command.range]);
        let commands = Vec::from_iter(commands.filter(|&command| command != PARAGRAPH));
        // What the user types stays text, even where it looks like a command.
        let prose = text.replace("[%", "[ %").replace('\n', &format!(" {PARAGRAPH} "));
        Self::new(&format!("{} {prose}", commands.join(" ")))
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

    /// The time that the move took.
    pub fn time_spent(&self) -> Option<ClockTime> {
        ClockTime::from_pgn(self.command_values("emt").next()?)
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

    /// A comment that only offers a draw is set like a mark.
    pub fn offer_beside_the_move(&self) -> &'static str {
        if self.is_only_a_draw_offer() { " (=)" } else { "" }
    }

    pub(in crate::game) fn toggle_draw_offer(&mut self) {
        match self.0.contains(DRAW_OFFER) {
            true => *self = Self::new(&self.0.replace(DRAW_OFFER, "")),
            false => self.append(&Self::of_a_draw_offer()),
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
            let rest = &self.0.as_bytes()[from..];
            let start = from
                + memchr::memchr_iter(b'[', rest).find(|&at| rest.get(at + 1) == Some(&b'%'))?;
            from = start + command_length(&self.0[start..])?;
            let inside = &self.0[start + 2..from - 1];
            let (name, value) = inside.split_once(' ').unwrap_or((inside, ""));
            Some(Command { name, value: value.trim(), range: start..from })
        })
    }
}

/// Of the command that a text starts with. A bracket inside a quoted value does not end it.
fn command_length(text: &str) -> Option<usize> {
    /// Keeps a comment full of stray quotes from taking quadratic time.
    const LONGEST_QUOTED: usize = 4_000;
    let (bytes, mut at) = (text.as_bytes(), 0);
    let near = &bytes[..bytes.len().min(LONGEST_QUOTED)];
    while let Some(next) = memchr::memchr2(b']', b'"', &near[at..]) {
        at += next + 1;
        if near[at - 1] == b']' {
            return Some(at);
        }
        let starts_a_value = matches!(near[at - 2], b' ' | b',');
        let ends_it =
            |&end: &usize| matches!(near[at + end + 1..].trim_ascii_start(), [b',' | b']', ..]);
        let end = memchr::memchr(b'"', &near[at..]).filter(|_| starts_a_value).filter(ends_it);
        at += end.map_or(0, |end| end + 1);
    }
    memchr::memchr(b']', bytes).map(|end| end + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_ends_at_its_own_bracket() {
        for (text, prose) in [
            (r#"[%tqu "En","Find [the] move","","e2e4",10] Now what?"#, "Now what?"),
            (r#"[%note "a]b"][%clk 1:00:00]"#, ""),
            (r#"[%sheet 1 en "e4] He said "no" twice [%clk 1:00:00]"#, r#"He said "no" twice"#),
        ] {
            let comment = Comment::new(text);
            assert_eq!((comment.prose().as_str(), comment.has_prose()), (prose, !prose.is_empty()));
        }
    }

    #[test]
    fn an_absorbed_comment_adds_only_what_is_new() {
        for (ours, theirs, want) in [
            ("Good.", "Also fine.", "Good. Also fine."),
            ("Good. Also fine.", "Also fine.", "Good. Also fine."),
            ("[%clk 1:00:00] Good.", "[%clk 0:59:00] Good. Very.", "[%clk 1:00:00] Good. Very."),
            ("[%cal Ge2e4]", "[%cal Rd2d4] Or", "[%cal Ge2e4] [%cal Rd2d4] Or"),
            ("Unsound", "sound", "Unsound sound"),
        ] {
            let mut comment = Comment::new(ours);
            comment.absorb(&Comment::new(theirs));
            assert_eq!(comment.as_str(), want);
        }
    }

    #[test]
    fn the_record_of_the_play_outlasts_the_commentary() {
        let comment = Comment::new("[%eval 0.3] Bold! [%clk 1:00:00] Uncertain: or Nf3, Nh3. (=)");
        assert_eq!(
            comment.without_commentary().as_str(),
            "[%clk 1:00:00] (=) Uncertain: or Nf3, Nh3."
        );
    }

    #[test]
    fn paragraphs_are_kept_beside_other_commands() {
        let comment = Comment::new("[%clk 1:00:00] Old").with_prose("One.\r\n\n Two [%par 1].\n");
        assert_eq!(comment.as_str(), "[%clk 1:00:00] One. [%par 1] Two [ %par 1].");
        assert_eq!(comment.paragraphs(), "One.\nTwo [ %par 1].");
        assert_eq!(comment.with_prose("One.").as_str(), "[%clk 1:00:00] One.");
        assert_eq!(Comment::new("One.\n\nTwo.").as_str(), "One. Two.");
    }
}
