//! Puts tokens together into what a person would call one move: `Kt - K B 3`, `♘ f3`, `a8 (Q)`.

use std::collections::VecDeque;
use std::ops::Range;

use super::{Kind, Lexer, Token};
use crate::game::ClockTime;
use crate::notation::{Family, Nag, could_be_a_move, is_afterword, is_dash, is_piece_letter};

/// `R ( Q B 3 ) x Q Kt P dis. ch.`, with room to spare.
const MOST_TOKENS: usize = 16;
const LONGEST_PART: usize = 24;

/// The tokens of a text, in which a [`Kind::Word`] may now span several.
pub struct Phrases<'a, T> {
    text: &'a str,
    lexer: T,
    ahead: VecDeque<Token>,
    previous: Option<Kind>,
    /// Whether this writer is known to set a piece's letter apart from its square.
    spaces_letters: bool,
    /// Whether this writer is known to use the English letters, among which D is no piece.
    writes_english: bool,
}

impl<'a, T: Iterator<Item = Token>> Phrases<'a, T> {
    pub fn new(text: &'a str, lexer: T) -> Self {
        Self {
            text,
            lexer,
            ahead: VecDeque::new(),
            previous: None,
            spaces_letters: false,
            writes_english: false,
        }
    }

    fn peek(&mut self, index: usize) -> Option<Token> {
        while self.ahead.len() <= index {
            self.ahead.push_back(self.lexer.next()?);
        }
        self.ahead.get(index).cloned()
    }

    /// Each count of tokens, from the given one on, that makes a well-formed move.
    fn move_lengths(&mut self, first: usize, stop_at_first: bool) -> Vec<usize> {
        let (mut joined, mut lengths, mut only_descriptive) = (String::new(), Vec::new(), false);
        for count in 1..=MOST_TOKENS {
            let Some(token) = self.peek(first + count - 1) else { break };
            let part = token.text(self.text);
            let joins = match token.kind {
                Kind::Word => count > 1 || !is_afterword(part),
                _ if count == 1 => false,
                Kind::Number => !part.contains(['.', '…']),
                Kind::Nag(_) => part == "=",
                kind => matches!(kind, Kind::OpenVariation | Kind::CloseVariation),
            };
            if !joins || part.len() > LONGEST_PART || joined.len() > LONGEST_PART {
                break;
            }
            joined += part;
            // In `dc 3 e3` the 3 is a move number, and in `B x R P B x B` no b-pawn takes anything.
            only_descriptive |= token.kind == Kind::Number
                || (count == 2
                    && is_piece_letter(part)
                    && is_piece_letter(&joined[..joined.len() - part.len()]));
            if could_be_a_move(&joined)
                .is_some_and(|family| !only_descriptive || family == Family::Descriptive)
            {
                lengths.push(count);
                if stop_at_first {
                    break;
                }
            }
        }
        lengths
    }

    /// The shortest move after which another can start, or else the longest.
    fn move_length(&mut self) -> Option<usize> {
        let whole_word = self.move_lengths(0, true) == [1];
        if whole_word && self.starts_a_move(1) {
            return Some(1);
        }
        let lengths = self.move_lengths(0, false);
        lengths
            .iter()
            .copied()
            .find(|&length| self.starts_a_move(length))
            .or(lengths.last().copied())
    }

    fn starts_a_move(&mut self, index: usize) -> bool {
        // In `Q x Q P ch`, the pawn is the victim; it gives no check of its own.
        let text = self.text;
        let mut word = |index| self.peek(index).map_or("", |token| token.text(text));
        let only_a_check = is_piece_letter(word(index))
            && !word(index + 1).is_empty()
            && is_afterword(word(index + 1));
        !only_a_check && !self.move_lengths(index, true).is_empty()
    }

