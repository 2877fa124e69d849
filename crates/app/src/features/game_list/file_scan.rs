//! Goes through the whole file in the background: to index it, and then to check it.

use scorebook_store::ReadError;

use crate::core::editor::Editor;
use crate::core::effects::{Context, ListEvent, Ticket};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScanKind {
    Indexing,
    Checking,
}

/// Dropping it calls the scan off.
pub struct FileScan {
    pub kind: ScanKind,
    job: Ticket,
}

impl FileScan {
    /// Indexes the rest of the file or, once that is done, looks for games with problems.
    pub(crate) fn next(editor: &Editor, cx: &mut Context<'_>) -> Self {
        let source = editor.document().source().clone();
        let failed = Some(ListEvent::Checked(Err(ReadError::Fault)));
        if source.is_indexed() {
            let job =
                cx.start(failed, move |progress| ListEvent::Checked(source.check_all(progress)));
            Self { kind: ScanKind::Checking, job }
        } else {
            let job =
                cx.start(failed, move |progress| ListEvent::Indexed(source.index_all(progress)));
            Self { kind: ScanKind::Indexing, job }
        }
    }

    /// From 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.job.progress().fraction()
    }
}
