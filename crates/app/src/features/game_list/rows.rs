//! The rows of the game list, to read.

use scorebook_store::GameId;

use super::GameList;
use crate::core::editor::Editor;

#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub(super) list: &'a GameList,
    pub(super) editor: &'a Editor,
}

impl Rows<'_> {
    /// A document of one game needs no list.
    pub fn are_shown(self) -> bool {
        let document = self.editor.document();
        document.game_count() > 1 || !document.source().is_indexed() || self.list.rows.is_some()
    }

    pub fn count(self) -> usize {
        self.list.rows.as_ref().map_or_else(|| self.editor.document().game_count(), Vec::len)
    }

    pub fn game_in(self, row: usize) -> Option<GameId> {
        match &self.list.rows {
            Some(rows) => rows.get(row).copied(),
            None => self.editor.document().id_at(row),
        }
    }

    pub fn all(self) -> Vec<GameId> {
        self.list.rows.clone().unwrap_or_else(|| self.editor.document().ids().collect())
    }

    pub fn row_of(self, id: GameId) -> Option<usize> {
        match &self.list.rows {
            Some(rows) => {
                let known = self.list.row_found.get().filter(|&(of, _)| of == id);
                let row =
                    known.map_or_else(|| rows.iter().position(|&row| row == id), |(_, row)| row);
                self.list.row_found.set(Some((id, row)));
                row
            }
            None => self.editor.document().place_of(id),
        }
    }

    pub fn is_selected(self, id: GameId) -> bool {
        self.list.selection.contains(&id)
            || (self.list.selection.is_empty() && id == self.editor.id())
    }

    pub fn selected_count(self) -> usize {
        self.list.selection.len().max(1)
    }

    pub fn is_only_the_current_game_selected(self) -> bool {
        self.selected_count() == 1 && self.is_selected(self.editor.id())
    }

    /// The one to keep in sight: the end of a range that is being selected, or else the current game.
    pub fn leading_game(self) -> GameId {
        self.list.far_end.unwrap_or(self.editor.id())
    }

    pub fn is_selection_listed(self) -> bool {
        !self.list.selection.is_empty() || self.row_of(self.editor.id()).is_some()
    }

    /// In the order of the list.
    pub fn selected(self) -> Vec<GameId> {
        match (&self.list.rows, &self.list.selection) {
            (_, selection) if selection.is_empty() => vec![self.editor.id()],
            (Some(rows), selection) => {
                rows.iter().copied().filter(|id| selection.contains(id)).collect()
            }
            (None, selection) => selection.iter().copied().collect(),
        }
    }

    /// The row before or after the current game's. If that is not listed, the list's first.
    pub fn neighbour(self, step: isize) -> Option<GameId> {
        self.game_in(
            self.row_of(self.editor.id()).map_or(Some(0), |row| row.checked_add_signed(step))?,
        )
    }
}
