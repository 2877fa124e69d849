//! Unfinished input: text that the user has entered, and that is not yet part of the game.
//!
//! It belongs to the position on the board. [`Recorder::commit`] is the one place that turns it
//! into moves or pending moves, and the dispatcher calls that before a command could leave it behind.

mod behind_a_gap;
pub mod commands;
mod committing;
mod correcting;
mod deductions;
mod move_box;
mod playing;
mod recorder;
mod recording;
mod typing;

use std::mem;

use scorebook_chess::game::{Game, NodeId, Slot};
use scorebook_chess::notation::{Language, Ply, excerpt};
use scorebook_store::GameId;

use self::correcting::Correcting;
pub use self::correcting::allows_correction;
use self::deductions::Deductions;
use self::move_box::MoveBox;
pub use self::move_box::Preview;
pub use self::recorder::Recorder;
use self::recording::Recording;
pub use self::recording::RecordingState;
use crate::core::commands::{FieldKind, InputCommand};
use crate::core::editor::{Anchor, Editor, StepId, StepKind};
use crate::core::effects::{Context, Notice};
use crate::core::storage::{Bookmark, TypedIn};

#[derive(Default)]
pub struct Input {
    field: Field,
    correcting: Option<Correcting>,
    /// The game in which moves are being entered behind an unknown one.
    behind_a_gap_in: Option<GameId>,
    deductions: Deductions,
    /// While the recording view is open.
    recording: Option<Recording>,
    /// What Escape has just cleared from the move box, for Undo.
    cleared: Option<String>,
    /// What Undo has taken out of the move box, for Redo: its place, and the step that it came after.
    undone: Option<(Anchor, Option<StepId>, String)>,
}

/// The one field that takes text now.
pub enum Field {
    /// In the sheet view, the current cell.
    MoveBox(MoveBox),
    ClockTime(String),
    /// Every key goes straight into the game, so nothing here is unfinished.
    Comment(Anchor, Slot),
    Pending {
        anchor: Anchor,
        text: String,
        /// The piece letters of the text.
        letters: Language,
        is_changed: bool,
    },
}

impl Default for Field {
    fn default() -> Self {
        Self::MoveBox(MoveBox::default())
    }
}

impl Field {
    pub fn kind(&self) -> FieldKind {
        match self {
            Self::MoveBox(_) => FieldKind::MoveBox,
            Self::ClockTime(_) => FieldKind::ClockTime,
            Self::Comment(..) => FieldKind::Comment,
            Self::Pending { .. } => FieldKind::Pending,
        }
    }
}

impl Input {
    pub(crate) fn restored(bookmark: &Bookmark, editor: &Editor, letters: Language) -> Self {
        let (game, text) = (editor.game(), bookmark.typed.clone());
        let pending = |rank| {
            let id = *game[editor.cursor()].children.get(rank)?;
            Some((editor.anchor(id), game[id].pending()?.in_letters(letters).language()))
        };
        let field = match bookmark.typed_in {
            TypedIn::ClockTime => Field::ClockTime(text),
            TypedIn::Pending(rank) if let Some((anchor, letters)) = pending(rank) => {
                Field::Pending { anchor, text, letters, is_changed: true }
            }
            TypedIn::MoveBox | TypedIn::Pending(_) => Field::MoveBox(MoveBox::with_text(text)),
        };
        let correcting = bookmark.correction.and_then(|kept| Correcting::restored(kept, editor));
        let behind_a_gap_in = bookmark.behind_a_gap.then(|| editor.id());
        Self { field, correcting, behind_a_gap_in, ..Self::default() }
    }

