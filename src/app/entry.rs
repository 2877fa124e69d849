//! The text in the move box, and what it comes to in a position.

use super::editor::stepped;
use crate::game::Verdict;
use crate::notation::{self, Dialect, Language, Ply, Refusal, Situation};
use crate::pgn::{self, Kind, Token};

#[derive(Debug, Default)]
pub struct Entry {
    text: String,
    /// Enter was pressed on this text, and it did not play.
    pub(super) refused: bool,
    /// Which of the fitting moves the arrow keys have chosen.
    pub(super) picked: Option<usize>,
    /// What Escape has just cleared, for Undo.
    pub(super) cleared: Option<String>,
}

/// What the first move in the box comes to.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Preview {
    pub fitting: Vec<Ply>,
    /// What Enter would play.
    pub meant: Option<Ply>,
    /// Given at once for a dead end, and otherwise when the move was ended.
    pub refusal: Option<String>,
    /// The promotions to choose from, when the move was ended without its piece.
    pub promotions: Vec<Ply>,
}

impl Entry {
    pub fn with_text(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn preview(&self, at: Situation<'_>, language: Language) -> Preview {
        let Some(token) = self.first_move() else {
            return Preview::default();
        };
        let word = pgn::closed_up(token.text(&self.text));
        let reading = notation::read(&word, at, Dialect::typed(language));
        // A move with spaces in it, `Kt - K B`, falls into several words until it is whole.
        let rest = self.text[token.range.start..].trim_end();
        let unfinished = notation::completions(rest, at, language);
        let is_unreadable = matches!(reading, Err(Refusal::Unreadable { .. }));
        let goes_on = is_unreadable
            && !self.refused
            && (!unfinished.is_empty() || could_become_a_remark(rest));
        let fitting = if goes_on { unfinished } else { notation::completions(&word, at, language) };
        let picked = self.picked.and_then(|index| fitting.get(index).copied());
        let ended = self.refused || self.text[token.range.end..].contains(char::is_whitespace);
        let mut preview =
            Preview { meant: picked.or(reading.clone().ok()), fitting, ..Preview::default() };
        let reads_in = |other| notation::read(&word, at, Dialect::typed(other)).is_ok();
        preview.refusal = match reading {
            Ok(_) => None,
            Err(_) if goes_on || !(ended || preview.fitting.is_empty()) => None,
            Err(Refusal::Unreadable { .. })
                if let Some(other) = Language::all().find(|&other| reads_in(other)) =>
            {
                Some(format!(
                    "{word} is a move in {}. View ▸ Notation changes the piece letters.",
                    other.name()
                ))
            }
            Err(Refusal::Unreadable { text }) if !ended => {
                Some(format!("No legal move starts with “{text}”"))
            }
            Err(Refusal::NoPromotion { text, candidates }) => {
                preview.promotions = if self.has_backlog() { Vec::new() } else { candidates };
                Some(format!("Which piece does {text} promote to?"))
            }
            Err(refusal) => Some(refusal.to_string()),
        };
        preview
    }

    /// Whether the box holds further moves behind the one that is being typed.
    pub fn has_backlog(&self) -> bool {
        self.moves()
            .skip(1)
            .any(|token| notation::could_be_a_move(token.text(&self.text)).is_some())
    }

    pub(super) fn choose(&mut self, step: isize, Preview { fitting, meant, .. }: Preview) {
        if !fitting.is_empty() {
            self.picked = Some(match fitting.iter().position(|&ply| Some(ply) == meant) {
                Some(index) => stepped(index, step, fitting.len()),
                None if step > 0 => 0,
                None => fitting.len() - 1,
            });
        }
    }

    pub(super) fn first_move(&self) -> Option<Token> {
        self.moves().next()
    }

    fn moves(&self) -> impl Iterator<Item = Token> {
        pgn::phrases(&self.text).filter(|token| match token.kind {
            Kind::Number | Kind::Nag(_) | Kind::Result(_) | Kind::Aside => false,
            _ => !notation::is_afterword(token.text(&self.text)),
        })
    }

    /// Takes a token off the front. With no move behind it, all that is left was part of it.
    pub(super) fn drop_move(&mut self, token: &Token) {
        let is_whole = notation::could_be_a_move(token.text(&self.text)).is_some();
        self.drop_up_to(if is_whole || self.has_backlog() {
            token.range.end
        } else {
            self.text.len()
        });
    }

    pub(super) fn drop_up_to(&mut self, end: usize) {
        *self = Self::with_text(self.text[end..].trim_start().into());
    }
}

/// Whether a text is the start of a result, a time, or of something that follows a move.
fn could_become_a_remark(text: &str) -> bool {
    let results = Verdict::ALL.into_iter().flat_map(|verdict| [verdict.in_pgn(), verdict.shown()]);
    let signs = ["--", "-+", "+/-", "-/+", "=/+", "+/=", "(=)", "1:0", "0:1", "0.5-0.5"];
    let starts_a_time =
        text.contains(':') && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b':');
    starts_a_time
        || notation::afterwords().chain(results).chain(signs).any(|remark| remark.starts_with(text))
}
