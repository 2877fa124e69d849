//! What has been done to the games of a file. Undo swaps these.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use scorebook_chess::game::Game;

use crate::Source;

/// Stays the same when other games come and go. Its order is that of the document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum GameId {
    /// The number of a game in the file as it was opened, from 0.
    Original(usize),
    Added(usize),
}

/// A game as it lies in a source.
#[derive(Clone, Debug)]
pub struct GameInSource {
    pub source: Arc<Source>,
    pub number: usize,
}

/// The form in which a document holds a game. Two are equal when they are the very same.
#[derive(Clone, Debug)]
pub enum StoredGame {
    Tree(Arc<Game>),
    Text(GameInSource),
}

impl PartialEq for StoredGame {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Tree(a), Self::Tree(b)) => Arc::ptr_eq(a, b),
            (Self::Text(a), Self::Text(b)) => {
                Arc::ptr_eq(&a.source, &b.source) && a.number == b.number
            }
            _ => false,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Edits {
    /// The games that were changed or added one at a time.
    pub(crate) games: BTreeMap<GameId, Arc<Game>>,
    /// Those that were changed or added in bulk, unless `games` has them. As trees they would fill
    /// the memory. A deleted game may stay here, which spares each undo step a copy of the map.
    pub(crate) as_text: Arc<BTreeMap<GameId, GameInSource>>,
    /// The numbers of the added games, in order.
    added: Arc<Vec<usize>>,
    /// The originals that were deleted, in order.
    pub(crate) removed: Arc<Vec<usize>>,
    /// Shared by all undo steps, so that no id is ever given to a second game.
    ever_added: Arc<AtomicUsize>,
}

/// Edits are equal when they are the very same, which is quick to tell.
impl PartialEq for Edits {
    fn eq(&self, other: &Self) -> bool {
        self.are_alike(other, Arc::ptr_eq)
    }
}

/// `originals` is always the number of games in the file.
impl Edits {
    /// Whether they differ by no more than moves and comments.
    pub fn have_the_same_tags(&self, other: &Self) -> bool {
        self.are_alike(other, |a, b| Arc::ptr_eq(a, b) || a.tags() == b.tags())
    }

    /// Whether no game has been added or deleted between them.
    pub fn have_the_same_games(&self, other: &Self) -> bool {
        let is_the_same = |a: &Arc<Vec<usize>>, b| Arc::ptr_eq(a, b) || a == b;
        is_the_same(&self.removed, &other.removed) && is_the_same(&self.added, &other.added)
    }

    fn are_alike(&self, other: &Self, test: impl Fn(&Arc<Game>, &Arc<Game>) -> bool) -> bool {
        self.have_the_same_games(other)
            && self.has_the_games_as_text_of(other)
            && self.games.len() == other.games.len()
            && self.games.iter().zip(&other.games).all(|(a, b)| a.0 == b.0 && test(a.1, b.1))
    }

    pub(crate) fn has_the_games_as_text_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.as_text, &other.as_text)
            || (self.as_text.is_empty() && other.as_text.is_empty())
    }

    /// `None` for a game that is as in the file.
    pub(crate) fn held(&self, id: GameId) -> Option<StoredGame> {
        let tree = self.games.get(&id).cloned().map(StoredGame::Tree);
        tree.or_else(|| self.as_text.get(&id).cloned().map(StoredGame::Text))
    }

    pub(crate) fn added(&self) -> impl Iterator<Item = GameId> {
        self.added.iter().copied().map(GameId::Added)
    }

    pub(crate) fn ids(&self, originals: usize) -> impl Iterator<Item = GameId> {
        let mut removed = self.removed.iter().peekable();
        let kept = (0..originals).filter(move |number| removed.next_if_eq(&number).is_none());
        kept.map(GameId::Original).chain(self.added())
    }

    pub(crate) fn game_count(&self, originals: usize) -> usize {
        originals - self.removed.len() + self.added.len()
    }

    pub(crate) fn id_at(&self, place: usize, originals: usize) -> Option<GameId> {
        if let Some(among_added) = place.checked_sub(originals - self.removed.len()) {
            return self.added.get(among_added).copied().map(GameId::Added);
        }
        // Finds how many removed games lie before it.
        let (mut low, mut high) = (0, self.removed.len());
        while low < high {
            let middle = low.midpoint(high);
            if self.removed[middle] - middle <= place { low = middle + 1 } else { high = middle }
        }
        Some(GameId::Original(place + low))
    }

    pub(crate) fn place_of(&self, id: GameId, originals: usize) -> Option<usize> {
        match id {
            GameId::Original(number) if number < originals => {
                Some(number - self.removed.binary_search(&number).err()?)
            }
            GameId::Original(_) => None,
            GameId::Added(number) => {
                Some(originals - self.removed.len() + self.added.binary_search(&number).ok()?)
            }
        }
    }

    pub(crate) fn put(&mut self, id: GameId, game: StoredGame) {
        match game {
            StoredGame::Tree(game) => _ = self.games.insert(id, game),
            StoredGame::Text(as_text) => {
                self.games.remove(&id);
                Arc::make_mut(&mut self.as_text).insert(id, as_text);
            }
        }
    }

    pub(crate) fn add(&mut self, game: StoredGame) -> GameId {
        let number = self.ever_added.fetch_add(1, Ordering::Relaxed);
        Arc::make_mut(&mut self.added).push(number);
        self.put(GameId::Added(number), game);
        GameId::Added(number)
    }

    /// Lets these edits have a game, even if they are from before it was added.
    pub(crate) fn bring_back(&mut self, id: GameId) {
        match id {
            GameId::Original(number) => {
                Arc::make_mut(&mut self.removed).retain(|&other| other != number)
            }
            GameId::Added(number) if let Err(place) = self.added.binary_search(&number) => {
                Arc::make_mut(&mut self.added).insert(place, number)
            }
            GameId::Added(_) => {}
        }
    }

    pub(crate) fn remove(&mut self, ids: impl IntoIterator<Item = GameId>) {
        let (removed, mut withdrawn) = (Arc::make_mut(&mut self.removed), HashSet::new());
        for id in ids {
            self.games.remove(&id);
            match id {
                GameId::Original(number) => removed.push(number),
                GameId::Added(number) => _ = withdrawn.insert(number),
            }
        }
        if !withdrawn.is_empty() {
            Arc::make_mut(&mut self.added).retain(|number| !withdrawn.contains(number));
        }
        removed.sort_unstable();
        removed.dedup();
    }
}
