//! The moves that the listed games play from the position on the board.

use scorebook_store::{Edits, Explored, Filter, ReadError};
use shakmaty::Chess;

use crate::core::effects::{Context, JobHandle, ViewEvent};
use crate::core::workspace::Workspace;

#[derive(Default)]
pub struct Explorer {
    /// The last answer, which stays until the next is there.
    pub found: Option<Explored>,
    /// With the number of games.
    asked: Option<(Chess, Filter, Edits, usize)>,
    job: Option<JobHandle>,
}

impl Explorer {
    /// From 0 to 1, while the answer is for another position.
    pub fn progress(&self) -> Option<f32> {
        Some(self.job.as_ref()?.progress().fraction())
    }

    pub(crate) fn refresh(&mut self, workspace: &Workspace, cx: &mut Context<'_>) {
        let (document, filter) =
            (workspace.editor.document().clone(), workspace.list.filter.clone());
        let position = workspace.shown().position().clone();
        let asked = Some((
            position.clone(),
            filter.clone(),
            document.edits().clone(),
            document.game_count(),
        ));
        if self.asked != asked {
            self.asked = asked;
            self.job =
                Some(cx.start(Some(ViewEvent::Explored(Err(ReadError::Fault))), move |progress| {
                    let catalogue = document.catalogue();
                    ViewEvent::Explored(
                        catalogue
                            .explore(catalogue.passing(&filter), position, progress)
                            .map(Box::new),
                    )
                }));
        }
    }

    pub(crate) fn take(&mut self, found: Option<Explored>) {
        (self.found, self.job) = (found, None);
    }
}
