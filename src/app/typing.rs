//! What keys in the move box do to the game.

use shakmaty::Position;

use super::{App, ClockCommand, Command, Correction, Entry, Notice, Preview};
use crate::game::{ClockTime, Comment, NodeId, UNKNOWN_MOVE, Verdict};
use crate::notation::{self, Family, Nag, Ply};
use crate::pgn::{self, Kind, Token};

impl App {
    pub fn preview(&self) -> Preview {
        self.entry.preview(self.editor.situation(), self.settings.language)
    }

    /// Only a space typed at the end plays anything. While a refused move is being corrected,
    /// the text passes through other moves that were never meant.
    pub(super) fn type_text(&mut self, text: &str) {
        let appended = text.strip_prefix(self.entry.text());
        let picked = self.entry.picked.filter(|_| appended == Some(" "));
        let ends_a_word = appended.is_some_and(|keys| keys.contains(char::is_whitespace));
        self.entry = Entry::with_text(text.trim_start().into());
        self.entry.picked = picked;
        if ends_a_word {
            self.take_words(false);
        }
    }

    pub(super) fn submit(&mut self) {
        self.take_words(true);
        self.entry.refused = !self.entry.text().is_empty();
    }

    pub(super) fn clear_entry(&mut self) {
        let old = std::mem::take(&mut self.entry);
        if old.has_backlog() {
            self.notice =
                Some(Notice::passing("Cleared the typed moves.").offering("Undo", Command::Undo));
        }
        self.entry.cleared = Some(old.text().to_owned()).filter(|text| !text.is_empty());
    }

    /// Plays a move in the place of the first one in the box, and then those that waited behind it.
    pub(super) fn pick(&mut self, ply: Ply) {
        if let Some(token) = self.entry.first_move()
            && self.play(ply)
        {
            self.entry.drop_move(&token);
            self.take_words(false);
        }
    }

    /// Text in the box belongs to its position. Before that is left or saved, moves that wait there
    /// become pending moves of the game.
    pub(super) fn park_typed_moves(&mut self) {
        if self.sheet.is_some() {
            return self.put_sheet_away();
        }
        let pending = pgn::pending_from_text(self.entry.text(), self.settings.language);
        if let Some(pending) = pending.filter(|_| self.entry.has_backlog()) {
            self.edit("Pending Moves", |game, at| game.add_pending(at, pending));
            self.entry = Entry::default();
            self.notice =
                Some(Notice::passing("The moves that waited in the box are now pending moves."));
        }
    }

    /// A written result is kept even against the board, since a signed result can stand.
    pub(super) fn take_result(&mut self, verdict: Verdict) {
        self.edit("Result", |game, _| game.set_verdict(verdict));
        let game = self.editor.game();
        let last = &game[game.line_end(NodeId::ROOT)].position;
        let on_the_board =
            Verdict::forced_in(last).filter(|&own| verdict != Verdict::Open && own != verdict);
        if let Some(own) = on_the_board {
            self.notice = Some(Notice::warning(format!(
                "The result is now {}, but the last position makes it {}.",
                verdict.shown(),
                own.shown()
            )));
        }
    }

    /// Takes words off the front until one is refused. That one stays, with all behind it.
    fn take_words(&mut self, also_unfinished: bool) {
        loop {
            let text = self.entry.text();
            let Some(token) = pgn::phrases(text).next() else { break };
            let spaced = text[token.range.end..].contains(char::is_whitespace);
            let may_go_on = token.kind == Kind::Word
                && may_go_on(token.text(text))
                && !self.entry.has_backlog();
            if !((also_unfinished || (spaced && !may_go_on)) && self.take_word(&token)) {
                break;
            }
        }
    }

    /// After a move it marks a mistake. Where a move is awaited, it stands for an unknown one.
    fn take_question_mark(&mut self) {
        let before = self.editor.game().clone();
        if self.is_correcting() || self.editor.cursor() == NodeId::ROOT {
            return self.correct(Correction::Unknown);
        }
        self.edit("Mark", |game, at| game.mark(at, Nag::MISTAKE));
        if self.editor.game().differs_from(&before) && self.can_correct(Correction::Unknown) {
            let notice = Notice::passing("Marked as a mistake.");
            self.notice =
                Some(notice.offering(
                    "It was an unknown move",
                    Command::Correct(Correction::UnknownInstead),
                ));
        }
    }

    /// A bare number that is not this move's may be the minutes on a clock.
    fn skip_number(&mut self, text: String) {
        let due = self.editor.position().fullmoves().get();
        if text.parse().is_ok_and(|number: u32| number != due)
            && self.editor.cursor() != NodeId::ROOT
        {
            let notice = Notice::passing(format!("Skipped {text} as a move number."));
            self.notice =
                Some(notice.offering("It was a time", Command::Clock(ClockCommand::Type(text))));
        }
    }

    fn take_word(&mut self, token: &Token) -> bool {
        let text = token.text(self.entry.text()).to_owned();
        let is_a_move =
            !matches!(token.kind, Kind::Number | Kind::Nag(_) | Kind::Result(_) | Kind::Aside)
                && !notation::is_afterword(&text);
        if is_a_move {
            let played = self.preview().meant.is_some_and(|ply| self.play(ply));
            if played {
                self.entry.drop_move(token);
            }
            return played;
        }
        let whole_word = self.entry.text()[token.range.start..]
            .split_whitespace()
            .next()
            .unwrap_or_default()
            .to_owned();
        if token.kind == Kind::Number && ClockTime::is_written(&whole_word.replace('.', ":")) {
            self.entry.drop_up_to(token.range.start + whole_word.len());
            self.take_time(&whole_word);
            return true;
        }
        self.entry.drop_up_to(token.range.end);
        match token.kind {
            Kind::Number => self.skip_number(text),
            Kind::Nag(_) if text == UNKNOWN_MOVE => self.take_question_mark(),
            Kind::Nag(nag) => self.edit("Mark", |game, at| game.mark(at, nag)),
            Kind::Aside if ClockTime::is_written(&text) => self.take_time(&text),
            Kind::Result(verdict) => self.take_result(verdict),
            Kind::Aside => {
                self.edit("Comment", |game, at| game.add_comment(at, &Comment::new(&text)))
            }
            _ => {}
        }
        // An unknown move opens the sheet, which takes the rest.
        self.sheet.is_none()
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
