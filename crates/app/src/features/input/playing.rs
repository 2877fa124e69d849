//! Plays a move that the user has entered, and tells what came of it.

use scorebook_chess::game::GameResult;
use scorebook_chess::notation::Ply;

use super::typing::Taking;
use super::{Recorder, quoted};
use crate::core::commands::{Correction, EditCommand, RecordingCommand};
use crate::core::editor::Slip;
use crate::core::effects::Notice;
use crate::features::editing::announce_result;

impl Recorder<'_, '_> {
    /// A move on the board stands in for the one in the box. Those behind that go on only if it is
    /// one that the text could have meant; otherwise they wait as pending moves.
    pub(super) fn play_on_the_board(&mut self, ply: Ply) {
        if self.preview().fitting.contains(&ply) {
            return self.pick(ply);
        }
        let move_box = self.input.move_box();
        if move_box.missing_moves(self.editor) > 0 {
            if self.play(ply, false) {
                self.take_words(Taking::Spaced);
            }
            return;
        }
        if move_box.is_one_move() {
            let notice = tr!("{text} was not played.", text = quoted(move_box.text()));
            self.input.throw_away(self.editor, &notice, self.cx);
        }
        // In the recording view, text that waits must not become what the move corrects.
        if self.input.recording.is_some() {
            self.input.throw_away(self.editor, tr!("The typed text was not played."), self.cx);
        }
        let outcome = self.keep_as_pending();
        if self.cx.report(outcome) {
            self.play(ply, true);
        }
    }

    /// Says whether the move was played. If `may_replace`, it may correct a slip.
    pub(super) fn play(&mut self, ply: Ply, may_replace: bool) -> bool {
        if !ply.is_legal(self.editor.position()) {
            return false;
        }
        if let Some(waiting) = self.input.correcting.take() {
            let outcome = self.correct_with(waiting, ply);
            self.go_on_recording();
            return self.cx.report(outcome);
        }
        let (before, at) = (self.editor.game().clone(), self.editor.cursor());
        // A move that is filled in was made a while ago.
        let is_late = before.unplaced_moves().is_some_and(|(_, pending)| pending.was_played());
        let press = || self.clocks.press(self.editor, self.editor.position(), self.cx.now());
        let clock = (!is_late).then(press).flatten();
        let slip = match self.editor.play(ply, clock, may_replace, self.cx.spelling()) {
            Ok(slip) => slip,
            Err(limit) => return self.cx.report(Err(limit)),
        };
        let (game, played) = (self.editor.game(), self.editor.cursor());
        if before.tags().result() != game.tags().result()
            && let Some(ending) = game.ending_at(played)
        {
            announce_result(
                &tr!("The game ends by {ending}", ending = ending.name()),
                self.editor,
                self.cx,
            );
        }
        let has_ended = before.tags().result().is_some_and(|result| result != GameResult::Open);
        if self.input.recording.is_some() && has_ended && before.has_moves() && slip.is_none() {
            let added = game.numbered(played, self.cx.spelling()).unwrap_or_default();
            let notice =
                Notice::passing(tr!("{added} was added, although the game has a result.", added));
            self.cx.tell(notice.offering_undo(self.editor));
        }
        let forks =
            before.continuations(at).next().is_some() && before.child_with(at, ply).is_none();
        if let Some(slip) = slip {
            self.offer_to_keep_both(slip);
        } else if forks {
            let added = game.numbered(played, self.cx.spelling()).unwrap_or_default();
            let instead = Correction::Instead(self.editor.anchor(played));
            let notice = Notice::passing(tr!("{added} is a variation.", added));
            self.cx.tell(notice.offering(tr!("Replace the move instead"), instead));
        }
        self.cx.then(RecordingCommand::SoundMove);
        true
    }

    fn offer_to_keep_both(&mut self, slip: Slip) {
        let (old, first) = (&slip.replaced.game, slip.replaced.node);
        let line = std::iter::once(first).chain(old.line_after(first));
        let moves = Vec::from_iter(line.filter_map(|id| old.numbered(id, self.cx.spelling())));
        let notice = Notice::passing(tr!("Replaced {moves}.", moves = moves.join(" ")));
        self.cx.tell(notice.offering_back(tr!("Keep both"), EditCommand::KeepBoth(slip)));
    }
}
