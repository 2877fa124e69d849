//! Turns move text into written moves, marks and comments, before any of it is played.
//!
//! Files, pasted text, pending moves and sheets all come through here. Each token becomes an item, the number of a
//! move or the result. Only signs of layout, a table's headings and the numbers of empty rows become nothing.

mod asides;
mod figures;
mod layout;
mod numbers;
mod prose;
mod table;

pub use asides::aside_as_comment;
pub use numbers::{Finding, MoveNumber, half_move_of};
pub use prose::is_plain_word;
pub use table::is_a_row_of_moves;

use self::figures::{Figure, Numbering};
use self::prose::Prose;
use super::lexer::phrases::closed_up;
use super::lexer::{Kind, Token};
use super::read::remark::Remarks;
use super::rest_of_score::{Braced, braced};
use crate::game::{ClockTime, Comment, GameResult, Limit, Pending, Written};
use crate::notation::{Language, is_afterword};

pub fn unclosed_comment() -> &'static str {
    tr!("the comment that “{” opens is never closed")
}

/// What kind of text is being read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// A game as it was printed or copied, which may have prose in it.
    Game,
    /// A sheet or pending moves. Every word is a move, and `?` stands for something illegible.
    Handwriting,
}

#[derive(Default)]
pub struct Script {
    pub items: Vec<Written>,
    /// One for each item.
    pub origins: Vec<Origin>,
    /// Moves that were stored as pending, each with the index of the empty comment that stands in for them.
    pub pending: Vec<(usize, Pending)>,
    /// The result that the moves end in, and its offset.
    pub result: Option<(GameResult, usize)>,
}

/// Where an item comes from.
#[derive(Clone, Copy, Default)]
pub struct Origin {
    pub offset: usize,
    /// The number that stands before a move.
    pub number: Option<MoveNumber>,
    /// Whether a comment is a clock time that stood among the moves.
    pub is_a_time: bool,
}

impl Script {
    /// Reads `text` from the offset at which its moves start. The first is the half-move `start`.
    pub fn of(
        text: &str,
        offset: usize,
        start: u64,
        source: Source,
        remarks: &mut Remarks,
    ) -> Result<Self, Limit> {
        let moves = &text[offset..];
        let (tokens, is_in_order) = layout::tokens_in_order(moves, source)?;
        let last = tokens.iter().rposition(|token| !token.is_comment());
        let mut reader = Reader {
            script: Self::default(),
            text: moves,
            offset,
            prose: Prose::new(start, source == Source::Game && is_in_order),
            has_evaluations: tokens.iter().any(|token| asides::is_an_evaluation(token, moves)),
            numbering: Numbering::of(&tokens, moves),
            number: None,
            open_brackets: Vec::new(),
            remarks,
        };
        let mut index = 0;
        while let Some(token) = tokens.get(index) {
            index += match token.kind {
                Kind::Result(result) if Some(index) == last => {
                    reader.script.result = Some((result, offset + token.range.start));
                    1
                }
                _ => reader.take(&tokens[index..], source),
            };
        }
        if let Some(&at) = reader.open_brackets.first() {
            reader.remarks.problem(at, tr!("the variation that “(” opens is never closed"));
        }
        Ok(reader.script)
    }

    /// The indices of the items, with the variations that stand before the first move put behind it.
    /// A first move that does not play then keeps them pending, and none of them becomes the game.
    pub fn with_the_first_move_first(&self) -> impl Iterator<Item = usize> + use<> {
        let mut depth = 0_usize;
        let first = self.items.iter().position(|item| {
            depth = (depth + usize::from(*item == Written::OpenVariation))
                .saturating_sub(usize::from(*item == Written::CloseVariation));
            depth == 0 && matches!(item, Written::Move(_))
        });
        let first = first.unwrap_or(0);
        let open = self.items[..first]
            .iter()
            .position(|item| *item == Written::OpenVariation)
            .unwrap_or(first);
        (0..open)
            .chain(first..self.items.len().min(first + 1))
            .chain(open..first)
            .chain(first + 1..self.items.len())
    }

    /// The items with the stored pending moves in their places, and the language that those name.
    pub fn with_pending_moves(self) -> (Vec<(Written, Origin)>, Option<Language>) {
        let language = self.pending.last().map(|(_, pending)| pending.language());
        let (mut pending, mut all) = (self.pending.into_iter().peekable(), Vec::new());
        for (index, (item, origin)) in self.items.into_iter().zip(self.origins).enumerate() {
            match pending.next_if(|&(place, _)| place == index) {
                Some((_, moves)) => {
                    all.extend(moves.items().iter().map(|item| (item.clone(), origin)))
                }
                None => all.push((item, origin)),
            }
        }
        (all, language)
    }
}

