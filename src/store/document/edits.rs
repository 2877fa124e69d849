//! What has been done to the games of a file. Undo swaps these.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::game::Game;

/// Stays the same when other games come and go. Its order is that of the document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum GameId {
    /// The number of a game in the file as it was opened, from 0.
    Original(usize),
    Added(usize),
}

#[derive(Clone, Debug, Default)]
pub struct Edits {
    /// Every added game, and the originals that were changed.
    pub(in crate::store) games: BTreeMap<GameId, Arc<Game>>,
    /// The originals that were deleted, in order.
    pub(in crate::store) removed: Arc<Vec<usize>>,
}

/// Edits are equal when they are the very same, which is quick to tell.
impl PartialEq for Edits {
    fn eq(&self, other: &Self) -> bool {
        let identical = |((a, ours), (b, theirs))| a == b && Arc::ptr_eq(ours, theirs);
        (Arc::ptr_eq(&self.removed, &other.removed) || self.removed == other.removed)
            && self.games.len() == other.games.len()
            && self.games.iter().zip(&other.games).all(identical)
    }
}

/// `originals` is always the number of games in the file.
impl Edits {
    pub(in crate::store) fn added(&self) -> impl DoubleEndedIterator<Item = GameId> {
        self.games.range(GameId::Added(0)..).map(|(&id, _)| id)
    }

    pub(in crate::store) fn game_count(&self, originals: usize) -> usize {
        originals - self.removed.len() + self.added().count()
    }

    pub(in crate::store) fn id_at(&self, place: usize, originals: usize) -> Option<GameId> {
        if let Some(among_added) = place.checked_sub(originals - self.removed.len()) {
            return self.added().nth(among_added);
        }
        // Finds how many removed games lie before it.
        let (mut low, mut high) = (0, self.removed.len());
        while low < high {
            let middle = low.midpoint(high);
            if self.removed[middle] - middle <= place { low = middle + 1 } else { high = middle }
        }
        Some(GameId::Original(place + low))
    }

    pub(in crate::store) fn place_of(&self, id: GameId, originals: usize) -> Option<usize> {
        match id {
            GameId::Original(number) if number < originals => {
                Some(number - self.removed.binary_search(&number).err()?)
            }
            GameId::Original(_) => None,
            GameId::Added(_) => {
                Some(originals - self.removed.len() + self.added().position(|added| added == id)?)
            }
        }
    }

    pub(in crate::store) fn add(&mut self, game: Arc<Game>) -> GameId {
        let id = match self.added().next_back() {
            Some(GameId::Added(last)) => GameId::Added(last + 1),
            _ => GameId::Added(0),
        };
        self.games.insert(id, game);
        id
    }

    pub(in crate::store) fn remove(&mut self, ids: impl IntoIterator<Item = GameId>) {
        let removed = Arc::make_mut(&mut self.removed);
        for id in ids {
            self.games.remove(&id);
            if let GameId::Original(number) = id {
                removed.push(number);
            }
        }
        removed.sort_unstable();
        removed.dedup();
    }
}
