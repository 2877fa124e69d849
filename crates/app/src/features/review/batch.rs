//! Reviews many games on threads of their own. What has been reviewed before is passed over.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::{io, thread};

use scorebook_engine::{EngineError, Review, Reviewer};
use scorebook_store::{Document, GameId, Progress, ReadError};
use scorebook_text::{Locale, cause, sentence};

use crate::core::storage::{load_review, save_review};

/// A crash costs no more than so many positions.
const SAVED_EVERY: usize = 10;
const MOST_ENGINES: usize = 4;
/// The parts of a game in which progress is counted.
const STEPS: usize = 1_000;

#[derive(Debug, thiserror::Error)]
pub enum BatchError {
    #[error("{}", tr!("The review has stopped, because of the engine. {reason}", reason = sentence(.0)))]
    Engine(#[from] EngineError),
    #[error("{}", tr!("The review has stopped, because a game cannot be read. {reason}", reason = sentence(.0)))]
    Read(#[from] ReadError),
    #[error("{}", tr!("The review could not be kept: {cause}.", cause = cause(.0)))]
    NotKept(#[from] io::Error),
}

/// The games to review, as they were when the user asked.
#[derive(Clone)]
pub struct Batch {
    pub(super) document: Document,
    pub(super) ids: Arc<[GameId]>,
    /// In [`STEPS`].
    done: Arc<AtomicUsize>,
}

pub(super) struct Run<F> {
    pub batch: Batch,
    pub program: PathBuf,
    pub folder: PathBuf,
    /// A review that may have come further than its file.
    pub head_start: Option<Review>,
    pub report: F,
}

impl Batch {
    pub(super) fn new(document: Document, ids: Arc<[GameId]>) -> Self {
        Self { document, ids, done: Arc::default() }
    }

    pub fn game_count(&self) -> usize {
        self.ids.len()
    }

    /// Of the game that is being reviewed, from 1.
    pub fn number(&self) -> usize {
        (self.done.load(Relaxed) / STEPS + 1).min(self.game_count())
    }

    /// From 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.done.load(Relaxed) as f32 / (self.game_count() * STEPS) as f32
    }
}

impl<F: Fn(&Review) + Sync> Run<F> {
    /// Half of the cores stay free for the user.
    pub fn to_its_end(&self, progress: &Progress) -> Result<(), BatchError> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let engines = (cores / 2).clamp(1, MOST_ENGINES).min(self.batch.game_count());
        let (next, locale) = (AtomicUsize::new(0), Locale::current());
        let work = || {
            let outcome = locale.speak(|| self.take_games(&next, progress));
            outcome.inspect_err(|_| next.store(self.batch.game_count(), Relaxed))
        };
        thread::scope(|scope| {
            let others = Vec::from_iter((1..engines).map(|_| scope.spawn(work)));
            let outcomes =
                others.into_iter().map(|it| it.join().unwrap_or(Err(ReadError::Fault.into())));
            [work()].into_iter().chain(outcomes).fold(Ok(()), Result::and)
        })
    }

    fn take_games(&self, next: &AtomicUsize, progress: &Progress) -> Result<(), BatchError> {
        let mut engine = None;
        while let Some(&id) = self.batch.ids.get(next.fetch_add(1, Relaxed))
            && !progress.is_cancelled()
        {
            match self.batch.document.game(id) {
                Ok((game, _)) if game.has_moves() => {
                    let kept = load_review(&game, &self.folder);
                    let saved = kept.lines.len();
                    let mut review = self.head_start.iter().fold(kept, Review::or_further);
                    let outcome = self.go_through(&mut review, &mut engine, progress);
                    if review.lines.len() > saved {
                        save_review(&review, &self.folder)?;
                        (self.report)(&review);
                    }
                    outcome?;
                }
                Ok(_) | Err(ReadError::Limit(_)) => _ = self.batch.done.fetch_add(STEPS, Relaxed),
                Err(error) => return Err(error.into()),
            }
        }
        Ok(())
    }

    /// The engine is started only when there is something to ask.
    fn go_through(
        &self,
        review: &mut Review,
        engine: &mut Option<Reviewer>,
        progress: &Progress,
    ) -> Result<(), BatchError> {
        let mut counted = 0;
        loop {
            let reached = (review.progress() * STEPS as f32) as usize;
            self.batch.done.fetch_add(reached - std::mem::replace(&mut counted, reached), Relaxed);
            let Some(question) = review.next_question().filter(|_| !progress.is_cancelled()) else {
                return Ok(());
            };
            let engine = match engine {
                Some(running) => running,
                None => engine.insert(Reviewer::start(&self.program)?),
            };
            review.lines.push(engine.best_line(&question, Reviewer::TIME)?);
            // A complete review is reported once it is on the disk, where practice looks for it.
            if !review.is_complete() {
                (self.report)(review);
            }
            if review.lines.len().is_multiple_of(SAVED_EVERY) {
                save_review(review, &self.folder)?;
            }
        }
    }
}
