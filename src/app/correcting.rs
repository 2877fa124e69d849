//! Replacing, inserting and removing moves in the middle of a game.

use super::{App, Command, Form, Notice, SheetCommand};
use crate::game::{NodeId, Patch, Pending, UNKNOWN_MOVE};
use crate::notation::{self, Ply};
use crate::store::GameId;
use crate::text::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Correction {
    /// Waits for the move that takes the place of the current one.
    Replace,
    /// Waits for one or two moves to go before the current one.
    Insert,
    Cancel,
    Remove,
    RemovePair,
    /// Records that the next move was not written down.
    Unknown,
    /// Takes back a `?` that was read as a mark, and records an unknown move.
    UnknownInstead,
    /// Takes back a variation, and replaces the main move with its move.
    Instead(Ply),
}

/// A correction that waits for its move.
pub(super) struct Correcting {
    /// The move that is replaced, or that others go before. Its id is from before the correction.
    target: NodeId,
    target_text: String,
    removed: usize,
    /// The first of a pair, which is in the game already.
    inserted: Option<Ply>,
    /// It ends when the cursor leaves this place.
    waits_at: (GameId, NodeId),
}

impl App {
    pub fn correction_prompt(&self) -> Option<String> {
        let Correcting { target_text, removed, inserted, .. } = self.correcting.as_ref()?;
        Some(match (removed, inserted) {
            (0, None) => format!("Play the move that is missing before {target_text}."),
            (0, Some(_)) => "Play the reply, if that is missing too.".into(),
            _ => format!("Play the right move in the place of {target_text}."),
        })
    }

    pub(super) fn can_correct(&self, correction: Correction) -> bool {
        let (game, cursor) = (self.editor.game(), self.editor.cursor());
        match correction {
            Correction::Replace | Correction::Insert | Correction::Remove => cursor != NodeId::ROOT,
            Correction::RemovePair => {
                cursor != NodeId::ROOT && game.continuations(cursor).next().is_some()
            }
            Correction::Unknown => game.pending_after(cursor).is_none(),
            Correction::Cancel | Correction::UnknownInstead | Correction::Instead(_) => true,
        }
    }

    pub(super) fn correct(&mut self, correction: Correction) {
        let cursor = self.editor.cursor();
        match correction {
            Correction::Replace => self.wait_for_move(1),
            Correction::Insert => self.wait_for_move(0),
            Correction::Cancel => {
                if let Some(waiting) =
                    self.correcting.take().filter(|waiting| waiting.inserted.is_none())
                {
                    self.editor.go_to(waiting.target);
                }
            }
            Correction::Remove => self.apply(cursor, 1, Vec::new()),
            Correction::RemovePair => self.apply(cursor, 2, Vec::new()),
            Correction::Unknown => self.record_unknown_move(),
            Correction::UnknownInstead => {
                self.editor.undo();
                self.record_unknown_move();
            }
            Correction::Instead(ply) => {
                self.editor.undo();
                if let Some(main) = self.editor.next_move() {
                    self.apply(main, 1, vec![ply]);
                }
            }
        }
    }

    /// Gives a move to the correction that waits for one. Says whether there was one.
    pub(super) fn correct_with(&mut self, ply: Ply) -> bool {
        let Some(waiting) = self.correcting.take() else { return false };
        if waiting.inserted.is_some() {
            // Both moves go in as one step.
            self.editor.undo();
        }
        self.apply(
            waiting.target,
            waiting.removed,
            waiting.inserted.into_iter().chain([ply]).collect(),
        );
        let waits_at = (self.editor.id(), self.editor.cursor());
        if waiting.removed == 0 && waiting.inserted.is_none() && waits_at != waiting.waits_at {
            self.notice = None;
            self.correcting = Some(Correcting { inserted: Some(ply), waits_at, ..waiting });
        }
        true
    }

    pub(super) fn is_correcting(&self) -> bool {
        self.correcting.is_some()
    }

    /// Any other step or edit ends the wait. `edited` says whether the game has just changed.
    pub(super) fn drop_stale_correction(&mut self, moved: bool, edited: bool) {
        let here = (self.editor.id(), self.editor.cursor());
        self.correcting.take_if(|waiting| waiting.waits_at != here || (edited && !moved));
    }

    fn wait_for_move(&mut self, removed: usize) {
        let target = self.editor.cursor();
        let target_text =
            self.editor.game().numbered(target, self.settings.brief_spelling()).unwrap_or_default();
        self.close_form();
        self.editor.back();
        let waits_at = (self.editor.id(), self.editor.cursor());
        self.correcting =
            Some(Correcting { target, target_text, removed, inserted: None, waits_at });
    }

    fn apply(&mut self, first: NodeId, removed: usize, plies: Vec<Ply>) {
        let (old, spelling) = (self.editor.game().clone(), self.settings.brief_spelling());
        if removed == 1 && plies.first().copied() == old[first].ply() {
            return self.editor.go_to(first);
        }
        let named = old.numbered(first, spelling).unwrap_or_default();
        let (step, done) = match (removed, plies.as_slice()) {
            (0, [_]) => ("Insert Move", "Inserted a move".into()),
            (0, _) => ("Insert Moves", "Inserted two moves".into()),
            (_, &[ply]) => (
                "Replace Move",
                format!(
                    "Replaced {named} with {}",
                    notation::write(ply, old.situation_before(first), spelling)
                ),
            ),
            (1, _) => ("Remove Move", format!("Removed {named}")),
            _ => ("Remove Moves", format!("Removed {named} and its reply")),
        };
        let patch = Patch::Moves(plies);
        self.edit_and_move(step, |game, _| game.correct(first, removed, &patch));
        let (game, cursor) = (self.editor.game(), self.editor.cursor());
        if !game.differs_from(&old) {
            return;
        }
        let waiting =
            game.pending_after(game.line_end(cursor)).map(|(_, pending)| pending.moves().count());
        self.notice = Some(match (game.line_after(cursor).count(), waiting) {
            (0, None) => Notice::passing(format!("{done}.")),
            (0, Some(count)) => {
                Notice::passing(format!("{done}. Now pending: {}.", counted(count, "move")))
                    .offering("Undo", Command::Undo)
            }
            (_, Some(count)) => {
                Notice::passing(format!("{done}. Pending further on: {}.", counted(count, "move")))
                    .offering("Show", Command::End)
            }
            (_, None) => Notice::passing(format!("{done}. The rest still plays."))
                .offering("To the end", Command::End),
        });
    }

    fn record_unknown_move(&mut self) {
        let waiting = self.correcting.take().filter(|waiting| waiting.inserted.is_none());
        let next = self.editor.game()[self.editor.cursor()].children.first().map(|&next| (next, 0));
        let place = waiting.map(|waiting| (waiting.target, waiting.removed)).or(next);
        let unknown = Pending::of_one_move(UNKNOWN_MOVE);
        self.edit("Unknown Move", |game, at| match place {
            Some((first, removed)) => _ = game.correct(first, removed, &Patch::Text(unknown)),
            None => game.add_pending(at, unknown),
        });
        if let Some((id, _)) = self.editor.game().pending_after(self.editor.cursor()) {
            match self.editor.game().variation_start(id) {
                Some(_) => self.show(Form::Pending(id)),
                None => {
                    let typed = std::mem::take(&mut self.entry);
                    self.open_sheet(None);
                    self.in_sheet(SheetCommand::Step(1));
                    self.in_sheet(SheetCommand::InsertText(typed.text().into()));
                    self.notice = Some(Notice::passing(
                        "Type the moves that follow. They will give the unknown one away.",
                    ));
                }
            }
        }
    }
}
