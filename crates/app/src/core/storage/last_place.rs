//! The game and the move at which a file was left.

use std::path::PathBuf;

use scorebook_store::{Document, GameId, Progress};
use serde::{Deserialize, Serialize};

use crate::core::editor::Editor;

/// How far a game is looked for once others have been added or deleted before it.
const NEARBY_GAMES: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LastPlace {
    pub file: PathBuf,
    /// From 0.
    game: usize,
    /// To know the game by.
    heading: String,
    /// See [`scorebook_chess::game::Game::path_to`].
    path: Vec<usize>,
}

impl LastPlace {
    pub fn of(editor: &Editor) -> Option<Self> {
        Some(Self {
            file: editor.document().path()?.into(),
            game: editor.number() - 1,
            heading: heading_of(editor.document(), editor.id()),
            path: editor.game().path_to(editor.cursor()),
        })
    }

    /// Where a file opens anyway.
    pub fn is_the_start(&self) -> bool {
        self.game == 0 && self.path.is_empty()
    }

    /// The game with the path through it, or else the start of the one that has taken its place.
    pub fn find_in(&self, document: &Document, progress: &Progress) -> Option<(GameId, &[usize])> {
        document.source().index_towards(self.game + NEARBY_GAMES, progress).ok()?;
        let around = (0..NEARBY_GAMES)
            .flat_map(|away| [self.game.checked_add(away), self.game.checked_sub(away)]);
        let mut ids = around.filter_map(|place| document.id_at(place?));
        match ids.find(|&id| heading_of(document, id) == self.heading) {
            Some(id) => Some((id, &self.path)),
            None => Some((document.id_at(self.game)?, &[])),
        }
    }
}

fn heading_of(document: &Document, id: GameId) -> String {
    let tags = document.listed_tags(id);
    ["White", "Black", "Date", "Round"].map(|name| tags.get(name).unwrap_or_default()).join(" | ")
}
