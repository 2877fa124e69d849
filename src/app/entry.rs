//! The move box: text on its way to becoming moves.

use shakmaty::Chess;

use super::App;
use super::editor::stepped;
use crate::game::Verdict;
use crate::notation::{self, Origin, Ply, Refusal};
use crate::pgn::{self, Kind, Token};

#[derive(Debug, Default)]
pub struct Entry {
    text: String,
    /// Enter was pressed on this text, and it did not play.
    refused: bool,
    /// Which of the fitting moves the arrow keys have chosen.
    picked: Option<usize>,
}

/// What the first word in the box comes to.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Preview {
    pub fitting: Vec<Ply>,
    /// What Enter would play.
    pub meant: Option<Ply>,
    /// Given at once for a dead end, and otherwise when the word was ended.
    pub refusal: Option<String>,
}

impl Entry {
    pub fn with_text(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn preview(&self, position: &Chess) -> Preview {
        let Some(token) = self.first_move() else {
            return Preview::default();
        };
        let word = token.text(&self.text);
        let fitting = notation::completions(word, position);
        let reading = notation::read(word, position, Origin::MoveBox);
        let picked = self.picked.and_then(|index| fitting.get(index).copied());
        let ended = self.refused || token.range.end < self.text.len();
        let dead_end = fitting.is_empty() && !could_become_a_remark(word);
        let refusal = match &reading {
            Err(Refusal::Unreadable { text }) if dead_end && !ended => {
                Some(format!("No legal move starts with “{text}”"))
            }
            Err(refusal) if ended || dead_end => Some(refusal.to_string()),
            _ => None,
        };
        Preview { meant: picked.or(reading.ok()), fitting, refusal }
    }

    /// Whether the box holds more than the one move that is being typed.
    pub fn has_backlog(&self) -> bool {
        self.first_move().is_some_and(|token| !self.text[token.range.end..].trim().is_empty())
    }

    pub(super) fn choose(&mut self, step: isize, position: &Chess) {
        let Preview { fitting, meant, .. } = self.preview(position);
        if !fitting.is_empty() {
            self.picked = Some(match fitting.iter().position(|&ply| Some(ply) == meant) {
                Some(index) => stepped(index, step, fitting.len()),
                None if step > 0 => 0,
                None => fitting.len() - 1,
            });
        }
    }

    fn first_move(&self) -> Option<Token> {
        let is_move = |token: &Token| match token.kind {
            Kind::Number | Kind::Nag(_) | Kind::Result(_) => false,
            _ => !notation::is_afterword(token.text(&self.text)),
        };
        pgn::tokens(self.text.as_bytes()).find(is_move)
    }

    fn drop_up_to(&mut self, end: usize) {
        *self = Self::with_text(self.text[end..].trim_start().into());
    }
}

/// Whether a word is the start of a result or of something that follows a move.
fn could_become_a_remark(word: &str) -> bool {
    let results = Verdict::ALL.map(Verdict::in_pgn);
    let remarks = notation::AFTERWORDS.iter().chain(&results).chain(&["--", "-+", "+/-", "-/+"]);
    remarks.into_iter().any(|remark| remark.starts_with(word))
}

impl App {
    /// Only a space typed at the end plays anything. While a refused move is being corrected,
    /// the text passes through other moves that were never meant.
    pub(super) fn type_text(&mut self, text: String) {
        let appended = text.strip_prefix(&self.entry.text);
        let ends_a_word = appended.is_some_and(|keys| keys.contains(char::is_whitespace));
        let picked = self.entry.picked.filter(|_| appended == Some(" "));
        self.entry = Entry { picked, ..Entry::with_text(text.trim_start().into()) };
        if ends_a_word {
            self.take_words(false);
        }
    }

    pub(super) fn submit(&mut self) {
        self.take_words(true);
        self.entry.refused = !self.entry.text.is_empty();
    }

    pub(super) fn pick(&mut self, ply: Ply) {
        if let Some(token) = self.entry.first_move()
            && self.play(ply)
        {
            self.entry.drop_up_to(token.range.end);
            self.take_words(false);
        }
    }

    /// Takes words off the front until one is refused. That one stays, with all behind it.
    fn take_words(&mut self, also_unfinished: bool) {
        while let Some(token) = pgn::tokens(self.entry.text.as_bytes()).next() {
            let finished = self.entry.text[token.range.end..].contains(char::is_whitespace);
            if !((finished || also_unfinished) && self.take_word(&token)) {
                break;
            }
            self.entry.drop_up_to(token.range.end);
        }
    }

    fn take_word(&mut self, token: &Token) -> bool {
        match token.kind {
            Kind::Number => {}
            Kind::Nag(nag) => self.edit("Mark", |game, at| game.mark(at, nag)),
            Kind::Result(verdict) => self.edit("Result", |game, _| game.set_verdict(verdict)),
            _ if notation::is_afterword(token.text(&self.entry.text)) => {}
            _ => {
                return self
                    .entry
                    .preview(self.editor.position())
                    .meant
                    .is_some_and(|ply| self.play(ply));
            }
        }
        true
    }
}
