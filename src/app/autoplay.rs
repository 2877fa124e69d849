//! Steps through a game by itself.

use crate::game::NodeId;

const SECONDS_PER_MOVE: f64 = 1.2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Autoplay {
    #[default]
    Off,
    Starting,
    NextMoveAt(f64),
}

impl super::App {
    pub fn is_autoplaying(&self) -> bool {
        self.autoplay != Autoplay::Off
    }

    pub(super) fn switch_autoplay(&mut self) {
        if self.is_autoplaying() {
            self.autoplay = Autoplay::Off;
            return;
        }
        if self.editor.next_move().is_none() {
            self.editor.go_to(NodeId::ROOT);
        }
        self.close_form();
        self.autoplay = Autoplay::Starting;
    }

    /// Makes the move that is due. `now` is in seconds; so is the answer, the wait for the next.
    pub(super) fn advance_autoplay(&mut self, now: f64) -> Option<f64> {
        match self.autoplay {
            Autoplay::Off => return None,
            Autoplay::NextMoveAt(due) if now < due => return Some(due - now),
            Autoplay::Starting | Autoplay::NextMoveAt(_) => self.editor.forward(),
        }
        let goes_on = self.editor.next_move().is_some();
        self.autoplay =
            if goes_on { Autoplay::NextMoveAt(now + SECONDS_PER_MOVE) } else { Autoplay::Off };
        goes_on.then_some(SECONDS_PER_MOVE)
    }
}
