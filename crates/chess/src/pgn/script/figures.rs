//! Figures that look like move numbers and are none: minutes beside the moves, or a move that was misread.

use super::numbers::{Dots, MoveNumber};
use crate::notation::could_be_a_move;
use crate::pgn::lexer::{Kind, Token};

/// What becomes of a token that looks like a move number. None is simply dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// It is evidence about the move that follows, or numbers a row that is empty.
    MoveNumber,
    Comment,
    /// It stands where a move is due, as 65 does for b5.
    Move,
}

/// How a text numbers its moves.
pub struct Numbering {
    notes_minutes: bool,
    has_dots: bool,
    /// As in `(1) e4 e5`. Elsewhere a figure in brackets is no move number.
    has_brackets: bool,
    /// The last move number, from which the text counts on even if it is wrong.
    pub last_row: u64,
}

fn is_in_brackets(token: &Token, text: &str) -> bool {
    token.text(text).starts_with(['(', '['])
}

impl Numbering {
    pub fn of(tokens: &[Token], text: &str) -> Self {
        let numbers = tokens.iter().filter_map(|token| Some((token, MoveNumber::of(token, text)?)));
        let in_brackets = numbers.clone().filter(|(token, _)| is_in_brackets(token, text));
        let mut style = Self {
            notes_minutes: false,
            has_dots: false,
            last_row: 0,
            has_brackets: in_brackets.count()
                == numbers.clone().filter(|(_, it)| it.has_dots()).count()
                && numbers.clone().next().is_some_and(|(first, _)| is_in_brackets(first, text)),
        };
        let is_bare = |token: &Token| {
            MoveNumber::of(token, text).is_some_and(|it| !style.is_marked(token, it, text))
        };
        let stands_behind_a_move = |three: &&[Token]| {
            three[0].kind == Kind::Word && is_bare(&three[1]) && three[2].kind == Kind::Number
        };
        let notes_minutes = tokens.windows(3).filter(stands_behind_a_move).nth(1).is_some();
        style.has_dots =
            numbers.clone().any(|(token, number)| style.is_marked(token, number, text));
        Self { notes_minutes, ..style }
    }

    fn is_marked(&self, token: &Token, number: MoveNumber, text: &str) -> bool {
        number.has_dots() && (self.has_brackets || !is_in_brackets(token, text))
    }

    /// For the first of the tokens. `due` is the half-move that comes next, if a number has shown that yet.
    /// `waiting` is a number that has had no move so far.
    pub fn figure(
        &self,
        tokens: &[Token],
        text: &str,
        due: Option<u64>,
        waiting: Option<MoveNumber>,
    ) -> Figure {
        let Some(number) = MoveNumber::of(&tokens[0], text) else {
            let has_digits = tokens[0].text(text).contains(char::is_numeric);
            return if has_digits { Figure::Comment } else { Figure::MoveNumber };
        };
        let is_a_sign =
            |token: &&Token| token.kind == Kind::Number && MoveNumber::of(token, text).is_none();
        let next = tokens[1..]
            .iter()
            .find(|it| !it.is_comment() && !matches!(it.kind, Kind::Nag(_)) && !is_a_sign(it));
        let next = next.filter(|next| next.kind == Kind::Word).map(|next| next.text(text));
        let has_a_move = next.is_some();
        let numbers_a_move = next.is_some_and(|word| {
            number.has_dots() || word.contains('?') || could_be_a_move(word).is_some()
        });
        let row = due.map_or(number.row, |due| due / 2);
        let is_blacks_turn = due.is_some_and(|due| due % 2 == 1);
        let is_the_next_row =
            number.row == waiting.map_or(row + u64::from(is_blacks_turn), |it| it.row + 1);
        let fits =
            number.row == row || is_the_next_row || (has_a_move && number.row == self.last_row + 1);
        let counts_on = || {
            let later = tokens[1..].iter().take(8).find_map(|token| MoveNumber::of(token, text));
            later.is_some_and(|later| later.row == number.row + 1)
        };
        let is_a_row = self.is_marked(&tokens[0], number, text)
            || (number.starts_a_line
                && waiting.is_none()
                && (fits || (!self.has_dots && counts_on())));
        let is_a_square = (11..=98).contains(&number.row);
        match () {
            // Some programs leave a number behind where they take a move out.
            () if is_a_row && (numbers_a_move || fits || number.row.abs_diff(row) <= 2) => {
                Figure::MoveNumber
            }
            () if is_a_row || is_in_brackets(&tokens[0], text) => Figure::Comment,
            () if self.notes_minutes && (is_blacks_turn || !has_a_move || number.row != row) => {
                Figure::Comment
            }
            () if waiting.is_some() && !fits => {
                if is_a_square {
                    Figure::Move
                } else {
                    Figure::Comment
                }
            }
            () if fits && (has_a_move || number.row == row || !self.has_dots) => Figure::MoveNumber,
            () if is_blacks_turn && !has_a_move && is_a_square => Figure::Move,
            // Where rows have bare numbers, one before White's move may show a jump.
            () if numbers_a_move && !is_blacks_turn && !self.has_dots && counts_on() => {
                Figure::MoveNumber
            }
            () => Figure::Comment,
        }
    }
}

/// Whether the tokens start with White's last move once more, as after a page break: `4. O-O 4. O-O d6 5. d3`.
/// Without another move in that row, the second is Black's.
pub fn repeats_the_move(tokens: &[Token], text: &str, last: Option<(MoveNumber, &str)>) -> bool {
    let Some((earlier, word)) = last.filter(|(number, _)| number.dots == Dots::White) else {
        return false;
    };
    let mut later =
        tokens.iter().skip(2).filter(|it| !it.is_comment() && !matches!(it.kind, Kind::Nag(_)));
    let is_the_same = MoveNumber::of(&tokens[0], text)
        .is_some_and(|it| (it.row, it.dots) == (earlier.row, earlier.dots))
        && tokens.get(1).is_some_and(|it| it.text(text) == word);
    is_the_same
        && match later.next() {
            Some(next) if next.kind == Kind::Word => {
                later.next().is_none_or(|it| it.kind != Kind::Word)
            }
            next => next
                .and_then(|it| MoveNumber::of(it, text))
                .is_some_and(|it| it.half_move() == earlier.half_move() + 1),
        }
}
