//! Replacing, inserting and removing moves in the middle of a game.

use std::sync::Arc;

use scorebook_chess::game::{Game, Gap, Limit, NodeId, Patch, UNKNOWN_MOVE};
use scorebook_chess::notation::{self, Ply, Spelling, excerpt, side_name};
use shakmaty::Position;

use super::typing::Taking;
use super::{Field, Input, Recorder};
use crate::core::commands::{
    Correction, DialogCommand, DialogKind, InputCommand, StepCommand, ViewCommand,
};
use crate::core::editor::{Anchor, Editor, StepId};
use crate::core::effects::Notice;
use crate::core::storage::KeptCorrection;

/// A correction that waits for its move.
pub(super) enum Correcting {
    /// For the move that takes the place of this one.
    Replace(Anchor),
    /// For a move to go before this one.
    Insert(Anchor),
    /// For the reply to a move that was inserted in this step.
    Reply(Anchor, StepId),
    /// For the move that takes the place of one of the main line's pending moves.
    /// `before` has the positions that it may be played in, unless it is the first.
    Pending { moves: Anchor, rank: usize, before: Option<Arc<Gap>> },
}

impl Correcting {
    /// `None` if the position before that move is not known.
    fn of_a_pending_move(rank: usize, editor: &Editor) -> Option<Self> {
        let game = editor.game();
        let (id, pending) = game.pending_after(game.line_end(NodeId::ROOT))?;
        pending.moves().nth(rank)?;
        let before = if rank > 0 { Some(game.gap_before(rank)?.into()) } else { None };
        Some(Self::Pending { moves: editor.anchor(id), rank, before })
    }

    pub(super) fn restored(kept: KeptCorrection, editor: &Editor) -> Option<Self> {
        let next =
            |rank| Some(editor.anchor(editor.game().continuations(editor.cursor()).nth(rank)?));
        let restored = match kept {
            KeptCorrection::Replace(rank) => Self::Replace(next(rank)?),
            KeptCorrection::Insert(rank) => Self::Insert(next(rank)?),
            KeptCorrection::Pending(rank) => Self::of_a_pending_move(rank, editor)?,
        };
        Some(restored).filter(|restored| restored.still_waits(editor))
    }

    /// A step to another position ends the wait. So does an edit, except that an inserted move
    /// may get its marks and its time before the reply.
    pub(super) fn still_waits(&self, editor: &Editor) -> bool {
        let (game, cursor) = (editor.game(), editor.cursor());
        match self {
            Self::Replace(target) | Self::Insert(target) | Self::Pending { moves: target, .. } => {
                Arc::ptr_eq(&target.game, game) && game[target.node].parent == Some(cursor)
            }
            Self::Reply(inserted, _) => {
                editor.finds(inserted)
                    && inserted.node == cursor
                    && game.pending_after(cursor).is_some()
            }
        }
    }
}

impl Input {
    /// For the draft.
    pub(crate) fn kept_correction(&self) -> Option<KeptCorrection> {
        let rank_of = |target: &Anchor| {
            let mut moves = target.game.continuations(target.game[target.node].parent?);
            moves.position(|id| id == target.node)
        };
        Some(match self.correcting.as_ref()? {
            Correcting::Replace(target) => KeptCorrection::Replace(rank_of(target)?),
            Correcting::Insert(target) => KeptCorrection::Insert(rank_of(target)?),
            Correcting::Reply(..) => KeptCorrection::Pending(0),
            Correcting::Pending { rank, .. } => KeptCorrection::Pending(*rank),
        })
    }

    /// Whether a correction waits for the move in the place of one that is written down.
    pub fn mends_a_known_move(&self) -> bool {
        match &self.correcting {
            Some(Correcting::Replace(_)) => true,
            Some(Correcting::Pending { moves, rank, .. }) => {
                let text = moves.game[moves.node].pending().and_then(|it| it.moves().nth(*rank));
                text != Some(UNKNOWN_MOVE)
            }
            Some(Correcting::Insert(_) | Correcting::Reply(..)) | None => false,
        }
    }

