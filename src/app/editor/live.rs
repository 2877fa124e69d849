//! Changes that an electronic board makes to its game. They are no undo steps, and no undo takes them back.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Editor, Place, Snapshot};
use crate::game::{Game, NodeId, Tags};
use crate::store::GameId;

#[derive(Default)]
pub(super) struct LiveWrites {
    pub count: u64,
    /// The last write to each game, with its number. A game that was joined to another is `None`.
    last: HashMap<GameId, (u64, Option<Arc<Game>>)>,
}

impl Editor {
    pub(in crate::app) fn write_live(&mut self, id: GameId, game: Game) {
        let game = Arc::new(game);
        self.document.replace(id, game.clone());
        if id == self.id() {
            self.place = Place::new(id, game.clone(), nearest_to(&self.place, &game));
            self.choice = 0;
        }
        self.note_live(id, Some(game));
    }

    pub(in crate::app) fn add_live(&mut self, game: Game) -> GameId {
        let game = Arc::new(game);
        let id = self.document.add(game.clone());
        // A step that was undone may have given this id to another game.
        self.history.forget_undone();
        self.note_live(id, Some(game));
        id
    }

    /// It must not be the current game.
    pub(in crate::app) fn remove_live(&mut self, id: GameId) {
        self.document.remove([id]);
        self.note_live(id, None);
    }

    fn note_live(&mut self, id: GameId, game: Option<Arc<Game>>) {
        self.live.count += 1;
        self.live.last.insert(id, (self.live.count, game));
    }

    /// Goes back or forward to a snapshot, but keeps the moves and results that a board has given since.
    pub(super) fn restore(&mut self, snapshot: Option<Snapshot>) {
        let Some(Snapshot { edits, mut place, live_writes }) = snapshot else { return };
        self.document.set_edits(edits);
        for (&id, (_, game)) in
            self.live.last.iter().filter(|(_, (number, _))| *number > live_writes)
        {
            let Some(mut game) = game.as_deref().cloned() else {
                self.document.remove(self.document.place_of(id).map(|_| id));
                continue;
            };
            if let Some((earlier, _)) =
                self.document.place_of(id).and_then(|_| self.document.game(id).ok())
            {
                let mut tags = earlier.tags().clone();
                for name in ["Result", "Termination", Tags::CONTINUED_AT] {
                    tags.remove(name);
                    tags.set_if_given(name, game.tags().raw(name).unwrap_or_default());
                }
                game.set_tags(tags);
            }
            let game = Arc::new(game);
            self.document.insist_on(id, game.clone());
            if place.id == id {
                place = Place::new(id, game.clone(), game.line_end(NodeId::ROOT));
            }
        }
        if self.document.place_of(place.id).is_none() {
            place = Place::in_or_near(&self.document, None).unwrap_or(place);
        }
        (self.place, self.choice) = (place, 0);
    }
}

/// The cursor's place in a later copy of its game, or else the last move on the way there that is still in it.
fn nearest_to(place: &Place, game: &Game) -> NodeId {
    place
        .game
        .ancestry(place.cursor)
        .find(|&id| game.has_line_of(&place.game, id))
        .unwrap_or(NodeId::ROOT)
}
