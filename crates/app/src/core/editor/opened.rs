//! A document that has been read from a file or a draft, and is ready to be shown.

use std::io;
use std::path::Path;
use std::sync::Arc;

use scorebook_chess::game::{Date, Game, NodeId, Tags};
use scorebook_chess::notation::Language;
use scorebook_chess::pgn::{self, CodePage};
use scorebook_store::{Document, Progress, ReadError, Rescued};

use super::Editor;
use crate::core::storage::{Bookmark, Draft, Folders, LastPlace};

pub struct Opened {
    pub editor: Editor,
    pub bookmark: Bookmark,
    /// The draft that it came from, and goes on writing to.
    pub draft: Option<Draft>,
    /// Says how it differs from what the user left.
    pub warning: Option<String>,
}

impl Opened {
    pub fn untitled() -> Self {
        Self {
            editor: Editor::untitled(),
            bookmark: Bookmark::default(),
            draft: None,
            warning: None,
        }
    }

    pub fn file(
        path: &Path,
        code_page: Option<CodePage>,
        place: Option<&LastPlace>,
        progress: &Progress,
    ) -> Result<Self, ReadError> {
        let document = Document::open_any(path, code_page, progress)?;
        let warning = document
            .source()
            .left_out()
            .and_then(|it| scorebook_text::paragraph([it.problem(), it.note()]));
        let (current, path) = place.and_then(|it| it.find_in(&document, progress)).unzip();
        let editor = Editor::new(document, current, path.unwrap_or_default())?;
        Ok(Self { editor, warning, ..Self::untitled() })
    }

    /// `language` is that of the move box.
    pub fn draft(
        claimed: io::Result<Draft>,
        language: Language,
        folders: &Folders,
    ) -> Result<Self, ReadError> {
        let draft = claimed?;
        let (rescued, mut bookmark) = draft.restore()?;
        bookmark.keep_pictures(folders);
        Ok(Self { draft: Some(draft), ..Self::rescued(rescued, bookmark, language)? })
    }

    /// The cursor and the typed text count only for the game that they were in.
    pub fn rescued(
        rescued: Rescued,
        mut bookmark: Bookmark,
        language: Language,
    ) -> Result<Self, ReadError> {
        let Rescued { mut document, mut current, is_the_same_game, places_hold, mut warning } =
            rescued;
        if let Some(kept) = &mut bookmark.clocks {
            let own_place =
                current.filter(|_| is_the_same_game).and_then(|id| document.place_of(id));
            match if kept.of_the_current_game {
                own_place
            } else {
                places_hold.then_some(kept.game)
            } {
                Some(place) => kept.game = place,
                None => bookmark.clocks = None,
            }
        }
        if !is_the_same_game {
            let tried = bookmark.tried.as_ref().and_then(|kept| {
                let mut game = pgn::read_text(&kept.pgn).ok()?;
                if let Some(pending) = pgn::pending_from_text(&kept.typed, language) {
                    game.add_pending(game.node_at(&kept.path), pending);
                }
                Some(game)
            });
            let typed = pgn::pending_from_text(&bookmark.typed, language).map(|pending| {
                let mut game = Game::from_the_usual_start(Tags::dated(Date::today()));
                game.add_pending(NodeId::ROOT, pending);
                game
            });
            if let Some(game) = typed.or(tried) {
                current = Some(document.add(Arc::new(game)));
                let told = tr!("The game that you were typing in cannot be found. \
                    What you typed is kept in a new game at the end.");
                warning = Some(warning.map_or(told.into(), |first| format!("{first} {told}")));
            }
            let Bookmark { clocks, recording, scans, eboard, camera, broadcast, .. } = bookmark;
            bookmark = Bookmark {
                clocks,
                recording,
                scans,
                eboard,
                camera,
                broadcast,
                ..Bookmark::default()
            };
        }
        let editor = Editor::new(document, current, &bookmark.path)?;
        Ok(Self { editor, bookmark, draft: None, warning })
    }
}
