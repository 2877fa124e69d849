//! Goes through the whole file in the background: to index it, and then to check it.

use scorebook_store::ReadError;

use crate::core::editor::Editor;
use crate::core::effects::{Context, JobHandle, ListEvent};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IndexStage {
    Indexing,
    Checking,
}

/// Dropping it calls the job off.
pub struct IndexJob {
    pub stage: IndexStage,
    job: JobHandle,
}

impl IndexJob {
    /// Indexes the rest of the file or, once that is done, looks for games with problems.
    pub(crate) fn next(editor: &Editor, cx: &mut Context<'_>) -> Self {
        let source = editor.document().source().clone();
        let failed = Some(ListEvent::Checked(Err(ReadError::Fault)));
        if source.is_indexed() {
            let job =
                cx.start(failed, move |progress| ListEvent::Checked(source.check_all(progress)));
            Self { stage: IndexStage::Checking, job }
        } else {
            let job =
                cx.start(failed, move |progress| ListEvent::Indexed(source.index_all(progress)));
            Self { stage: IndexStage::Indexing, job }
        }
    }

    /// From 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.job.progress().fraction()
    }
}
