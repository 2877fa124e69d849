//! Reviews by the engine: the one of the current game, and the games that are being reviewed.

pub mod batch;
pub mod commands;

use std::collections::HashSet;
use std::sync::{Arc, Weak};

use scorebook_chess::game::{Game, NodeId};
use scorebook_chess::notation::{Nag, Ply};
use scorebook_engine::Review;
use scorebook_store::{GameId, ReadError};
use scorebook_text::cause;

use self::batch::{Batch, BatchError, Run};
use self::commands::ReviewEvent;
use crate::core::commands::{BoardCommand, ReviewCommand, Tab, ViewCommand};
use crate::core::editor::Editor;
use crate::core::effects::{Context, JobHandle, Notice, Tone};
use crate::core::storage::{delete_review, load_review, save_review};
use crate::features::engine::{ADDED_PLIES, engine_failure, engine_program};
use crate::features::game_list::Rows;

/// It outlasts the open document, so a review goes on while other files are read.
#[derive(Default)]
pub struct Reviews {
    /// Running, or stopped and waiting to be resumed.
    pub batch: Option<Batch>,
    /// How many games have been reviewed to their end since the start.
    pub(crate) completed: usize,
    job: Option<JobHandle>,
    /// The game that `current` is about.
    looked_at: Weak<Game>,
    current: Option<(GameId, Review)>,
    /// An edit has changed the main line, and what is left of the review is in no file yet.
    is_carried_over: bool,
    /// Of the main lines that the game had before its edits, which the engine may still be working on.
    earlier_keys: Vec<u64>,
}

