//! Finds prose that stands among moves without braces.
//!
//! Words are prose only where the move numbers show that no move is missing in their place.

use super::numbers::{Dots, MoveNumber};
use crate::game::Written;
use crate::notation::{could_be_a_move, is_afterword, is_dash};
use crate::pgn::lexer::{Kind, Token};

/// How far to look for the end of a run of prose.
const MOST_TOKENS: usize = 2_000;

pub struct Prose {
    is_expected: bool,
    /// The half-move that comes next in each open line, as the text numbers it.
    due: Vec<u64>,
    /// In a set-up position the first number may be any.
    has_seen_a_number: bool,
    starts_as_usual: bool,
    is_past_the_introduction: bool,
}

/// A word of a sentence, rather than a move that is damaged.
pub fn is_plain_word(word: &str) -> bool {
    word.chars().all(|c| c.is_alphabetic() || is_dash(c) || "'’.:\"“”„«»".contains(c))
        && word.contains(char::is_alphabetic)
        && !is_afterword(word)
        && could_be_a_move(word).is_none()
}

impl Prose {
    pub fn new(start: u64, is_expected: bool) -> Self {
        Self {
            is_expected,
            due: vec![start],
            has_seen_a_number: false,
            starts_as_usual: start == 2,
            is_past_the_introduction: false,
        }
    }

    /// Keeps count of the moves. Call it with each item.
    pub fn count(&mut self, item: &Written, number: Option<MoveNumber>) {
        let due = self.due();
        match item {
            Written::OpenVariation => self.due.push(due.saturating_sub(1)),
            Written::CloseVariation if self.due.len() > 1 => _ = self.due.pop(),
            Written::Move(word) if !is_afterword(word) => {
                let first = number.filter(|_| !self.has_seen_a_number);
                self.has_seen_a_number |= number.is_some();
                self.due.pop();
                self.due.push(first.map_or(due, |number| 2 * number.row + due % 2) + 1);
            }
            _ => {}
        }
    }

