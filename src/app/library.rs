//! The game list: which games it shows, in which order, and which are selected.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{App, Command, Notice};
use crate::game::{Date, Game, Tags};
use crate::store::{Edits, GameId, Order, PositionHits, Progress, Query};

/// How a click on a row changes the selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picking {
    Only,
    Toggle,
    /// From the current game to this one.
    Range,
}

#[derive(Default)]
pub struct Library {
    pub query: String,
    pub order: Order,
    pub(super) hits: Option<Arc<PositionHits>>,
    /// `None` while the list is the document as it is.
    rows: Option<Vec<GameId>>,
    /// What the rows were last asked for.
    asked: Option<Asked>,
    is_sorting: bool,
    /// Empty while only the current game is selected.
    selection: BTreeSet<GameId>,
    /// Called off when the document is left, so that late answers are ignored.
    pub(super) life: Progress,
}

#[derive(Clone, PartialEq)]
struct Asked {
    query: Query,
    order: Order,
    hits: Option<Arc<PositionHits>>,
    edits: Edits,
    game_count: usize,
}

impl Drop for Library {
    fn drop(&mut self) {
        self.life.cancel();
    }
}

impl Library {
    pub fn finds_a_position(&self) -> bool {
        self.hits.is_some()
    }

    pub fn is_sorting(&self) -> bool {
        self.is_sorting
    }

    /// Changes whenever other rows are listed for another reason than an edit.
    pub fn listing_stamp(&self) -> Option<(Query, Order, bool)> {
        let asked = self.asked.as_ref().filter(|_| !self.is_sorting)?;
        Some((asked.query.clone(), asked.order, asked.hits.is_some()))
    }
}

impl App {
    pub fn shows_game_list(&self) -> bool {
        let document = self.editor.document();
        document.game_count() > 1 || !document.source().is_indexed() || self.library.rows.is_some()
    }

    pub fn row_count(&self) -> usize {
        self.library.rows.as_ref().map_or_else(|| self.editor.document().game_count(), Vec::len)
    }

    pub fn row(&self, index: usize) -> Option<GameId> {
        match &self.library.rows {
            Some(rows) => rows.get(index).copied(),
            None => self.editor.document().id_at(index),
        }
    }

    pub fn row_of(&self, id: GameId) -> Option<usize> {
        match &self.library.rows {
            Some(rows) => rows.iter().position(|&row| row == id),
            None => self.editor.document().place_of(id),
        }
    }

    pub fn is_selected(&self, id: GameId) -> bool {
        self.library.selection.contains(&id)
            || (self.library.selection.is_empty() && id == self.editor.id())
    }

    pub(super) fn selection_is_listed(&self) -> bool {
        !self.library.selection.is_empty() || self.row_of(self.editor.id()).is_some()
    }

    pub fn selected_count(&self) -> usize {
        self.library.selection.len().max(1)
    }

    /// In the order of the list.
    pub(super) fn selected(&self) -> Vec<GameId> {
        match (&self.library.rows, &self.library.selection) {
            (_, selection) if selection.is_empty() => vec![self.editor.id()],
            (Some(rows), selection) => {
                rows.iter().copied().filter(|id| selection.contains(id)).collect()
            }
            (None, selection) => selection.iter().copied().collect(),
        }
    }

    /// The row before or after the current game's. If that is not listed, the list's first.
    pub(super) fn neighbour(&self, step: isize) -> Option<GameId> {
        self.row(self.row_of(self.editor.id()).map_or(Some(0), |row| row.checked_add_signed(step))?)
    }

    pub(super) fn pick_game(&mut self, id: GameId, picking: Picking) {
        let current = self.editor.id();
        match (picking, self.row_of(current).zip(self.row_of(id))) {
            (Picking::Toggle, _) => {
                let listed = self.row_of(current).is_some();
                let selection = &mut self.library.selection;
                selection.extend((selection.is_empty() && listed).then_some(current));
                if !selection.remove(&id) {
                    selection.insert(id);
                }
            }
            (Picking::Range, Some((from, to))) => self.select_rows(from.min(to)..from.max(to) + 1),
            (Picking::Only | Picking::Range, _) => self.open_game(id),
        }
    }