    /// What a correction is waiting for.
    pub fn correction_prompt(&self, spelling: Spelling) -> Option<String> {
        let named =
            |target: &Anchor| target.game.numbered(target.node, spelling).unwrap_or_default();
        Some(match self.correcting.as_ref()? {
            Correcting::Replace(target) => {
                tr!("Play the right move in the place of {played}.", played = named(target))
            }
            Correcting::Insert(target) => {
                tr!("Play the move that is missing before {played}.", played = named(target))
            }
            Correcting::Reply(..) => tr!("Play the reply, if that is missing too.").into(),
            Correcting::Pending { moves, rank, before } => {
                let Anchor { game, node, .. } = moves;
                let position = before.as_ref().map_or(&game[*node].position, |gap| gap.position());
                let pending = game[*node].pending()?.in_letters(spelling.language);
                let (number, side) = (position.fullmoves(), side_name(position.turn()));
                match pending.moves().nth(*rank)? {
                    UNKNOWN_MOVE => {
                        tr!("Play {side}’s move {number}, which you missed.", side, number)
                    }
                    text => tr!(
                        "Play the right move in the place of {played}.",
                        played = format!("{} {text}", notation::move_number(position))
                    ),
                }
            }
        })
    }
}

pub fn allows_correction(correction: &Correction, input: &Input, editor: &Editor) -> bool {
    let (game, cursor) = (editor.game(), editor.cursor());
    match correction {
        Correction::Replace if let Some(rank) = input.pending_move_to_replace(editor) => {
            Correcting::of_a_pending_move(rank, editor).is_some()
        }
        Correction::Insert | Correction::Remove | Correction::RemovePair
            if input.pending_move_looked_at(editor).is_some() =>
        {
            false
        }
        Correction::Replace | Correction::Insert | Correction::Remove => cursor != NodeId::ROOT,
        Correction::RemovePair => {
            cursor != NodeId::ROOT && game.continuations(cursor).next().is_some()
        }
        Correction::Cancel => true,
        Correction::Pending(rank) => Correcting::of_a_pending_move(*rank, editor).is_some(),
        Correction::Unknown if input.is_stuck(editor) => true,
        Correction::Unknown if matches!(input.correcting, Some(Correcting::Pending { .. })) => true,
        Correction::Unknown => {
            game.pending_after(cursor).is_none()
                || (cursor == game.line_end(NodeId::ROOT) && editor.gap().is_some())
        }
        Correction::UnknownInstead(marked) => {
            editor.finds(marked) && marked.node == cursor && game.pending_after(cursor).is_none()
        }
        Correction::Instead(variation) => {
            let id = variation.node;
            editor.finds(variation) && game.rank(id) > 0 && game[id].children.is_empty()
        }
    }
}

impl Recorder<'_, '_> {
    pub fn correct(&mut self, correction: Correction) {
        let cursor = self.editor.cursor();
        let outcome = match correction {
            Correction::Replace
                if let Some(rank) = self.input.pending_move_to_replace(self.editor) =>
            {
                return self.wait_for_a_pending_move(rank);
            }
            Correction::Replace => return self.wait_for_a_move(Correcting::Replace),
            Correction::Insert => return self.wait_for_a_move(Correcting::Insert),
            Correction::Pending(rank) => return self.wait_for_a_pending_move(rank),
            Correction::Cancel => return self.stop_waiting(),
            Correction::Unknown => return self.record_unknown_move(),
            Correction::UnknownInstead(before) => {
                let marks = &before.game[before.node].nags;
                if self.cx.report(
                    self.editor.edit(tr_later!("Mark"), |game, at| game.set_marks(at, marks)),
                ) {
                    self.record_unknown_move();
                }
                return;
            }
            Correction::Remove => self.remove(cursor, 1),
            Correction::RemovePair => self.remove(cursor, 2),
            Correction::Instead(variation) => self.replace_with_variation(variation.node),
        };
        self.cx.report(outcome);
    }

    /// After a correction in the recording view. It may have given an unknown move away.
    pub(super) fn go_on_recording(&mut self) {
        self.input.back_to_the_game(self.editor);
        if self.input.recording.is_some() && self.input.gap(self.editor).is_some() {
            self.go_on_behind_the_gap();
        }
    }

