//! Undo and redo for the queue and the answers, in one order with the edits to the games.

use scorebook_sheet::handwriting::Answer;

use super::Scans;
use crate::core::commands::ViewCommand;
use crate::core::editor::{Editor, StepId, StepKind};
use crate::core::effects::Context;
use crate::core::storage::{KeptScans, SheetPhotos};

#[derive(Default)]
pub struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
}

struct Step {
    /// What taking the step leads to.
    kept: KeptScans,
    /// The step is next in turn while this is the last edit to the games.
    last_edit: Option<StepId>,
    /// Whether an edit belongs to it.
    accepts: bool,
}

impl History {
    /// The answers in a draft can be taken back too.
    pub fn leading_to(kept: &KeptScans) -> Self {
        let step = |(count, answer): (usize, &Answer)| {
            let kept = KeptScans {
                sheet: SheetPhotos {
                    answers: kept.sheet.answers[..count].into(),
                    ..kept.sheet.clone()
                },
                typed: String::new(),
                ply: answer.cell(),
                ..kept.clone()
            };
            Step { kept, last_edit: None, accepts: false }
        };
        Self { done: kept.sheet.answers.iter().enumerate().map(step).collect(), undone: Vec::new() }
    }

    pub fn depth(&self) -> usize {
        self.done.len()
    }

    pub fn can_undo(&self, editor: &Editor) -> bool {
        self.done.last().is_some_and(|step| step.last_edit == editor.last_step())
    }

    pub fn can_redo(&self, editor: &Editor) -> bool {
        self.undone.last().is_some_and(|step| {
            step.last_edit == editor.last_step()
                && (!step.accepts || editor.to_redo() == Some(&StepKind::AcceptingASheet))
        })
    }
}

impl Scans {
    /// Makes a step of what a change does, unless it only moves about or types.
    pub(super) fn as_a_step(
        &mut self,
        editor: &mut Editor,
        change: impl FnOnce(&mut Self, &mut Editor),
    ) {
        let (before, edit) =
            (KeptScans { typed: String::new(), ..self.kept.clone() }, editor.last_step());
        change(self, editor);
        if before != (KeptScans { typed: String::new(), ply: before.ply, ..self.kept.clone() }) {
            let last_edit = editor.last_step();
            let accepts = last_edit != edit && editor.to_undo() == Some(&StepKind::AcceptingASheet);
            self.history.done.push(Step { kept: before, last_edit, accepts });
            self.history.undone.clear();
        }
    }

    pub(super) fn undo(&mut self, editor: &mut Editor, cx: &mut Context<'_>) {
        let Some(Step { kept, accepts, .. }) = self.history.done.pop() else { return };
        if accepts {
            editor.undo();
        }
        self.history.undone.push(Step {
            kept: self.kept.clone(),
            last_edit: editor.last_step(),
            accepts,
        });
        self.return_to(kept, false, cx);
    }

    pub(super) fn redo(&mut self, editor: &mut Editor, cx: &mut Context<'_>) {
        let Some(Step { kept, accepts, .. }) = self.history.undone.pop() else { return };
        if accepts {
            editor.redo();
        }
        self.history.done.push(Step {
            kept: self.kept.clone(),
            last_edit: editor.last_step(),
            accepts,
        });
        self.return_to(kept, accepts, cx);
    }

    fn return_to(&mut self, kept: KeptScans, looks_for_room: bool, cx: &mut Context<'_>) {
        let has_another_board =
            kept.sheet.board.is_some() && kept.sheet.board != self.kept.sheet.board;
        let changed = kept.waiting.iter().zip(&self.kept.waiting).rposition(|(a, b)| a != b);
        self.pile.selected = changed.unwrap_or(self.pile.selected);
        self.take_up(kept);
        if looks_for_room || has_another_board {
            self.open_the_game(cx);
        }
        cx.then(ViewCommand::ShowScan);
    }
}
