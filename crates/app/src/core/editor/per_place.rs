//! Remembers what takes a walk through the whole game, since the window asks for it in every frame.

use std::cell::RefCell;
use std::sync::{Arc, Weak};

use scorebook_chess::game::{Game, NodeId};

use super::Editor;

/// A value that depends on nothing but the game and the cursor.
pub struct PerPlace<T>(RefCell<Option<(Weak<Game>, NodeId, T)>>);

impl<T> Default for PerPlace<T> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<T: Clone> PerPlace<T> {
    pub fn get(&self, editor: &Editor, find: impl FnOnce() -> T) -> T {
        let (game, cursor, mut known) =
            (Arc::downgrade(editor.game()), editor.cursor(), self.0.borrow_mut());
        known.take_if(|(of, at, _)| !of.ptr_eq(&game) || *at != cursor);
        known.get_or_insert_with(|| (game, cursor, find())).2.clone()
    }
}
