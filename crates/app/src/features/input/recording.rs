//! In the recording view, new moves always go to the end of the game. Being anywhere else is a state of its own,
//! which ends as soon as its job is done.

use std::sync::Arc;

use scorebook_chess::game::{Game, Gap, NodeId};
use scorebook_store::GameId;

use super::Input;
use super::correcting::Correcting;
use crate::core::commands::StepCommand;
use crate::core::editor::Editor;
use crate::core::effects::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordingState {
    /// The next move is the next move of the game, also behind an unknown one.
    AtTheEnd,
    /// At an earlier move. The board takes none.
    LookingBack,
    /// A correction waits for its move.
    Mending,
    /// The game ends in pending moves that fit no position. The board takes no move, and typed ones go behind them.
    Stuck,
}

#[derive(Default)]
pub(super) struct Recording {
    /// The move that the user has gone back to.
    looks_at: Option<(GameId, NodeId)>,
    /// The pending move behind that one, if it is what the user looks at.
    looks_at_pending: Option<PendingLook>,
}

struct PendingLook {
    /// Any edit ends the look.
    game: Arc<Game>,
    rank: usize,
    /// The positions that the move may have led to, if they are known.
    after: Option<Arc<Gap>>,
}

impl Input {
    /// For the view, which says whether it is the recording view.
    pub(crate) fn set_recording(&mut self, is_on: bool) {
        self.recording = is_on.then(|| self.recording.take().unwrap_or_default());
    }

    /// `None` in the other views.
    pub fn recording_state(&self, editor: &Editor) -> Option<RecordingState> {
        self.recording.as_ref()?;
        Some(if self.correcting.is_some() {
            RecordingState::Mending
        } else if self.is_looking_back(editor) || editor.cursor() != last_played(editor) {
            RecordingState::LookingBack
        } else if editor.game().unplaced_moves().is_some() && self.gap(editor).is_none() {
            RecordingState::Stuck
        } else {
            RecordingState::AtTheEnd
        })
    }

    pub(super) fn is_looking_back(&self, editor: &Editor) -> bool {
        let looks_at = self.recording.as_ref().and_then(|recording| recording.looks_at);
        looks_at == Some((editor.id(), editor.cursor()))
    }

    fn pending_look(&self, editor: &Editor) -> Option<&PendingLook> {
        let look = self.recording.as_ref()?.looks_at_pending.as_ref();
        look.filter(|look| self.is_looking_back(editor) && Arc::ptr_eq(&look.game, editor.game()))
    }

    /// The rank of the pending move that the user looks back at.
    pub fn pending_move_looked_at(&self, editor: &Editor) -> Option<usize> {
        self.pending_look(editor).map(|look| look.rank)
    }

    pub(super) fn gap_looked_at(&self, editor: &Editor) -> Option<Arc<Gap>> {
        self.pending_look(editor)?.after.clone()
    }

    /// The rank of the pending move that Replace Move is about, if it is about one.
    pub(super) fn pending_move_to_replace(&self, editor: &Editor) -> Option<usize> {
        match self.recording_state(editor)? {
            RecordingState::LookingBack => self.pending_move_looked_at(editor),
            RecordingState::AtTheEnd | RecordingState::Stuck => {
                editor.game().unplaced_moves().map(|_| 0)
            }
            RecordingState::Mending => None,
        }
    }

    pub(super) fn is_stuck(&self, editor: &Editor) -> bool {
        self.recording_state(editor) == Some(RecordingState::Stuck)
    }

    /// Whether the move that Take Back deletes is a pending one.
    pub fn takes_back_a_pending_move(&self, editor: &Editor) -> bool {
        self.gap(editor).is_some()
            || (self.recording.is_some() && editor.game().unplaced_moves().is_some())
    }

    /// The half-move of the game, from 0, that the next move replaces or goes in front of.
    pub fn half_move_being_mended(&self, editor: &Editor) -> Option<usize> {
        let rank = match (self.recording_state(editor)?, &self.correcting) {
            (_, Some(Correcting::Pending { rank, .. })) => *rank,
            (RecordingState::Mending | RecordingState::Stuck, _) => 0,
            (RecordingState::AtTheEnd | RecordingState::LookingBack, _) => return None,
        };
        Some(editor.game().ancestry(editor.cursor()).count() - 1 + rank)
    }

