//! The name of the opening, once the list of openings has been read in the background.

use scorebook_chess::game::{NodeId, Opening, prepare_openings};

use crate::core::editor::{Editor, PerPlace};
use crate::core::effects::{Context, Event, JobHandle};

#[derive(Default)]
pub enum Openings {
    #[default]
    Unread,
    Reading {
        _job: JobHandle,
    },
    Ready(PerPlace<Option<Opening>>),
}

impl Openings {
    /// At the cursor or, before the game has a name there, that of its main line.
    pub fn at_the_cursor(&self, editor: &Editor) -> Option<Opening> {
        let Self::Ready(known) = self else { return None };
        known.get(editor, || self.at(editor, editor.cursor()).or_else(|| self.of_the_game(editor)))
    }

    pub(crate) fn of_the_game(&self, editor: &Editor) -> Option<Opening> {
        self.at(editor, editor.game().line_end(NodeId::ROOT))
    }

    /// The list is read when there first is a move to name.
    pub(crate) fn refresh(&mut self, editor: &Editor, cx: &mut Context<'_>) {
        if matches!(self, Self::Unread) && editor.game().has_moves() {
            let read = |_: &_| {
                prepare_openings();
                Event::OpeningsRead
            };
            *self = Self::Reading { _job: cx.start(None, read) };
        }
    }

    pub(crate) fn mark_read(&mut self) {
        *self = Self::Ready(PerPlace::default());
    }

    fn at(&self, editor: &Editor, id: NodeId) -> Option<Opening> {
        matches!(self, Self::Ready(_)).then(|| editor.game().opening_at(id))?
    }
}
