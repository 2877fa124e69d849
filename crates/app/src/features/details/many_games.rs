//! The dialog for the details of several games.

use scorebook_store::{Progress, ReadError};

use super::many_games_text::ManyDetailsText;
use crate::core::effects::{Context, DialogEvent, Ticket};
use crate::core::workspace::Workspace;

/// The tags of so many games are read within a frame.
const FEW_GAMES: usize = 100;

pub struct ManyDetailsDialog {
    pub count: usize,
    /// Once the games have been read.
    pub text: Option<ManyDetailsText>,
    _reading: Option<Ticket>,
}

impl ManyDetailsDialog {
    pub(crate) fn new(workspace: &Workspace, cx: &mut Context<'_>) -> Self {
        let (document, ids) = (workspace.editor.document().clone(), workspace.rows().selected());
        let count = ids.len();
        let shared = (count <= FEW_GAMES)
            .then(|| document.shared_tags(&ids, &Progress::default()).ok())
            .flatten();
        let read =
            move |progress: &_| DialogEvent::SharedTagsRead(document.shared_tags(&ids, progress));
        let failed = DialogEvent::SharedTagsRead(Err(ReadError::Fault));
        let reading = shared.is_none().then(|| cx.start(Some(failed), read));
        Self { count, text: shared.map(ManyDetailsText::new), _reading: reading }
    }
}
