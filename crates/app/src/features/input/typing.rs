//! What keys in the move box and the time field do to the game.

use scorebook_chess::game::{ClockTime, Comment, Limit, NodeId, UNKNOWN_MOVE};
use scorebook_chess::notation::{self, Family, Nag, Ply};
use scorebook_chess::pgn::{self, Kind, Token};
use shakmaty::Position;

use super::move_box::{MoveBox, is_a_move};
use super::{Recorder, quoted};
use crate::core::commands::{ClockCommand, Correction};
use crate::core::effects::Notice;
use crate::features::clocks::{record_time, time_notice};
use crate::features::editing::take_result;
use crate::features::games::paste::paste_moves;

/// Nobody types so much ahead, so more than this was pasted into the box.
const MOST_TYPED_BYTES: usize = 2_000;

/// Why words are being taken from the move box.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Taking {
    /// A space has ended some. The last word may be unfinished.
    Spaced,
    Submitted,
    /// The user has turned to something else, so nothing is replaced and nothing opens.
    Committed,
}

impl Recorder<'_, '_> {
    /// Only a space typed at the end plays anything. While a refused move is being corrected,
    /// the text passes through other moves that were never meant.
    pub(super) fn type_text(&mut self, text: &str) {
        let move_box = self.input.move_box();
        let appended = text.strip_prefix(move_box.text());
        let picked = move_box.picked.filter(|_| appended == Some(" "));
        let ends_a_word = appended.is_some_and(|keys| keys.contains(char::is_whitespace));
        *move_box = MoveBox::with_text(text.trim_start().into());
        move_box.picked = picked;
        if ends_a_word {
            self.take_words(Taking::Spaced);
        }
    }

    pub(super) fn submit(&mut self) {
        self.take_words(Taking::Submitted);
        if !self.input.typed().is_empty() {
            self.input.refuse_typed();
        }
    }

    /// Plays a move in the place of the first one in the box, and then those that waited behind it.
    pub(super) fn pick(&mut self, ply: Ply) {
        // What stands before the move belongs to the position before it.
        while let Some(token) = pgn::phrases(self.input.typed()).next()
            && !is_a_move(&token, self.input.typed())
            && self.take_word(&token, Taking::Spaced)
        {}
        if self.input.move_box().missing_moves(self.editor) == 0
            && let Some(token) = self.input.move_box().first_move()
            && self.play(ply, true)
        {
            self.input.move_box().drop_move(&token);
            self.take_words(Taking::Spaced);
        }
    }

    /// Takes words off the front until one is refused. That one stays, with all behind it.
    pub(super) fn take_words(&mut self, taking: Taking) {
        if self.input.typed().len() > MOST_TYPED_BYTES
            && self.input.correcting.is_none()
            && self.input.gap(self.editor).is_none()
            && !self.input.is_stuck(self.editor)
        {
            return self.take_as_pasted(taking);
        }
        while let Some(token) = pgn::phrases(self.input.typed()).next() {
            let is_ended = taking != Taking::Spaced || self.input.move_box().has_ended(&token);
            if !(is_ended && self.take_word(&token, taking)) {
                break;
            }
        }
    }

    /// Reads the box in one go, as one edit. Move by move, each would copy the whole game.
    fn take_as_pasted(&mut self, taking: Taking) {
        let typed = self.input.typed();
        let unfinished =
            typed.rsplit(char::is_whitespace).next().filter(|_| taking == Taking::Spaced);
        let end = typed.len() - unfinished.map_or(0, str::len);
        let outcome = pgn::read_fragment(&typed[..end], self.editor.situation())
            .and_then(|reading| paste_moves(&reading, self.editor, self.cx));
        if self.cx.report(outcome) {
            self.input.move_box().drop_up_to(end);
        }
    }

    /// Records the time that is left after the current move. A dash removes it.
    pub(super) fn take_time(&mut self, text: &str) -> Result<(), Limit> {
        let (text, cursor) = (text.trim(), self.editor.cursor());
        let refusal = match *self.editor.game().clock_readings(cursor, text) {
            _ if text.is_empty() => return Ok(()),
            _ if cursor == NodeId::ROOT => tr!("A clock time goes after a move.").into(),
            [] if text == "-" => {
                return self
                    .editor
                    .edit(tr_later!("Clock Time"), |game, at| game.set_clock(at, None));
            }
            [] => {
                tr!("{text} is not a clock time. Write 89, 1:29 or 1:29:30.", text = quoted(text))
            }
            [time, ref others @ ..] => {
                record_time(self.editor, cursor, time)?;
                let mut notice = time_notice(self.editor, cursor, time);
                if let Some(&other) = others.first() {
                    let label = if other < time {
                        tr!("It was minutes and seconds")
                    } else {
                        tr!("It was hours and minutes")
                    };
                    notice = notice
                        .offering(label, ClockCommand::Record(self.editor.anchor(cursor), other));
                }
                self.cx.tell(notice);
                return Ok(());
            }
        };
        self.cx.tell(Notice::refusal(refusal));
        Ok(())
    }