    /// The unfinished text and its field, for the draft.
    pub(crate) fn kept(&self, editor: &Editor) -> (String, TypedIn) {
        match &self.field {
            Field::MoveBox(move_box) => (move_box.text().into(), TypedIn::MoveBox),
            Field::ClockTime(text) => (text.clone(), TypedIn::ClockTime),
            Field::Pending { anchor, text, is_changed: true, .. } if !text.is_empty() => {
                (text.clone(), TypedIn::Pending(editor.game().rank(anchor.node)))
            }
            Field::Comment(..) | Field::Pending { .. } => Default::default(),
        }
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn is_unfinished(&self) -> bool {
        match &self.field {
            Field::MoveBox(move_box) => !move_box.text().is_empty(),
            Field::ClockTime(text) => !text.is_empty(),
            Field::Comment(..) => false,
            Field::Pending { is_changed, .. } => *is_changed,
        }
    }

    /// Whether the user is in the middle of entering anything.
    pub fn is_open(&self) -> bool {
        self.is_unfinished() || self.correcting.is_some() || self.field.kind() != FieldKind::MoveBox
    }

    /// The text of the move box or the current cell.
    pub fn typed(&self) -> &str {
        if let Field::MoveBox(move_box) = &self.field { move_box.text() } else { "" }
    }

    pub fn typed_time(&self) -> &str {
        if let Field::ClockTime(text) = &self.field { text } else { "" }
    }

    pub fn preview(&self, editor: &Editor, language: Language) -> Preview {
        match &self.field {
            Field::MoveBox(move_box) if let Some(gap) = self.gap(editor) => {
                move_box.preview_behind(&gap)
            }
            Field::MoveBox(_) if self.is_stuck(editor) => Preview::default(),
            Field::MoveBox(move_box) => move_box.preview(editor, language),
            Field::ClockTime(_) | Field::Comment(..) | Field::Pending { .. } => Preview::default(),
        }
    }

    /// The move that does not play here: the text in the box, or the first pending move.
    pub fn refused_move(&self, editor: &Editor) -> String {
        let move_box = MoveBox::with_text(self.typed().into());
        let typed = move_box.first_move().map(|token| token.text(move_box.text()));
        let pending = editor.game().pending_after(editor.cursor());
        typed.or(pending.and_then(|(_, pending)| pending.moves().next())).unwrap_or_default().into()
    }

    /// For the sheet view, once any other field has been committed.
    pub(crate) fn set_typed(&mut self, text: &str) {
        self.field = Field::MoveBox(MoveBox::with_text(text.into()));
    }

    /// For the side board. A move that no space has ended is taken only if the text `is_whole`.
    pub(crate) fn take_first_move(
        &mut self,
        is_whole: bool,
        editor: &Editor,
        language: Language,
    ) -> Option<Ply> {
        let meant = self.preview(editor, language).meant?;
        let token = self.move_box().first_move()?;
        (is_whole || self.move_box().has_ended(&token)).then(|| {
            self.drop_first_move();
            meant
        })
    }

    pub(crate) fn drop_first_move(&mut self) {
        if let Some(token) = self.move_box().first_move() {
            self.move_box().drop_move(&token);
        }
    }

    /// After Enter on a text that does not play.
    pub(crate) fn refuse_typed(&mut self) {
        self.move_box().refused = !self.typed().is_empty();
    }

    /// Goes up or down among the moves that fit the text.
    pub(crate) fn choose_typed(&mut self, step: isize, editor: &Editor, language: Language) {
        let preview = self.preview(editor, language);
        self.move_box().choose(step, preview);
    }

    pub(crate) fn allows(&self, command: &InputCommand, editor: &Editor) -> bool {
        use InputCommand as I;
        let game = editor.game();
        match command {
            I::Type(_) | I::Submit | I::Cancel | I::Choose(_) | I::EditCurrentComment => true,
            I::Restore(anchor, _) => editor.finds(anchor),
            I::Pick(ply) | I::Play(ply) => {
                ply.is_legal(editor.position()) && self.gap(editor).is_none()
            }
            I::PlayBehindTheGap(_) => self.gap(editor).is_some(),
            I::TypeTime(_) | I::RefuseDrag(..) => true,
            I::EditCommentBefore => editor.cursor() != NodeId::ROOT,
            I::SubmitTime => self.field.kind() == FieldKind::ClockTime,
            // The recording view shows no variations.
            I::EditComment(id, _) | I::EditPending(id)
                if self.recording.is_some()
                    && game.contains(*id)
                    && game.variation_start(*id).is_some() =>
            {
                false
            }
            I::EditComment(id, slot) => {
                game.contains(*id) && (*slot == Slot::Before || game[*id].pending().is_none())
            }
            I::TypeComment(_) => self.field.kind() == FieldKind::Comment,
            I::EditPending(id) => game.contains(*id) && game[*id].pending().is_some(),
            I::TypePending(_) | I::ApplyPending => self.field.kind() == FieldKind::Pending,
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.cleared.is_some() || self.is_unfinished()
    }

    /// Takes back the typing, or the Escape that has just cleared it. Says whether there was either.
    pub(crate) fn undo(&mut self, editor: &mut Editor, cx: &mut Context<'_>) -> bool {
        if self.is_unfinished() {
            let text = Some(self.typed().to_owned()).filter(|text| !text.is_empty());
            self.undone =
                text.map(|text| (editor.anchor(editor.cursor()), editor.last_step(), text));
            self.throw_away(editor, tr!("The typing was undone."), cx);
            return true;
        }
        self.close_editor(editor);
        self.cleared.take().map(|text| self.set_typed(&text)).is_some()
    }

    pub(crate) fn can_redo(&self, editor: &Editor) -> bool {
        let undone = self.undone.as_ref();
        undone.is_some_and(|(anchor, step, _)| editor.last_step() == *step && editor.finds(anchor))
    }

    /// Brings back the typing that Undo took, once all steps before it are back. Says whether it did.
    pub(crate) fn redo(&mut self, editor: &mut Editor) -> bool {
        let is_due = self.can_redo(editor);
        let Some((anchor, _, text)) = self.undone.take_if(|_| is_due) else { return false };
        self.close_editor(editor);
        editor.go_to(anchor.node);
        self.back_to_the_game(editor);
        self.set_typed(&text);
        true
    }

    /// Closes the editor for a comment or for pending moves that are unchanged.
    pub(crate) fn close_editor(&mut self, editor: &mut Editor) {
        if !self.is_unfinished() {
            self.field = Field::default();
            editor.end_typing();
        }
    }

    /// For another view, which has no editor, and in which no correction can be finished.
    pub(crate) fn leave_the_view(&mut self, editor: &mut Editor) {
        self.close_editor(editor);
        self.correcting = None;
    }

    /// After the cursor has moved or the game has changed.
    pub(crate) fn refresh(&mut self, editor: &mut Editor) {
        self.cleared = None;
        // It lasts until the next move is played in the open, so that undoing the filled-in move goes back behind the gap.
        self.behind_a_gap_in.take_if(|id| {
            *id == editor.id()
                && editor.gap().is_none()
                && editor.to_undo() != Some(&StepKind::FillingInAMove)
        });
        self.correcting.take_if(|waiting| !waiting.still_waits(editor));
        let is_at_its_move = match &self.field {
            Field::MoveBox(_) | Field::ClockTime(_) => true,
            Field::Comment(anchor, slot) => {
                editor.finds(anchor)
                    && editor.game().comment_place(anchor.node, *slot) == (anchor.node, *slot)
                    && comment_cursor(editor.game(), anchor.node) == editor.cursor()
            }
            Field::Pending { anchor, .. } => {
                editor.finds(anchor) && editor.game()[anchor.node].parent == Some(editor.cursor())
            }
        };
        if !is_at_its_move {
            self.close_editor(editor);
        }
    }

    /// Empties the open field. Text from the move box is offered back, with this notice.
    fn throw_away(&mut self, editor: &mut Editor, notice: &str, cx: &mut Context<'_>) {
        editor.end_typing();
        if let Field::MoveBox(old) = mem::take(&mut self.field)
            && !old.text().is_empty()
        {
            let restore = InputCommand::Restore(editor.anchor(editor.cursor()), old.text().into());
            cx.tell(Notice::passing(notice).offering_back(tr!("Put it back"), restore));
        }
    }

    /// The move box, which takes the place of an editor or an empty time field.
    fn move_box(&mut self) -> &mut MoveBox {
        if self.field.kind() != FieldKind::MoveBox {
            self.field = Field::default();
        }
        match &mut self.field {
            Field::MoveBox(move_box) => move_box,
            _ => unreachable!("the field has just been set"),
        }
    }
}

/// As much of typed text as a notice can quote.
fn quoted(text: &str) -> String {
    tr!("“{text}”", text = excerpt(text.trim()))
}

/// Where the cursor stands while a node's comment is edited. It never stands on pending moves.
fn comment_cursor(game: &Game, id: NodeId) -> NodeId {
    game[id].parent.filter(|_| game[id].pending().is_some()).unwrap_or(id)
}

#[cfg(test)]
mod tests;
