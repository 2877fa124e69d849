//! Edits to the current game, and what the user is told about them.

use super::{App, Command, Correction, Entry, Notice};
use crate::game::{Game, Limit, NodeId};
use crate::notation::Ply;
use crate::text::sentence;

impl App {
    /// Says whether the move was played.
    pub(super) fn play(&mut self, ply: Ply) -> bool {
        if !ply.is_legal(self.editor.position()) {
            return false;
        }
        if self.correct_with(ply) {
            return true;
        }
        let (before, at, clock) =
            (self.editor.game().clone(), self.editor.cursor(), self.press_clock());
        let forks =
            before.continuations(at).next().is_some() && before.child_with(at, ply).is_none();
        match self.editor.play(ply, clock, self.settings.brief_spelling()) {
            Ok(Some(replaced)) => {
                let notice = Notice::passing(format!("Replaced {replaced}."));
                self.notice = Some(notice.offering("Keep both", Command::KeepBoth(ply)));
            }
            Ok(None) if forks => {
                let added = self
                    .editor
                    .game()
                    .numbered(self.editor.cursor(), self.settings.brief_spelling());
                let notice =
                    Notice::passing(format!("{} is a variation.", added.unwrap_or_default()));
                self.notice = Some(notice.offering(
                    "Replace the move instead",
                    Command::Correct(Correction::Instead(ply)),
                ));
            }
            Ok(None) if before.tags().verdict() != self.editor.game().tags().verdict() => {
                if let Some(ending) = self.editor.game().ending_at(self.editor.cursor()) {
                    self.announce_result(&format!("The game ends by {}", ending.in_words()));
                }
            }
            Ok(None) => {}
            Err(limit) => {
                self.report_limit(Err(limit));
                return false;
            }
        }
        self.sound_the_move();
        true
    }

    /// The move stands in for the one in the box. Those behind that go on only if it is one that
    /// the text could have meant; otherwise they wait as pending moves.
    pub(super) fn play_on_the_board(&mut self, ply: Ply) {
        if self.preview().fitting.contains(&ply) {
            return self.pick(ply);
        }
        self.park_typed_moves();
        if self.play(ply) {
            self.entry = Entry::default();
        }
    }

    pub(super) fn edit(&mut self, name: &str, edit: impl FnOnce(&mut Game, NodeId)) {
        self.edit_and_move(name, |game, at| {
            edit(game, at);
            None
        });
    }

    pub(super) fn edit_and_move(
        &mut self,
        name: &str,
        edit: impl FnOnce(&mut Game, NodeId) -> Option<NodeId>,
    ) {
        let outcome = self.editor.edit(name, edit);
        self.report_limit(outcome);
    }

    pub(super) fn edit_by_typing(&mut self, name: &str, edit: impl FnOnce(&mut Game)) {
        let outcome = self.editor.edit_by_typing(name, edit);
        self.report_limit(outcome);
    }

    pub(super) fn report_limit(&mut self, outcome: Result<(), Limit>) {
        if let Err(limit) = outcome {
            self.notice =
                Some(Notice::refusal(format!("Nothing was changed. {}", sentence(limit))));
        }
    }

    pub(super) fn delete_from_here(&mut self) {
        let first =
            self.editor.game().numbered(self.editor.cursor(), self.settings.brief_spelling());
        self.edit_and_move("Delete from Here", |game, at| {
            let parent = game[at].parent;
            game.delete_from(at);
            parent
        });
        let notice = Notice::passing(format!("Deleted from {}.", first.unwrap_or_default()));
        self.notice = Some(notice.offering("Undo", Command::Undo));
    }
}