    /// How many moves the number in the box skips, also behind an unknown move.
    pub(super) fn missing_moves(&mut self) -> usize {
        if self.input.is_stuck(self.editor) {
            return 0;
        }
        let gap = self.input.gap(self.editor);
        let position = gap.as_ref().map_or(self.editor.position(), |gap| gap.position());
        self.input.move_box().missing_after(position, self.editor)
    }

    /// Says whether the word has left the box.
    fn take_word(&mut self, token: &Token, taking: Taking) -> bool {
        if token.kind == Kind::Number && self.missing_moves() > 0 {
            if taking != Taking::Committed {
                let notice =
                    Notice::refusal(tr!("A move is missing. Play it on the board if you know it."));
                self.cx.tell(notice.offering(tr!("I don’t know it"), Correction::Unknown));
            }
            return false;
        }
        let gap = self.input.gap(self.editor);
        if gap.is_some() || self.input.is_stuck(self.editor) {
            return self.take_word_behind(gap.as_deref(), token);
        }
        let typed = self.input.typed();
        let text = token.text(typed).to_owned();
        if is_a_move(token, typed) {
            let may_replace = taking != Taking::Committed;
            let played = self.preview().meant.is_some_and(|ply| self.play(ply, may_replace));
            if played {
                self.input.move_box().drop_move(token);
            }
            return played;
        }
        let comment = match token.kind {
            Kind::Aside => pgn::aside_as_comment(&text, false),
            _ => token.comment_text(typed).map(Comment::new).unwrap_or_default(),
        };
        let end = token.range.end;
        let outcome = match token.kind {
            Kind::Number => {
                self.skip_number(&text);
                Ok(())
            }
            // Where a move is awaited, a question mark stands for an unknown one.
            Kind::Nag(_)
                if text == UNKNOWN_MOVE
                    && (self.input.correcting.is_some()
                        || self.editor.cursor() == NodeId::ROOT) =>
            {
                if taking != Taking::Committed {
                    self.input.move_box().drop_up_to(end);
                    self.record_unknown_move();
                }
                return false;
            }
            Kind::Nag(_) if text == UNKNOWN_MOVE => self.mark_as_a_mistake(),
            Kind::Nag(nag) => self.editor.edit(tr_later!("Mark"), |game, at| game.mark(at, nag)),
            Kind::Aside if ClockTime::is_written(comment.as_str()) => self.take_time(&text),
            Kind::Aside | Kind::Comment => {
                self.editor.edit(tr_later!("Comment"), |game, at| game.add_comment(at, &comment))
            }
            Kind::Result(result) => take_result(result, self.editor, self.cx),
            // A word such as "check" says nothing that the move does not.
            _ => Ok(()),
        };
        let is_taken = self.cx.report(outcome);
        if is_taken {
            self.input.move_box().drop_up_to(end);
        }
        is_taken
    }

    fn mark_as_a_mistake(&mut self) -> Result<(), Limit> {
        let before = self.editor.anchor(self.editor.cursor());
        self.editor.edit(tr_later!("Mark"), |game, at| game.mark(at, Nag::MISTAKE))?;
        let game = self.editor.game();
        if game.differs_from(&before.game) && game.pending_after(before.node).is_none() {
            let notice = Notice::passing(tr!("Marked as a mistake."));
            self.cx.tell(
                notice.offering(tr!("It was an unknown move"), Correction::UnknownInstead(before)),
            );
        }
        Ok(())
    }

    /// A bare number that is not this move's may be the minutes on a clock.
    fn skip_number(&mut self, text: &str) {
        let (cursor, due) = (self.editor.cursor(), self.editor.position().fullmoves().get());
        if text.parse().is_ok_and(|number: u32| number != due)
            && cursor != NodeId::ROOT
            && let Some(&time) = self.editor.game().clock_readings(cursor, text).first()
        {
            let notice = Notice::passing(tr!("Skipped {text} as a move number.", text));
            let record = ClockCommand::Record(self.editor.anchor(cursor), time);
            self.cx.tell(notice.offering_back(tr!("It was a time"), record));
        }
    }
}

impl MoveBox {
    /// Whether a space has finished this word.
    pub(super) fn has_ended(&self, token: &Token) -> bool {
        let spaced = self.text()[token.range.end..].contains(char::is_whitespace);
        let may_go_on = token.kind == Kind::Word && may_go_on(token.text(self.text()));
        spaced && (!may_go_on || self.has_backlog())
    }
}

/// `Castles`, `O - O` and `B x Kt` are whole moves, but also start `Castles Q`, `O - O - O` and `B x Kt P`.
fn may_go_on(phrase: &str) -> bool {
    let castles = phrase.get(..6).is_some_and(|word| word.eq_ignore_ascii_case("castle"));
    let described = notation::could_be_a_move(phrase) == Some(Family::Descriptive);
    let spaced_rings = phrase.contains(' ') && phrase.matches(['O', 'o', '0']).count() == 2;
    castles
        || spaced_rings
        || (described && phrase.contains(' ') && !phrase.ends_with(|c: char| c.is_ascii_digit()))
}
