//! A document's unsaved edits, told in terms of the file on disk, and how they are laid over it again.

mod run;
mod source_copies;

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use scorebook_chess::pgn::CodePage;
use serde::{Deserialize, Serialize};

pub use self::run::Run;
pub use self::source_copies::{SourceCopies, Stretch};
use crate::document::backing::Fingerprint;
use crate::document::edits::{GameInSource, StoredGame};
use crate::{Document, GameId, ReadError, file_name};

/// Which game, in terms that outlast the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spot {
    /// Its place in the file on disk, from 0.
    OnDisk(usize),
    /// Its place among the games that the file lacks.
    Unsaved(usize),
}

#[derive(Debug, Default)]
pub struct Unsaved {
    /// Those that replace a game on disk, then those that are new.
    pub games: Vec<StoredGame>,
    /// The place on disk of each that replaces one.
    pub places: Vec<usize>,
    /// The places on disk of the games that were deleted.
    pub removed: Vec<Run>,
}

/// A document, the game to show, and a warning if they are not quite what the user left.
pub struct Rescued {
    pub document: Document,
    pub current: Option<GameId>,
    /// Whether `current` is known to be the game that the user was in.
    pub is_the_same_game: bool,
    /// Whether every game has the place that it had.
    pub places_hold: bool,
    pub warning: Option<String>,
}

impl Document {
    /// `also` is counted among them even if the disk has it as it is.
    pub fn unsaved(&self, also: Option<GameId>) -> Unsaved {
        let (now, disk) = (&self.edits, &self.saved.edits);
        let mut changed =
            Vec::from_iter(now.games.keys().chain(disk.games.keys()).copied().chain(also));
        if !now.has_the_games_as_text_of(disk) {
            changed.extend(now.as_text.keys().chain(disk.as_text.keys()));
        }
        changed.sort_unstable();
        changed.dedup();
        changed.retain(|&id| {
            (also == Some(id) || now.held(id) != disk.held(id)) && self.place_of(id).is_some()
        });
        let mut unsaved = Unsaved::default();
        for id in changed {
            if let Some((place, game)) = self.place_on_disk(id).zip(self.held(id).ok()) {
                unsaved.places.push(place);
                unsaved.games.push(game);
            }
        }
        unsaved.games.extend(self.not_on_disk().filter_map(|id| self.held(id).ok()));
        let gone = now.removed.iter().map(|&number| GameId::Original(number)).chain(disk.added());
        let gone = gone.filter(|&id| self.place_of(id).is_none());
        unsaved.removed = Run::all_of(gone.filter_map(|id| self.place_on_disk(id)));
        unsaved.with_few_texts_as_trees()
    }

    /// Whether the game with this id is the same as one that is held elsewhere.
    fn has_at(&self, id: GameId, game: &StoredGame) -> bool {
        match game {
            StoredGame::Tree(game) => self.game(id).is_ok_and(|(there, _)| there == *game),
            StoredGame::Text(GameInSource { source, number }) => {
                let texts = self.text_of(id).ok().zip(source.text(*number).ok());
                texts.is_some_and(|(ours, theirs)| ours == theirs)
            }
        }
    }

    pub fn spot_of(&self, id: GameId) -> Spot {
        let among_the_new =
            || Spot::Unsaved(self.not_on_disk().position(|other| other == id).unwrap_or(0));
        self.place_on_disk(id).map_or_else(among_the_new, Spot::OnDisk)
    }

    fn place_on_disk(&self, id: GameId) -> Option<usize> {
        self.saved.edits.place_of(id, self.source.game_count())
    }

    /// Added games, and those whose deletion was saved and then undone.
    fn not_on_disk(&self) -> impl Iterator<Item = GameId> {
        let restored = self.saved.edits.removed.iter().map(|&number| GameId::Original(number));
        let restored = restored.filter(|&id| self.place_of(id).is_some());
        restored.chain(self.edits.added().filter(|&id| self.place_on_disk(id).is_none()))
    }

    /// The file as it was last read or saved.
    pub fn file_on_disk(&self) -> Option<(&Path, Fingerprint)> {
        self.saved.file.as_ref().map(|(path, fingerprint)| (path.as_path(), *fingerprint))
    }

    /// Reads the file afresh, and keeps the unsaved edits.
    pub fn reopened(&self, current: GameId, code_page: Option<CodePage>) -> Rescued {
        self.unsaved(None).laid_over(self.file_on_disk(), code_page, self.spot_of(current))
    }
}

impl Unsaved {
    /// For a few of its games, a draft is spared a copy of a whole source.
    fn with_few_texts_as_trees(mut self) -> Self {
        const FEW: usize = 50;
        let mut counts = HashMap::<_, usize>::new();
        for game in &self.games {
            if let StoredGame::Text(GameInSource { source, .. }) = game {
                *counts.entry(Arc::as_ptr(source)).or_default() += 1;
            }
        }
        for game in &mut self.games {
            if let StoredGame::Text(GameInSource { source, number }) = game
                && counts[&Arc::as_ptr(source)] <= FEW
                && let Ok(reading) = source.read(*number)
            {
                *game = StoredGame::Tree(reading.game.into());
            }
        }
        self
    }

