//! The text in the move box, and what it comes to in a position.

use scorebook_chess::game::{GameResult, Gap, NodeId};
use scorebook_chess::notation::{self, Dialect, Language, Ply, Refusal, side_name};
use scorebook_chess::pgn::{self, Kind, MoveNumber, Token, half_move_of};
use shakmaty::{Chess, Position};

use crate::core::editor::{Editor, stepped};

#[derive(Debug, Default)]
pub struct MoveBox {
    text: String,
    /// Enter was pressed on this text, and it did not play.
    pub(super) refused: bool,
    /// Which of the fitting moves the arrow keys have chosen.
    pub(super) picked: Option<usize>,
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

impl MoveBox {
    pub fn with_text(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn preview(&self, editor: &Editor, language: Language) -> Preview {
        let at = editor.situation();
        if self.missing_moves(editor) > 0 {
            return Preview { refusal: Some(missing_move_in_words(editor)), ..Preview::default() };
        }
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
                Some(tr!(
                    "{word} is a move in {language}. View ▸ Notation changes the piece letters.",
                    word,
                    language = other.name()
                ))
            }
            Err(Refusal::Unreadable { text }) if !ended => {
                Some(tr!("No legal move starts with “{text}”", text))
            }
            Err(Refusal::NoPromotion { text, candidates }) => {
                preview.promotions = if self.has_backlog() { Vec::new() } else { candidates };
                Some(tr!("Which piece does {text} promote to?", text))
            }
            Err(refusal) => Some(refusal.to_string()),
        };
        preview
    }

    /// Behind an unknown move, it can only tell whether the text could be legal at all.
    pub(super) fn preview_behind(&self, gap: &Gap) -> Preview {
        let is_ended = |token: &Token| {
            self.refused || self.text[token.range.end..].contains(char::is_whitespace)
        };
        let word = self
            .first_move()
            .filter(is_ended)
            .map(|token| token.text(&self.text))
            .filter(|word| !gap.allows(&pgn::closed_up(word)));
        Preview {
            refusal: word.map(|word| {
                tr!(
                    "{text} is not possible, whatever the unknown move was.",
                    text = notation::excerpt(word)
                )
            }),
            ..Preview::default()
        }
    }

    /// How many unknown moves must come first, if the text starts with a number that skips ahead.
    /// A longer gap is recorded as one or two, so that the next move at least keeps its side.
    pub(super) fn missing_moves(&self, editor: &Editor) -> usize {
        self.missing_after(editor.position(), editor)
    }

    /// The same where the next move is due in another position than the cursor's.
    pub(super) fn missing_after(&self, position: &Chess, editor: &Editor) -> usize {
        let Some(token) = pgn::phrases(&self.text).next() else { return 0 };
        // With a digit behind it, it may yet become a time.
        let is_whole = self.text[token.range.end..].starts_with(|c: char| !c.is_ascii_digit());
        let number =
            MoveNumber::of(&token, &self.text).filter(|number| is_whole && number.has_dots());
        let named = number.map_or(0, MoveNumber::half_move);
        match named.saturating_sub(half_move_of(position)) {
            // A book numbers a set-up position as it likes.
            gap if editor.game().is_set_up() && (gap > 1 || editor.cursor() == NodeId::ROOT) => 0,
            0 => 0,
            gap => 2 - gap as usize % 2,
        }
    }

    /// Whether it holds one move, or the start of one, and nothing else.
    pub(super) fn is_one_move(&self) -> bool {
        let behind = pgn::phrases(&self.text)
            .any(|token| token.kind != Kind::Number && !is_a_move(&token, &self.text));
        !behind && !self.has_backlog()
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
        pgn::phrases(&self.text).filter(|token| is_a_move(token, &self.text))
    }

    /// Takes the first move off the front. If it is unfinished, the words behind it were part of it.
    pub(super) fn drop_move(&mut self, token: &Token) {
        let is_whole = notation::could_be_a_move(token.text(&self.text)).is_some();
        let remark = pgn::phrases(&self.text).find(|next| {
            next.range.start >= token.range.end && !matches!(next.kind, Kind::Word | Kind::Number)
        });
        self.drop_up_to(if is_whole || self.has_backlog() {
            token.range.end
        } else {
            remark.map_or(self.text.len(), |remark| remark.range.start)
        });
    }

    pub(super) fn drop_up_to(&mut self, end: usize) {
        *self = Self::with_text(self.text[end..].trim_start().into());
    }
}

/// Whether a token is meant as a move, rather than as a number or a remark on the game.
pub(super) fn is_a_move(token: &Token, source: &str) -> bool {
    !matches!(
        token.kind,
        Kind::Number
            | Kind::Nag(_)
            | Kind::Result(_)
            | Kind::Aside
            | Kind::Comment
            | Kind::Separator
    ) && !notation::is_afterword(token.text(source))
}

fn missing_move_in_words(editor: &Editor) -> String {
    let position = editor.position();
    tr!(
        "This number skips {side}’s move {number}.",
        side = side_name(position.turn()),
        number = position.fullmoves()
    )
}

/// Whether a text is the start of a result, a time, or of something that follows a move.
fn could_become_a_remark(text: &str) -> bool {
    let results = GameResult::ALL.into_iter().flat_map(|result| [result.in_pgn(), result.shown()]);
    let signs = ["--", "-+", "+/-", "-/+", "=/+", "+/=", "(=)", "1:0", "0:1", "0.5-0.5"];
    let starts_a_time =
        text.contains(':') && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b':');
    starts_a_time
        || notation::afterwords().chain(results).chain(signs).any(|remark| remark.starts_with(text))
}