    /// Gives a move to the correction that waits for one.
    pub(super) fn correct_with(&mut self, waiting: Correcting, ply: Ply) -> Result<(), Limit> {
        let patch = Patch::Moves(vec![ply]);
        match waiting {
            Correcting::Replace(target) if target.game[target.node].ply() == Some(ply) => {
                self.editor.go_to(target.node);
                self.editor.edit(tr_later!("Confirm Uncertain Move"), Game::confirm)?;
            }
            Correcting::Replace(target) => {
                let done = self.replacement_in_words(target.node, ply);
                self.editor.edit_and_move(tr_later!("Replace Move"), |game, _| {
                    game.correct(target.node, 1, &patch)
                })?;
                self.tell_of_the_rest(&done);
            }
            Correcting::Insert(target) => {
                self.editor.edit_and_move(tr_later!("Insert Move"), |game, _| {
                    game.correct(target.node, 0, &patch)
                })?;
                let inserted = self.editor.anchor(self.editor.cursor());
                self.input.correcting =
                    self.editor.last_step().map(|step| Correcting::Reply(inserted, step));
            }
            Correcting::Pending { moves, .. } => {
                let spelling = self.cx.spelling();
                let new = notation::numbered(ply, self.editor.situation(), spelling);
                let pending =
                    moves.game[moves.node].pending().map(|it| it.in_letters(spelling.language));
                let done = match pending.as_ref().and_then(|pending| pending.moves().next()) {
                    None | Some(UNKNOWN_MOVE) => tr!("Filled in {played}.", played = new),
                    Some(old) => tr!("Replaced {old} with {new}.", old = excerpt(old), new),
                };
                self.editor.edit_and_move(tr_later!("Replace Move"), |game, _| {
                    game.correct_first_pending(moves.node, ply)
                })?;
                self.tell_of_the_rest(&done);
            }
            // The later moves wait behind an unknown one, which the reply fills.
            Correcting::Reply(_, first_step) => {
                self.editor
                    .edit_and_move(tr_later!("Insert Moves"), |game, at| game.play(at, ply))?;
                self.editor.join_last_step_to(first_step);
                self.tell_of_the_rest(tr!("Inserted two moves."));
                if self.clocks.of(self.editor).is_some() {
                    let notice = Notice::passing(tr!(
                        "The clocks got the increments for these moves, but not the time that was used."
                    ));
                    self.cx.tell(notice.offering(
                        tr!("Match the real clocks"),
                        DialogCommand::Show(DialogKind::CLOCKS),
                    ));
                }
            }
        }
        Ok(())
    }

    /// The text in the move box follows the unknown move.
    pub(super) fn record_unknown_move(&mut self) {
        if !self.input.is_unfinished() {
            self.input.back_to_the_game(self.editor);
        }
        if let Some(gap) = self.input.gap(self.editor) {
            let outcome = self.add_behind(&gap, UNKNOWN_MOVE.into());
            self.cx.report(outcome);
            return self.take_words(Taking::Spaced);
        }
        if self.input.is_stuck(self.editor) {
            let outcome = self.add_untried(UNKNOWN_MOVE.into());
            self.cx.report(outcome);
            return;
        }
        let is_at_the_end = self.input.correcting.is_none()
            && self.editor.cursor() == self.editor.game().line_end(NodeId::ROOT);
        if is_at_the_end && self.go_on_behind_the_gap() {
            return self.take_words(Taking::Spaced);
        }
        let correction = self.input.correcting.take();
        let (game, cursor) = (self.editor.game(), self.editor.cursor());
        let place = match correction {
            Some(Correcting::Pending { .. }) => return self.forget_the_first_pending_move(),
            Some(Correcting::Replace(target)) => Some((target.node, 1)),
            Some(Correcting::Insert(target)) => Some((target.node, 0)),
            // That move is unknown already.
            Some(Correcting::Reply(..)) => return,
            None => game[cursor].children.first().map(|&next| (next, 0)),
        };
        let rank = place.map_or(0, |(first, _)| game.rank(first));
        let missing = self.input.move_box().missing_moves(self.editor);
        let unplayed = self.unplayed(missing.max(1));
        let Some(moves) = unplayed.moves.clone() else { return };
        let written = moves.moves().count();
        let outcome = self.editor.edit(tr_later!("Unknown Move"), |game, at| {
            match place {
                Some((first, removed)) => _ = game.correct(first, removed, &Patch::Text(moves)),
                None => game.add_pending(at, moves.with_fixed_sides(missing > 0)),
            }
            unplayed.write_result(game);
        });
        if !self.cx.report(outcome) {
            return;
        }
        self.input.field = Field::default();
        if (is_at_the_end || self.input.recording.is_some()) && self.go_on_behind_the_gap() {
            return;
        }
        let game = self.editor.game();
        match game[cursor].children.get(rank) {
            Some(&id) if game.variation_start(id).is_some() => {
                self.cx.then(InputCommand::EditPending(id))
            }
            _ => {
                self.cx.then(ViewCommand::OpenSheetAt(game.path_to(cursor).len() + written));
                self.cx.tell(Notice::passing(tr!(
                    "Type the moves that follow. They may show what the unknown one was."
                )));
            }
        }
    }

    fn forget_the_first_pending_move(&mut self) {
        let edit = |game: &mut Game, _| game.rewrite_pending_move(0, UNKNOWN_MOVE.into());
        if self.cx.report(self.editor.edit(tr_later!("Unknown Move"), edit)) {
            self.input.back_to_the_game(self.editor);
            self.go_on_behind_the_gap();
        }
    }