/// Reads what the user has typed for pending moves. A result among them stays a word.
pub fn pending_from_text(text: &str, language: Language) -> Option<Pending> {
    let Ok(script) = Script::of(text, 0, 0, Source::Handwriting, &mut Remarks::default()) else {
        // Past the limits it cannot be played anyway, and must not be lost.
        return Pending::new([Written::Comment(Comment::new(text))], language);
    };
    let result = script.result.map(|(game_result, _)| Written::Move(game_result.in_pgn().into()));
    let items = script.with_pending_moves().0.into_iter().map(|(item, _)| item);
    Pending::new(items.chain(result), language)
}

struct Reader<'a> {
    script: Script,
    text: &'a str,
    offset: usize,
    prose: Prose,
    has_evaluations: bool,
    numbering: Numbering,
    /// The number that waits for its move.
    number: Option<MoveNumber>,
    open_brackets: Vec<usize>,
    remarks: &'a mut Remarks,
}

impl Reader<'_> {
    /// Takes the first token, or the run of prose that it starts. Returns how many tokens that were.
    fn take(&mut self, tokens: &[Token], source: Source) -> usize {
        let (token, text) = (&tokens[0], self.text);
        let (word, at) = (token.text(text), self.offset + token.range.start);
        if let Some((count, words)) = self.prose.at(tokens, text, self.number) {
            self.push(Written::Comment(Comment::new(words)), at);
            return count;
        }
        match token.kind {
            Kind::Number if figures::repeats_the_move(tokens, text, self.last_numbered_move()) => {
                let word = tokens[1].text(text);
                self.remarks.note(at, tr!("{word} is written twice, and is played once", word));
                return 2;
            }
            Kind::Number => {
                match self.numbering.figure(tokens, text, self.prose.known_due(), self.number) {
                    Figure::MoveNumber => self.number = MoveNumber::after(self.number, token, text),
                    Figure::Comment => self.push(Written::Comment(Comment::new(word)), at),
                    Figure::Move => self.push_move(word.into(), at),
                }
            }
            Kind::Separator => {}
            Kind::Word => self.push_move(closed_up(word), at),
            Kind::Nag(nag) => self.push(Written::Nag(nag), at),
            Kind::OpenVariation => {
                self.open_brackets.push(at);
                self.push(Written::OpenVariation, at);
            }
            Kind::CloseVariation => {
                self.open_brackets.pop();
                self.push(Written::CloseVariation, at);
            }
            Kind::Aside if let Some(number) = self.prose.castling_in(tokens, text) => {
                self.number = Some(number);
                self.push_move("00".into(), at);
            }
            Kind::Aside => {
                let comment = aside_as_comment(word, self.has_evaluations);
                let is_a_time = ClockTime::is_written(comment.as_str());
                self.script.items.push(Written::Comment(comment));
                self.script.origins.push(Origin { offset: at, number: None, is_a_time });
            }
            // On a sheet it is a cell like any other. In a game it ends a variation that quotes another game.
            Kind::Result(_) if source == Source::Handwriting && self.open_brackets.is_empty() => {
                self.push(Written::Move(closed_up(word)), at)
            }
            Kind::Result(_)
            | Kind::Tag
            | Kind::Comment
            | Kind::UnclosedComment
            | Kind::LineComment => self.take_comment(token, at),
        }
        1
    }

    /// The last move, if it has a number and no bracket has come since.
    fn last_numbered_move(&self) -> Option<(MoveNumber, &str)> {
        let all = self.script.items.iter().zip(&self.script.origins);
        match all
            .rev()
            .take(8)
            .find(|(item, _)| !matches!(item, Written::Comment(_) | Written::Nag(_)))?
        {
            (Written::Move(word), origin) => Some((origin.number?, word)),
            _ => None,
        }
    }

    fn take_comment(&mut self, token: &Token, at: usize) {
        let words = token.comment_text(self.text).unwrap_or(token.text(self.text));
        if token.kind == Kind::UnclosedComment {
            self.remarks.problem(at, unclosed_comment());
        } else if token.kind == Kind::LineComment && layout::number_that_starts(words).is_some() {
            self.remarks.note(
                at,
                tr!("“;” starts a comment, so the moves after it on this line are not played"),
            );
        }
        match braced(words) {
            Braced::Comment(comment) => self.push(Written::Comment(comment), at),
            Braced::Pending(pending) => {
                self.script.pending.push((self.script.items.len(), pending));
                self.push(Written::Comment(Comment::default()), at);
            }
        }
    }

    fn push_move(&mut self, word: String, offset: usize) {
        let number = if is_afterword(&word) { None } else { self.number.take() };
        self.numbering.last_row = number.map_or(self.numbering.last_row, |number| number.row);
        self.prose.count(&Written::Move(word.clone()), number);
        self.script.items.push(Written::Move(word));
        self.script.origins.push(Origin { offset, number, is_a_time: false });
    }

    fn push(&mut self, item: Written, offset: usize) {
        if matches!(item, Written::OpenVariation | Written::CloseVariation) {
            self.number = None;
        }
        self.prose.count(&item, None);
        self.script.items.push(item);
        self.script.origins.push(Origin { offset, ..Origin::default() });
    }
}
