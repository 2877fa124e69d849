//! The game that the sheet being checked goes into. It is the open one, so that the user sees it.

use scorebook_chess::game::Game;

use super::{Board, Scans};
use crate::core::commands::{GamesCommand, ListCommand, Picking};
use crate::core::editor::Editor;
use crate::core::effects::Context;

impl Scans {
    /// `None` if the sheet becomes a new game.
    pub fn target<'a>(&self, editor: &'a Editor) -> Option<&'a Game> {
        let is_held = self.pile.boards.iter().any(|it| it.id == editor.id() && self.is_held(it));
        Some(&**editor.game()).filter(|game| can_take_a_sheet(game) && !is_held)
    }

    /// Opens the game that the sheet was given, or else one that waits for its moves and has no sheet.
    pub(super) fn open_the_game(&self, cx: &mut Context<'_>) {
        let boards = &self.pile.boards;
        if self.pile.board_of(&self.kept.sheet).is_some() || !self.kept.has_a_sheet() {
            self.open_its_board(cx);
        } else if !boards.iter().any(|board| self.is_held(board)) {
            cx.then(GamesCommand::FindRoom);
        } else if let Some(board) = boards.iter().find(|board| self.is_on_offer(board)) {
            cx.then(ListCommand::Pick(board.id, Picking::Only));
        }
    }

    /// The user may have looked at other games meanwhile.
    pub(crate) fn open_its_board(&self, cx: &mut Context<'_>) {
        if let Some(board) = self.pile.board_of(&self.kept.sheet) {
            cx.then(ListCommand::Pick(board.id, Picking::Only));
        }
    }

    /// Whether the sheets are being given boards, so that choosing a game means choosing one.
    pub(super) fn goes_by_boards(&self) -> bool {
        self.kept.has_a_sheet() && self.kept.sheets().any(|it| self.pile.board_of(it).is_some())
    }

    /// The next that the sheet could be given, above the open game for a `step` below 0.
    pub(super) fn board_beside(&self, step: isize, editor: &Editor) -> Option<&Board> {
        let boards = &self.pile.boards;
        let open = boards.iter().position(|board| board.id == editor.id())?;
        match step {
            ..0 => boards[..open].iter().rfind(|board| self.is_on_offer(board)),
            _ => boards[open + 1..].iter().find(|board| self.is_on_offer(board)),
        }
    }

    fn is_on_offer(&self, board: &Board) -> bool {
        board.is_free() && !self.is_held(board)
    }

    /// Whether a sheet in the pile has it.
    fn is_held(&self, board: &Board) -> bool {
        self.kept.waiting.iter().any(|sheet| sheet.board.as_ref() == Some(&board.kept))
    }
}

/// Any other game keeps its moves, and the sheet becomes a new one.
pub fn can_take_a_sheet(game: &Game) -> bool {
    !game.has_moves() && !game.tags().is_a_bye()
}