    /// E-mail breaks a long line with `=`, even inside a move. Returns how many tokens such a move has.
    fn broken_move_length(&mut self) -> Option<usize> {
        let (text, first) = (self.text, self.peek(0)?);
        let left = first.text(text).trim_end_matches('=');
        let behind = &text[first.range.start + left.len()..];
        let next_line =
            text.len() - behind.strip_prefix("=\r\n").or(behind.strip_prefix("=\n"))?.len();
        let count = (1..=2)
            .find(|&index| self.peek(index).is_some_and(|next| next.range.start == next_line))?;
        let right = self.peek(count)?.text(text);
        let are_two_moves = [left, right].iter().all(|part| could_be_a_move(part).is_some());
        (!are_two_moves && could_be_a_move(&format!("{left}{right}")).is_some())
            .then_some(count + 1)
    }

    fn next_word(&mut self, token: Token) -> Token {
        let word = token.text(self.text);
        let is_ending = |word: &str| {
            ["resigns", "resigned", "wins", "drawn", "stalemate"]
                .contains(&word.trim_end_matches('.').to_lowercase().as_str())
        };
        let text = self.text;
        if matches!(word, "White" | "Black")
            && self.peek(1).is_some_and(|next| is_ending(next.text(text)))
        {
            return self.take(2, Kind::Aside);
        } else if (word.len() > 3 && is_ending(word))
            || Nag::is_sideless_symbol(word)
            || ClockTime::is_written(word)
        {
            return self.take(1, Kind::Aside);
        }
        if let Some(length) = self.broken_move_length() {
            return self.take(length, Kind::Word);
        } else if is_piece_letter(word)
            && self.peek(1).is_some_and(|next| next.text(text) == "mates")
        {
            return self.take(2, Kind::Word);
        }
        let length = self.move_length();
        let follows_a_move = matches!(self.previous, Some(Kind::Word | Kind::Nag(_)));
        if word == "TN" || (word == "N" && follows_a_move && length.is_none()) {
            return self.take(1, Kind::Nag(Nag::NOVELTY));
        }
        // ChessBase asks for a diagram that way.
        if word == "D" && follows_a_move && (length.is_none() || self.writes_english) {
            return self.take(1, Kind::Nag(Nag::DIAGRAM));
        }
        self.writes_english |=
            length.is_some() && word.starts_with(['N', 'B', 'Q']) && word.len() > 2;
        match length {
            // `Nc3 N d5` is a novelty and a pawn's move, or a knight's. Left apart, it is refused.
            Some(2) if word == "N" && follows_a_move && !self.spaces_letters => {
                self.take(1, Kind::Word)
            }
            Some(length) => {
                self.spaces_letters |= length > 1 && is_piece_letter(word);
                self.take(length, Kind::Word)
            }
            // `12. – Nf6`, for `12… Nf6`.
            None if self.previous == Some(Kind::Number) && word.chars().all(is_dash) => {
                self.take(1, Kind::Number)
            }
            None => self.take(1, Kind::Word),
        }
    }

    fn take(&mut self, count: usize, kind: Kind) -> Token {
        let range: Range<usize> = self.ahead[0].range.start..self.ahead[count - 1].range.end;
        self.ahead.drain(..count);
        Token { kind, range }
    }
}

impl<T: Iterator<Item = Token>> Iterator for Phrases<'_, T> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        let first = self.peek(0)?;
        let phrase =
            if first.kind == Kind::Word { self.next_word(first) } else { self.take(1, first.kind) };
        self.previous = Some(phrase.kind);
        Some(phrase)
    }
}

pub fn phrases(text: &str) -> Phrases<'_, Lexer<'_>> {
    Phrases::new(text, super::tokens(text.as_bytes()))
}

/// A phrase as one word, which is how pending moves keep it.
pub fn closed_up(phrase: &str) -> String {
    let phrase = &phrase.replace("=\r\n", "").replace("=\n", "");
    super::pending_tokens(phrase.as_bytes()).map(|token| token.text(phrase)).collect()
}
