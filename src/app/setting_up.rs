//! Games that start from a position: a set-up one, or the one after an illegal move that stood.

use shakmaty::Chess;

use super::{App, Command, Entry, Notice};
use crate::game::{Date, Game, NodeId, Pending, Tags, UNKNOWN_MOVE};
use crate::pgn;
use crate::text::sentence;

impl App {
    /// The tags for a game from a position, and whether it takes the place of the current one.
    pub(super) fn room_for_a_position(&self) -> (Tags, bool) {
        let current = self.editor.game();
        let replaces = !current.has_moves() && !current[NodeId::ROOT].is_annotated();
        (if replaces { current.tags().clone() } else { Tags::dated(Date::today()) }, replaces)
    }

    pub(super) fn set_up(&mut self, position: &Chess) {
        self.close_form();
        let (tags, replaces) = self.room_for_a_position();
        match Game::starting_from(position, tags) {
            Ok(game) => {
                self.show_all_games();
                self.editor.add_games("Set Up Position", vec![game], replaces);
                let added = format!(
                    "The position is game {}. The recorded game is as it was.",
                    self.editor.number()
                );
                self.notice =
                    (!replaces).then(|| Notice::passing(added).offering("Undo", Command::Undo));
            }
            Err(bad_fen) => self.notice = Some(Notice::refusal(sentence(bad_fen))),
        }
    }

    /// The move that does not play here: the text in the box, or the first pending move.
    pub fn refused_move(&self) -> String {
        let typed = self.entry.first_move().map(|token| token.text(self.entry.text()));
        let pending = self
            .editor
            .game()
            .pending_after(self.editor.cursor())
            .and_then(|(_, pending)| pending.moves().next());
        typed.or(pending).unwrap_or_default().into()
    }

    pub(super) fn break_off(&mut self, text: &str, next: &Chess) {
        self.close_form();
        self.park_typed_moves();
        let illegal = pgn::pending_from_text(text, self.settings.language)
            .unwrap_or_else(|| Pending::of_one_move(UNKNOWN_MOVE));
        let (id, mut first) = (self.editor.id(), Game::clone(self.editor.game()));
        match first.break_off(self.editor.cursor(), &illegal, next) {
            Ok(continuation) => {
                self.show_all_games();
                self.entry = Entry::default();
                self.editor.add_continuation(first, continuation);
                self.hand_clocks_over(id);
            }
            Err(bad_fen) => self.notice = Some(Notice::refusal(sentence(bad_fen))),
        }
    }

    pub(super) fn go_to_other_part(&mut self) {
        let (document, game) = (self.editor.document().clone(), self.editor.game().clone());
        self.jobs.start(
            "Looking for the other part…".into(),
            true,
            move |progress| document.other_part(&game, progress),
            |app, found| match found {
                Some(id) => app.run(Command::PickGame(id, super::Picking::Only)),
                None => app.notice = Some(Notice::refusal("The other part is not in this file.")),
            },
        );
    }
}
