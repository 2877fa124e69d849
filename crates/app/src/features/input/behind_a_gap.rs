//! Recording goes on behind an unknown move. The later moves wait as pending, until they give it away.

use std::sync::Arc;

use scorebook_chess::game::{Comment, Game, Gap, Limit, NodeId, Pending, UNKNOWN_MOVE, Written};
use scorebook_chess::notation::{self, Language};
use scorebook_chess::pgn::{self, Kind, Token};
use shakmaty::Move;

use super::correcting::Correcting;
use super::move_box::is_a_move;
use super::{Input, Recorder};
use crate::core::commands::{RecordingCommand, ViewCommand};
use crate::core::editor::{Editor, StepKind};
use crate::core::effects::Notice;
use crate::features::editing::take_result;

impl Input {
    /// Whether the recorder has chosen to go on in this game, wherever the cursor is.
    pub fn goes_on_behind_a_gap(&self, editor: &Editor) -> bool {
        self.behind_a_gap_in == Some(editor.id())
    }

    pub(crate) fn come_out_of_the_gap(&mut self) {
        self.behind_a_gap_in = None;
    }

    /// If the next move belongs behind it, or the board shows a position behind it.
    pub fn gap(&self, editor: &Editor) -> Option<Arc<Gap>> {
        match &self.correcting {
            Some(Correcting::Pending { before, .. }) => before.clone(),
            None if self.is_looking_back(editor) => self.gap_looked_at(editor),
            None if self.goes_on_behind_a_gap(editor)
                && editor.cursor() == editor.game().line_end(NodeId::ROOT) =>
            {
                editor.gap()
            }
            _ => None,
        }
    }
}

impl Recorder<'_, '_> {
    /// Says whether the game has a gap that it can go on behind.
    pub(super) fn go_on_behind_the_gap(&mut self) -> bool {
        let has_a_gap = self.editor.gap().is_some();
        if has_a_gap {
            self.input.behind_a_gap_in = Some(self.editor.id());
            self.editor.go_to(self.editor.game().line_end(NodeId::ROOT));
            self.fill_the_gap();
        }
        has_a_gap
    }

    pub(super) fn drag_behind_the_gap(&mut self, drag: Move) {
        let outcome = self.commit();
        if let Some(gap) = self.input.gap(self.editor).filter(|_| self.cx.report(outcome))
            && let Some(text) = gap.text_of(drag)
        {
            let outcome = self.add_behind(&gap, text);
            self.cx.report(outcome);
        }
    }

    /// Puts a word behind the pending moves. Without a gap, there is no position to try a move in.
    /// Says whether the word has left the move box.
    pub(super) fn take_word_behind(&mut self, gap: Option<&Gap>, token: &Token) -> bool {
        let (typed, text) = (self.input.typed(), token.text(self.input.typed()).to_owned());
        let language = gap.map_or(self.cx.settings.language, Gap::language);
        let outcome = match token.kind {
            _ if is_a_move(token, typed) => match (gap, pgn::closed_up(&text)) {
                (Some(gap), text) if gap.allows(&text) => self.add_behind(gap, text),
                (None, text) if notation::could_be_a_move(&text).is_some() => {
                    self.add_untried(text)
                }
                _ => return false,
            },
            Kind::Result(result) => take_result(result, self.editor, self.cx),
            Kind::Nag(nag) => self.extend_by(language, tr_later!("Mark"), [Written::Nag(nag)]),
            Kind::Aside => self.extend_by(
                language,
                tr_later!("Comment"),
                [Written::Comment(pgn::aside_as_comment(&text, false))],
            ),
            Kind::Comment => self.extend_by(
                language,
                tr_later!("Comment"),
                token.comment_text(typed).map(Comment::new).map(Written::Comment),
            ),
            _ => Ok(()),
        };
        let is_taken = self.cx.report(outcome);
        if is_taken {
            self.input.move_box().drop_up_to(token.range.end);
        }
        is_taken
    }

    pub(super) fn add_untried(&mut self, text: String) -> Result<(), Limit> {
        self.extend_by(self.cx.settings.language, tr_later!("Pending Moves"), [Written::Move(text)])
    }

    pub(super) fn add_behind(&mut self, gap: &Gap, text: String) -> Result<(), Limit> {
        if let Some(Correcting::Pending { rank, .. }) = self.input.correcting.take() {
            let old = self.editor.game().unplaced_moves().and_then(|(_, it)| it.moves().nth(rank));
            let new = format!("{} {text}", notation::move_number(gap.position()));
            let done = match old {
                None | Some(UNKNOWN_MOVE) => tr!("Filled in {played}.", played = new),
                Some(old) => tr!("Replaced {old} with {new}.", old = notation::excerpt(old), new),
            };
            let edit = |game: &mut Game, _| game.rewrite_pending_move(rank, text);
            self.editor.edit(tr_later!("Replace Move"), edit)?;
            self.cx.tell(Notice::passing(done).offering_undo(self.editor));
            self.go_on_recording();
            return Ok(());
        }
        // Nobody saw when an unknown move was made.
        let time = self.clocks.press(self.editor, gap.position(), self.cx.now());
        let time = time.filter(|_| text != UNKNOWN_MOVE);
        let time = time.map(|time| Written::Comment(Comment::of_clock(time)));
        let step = StepKind::Move(format!("{} {text}", notation::move_number(gap.position())));
        self.extend_by(gap.language(), step, [Written::Move(text)].into_iter().chain(time))?;
        self.cx.then(RecordingCommand::SoundMove);
        if self.editor.gap().is_none() {
            let notice = Notice::passing(tr!(
                "Too many moves are unknown to follow on the board. Type the moves that follow."
            ));
            self.cx.tell(notice);
            let (game, cursor) = (self.editor.game(), self.editor.cursor());
            let written =
                game.pending_after(cursor).map_or(0, |(_, pending)| pending.moves().count());
            self.cx.then(ViewCommand::OpenSheetAt(game.path_to(cursor).len() + written));
        }
        self.fill_the_gap();
        Ok(())
    }

    fn extend_by(
        &mut self,
        language: Language,
        step: impl Into<StepKind>,
        items: impl IntoIterator<Item = Written>,
    ) -> Result<(), Limit> {
        let Some(more) = Pending::new(items, language) else { return Ok(()) };
        self.editor.edit(step, |game, _| game.extend_pending(&more))
    }

    /// As a step of its own, so that Undo takes back the conclusion and not the move that led to it.
    fn fill_the_gap(&mut self) {
        while let Some(ply) = self.input.gap(self.editor).and_then(|gap| gap.given_away()) {
            let found = notation::numbered(ply, self.editor.situation(), self.cx.spelling());
            self.input.deductions.note(ply, self.editor);
            let outcome = self.editor.edit_and_move(StepKind::FillingInAMove, |game, at| {
                game.play(at, ply).map(|_| game.line_end(NodeId::ROOT))
            });
            if !self.cx.report(outcome) {
                return;
            }
            self.cx.tell(
                Notice::passing(tr!("The unknown move can only have been {found}.", found))
                    .offering_undo(self.editor),
            );
        }
    }
}
