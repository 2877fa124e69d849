//! Goes from move to move through the games of the file, without editing any.

use scorebook_chess::notation::Ply;
use scorebook_store::GameId;

use super::open_at;
use crate::core::editor::Editor;
use crate::core::effects::Context;

#[derive(Default)]
pub struct Exploring {
    /// The game that was left first, with the path to the move at which that was.
    start: Option<(GameId, Vec<usize>)>,
}

impl Exploring {
    pub fn came_from(&self) -> Option<GameId> {
        self.start.as_ref().map(|&(id, _)| id)
    }

    /// Stays in the open game if that has the move.
    pub(super) fn go_on(
        &mut self,
        ply: Ply,
        example: GameId,
        editor: &mut Editor,
        cx: &mut Context<'_>,
    ) {
        if let Some(own) = editor.game().child_with(editor.cursor(), ply) {
            return editor.go_to(own);
        }
        if self.came_from().is_none_or(|id| id == editor.id()) {
            self.start = Some((editor.id(), editor.game().path_to(editor.cursor())));
        }
        open_at(example, Some(&ply.after(editor.position())), editor, cx);
    }

    pub(super) fn go_back(&mut self, editor: &mut Editor, cx: &mut Context<'_>) {
        if let Some((id, path)) = self.start.take() {
            open_at(id, None, editor, cx);
            if editor.id() == id {
                editor.go_to(editor.game().node_at(&path));
            }
        }
    }
}