    pub(super) fn select_rows(&mut self, rows: std::ops::Range<usize>) {
        self.library.selection = rows.filter_map(|row| self.row(row)).collect();
    }

    /// Shows the spot that the user is looking for: the position that was searched, or a problem.
    pub(super) fn open_game(&mut self, id: GameId) {
        self.library.selection.clear();
        let is_another = id != self.editor.id();
        if let Err(error) = self.editor.select_game(id) {
            let number = self.editor.document().place_of(id).unwrap_or(0) + 1;
            return self.reading_failed(&format!("Game {number} cannot be opened"), &error);
        }
        let searched = self
            .library
            .hits
            .as_ref()
            .and_then(|hits| self.editor.game().find_position(&hits.position));
        if let Some(spot) = searched.filter(|_| is_another) {
            self.editor.go_to(spot);
        }
    }

    pub(super) fn add_game(&mut self) {
        self.show_all_games();
        self.editor.add_games(
            "Add Game",
            vec![Game::from_the_usual_start(Tags::dated(Date::today()))],
            false,
        );
    }

    pub(super) fn duplicate_game(&mut self) {
        self.library.selection.clear();
        self.editor.add_games("Duplicate Game", vec![Game::clone(self.editor.game())], false);
        self.notice = Some(Notice::passing(format!("The copy is game {}.", self.editor.number())));
    }

    pub(super) fn delete_games(&mut self) {
        let ids = self.selected();
        let stays = |id: &GameId| !self.is_selected(*id);
        let at = self.row_of(self.editor.id()).unwrap_or(0);
        let nearest =
            (at..self.row_count()).chain((0..at).rev()).filter_map(|row| self.row(row)).find(stays);
        let what = if ids.len() == 1 { "the game".into() } else { format!("{} games", ids.len()) };
        match self.editor.delete_games(ids, nearest) {
            Ok(()) => {
                self.notice = Some(
                    Notice::passing(format!("Deleted {what}.")).offering("Undo", Command::Undo),
                )
            }
            Err(error) => {
                self.reading_failed("Nothing was deleted, since no other game can be shown", &error)
            }
        }
        self.library.selection.clear();
    }

    pub(super) fn show_all_games(&mut self) {
        self.library.query.clear();
        self.library.selection.clear();
        self.library.hits = None;
    }

    /// Brings the rows up to date, on a thread. While one is at it, later changes wait their turn.
    pub(super) fn refresh_rows(&mut self) {
        let (library, document) = (&mut self.library, self.editor.document());
        let (query, order, hits) =
            (Query::new(&library.query), library.order, library.hits.clone());
        let asked = Asked {
            query,
            order,
            hits,
            edits: document.edits().clone(),
            game_count: document.game_count(),
        };
        if library.is_sorting || library.asked.as_ref() == Some(&asked) {
            return;
        }
        // What cannot be seen must not be deleted or exported.
        if library.asked.as_ref().is_some_and(|old| {
            (&old.query, &old.hits) != (&asked.query, &asked.hits)
                || old.game_count > asked.game_count
        }) {
            library.selection.clear();
        }
        library.asked = Some(asked.clone());
        if asked.query.is_empty() && asked.hits.is_none() && asked.order == Order::default() {
            library.rows = None;
            return;
        }
        library.is_sorting = true;
        let (document, life) = (document.clone(), library.life.clone());
        let find = move || document.find(&asked.query, asked.hits.as_deref(), asked.order);
        self.jobs.start_aside(find, move |app, rows| {
            if !life.is_cancelled() {
                (app.library.rows, app.library.is_sorting) = (Some(rows), false);
            }
        });
    }
}