impl Reviews {
    pub fn current(&self) -> Option<&Review> {
        self.current.as_ref().map(|(_, review)| review).filter(|review| !review.lines.is_empty())
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// Whether the engine is at work, and has the current game on its list.
    pub fn is_reviewing(&self, editor: &Editor) -> bool {
        let Some(Batch { document, ids, .. }) = self.batch.as_ref().filter(|_| self.is_running())
        else {
            return false;
        };
        Arc::ptr_eq(document.source(), editor.document().source()) && ids.contains(&editor.id())
    }

    pub(crate) fn allows(&self, command: &ReviewCommand, editor: &Editor, rows: Rows<'_>) -> bool {
        use ReviewCommand as R;
        let complete = self.current().filter(|review| review.is_complete());
        let is_due =
            complete.is_none() && editor.game().continuations(NodeId::ROOT).next().is_some();
        match command {
            R::CurrentGame => is_due,
            R::SelectedGames => is_due || !rows.is_only_the_current_game_selected(),
            R::ListedGames => rows.count() > 1,
            R::Games(ids) => !ids.is_empty(),
            R::Stop => self.is_running(),
            R::Resume | R::Dismiss => self.batch.is_some() && !self.is_running(),
            R::Forget => complete.is_some() || (self.current().is_some() && !self.is_running()),
            R::AddMarks => complete.is_some(),
            R::AddBetterLines(only) => {
                self.current().is_some_and(|review| !review.missing_lines(*only).is_empty())
            }
        }
    }

    /// `chosen` holds the games that the command names, if it names any.
    pub(crate) fn update(
        &mut self,
        command: ReviewCommand,
        chosen: Vec<GameId>,
        editor: &mut Editor,
        cx: &mut Context<'_>,
    ) {
        use ReviewCommand as R;
        match (command, self.current()) {
            (R::CurrentGame | R::SelectedGames | R::ListedGames | R::Games(_), _) => {
                if chosen == [editor.id()] {
                    cx.then(BoardCommand::ShowTab(Tab::Engine));
                }
                self.add(chosen, editor, cx)
            }
            (R::Stop, _) => self.job = None,
            (R::Resume, _) => {
                if let Some(Batch { document, ids, .. }) = self.batch.clone() {
                    self.start(Batch::new(document, ids), cx);
                }
            }
            (R::Dismiss, _) => self.batch = None,
            (R::Forget, Some(review)) => {
                report_storing(delete_review(review, &cx.folders().reviews), cx);
                self.current = Some((editor.id(), Review::new(editor.game().clone())));
                self.is_carried_over = false;
            }
            (R::AddMarks, Some(review)) => {
                if cx.report(editor.edit(tr_later!("Review"), |game, _| review.write_into(game))) {
                    cx.tell(Notice::passing(tr!("The marks and evaluations are in the game now.")));
                }
            }
            (R::AddBetterLines(only), Some(review)) => {
                cx.report(editor.edit(tr_later!("Better Lines"), |game, _| {
                    for (fork, moves) in review.missing_lines(only) {
                        let plies = moves.iter().take(ADDED_PLIES).copied().map(Ply::Move);
                        if let Some(first) = game.add_variation(fork, plies) {
                            game.mark(first, Nag::BETTER_IS);
                        }
                    }
                }));
            }
            (R::Forget | R::AddMarks | R::AddBetterLines(_), None) => {}
        }
    }

    /// `is_practising` says whether the mistakes are on the screen already.
    pub(crate) fn handle(&mut self, event: ReviewEvent, is_practising: bool, cx: &mut Context<'_>) {
        match event {
            ReviewEvent::Advanced(review) => {
                self.completed += usize::from(review.is_complete());
                let Some((id, own)) = self.current.take() else { return };
                let (mut review, known) = (Review::clone(&review), own.lines.len());
                if self.earlier_keys.contains(&review.key()) && review.take_edited_game(own.game())
                {
                    self.is_carried_over |= review.lines.len() > known;
                }
                self.current = Some((id, own.or_further(&review)));
            }
            ReviewEvent::Ended(Ok(())) => {
                self.job = None;
                let count = self.batch.take().map_or(0, |batch| batch.game_count());
                if count > 1 && !is_practising {
                    let told = tr!("{n} game is reviewed." | "{n} games are reviewed." % count);
                    let practise = ViewCommand::PractiseMistakes;
                    cx.tell(
                        Notice::new(Tone::Standing, told)
                            .offering(tr!("Practise My Mistakes"), practise),
                    );
                }
            }
            ReviewEvent::Ended(Err(error)) => {
                self.job = None;
                match error {
                    BatchError::Engine(_) => cx.tell(engine_failure(error.to_string())),
                    // The user has been told.
                    BatchError::Read(ReadError::Fault) => {}
                    _ => cx.tell(Notice::warning(error.to_string())),
                }
            }
            ReviewEvent::Stored(outcome) => report_storing(outcome, cx),
        }
    }

    /// For when another document is opened, whose games have the same ids.
    pub(crate) fn leave_the_game(&mut self, cx: &mut Context<'_>) {
        if let Some(review) = self.current().filter(|_| self.is_carried_over).cloned() {
            let folder = cx.folders().reviews.clone();
            cx.start_detached(move || {
                let kept = load_review(review.game(), &folder);
                ReviewEvent::Stored(save_review(&kept.or_further(&review), &folder))
            });
        }
        (self.looked_at, self.current, self.is_carried_over, self.earlier_keys) =
            Default::default();
    }

    /// No engine may work while a game `is_being_played`.
    pub(crate) fn refresh(&mut self, editor: &Editor, is_being_played: bool, cx: &mut Context<'_>) {
        if is_being_played {
            self.job = None;
        }
        if self.current.as_ref().is_some_and(|(id, _)| *id != editor.id()) {
            self.leave_the_game(cx);
        }
        let game = editor.game();
        if self.looked_at.ptr_eq(&Arc::downgrade(game)) {
            return;
        }
        self.looked_at = Arc::downgrade(game);
        let mut review =
            self.current.take().map_or_else(|| Review::new(game.clone()), |(_, own)| own);
        let key = self.is_running().then(|| review.key());
        let is_changed = review.take_edited_game(game);
        self.earlier_keys.extend(key.filter(|_| is_changed));
        if is_changed || review.lines.is_empty() {
            let kept = load_review(game, &cx.folders().reviews);
            self.is_carried_over = review.lines.len() > kept.lines.len();
            review = review.or_further(&kept);
        }
        self.current = Some((editor.id(), review));
    }

    /// They go ahead of those that are still waiting in the same document.
    fn add(&mut self, mut ids: Vec<GameId>, editor: &Editor, cx: &mut Context<'_>) {
        let document = editor.document();
        if let Some(old) = self.batch.as_ref().filter(|_| self.is_running())
            && Arc::ptr_eq(old.document.source(), document.source())
        {
            let named = HashSet::<GameId>::from_iter(ids.iter().copied());
            let waits = |id: &&GameId| !named.contains(id) && document.place_of(**id).is_some();
            ids.extend(old.ids.iter().filter(waits));
        }
        self.start(Batch::new(document.clone(), ids.into()), cx);
    }

    fn start(&mut self, batch: Batch, cx: &mut Context<'_>) {
        let Some(program) = engine_program(None, cx) else { return };
        let send = cx.sender();
        let run = Run {
            batch: self.batch.insert(batch).clone(),
            program,
            folder: cx.folders().reviews.clone(),
            head_start: self.current().cloned(),
            report: move |review: &Review| {
                send(ReviewEvent::Advanced(review.clone().into()).into())
            },
        };
        let failed = ReviewEvent::Ended(Err(ReadError::Fault.into()));
        self.job = Some(
            cx.start(Some(failed), move |progress| ReviewEvent::Ended(run.to_its_end(progress))),
        );
    }
}

/// The games that a command names.
pub fn games_named_by(command: &ReviewCommand, editor: &Editor, rows: Rows<'_>) -> Vec<GameId> {
    match command {
        ReviewCommand::CurrentGame => vec![editor.id()],
        ReviewCommand::SelectedGames => rows.selected(),
        ReviewCommand::ListedGames => rows.all(),
        ReviewCommand::Games(ids) => ids.clone(),
        _ => Vec::new(),
    }
}

fn report_storing(outcome: std::io::Result<()>, cx: &mut Context<'_>) {
    if let Err(error) = outcome {
        cx.tell(Notice::warning(tr!(
            "The review could not be kept: {cause}.",
            cause = cause(&error)
        )));
    }
}

#[cfg(all(test, unix))]
pub(crate) mod tests;
