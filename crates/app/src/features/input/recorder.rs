//! What each command for input does to the game.

use scorebook_chess::game::{Game, NodeId, Slot};
use scorebook_chess::notation::why_not;
use scorebook_chess::pgn::pending_to_text;

use super::{Field, Input, Preview, RecordingState, comment_cursor};
use crate::core::commands::{Correction, InputCommand, StepCommand};
use crate::core::editor::{Anchor, Editor, StepKind};
use crate::core::effects::{Context, Notice};
use crate::features::clocks::GameClocks;

/// Carries input into the game. It holds all that entering a move may change.
pub struct Recorder<'a, 'b> {
    pub input: &'a mut Input,
    pub editor: &'a mut Editor,
    pub clocks: &'a mut GameClocks,
    pub cx: &'a mut Context<'b>,
}

impl Recorder<'_, '_> {
    pub fn update(&mut self, command: InputCommand) {
        use InputCommand as I;
        (self.input.cleared, self.input.undone) = (None, None);
        if matches!(&command, I::Type(text) if !text.is_empty()) && !self.input.is_unfinished() {
            self.input.back_to_the_game(self.editor);
        }
        match command {
            I::Play(_) | I::PlayBehindTheGap(_) | I::RefuseDrag(..)
                if self.input.recording_state(self.editor) == Some(RecordingState::LookingBack) =>
            {
                let notice =
                    Notice::refusal(tr!("That move was not recorded, since you are looking back."));
                self.cx.tell(notice.offering(tr!("Back to the game"), StepCommand::End));
            }
            I::Play(_) | I::Pick(_) | I::RefuseDrag(..) if self.input.is_stuck(self.editor) => {
                let notice = Notice::refusal(tr!(
                    "That move was not recorded, since the board is not at the end of the game."
                ));
                self.cx.tell(notice.offering(tr!("Correct this move"), Correction::Pending(0)));
            }
            I::Type(text) => self.type_text(&text),
            I::Submit => self.submit(),
            I::Cancel => self.cancel(),
            I::Restore(anchor, text) => {
                self.editor.go_to(anchor.node);
                self.input.back_to_the_game(self.editor);
                self.input.set_typed(&text);
            }
            I::Pick(ply) => self.pick(ply),
            I::Choose(_) if self.input.typed().is_empty() && self.input.recording.is_some() => {}
            I::Choose(step) if self.input.typed().is_empty() => self.editor.choose(step),
            I::Choose(step) => self.input.choose_typed(step, self.editor, self.cx.settings.language),
            I::Play(ply) => self.play_on_the_board(ply),
            I::PlayBehindTheGap(drag) => self.drag_behind_the_gap(drag),
            I::RefuseDrag(..) if self.input.gap(self.editor).is_some() => self.cx.tell(
                Notice::refusal(tr!("That move is not possible, whatever the unknown move was. Pick a piece up where the board shows it.")),
            ),
            I::RefuseDrag(from, to) => {
                if let Some(reason) = why_not(from, to, self.editor.situation()) {
                    self.cx.tell(Notice::refusal(reason));
                }
            }
            I::TypeTime(text) if text.is_empty() => self.input.field = Field::default(),
            I::TypeTime(text) => self.input.field = Field::ClockTime(text),
            I::SubmitTime => match self.take_time_field() {
                Ok(moves) => {
                    self.input.field = Field::default();
                    self.type_text(&moves);
                }
                Err(limit) => _ = self.cx.report(Err(limit)),
            },
            I::EditCurrentComment => self.edit_comment(self.editor.cursor(), Slot::After),
            I::EditCommentBefore => self.edit_comment(self.editor.cursor(), Slot::Before),
            I::EditComment(id, slot) => self.edit_comment(id, slot),
            I::TypeComment(prose) => {
                if let Field::Comment(Anchor { node, .. }, slot) = self.input.field {
                    let edit = |game: &mut Game| game.set_comment(node, slot, &prose);
                    self.cx.report(self.editor.edit_by_typing(StepKind::TypingAComment, edit));
                }
            }
            I::EditPending(id) => self.edit_pending(id),
            I::TypePending(typed) => {
                if let Field::Pending { text, is_changed, .. } = &mut self.input.field {
                    (*text, *is_changed) = (typed, true);
                }
            }
            I::ApplyPending => {
                // Unchanged text is tried too, since the user asks for it.
                if let Field::Pending { is_changed, .. } = &mut self.input.field {
                    *is_changed = true;
                }
                self.commit_and_report();
            }
        }
    }

    pub(super) fn preview(&self) -> Preview {
        self.input.preview(self.editor, self.cx.settings.language)
    }

    pub(super) fn commit_and_report(&mut self) {
        let outcome = self.commit();
        self.cx.report(outcome);
    }

    fn cancel(&mut self) {
        let typed = self.input.typed().to_owned();
        if matches!(&self.input.field, Field::MoveBox(move_box) if move_box.has_backlog()) {
            self.input.throw_away(self.editor, tr!("Cleared the typed moves."), self.cx);
        }
        self.input.field = Field::default();
        self.editor.end_typing();
        self.input.cleared = Some(typed).filter(|text| !text.is_empty());
    }

    fn edit_comment(&mut self, id: NodeId, slot: Slot) {
        let (id, slot) = self.editor.game().comment_place(id, slot);
        self.editor.go_to(comment_cursor(self.editor.game(), id));
        self.editor.end_typing();
        self.input.field = Field::Comment(self.editor.anchor(id), slot);
    }

    fn edit_pending(&mut self, id: NodeId) {
        let node = &self.editor.game()[id];
        let shown = node.pending().map(|pending| pending.in_letters(self.cx.settings.language));
        if let Some((parent, shown)) = node.parent.zip(shown) {
            self.editor.go_to(parent);
            let (text, letters) = (pending_to_text(&shown), shown.language());
            self.input.field =
                Field::Pending { anchor: self.editor.anchor(id), text, letters, is_changed: false };
        }
    }
}