    /// Loses no game, whatever has become of the file.
    pub fn laid_over(
        self,
        file: Option<(&Path, Fingerprint)>,
        code_page: Option<CodePage>,
        spot: Spot,
    ) -> Rescued {
        let Some((path, fingerprint)) = file else {
            return self.in_place(Document::untitled(), spot);
        };
        let places =
            self.places.iter().copied().chain(self.removed.iter().map(|run| *run.numbers().end()));
        let furthest =
            places.chain(if let Spot::OnDisk(place) = spot { Some(place) } else { None }).max();
        let open = || -> Result<Document, ReadError> {
            let document = Document::open(path, code_page)?;
            document.source.index_up_to(furthest.unwrap_or(0))?;
            Ok(document)
        };
        match open() {
            Ok(document)
                if document.saved.file.as_ref().is_some_and(|(_, now)| *now == fingerprint) =>
            {
                self.in_place(document, spot)
            }
            Ok(document) => self.at_the_end(document, spot, path),
            Err(error) => {
                let path = path.display();
                let warning = if self.games.is_empty() {
                    tr!("{path} cannot be opened: {error}.", path, error)
                } else {
                    tr!(
                        "{path} cannot be opened: {error}. These are your unsaved games from it.",
                        path,
                        error
                    )
                };
                self.untitled(spot, warning)
            }
        }
    }

    pub fn untitled(self, spot: Spot, warning: String) -> Rescued {
        let index = self.index_of(spot).filter(|&index| index < self.games.len());
        let mut document = Document::untitled();
        let mut games = self.games.into_iter();
        if let Some((id, first)) = document.id_at(0).zip(games.next()) {
            document.edits.put(id, first);
        }
        games.for_each(|game| _ = document.edits.add(game));
        Rescued {
            current: document.id_at(index.unwrap_or(0)),
            is_the_same_game: index.is_some(),
            places_hold: false,
            document,
            warning: Some(warning),
        }
    }

    fn index_of(&self, spot: Spot) -> Option<usize> {
        match spot {
            Spot::OnDisk(place) => self.places.iter().position(|&other| other == place),
            Spot::Unsaved(index) => Some(self.places.len().saturating_add(index)),
        }
    }

    fn in_place(self, mut document: Document, spot: Spot) -> Rescued {
        let on_disk = document.clone();
        let own = self.index_of(spot);
        let put = |(index, game): (usize, &StoredGame)| match self
            .places
            .get(index)
            .and_then(|&place| on_disk.id_at(place))
        {
            // The current game may be in the draft only for the sake of the text typed in it.
            Some(id) if own == Some(index) && on_disk.has_at(id, game) => id,
            Some(id) => {
                document.edits.put(id, game.clone());
                id
            }
            None => document.edits.add(game.clone()),
        };
        let ids = Vec::from_iter(self.games.iter().enumerate().map(put));
        document.remove(
            self.removed
                .iter()
                .flat_map(|run| run.numbers().map_while(|place| on_disk.id_at(place))),
        );
        let current = self.current(spot, &ids, &on_disk);
        Rescued {
            current,
            is_the_same_game: current.is_some(),
            places_hold: true,
            document,
            warning: None,
        }
    }

    /// The places mean nothing in a changed file, so no game of it is replaced or deleted.
    fn at_the_end(self, mut document: Document, spot: Spot, path: &Path) -> Rescued {
        let on_disk = document.clone();
        let mut ids = Vec::new();
        for (index, game) in self.games.iter().enumerate() {
            // A crash right after a save leaves a draft of games that the file already has.
            let saved_at = self
                .places
                .get(index)
                .copied()
                .or((on_disk.game_count() + index).checked_sub(self.games.len()));
            let twin = saved_at.and_then(|place| on_disk.id_at(place));
            let twin = twin.filter(|&id| on_disk.has_at(id, game));
            ids.push(twin.unwrap_or_else(|| document.edits.add(game.clone())));
        }
        let name = file_name(path);
        let warning = match (document.has_unsaved_edits(), self.removed.is_empty()) {
            (true, _) => Some(tr!(
                "{name} has changed since you edited it. Your unsaved games are now at its end.",
                name
            )),
            (false, false) => Some(tr!(
                "{name} has changed since you deleted games from it, so it is shown as it is.",
                name
            )),
            (false, true) => None,
        };
        let first_added = ids.iter().copied().find(|&id| on_disk.place_of(id).is_none());
        let own = self.index_of(spot).and_then(|index| ids.get(index).copied());
        Rescued {
            current: own.or(first_added).or_else(|| self.current(spot, &ids, &on_disk)),
            is_the_same_game: own.is_some(),
            places_hold: false,
            document,
            warning,
        }
    }

    fn current(&self, spot: Spot, ids: &[GameId], on_disk: &Document) -> Option<GameId> {
        match (self.index_of(spot), spot) {
            (None, Spot::OnDisk(place)) => on_disk.id_at(place),
            (index, _) => ids.get(index?).copied(),
        }
    }
}
