//! Opening and closing what is shown besides the board and the move list.

use super::App;
use super::autoplay::Autoplay;
use crate::game::{NodeId, Slot};
use crate::store::GameId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Details,
    Ending,
    Clocks,
    SetUp,
    IllegalMove,
    Pairings,
    Print,
    Comment(NodeId, Slot),
    Pending(NodeId),
    Notation,
    Help,
    Guide,
    Palette,
}

impl Form {
    /// Whether it is a dialog, rather than taking the place of the move box.
    pub fn is_modal(self) -> bool {
        !matches!(self, Self::Comment(..) | Self::Pending(_))
    }
}

impl App {
    pub(super) fn show(&mut self, form: Form) {
        self.close_form();
        match form {
            Form::Comment(id, _) => self.editor.go_to(id),
            Form::Pending(id) => self.editor.go_to(self.editor.game()[id].parent.unwrap_or(id)),
            Form::Details => self.gather_roster(),
            _ => {}
        }
        (self.form, self.autoplay) = (Some(form), Autoplay::Off);
    }

    /// Says whether the form's typing is the last edit.
    pub(super) fn close_form(&mut self) -> bool {
        (self.form, self.roster) = (None, None);
        self.editor.end_typing()
    }

    /// A form for one move is open only while the cursor is there.
    pub(super) fn close_form_that_lost_its_move(&mut self, game_before: GameId) {
        if let Some(Form::Comment(id, _) | Form::Pending(id)) = self.form {
            let (game, cursor) = (self.editor.game(), self.editor.cursor());
            let waits_here = || game[id].pending().is_some() && game[id].parent == Some(cursor);
            if game_before != self.editor.id()
                || !game.contains(id)
                || !(id == cursor || waits_here())
            {
                self.close_form();
            }
        }
    }
}