    /// If the tokens start with prose: how many it has, and its text. `number` is one that waits for its move.
    pub fn at<'a>(
        &mut self,
        tokens: &[Token],
        text: &'a str,
        number: Option<MoveNumber>,
    ) -> Option<(usize, &'a str)> {
        let is_plain = |token: &Token| token.kind == Kind::Word && is_plain_word(token.text(text));
        let tokens = &tokens[..tokens.len().min(MOST_TOKENS)];
        let bracketed = tokens[0].kind == Kind::OpenVariation;
        if !self.is_expected {
            return None;
        } else if !tokens.get(usize::from(bracketed)).is_some_and(is_plain) {
            return self.introduction(tokens, text);
        }
        let first = usize::from(bracketed);
        let (end, numbered) = own_line(&tokens[first..], text);
        let words =
            |count: usize| &text[tokens[first].range.start..tokens[first + count - 1].range.end];
        let is_enough = |count: usize| count > 1 || words(count).chars().count() > 3;
        if bracketed {
            let is_closed =
                tokens.get(1 + end).is_some_and(|token| token.kind == Kind::CloseVariation);
            return (is_closed && numbered.is_empty() && is_enough(end))
                .then(|| (end + 2, words(end)));
        }
        let fitting = Vec::from_iter(
            numbered.iter().filter(|&&(_, number)| self.fits(number)).map(|&(at, _)| at),
        );
        let after_a_sentence = |&&at: &&usize| {
            let (before, gap) = (&tokens[at - 1], tokens[at - 1].range.end..tokens[at].range.start);
            text.get(gap).is_some_and(|gap| gap.contains(['\n', '\r']))
                || before.text(text).ends_with(['.', '!', '?', ':'])
        };
        let ends_the_line =
            end < MOST_TOKENS && tokens.get(end).is_none_or(|next| !next.is_comment());
        let count =
            match (&fitting[..], &Vec::from_iter(fitting.iter().filter(after_a_sentence))[..]) {
                (&[only], _) | (_, &[&only]) => Some(only).filter(|&count| is_enough(count)),
                // At the end of a line, a move among the words may have been played.
                ([], _)
                    if end > 1
                        && ends_the_line
                        && !number.is_some_and(MoveNumber::has_dots)
                        && !tokens[..end].iter().any(|token| names_a_move(token, text)) =>
                {
                    Some(end)
                }
                _ => None,
            };
        // The game stops at this word, and all that follows stays as it was written.
        self.is_expected = count.is_some() || self.due.len() > 1;
        count.map(|count| (count, words(count)))
    }

    /// Before the first move, words may also start with a figure: `12th round, 1924. 1. e4`.
    fn introduction<'a>(&mut self, tokens: &[Token], text: &'a str) -> Option<(usize, &'a str)> {
        let may_start_it = matches!(tokens[0].kind, Kind::Word | Kind::Number);
        if !may_start_it || std::mem::replace(&mut self.is_past_the_introduction, true) {
            return None;
        }
        let &(count, _) =
            own_line(tokens, text).1.first().filter(|&&(_, number)| self.fits(number))?;
        let has_a_word =
            tokens[..count].iter().any(|it| it.kind == Kind::Word && is_plain_word(it.text(text)));
        (has_a_word && !tokens[..count].iter().any(|token| names_a_move(token, text)))
            .then(|| (count, &text[tokens[0].range.start..tokens[count - 1].range.end]))
    }

    /// `5.00` is a clock time, unless White's fifth move is due and its number does not come after all.
    pub fn castling_in(&self, tokens: &[Token], text: &str) -> Option<MoveNumber> {
        let row = tokens[0].text(text).strip_suffix(".00")?.parse().ok()?;
        let next = tokens.iter().take(4).find_map(|token| MoveNumber::of(token, text));
        let number = MoveNumber { row, dots: Dots::White, starts_a_line: false };
        (self.due() == number.half_move() && next.is_none_or(|next| next.half_move() > self.due()))
            .then_some(number)
    }

    /// From a set-up position, only a number shows which move is due.
    pub fn known_due(&self) -> Option<u64> {
        Some(self.due()).filter(|&due| self.has_seen_a_number || (due > 1 && self.starts_as_usual))
    }

    fn due(&self) -> u64 {
        self.due.last().copied().unwrap_or_default()
    }

    fn fits(&self, number: MoveNumber) -> bool {
        let is_the_first = !self.has_seen_a_number && self.due() != 2;
        number.dots != Dots::None
            && (number.half_move() == self.due()
                || (is_the_first && number.half_move() % 2 == self.due() % 2))
    }
}

/// How many tokens belong to the line in which they start, and the numbers in it that a move follows.
fn own_line(tokens: &[Token], text: &str) -> (usize, Vec<(usize, MoveNumber)>) {
    let (mut depth, mut numbered) = (0_usize, Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::OpenVariation => depth += 1,
            Kind::CloseVariation | Kind::Result(_) if depth == 0 => return (index, numbered),
            Kind::CloseVariation => depth -= 1,
            Kind::Comment | Kind::UnclosedComment if depth == 0 => return (index, numbered),
            _ => {}
        }
        let next = tokens.get(index + 1).filter(|next| next.kind == Kind::Word);
        if depth == 0 && next.is_some_and(|next| could_be_a_move(next.text(text)).is_some()) {
            numbered.extend(MoveNumber::of(token, text).map(|number| (index, number)));
        }
    }
    (tokens.len(), numbered)
}

/// Also one that is damaged, as `Nf9`, or spelt out, as in `P to K 4th`.
fn names_a_move(token: &Token, text: &str) -> bool {
    let word = token.text(text);
    let has_a_rank = word.contains(|c: char| c.is_ascii_digit());
    let is_damaged = has_a_rank && word.starts_with(char::is_alphabetic) && word.len() <= 6;
    let is_a_piece = matches!(word, "P" | "K" | "Q" | "R" | "B" | "N" | "Kt");
    let is_whole = (has_a_rank || word.contains(['x', '-'])) && could_be_a_move(word).is_some();
    token.kind == Kind::Word && (is_whole || is_damaged || is_a_piece)
}
