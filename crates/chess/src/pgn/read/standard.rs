//! Reads standard move text through pgn-reader, behind a guard.
//!
//! pgn-reader skips what it does not know without a word. So it gets a game only if the lexer finds
//! every token standard, and its answer counts only if it reported each of those tokens.

use std::mem;
use std::ops::ControlFlow::{self, Break, Continue};

use pgn_reader::{RawComment, Reader, Skip, Visitor};
use shakmaty::Chess;
use shakmaty::san::{San, SanPlus};

use crate::game::{Builder, Game, Written};
use crate::notation::{Nag, Ply};
use crate::pgn::lexer::{Kind, tokens};
use crate::pgn::rest_of_score::{Braced, braced};
use crate::pgn::script::{MoveNumber, half_move_of};

/// `None` sends the game to the forgiving reader, which can say what is wrong and where.
pub fn read(moves: &str, builder: Builder) -> Option<Game> {
    let moves = moves.trim_ascii_start();
    let expected = count_standard_tokens(moves)?;
    let mut sink = Sink { builder, reported: 0, comment: Vec::new() };
    if !moves.is_empty() {
        Reader::new(moves.as_bytes()).read_game(&mut sink).ok()??.continue_value()?;
    }
    (sink.reported == expected && sink.builder.depth() == 0).then(|| sink.builder.finish())
}

/// Whether every move number is the one that is due. Any other is for the forgiving reader to weigh.
pub fn numbers_agree(moves: &str, start: &Chess) -> bool {
    let (mut due, mut outer_lines) = (half_move_of(start), Vec::new());
    tokens(moves.as_bytes()).all(|token| {
        match token.kind {
            Kind::Number => {
                return MoveNumber::of(&token, moves)
                    .is_some_and(|number| number.half_move() == due);
            }
            Kind::Word => due += 1,
            Kind::OpenVariation => {
                outer_lines.push(due);
                due = due.saturating_sub(1);
            }
            Kind::CloseVariation => due = outer_lines.pop().unwrap_or(due),
            _ => {}
        }
        true
    })
}

/// How many moves, marks, comments and brackets there are, if all are standard.
fn count_standard_tokens(moves: &str) -> Option<usize> {
    let (mut count, mut ended) = (0, false);
    for token in tokens(moves.as_bytes()) {
        let text = token.text(moves);
        let standard = match token.kind {
            // shakmaty takes P for the pawn, but it may be the Dutch knight.
            Kind::Word if text.starts_with('P') => false,
            Kind::Word => SanPlus::from_ascii_prefix(text.as_bytes())
                .is_ok_and(|(_, length)| length == text.len()),
            Kind::Nag(_) => text.starts_with(['$', '!', '?']),
            Kind::Number => text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.'),
            Kind::Result(result) => text == result.in_pgn(),
            Kind::Comment => !text[1..].contains('{'),
            Kind::OpenVariation | Kind::CloseVariation => matches!(text, "(" | ")"),
            Kind::Tag
            | Kind::Aside
            | Kind::Separator
            | Kind::UnclosedComment
            | Kind::LineComment => false,
        };
        if !standard || ended {
            return None;
        }
        ended = matches!(token.kind, Kind::Result(_));
        count += usize::from(!ended && token.kind != Kind::Number);
    }
    Some(count)
}

struct Sink {
    builder: Builder,
    reported: usize,
    /// A long comment arrives in pieces.
    comment: Vec<u8>,
}

type Flow<T = ()> = ControlFlow<ControlFlow<()>, T>;

impl Sink {
    fn report(&mut self, accepted: bool) -> Flow {
        self.reported += 1;
        if accepted { Continue(()) } else { Break(Break(())) }
    }

    fn push(&mut self, item: Written) -> Flow {
        let accepted = self.builder.push(item).is_ok();
        self.report(accepted)
    }
}

impl Visitor for Sink {
    type Tags = ();
    type Movetext = ();
    /// Whether the text was read to its end.
    type Output = ControlFlow<()>;

    fn begin_tags(&mut self) -> Flow {
        Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> Flow {
        Continue(())
    }

    fn san(&mut self, (): &mut (), SanPlus { san, .. }: SanPlus) -> Flow {
        let position = self.builder.situation().position;
        let ply = match san {
            San::Null => Some(Ply::Null).filter(|null| null.is_legal(position)),
            san => san.to_move(position).ok().map(Ply::Move),
        };
        let accepted = ply.is_some_and(|ply| self.builder.play(ply).is_ok());
        self.report(accepted)
    }

    fn nag(&mut self, (): &mut (), nag: pgn_reader::Nag) -> Flow {
        self.push(Written::Nag(Nag(nag.0)))
    }

    fn partial_comment(&mut self, (): &mut (), piece: RawComment<'_>) -> Flow {
        self.comment.extend_from_slice(piece.as_bytes());
        Continue(())
    }

    fn comment(&mut self, (): &mut (), last_piece: RawComment<'_>) -> Flow {
        self.comment.extend_from_slice(last_piece.as_bytes());
        let comment = mem::take(&mut self.comment);
        match braced(&String::from_utf8_lossy(&comment)) {
            Braced::Comment(comment) => self.push(Written::Comment(comment)),
            Braced::Pending(pending) => {
                let accepted = self.builder.push_pending(pending).is_ok();
                self.report(accepted)
            }
        }
    }

    fn begin_variation(&mut self, (): &mut ()) -> Flow<Skip> {
        self.push(Written::OpenVariation)?;
        Continue(Skip(false))
    }

    fn end_variation(&mut self, (): &mut ()) -> Flow {
        self.push(Written::CloseVariation)
    }

    fn end_game(&mut self, (): ()) -> Self::Output {
        Continue(())
    }
}