    fn wait_for_a_pending_move(&mut self, rank: usize) {
        self.input.close_editor(self.editor);
        self.editor.go_to(self.editor.game().line_end(NodeId::ROOT));
        self.input.correcting = Correcting::of_a_pending_move(rank, self.editor);
    }

    fn wait_for_a_move(&mut self, waiting: fn(Anchor) -> Correcting) {
        self.input.close_editor(self.editor);
        self.input.correcting = Some(waiting(self.editor.anchor(self.editor.cursor())));
        self.editor.back();
    }

    fn stop_waiting(&mut self) {
        let Some(waiting) = self.input.correcting.take() else {
            return match self.input.recording_state(self.editor) {
                None => self.input.behind_a_gap_in = None,
                Some(_) => self.cx.then(StepCommand::End),
            };
        };
        self.input.throw_away(self.editor, tr!("The typed text was not played."), self.cx);
        match waiting {
            Correcting::Replace(target) | Correcting::Insert(target) => {
                self.editor.go_to(target.node)
            }
            Correcting::Reply(..) => self.tell_of_the_rest(tr!("Inserted a move.")),
            Correcting::Pending { .. } => {}
        }
        self.input.back_to_the_game(self.editor);
    }

    fn remove(&mut self, first: NodeId, count: usize) -> Result<(), Limit> {
        let named = self.editor.game().numbered(first, self.cx.spelling()).unwrap_or_default();
        let (step, done) = match count {
            1 => (tr_later!("Remove Move"), tr!("Removed {played}.", played = named)),
            _ => (
                tr_later!("Remove Move and Reply"),
                tr!("Removed {played} and its reply.", played = named),
            ),
        };
        let is_the_line = self.editor.game().rank(first) == 0;
        self.editor
            .edit_and_move(step, |game, _| game.correct(first, count, &Patch::Moves(Vec::new())))?;
        if is_the_line {
            self.tell_of_the_rest(&done);
        } else {
            self.cx.tell(Notice::passing(done).offering_undo(self.editor));
        }
        Ok(())
    }

    fn replace_with_variation(&mut self, variation: NodeId) -> Result<(), Limit> {
        let game = self.editor.game();
        let main = game[variation].parent.and_then(|parent| game.continuations(parent).next());
        let Some((main, ply)) = main.zip(game[variation].ply()) else { return Ok(()) };
        let done = self.replacement_in_words(main, ply);
        self.editor.edit_and_move(tr_later!("Replace Move"), |game, _| {
            game.correct_to_variation(variation)
        })?;
        self.tell_of_the_rest(&done);
        Ok(())
    }

    fn replacement_in_words(&self, old: NodeId, ply: Ply) -> String {
        let (game, spelling) = (self.editor.game(), self.cx.spelling());
        let new = notation::write(ply, game.situation_before(old), spelling);
        tr!(
            "Replaced {old} with {new}.",
            old = game.numbered(old, spelling).unwrap_or_default(),
            new
        )
    }

    /// Says what was done, and what has become of the moves after the cursor.
    fn tell_of_the_rest(&mut self, done: &str) {
        let (game, cursor) = (self.editor.game(), self.editor.cursor());
        let notice = |rest: &str| Notice::passing(format!("{done} {rest}").trim_end());
        let plays_on = game.continuations(cursor).next().is_some();
        self.cx.tell(match (plays_on, pending_at_the_end(game, cursor)) {
            // That view shows the end of the game, and what is pending there.
            _ if self.input.recording.is_some() => notice("").offering_undo(self.editor),
            (false, None) => notice(""),
            (true, None) => notice(tr!("The moves after it are still legal."))
                .offering(tr!("To the end"), StepCommand::End),
            (false, Some(0)) => {
                notice(tr!("The moves after it are kept as pending.")).offering_undo(self.editor)
            }
            (false, Some(count)) => {
                notice(&tr!("{n} move after it no longer fits, and is kept as pending."
                    | "{n} moves after it no longer fit, and are kept as pending." % count))
                .offering_undo(self.editor)
            }
            (true, Some(count)) => {
                notice(&tr!("Further on, {n} move no longer fits, and is kept as pending."
                    | "Further on, {n} moves no longer fit, and are kept as pending."
                        % count.max(1)))
                .offering(tr!("Show"), StepCommand::End)
            }
        });
    }
}

/// How many known moves are pending at the end of a node's line.
fn pending_at_the_end(game: &Game, id: NodeId) -> Option<usize> {
    let (_, pending) = game.pending_after(game.line_end(id))?;
    Some(pending.moves().filter(|&text| text != UNKNOWN_MOVE).count())
}
