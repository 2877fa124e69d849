//! Gives each press of the board's clock to the move that it ends.

use shakmaty::{ByColor, Color, Position};

use super::ClockFace;
use crate::game::{ClockTime, Game, NodeId};

#[derive(Default)]
pub struct BoardClock {
    face: Option<ClockFace>,
    /// The side that the left clock belongs to, once a press has shown it.
    left: Option<Color>,
    /// Presses that came before their move could be told.
    early: ByColor<Option<ClockTime>>,
}

impl BoardClock {
    /// A side's time, and whether it is running. `usual_left` counts until a press shows better.
    pub fn time_of(&self, side: Color, usual_left: Color) -> Option<(ClockTime, bool)> {
        let index = usize::from(side != self.left.unwrap_or(usual_left));
        self.face.map(|face| (face.times[index], face.running == Some(index)))
    }

    /// `at` is the last move that the board shows, if a game is being followed.
    pub fn take(
        &mut self,
        face: ClockFace,
        usual_left: Color,
        game: &mut Game,
        at: Option<NodeId>,
    ) {
        let stopped = self.face.replace(face).and_then(|last| last.running);
        let stopped = stopped.filter(|&index| face.running == Some(1 - index));
        let Some((index, at)) = stopped.zip(at.filter(|&at| at != NodeId::ROOT)) else { return };
        let waiting =
            Vec::from_iter(game.ancestry(at).take(2).filter(|&id| lacks_its_time(game, id)));
        if waiting == [at] {
            self.left = Some(mover(game, at) ^ (index == 1));
        }
        let side = self.left.unwrap_or(usual_left) ^ (index == 1);
        // With both last moves waiting, the earlier one can only have missed its press.
        match waiting.first().filter(|&&id| id == at && mover(game, id) == side) {
            Some(&id) => game.set_clock(id, Some(face.times[index])),
            None => self.early[side] = Some(face.times[index]),
        }
    }

    pub fn give_early_press_to(&mut self, game: &mut Game, id: NodeId) {
        if let Some(time) = self.early[mover(game, id)].take().filter(|_| lacks_its_time(game, id))
        {
            game.set_clock(id, Some(time));
        }
    }

    pub fn forget_presses(&mut self) {
        self.early = ByColor::default();
    }

    /// What it last showed is no longer true.
    pub fn unplug(&mut self) {
        *self = Self { left: self.left, ..Self::default() };
    }
}

fn lacks_its_time(game: &Game, id: NodeId) -> bool {
    id != NodeId::ROOT && game[id].after.clock().is_none()
}

fn mover(game: &Game, id: NodeId) -> Color {
    !game[id].position.turn()
}
