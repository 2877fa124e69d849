//! Going through the whole file in the background: to index it, to check it, and to find a position.

use std::sync::Arc;

use super::leaving::Next;
use super::{App, Command, Notice, Prompt};
use crate::store::{Progress, ReadError, Source};
use crate::text::sentence;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Indexing,
    Checking,
    FindingPosition,
}

/// Dropping it calls the errand off.
pub struct Survey {
    pub errand: Errand,
    pub progress: Progress,
}

impl Drop for Survey {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

impl App {
    /// Indexes the rest of the file, and then looks for games with problems.
    pub(super) fn survey_the_file(&mut self) {
        if self.editor.document().source().is_indexed() {
            self.run_errand(Errand::Checking, Source::check_all, |_, ()| {});
        } else {
            self.run_errand(Errand::Indexing, Source::index_all, |app, ()| app.survey_the_file());
        }
    }

    pub(super) fn switch_position_search(&mut self) {
        let is_searching =
            self.survey.as_ref().is_some_and(|survey| survey.errand == Errand::FindingPosition);
        if self.library.hits.take().is_some() || is_searching {
            return self.survey_the_file();
        }
        let position = self.editor.position().clone();
        let find =
            move |source: &Source, progress: &Progress| source.find_position(position, progress);
        self.run_errand(Errand::FindingPosition, find, |app, hits| {
            app.library.hits = Some(Arc::new(hits));
            app.survey_the_file();
        });
    }

    fn run_errand<T: Send + 'static>(
        &mut self,
        errand: Errand,
        work: impl FnOnce(&Source, &Progress) -> Result<T, ReadError> + Send + 'static,
        finish: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let (source, progress) = (self.editor.document().source().clone(), Progress::default());
        let shared = progress.clone();
        self.survey = Some(Survey { errand, progress: progress.clone() });
        self.jobs.start_aside(
            move || work(&source, &shared),
            move |app, outcome| {
                if !progress.is_cancelled() {
                    app.survey = None;
                    match outcome {
                        Ok(value) => finish(app, value),
                        Err(error) => {
                            app.reading_failed("The file cannot be read to its end", &error)
                        }
                    }
                }
            },
        );
    }

    pub(super) fn reading_failed(&mut self, what: &str, error: &ReadError) {
        if matches!(error, ReadError::Changed) {
            let text = "Another program has written to it, so its games are no longer where they were. \
                Reload it to go on. Your unsaved games are kept, and added at its end.";
            let reload =
                Command::Proceed(Next::Reload(self.editor.document().source().chosen_code_page()));
            self.prompt = Some(
                Prompt::new(format!("{} has changed", self.document_name()), text)
                    .answer("Reload", reload)
                    .or_cancel(),
            );
        } else {
            self.notice = Some(Notice::refusal(format!("{what}. {}", sentence(error))));
        }
    }
}
