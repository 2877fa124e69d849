//! How the current game is being read: its folded variations, and whether it is read or recorded.

pub mod commands;

use std::collections::HashSet;
use std::sync::Arc;

use scorebook_chess::game::{Game, GameResult, NodeId};

use crate::core::commands::FoldCommand;
use crate::core::editor::Editor;
use crate::core::storage::MoveLayout;

/// It starts anew with each game, so that nothing changes shape while the user works on one.
#[derive(Clone)]
pub struct ReadingState {
    /// The first moves of the folded branches. The cursor is never inside one.
    folded: Arc<HashSet<NodeId>>,
    opened_annotated: bool,
    opened_unfinished: bool,
}

impl ReadingState {
    pub(crate) fn of(game: &Game) -> Self {
        let opened_annotated = game.is_annotated();
        let is_open = game.tags().result() == Some(GameResult::Open);
        let opened_unfinished = !game.has_moves() || (is_open && !opened_annotated);
        Self { folded: Arc::default(), opened_annotated, opened_unfinished }
    }

    pub fn folded(&self) -> &Arc<HashSet<NodeId>> {
        &self.folded
    }

    pub fn layout(&self, chosen: Option<MoveLayout>) -> MoveLayout {
        chosen.unwrap_or(if self.opened_annotated { MoveLayout::Book } else { MoveLayout::Columns })
    }

    /// It stays so after the game's end, when the next board is due.
    pub fn is_being_recorded(&self) -> bool {
        self.opened_unfinished
    }

    pub(crate) fn allows(&self, command: FoldCommand, game: &Game) -> bool {
        match command {
            FoldCommand::Switch(first) => first != NodeId::ROOT && game.contains(first),
            FoldCommand::FoldAll => variations(game).next().is_some(),
            FoldCommand::UnfoldAll => !self.folded.is_empty(),
        }
    }

    pub(crate) fn update(&mut self, command: FoldCommand, editor: &mut Editor) {
        let (folded, game) = (Arc::make_mut(&mut self.folded), editor.game());
        match command {
            FoldCommand::Switch(first) if folded.remove(&first) => {}
            FoldCommand::Switch(first) => _ = folded.insert(first),
            FoldCommand::FoldAll => folded.extend(variations(game)),
            FoldCommand::UnfoldAll => folded.clear(),
        }
        let outermost = game.ancestry(editor.cursor()).filter(|id| folded.contains(id)).last();
        if let Some(fork) = outermost.and_then(|first| game[first].parent) {
            editor.go_to(fork);
        }
    }

    /// After the cursor has moved, or the same game has changed from `earlier`.
    pub(crate) fn refresh(&mut self, earlier: &Game, editor: &Editor) {
        let game = editor.game();
        // A pasted game takes the place of an empty one.
        if !earlier.has_moves()
            && game.has_moves()
            && (earlier.tags() != game.tags() || game.is_annotated())
        {
            *self = Self::of(game);
        }
        let line = || game.ancestry(editor.cursor());
        if !self.folded.is_empty() && line().any(|id| self.folded.contains(&id)) {
            let folded = Arc::make_mut(&mut self.folded);
            for id in line() {
                folded.remove(&id);
            }
        }
    }
}

/// The first moves of the alternatives to the main line.
fn variations(game: &Game) -> impl Iterator<Item = NodeId> {
    let line = [NodeId::ROOT].into_iter().chain(game.line_after(NodeId::ROOT));
    line.flat_map(|id| game.continuations(id).skip(1))
}