    /// `None` in the other views.
    pub(crate) fn allows_step(&self, step: StepCommand, editor: &Editor) -> Option<bool> {
        let state = self.recording_state(editor)?;
        let is_away = matches!(state, RecordingState::LookingBack | RecordingState::Mending);
        Some(match step {
            StepCommand::Start | StepCommand::Back => {
                editor.cursor() != NodeId::ROOT
                    || (!is_away && editor.game().unplaced_moves().is_some())
            }
            StepCommand::Forward | StepCommand::End => is_away,
            StepCommand::GoTo(id) => {
                editor.game().contains(id) && editor.game().variation_start(id).is_none()
            }
            StepCommand::GoToPending(rank) => {
                editor.game().unplaced_moves().is_some_and(|(_, it)| rank < it.moves().count())
            }
            StepCommand::MainLine => false,
        })
    }

    /// Takes a step in the recording view, where the end of the game may lie behind the last played move.
    /// Says whether that is the view.
    pub(crate) fn take_step(&mut self, step: StepCommand, editor: &mut Editor) -> bool {
        let Some(state) = self.recording_state(editor) else { return false };
        let (game, cursor) = (editor.game(), editor.cursor());
        let has_pending = game.unplaced_moves().is_some();
        let target = match step {
            StepCommand::Start => Some(NodeId::ROOT),
            StepCommand::Back
                if has_pending
                    && cursor == last_played(editor)
                    && (state != RecordingState::LookingBack
                        || self.pending_look(editor).is_some()) =>
            {
                Some(cursor)
            }
            StepCommand::Back => game[cursor].parent.or(Some(cursor)),
            StepCommand::Forward => game.continuations(cursor).next(),
            StepCommand::GoTo(id) => Some(id),
            StepCommand::GoToPending(_) => Some(last_played(editor)),
            StepCommand::End | StepCommand::MainLine => None,
        };
        // A click on the last move is a look at it, so that it can be corrected.
        let is_a_look =
            |&id: &NodeId| has_pending || id != last_played(editor) || step != StepCommand::Forward;
        let target = target.filter(is_a_look);
        self.correcting = None;
        let looks_at_pending = match step {
            StepCommand::GoToPending(rank) => Some(PendingLook {
                game: game.clone(),
                rank,
                after: game.gap_before(rank + 1).map(Arc::new),
            }),
            _ => None,
        };
        self.recording =
            Some(Recording { looks_at: target.map(|id| (editor.id(), id)), looks_at_pending });
        match target {
            Some(id) => editor.go_to(id),
            None => self.back_to_the_game(editor),
        }
        true
    }

    /// After any command or event.
    pub(crate) fn keep_to_the_end(&mut self, editor: &mut Editor, cx: &mut Context<'_>) {
        // A camera may have made a variation of the move that was being looked at.
        if self.is_looking_back(editor) && editor.game().variation_start(editor.cursor()).is_none()
        {
            return;
        }
        // An electronic board has moved on from the position that the text was meant for.
        if self.recording_state(editor) == Some(RecordingState::LookingBack)
            && !self.typed().is_empty()
        {
            self.throw_away(editor, tr!("The typed text was not played."), cx);
        }
        if !self.is_open() {
            self.back_to_the_game(editor);
        }
    }

    /// Does nothing in the other views, or while a correction waits.
    pub(crate) fn back_to_the_game(&mut self, editor: &mut Editor) {
        let Some(recording) = self.recording.as_mut().filter(|_| self.correcting.is_none()) else {
            return;
        };
        *recording = Recording::default();
        if editor.cursor() != last_played(editor) {
            editor.go_to(last_played(editor));
        }
        if editor.game().unplaced_moves().is_some() && editor.gap().is_some() {
            self.behind_a_gap_in = Some(editor.id());
        }
    }
}

fn last_played(editor: &Editor) -> NodeId {
    editor.game().line_end(NodeId::ROOT)
}
