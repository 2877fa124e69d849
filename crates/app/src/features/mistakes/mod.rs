//! The view in which a player practises the mistakes of their reviewed games. It changes no game.

pub mod commands;
pub mod gathering;
pub mod question;

use std::collections::HashSet;
use std::sync::Arc;

use scorebook_chess::game::NodeId;
use scorebook_chess::notation::{self, Dialect, Ply};
use scorebook_practice::{Attempt, Mistake};
use scorebook_store::{Document, GameId, ReadError};

use self::commands::MistakesEvent;
use self::gathering::{Gathered, Gathering, Learner};
use self::question::{AnswerStage, MistakeQuestion};
use crate::core::commands::{DialogCommand, ListCommand, MistakesCommand, ViewCommand};
use crate::core::editor::Editor;
use crate::core::effects::{Context, JobHandle, Notice};
use crate::core::storage::Scores;
use crate::features::engine::engine_failure;
use crate::features::practice::{load_scores, save_scores};

pub struct MistakesView {
    pub learners: Vec<(Learner, usize)>,
    pub learner: Option<Learner>,
    /// How many of the learner's games have been looked through, and those that still lack a review.
    pub reviewed: usize,
    pub unreviewed: Vec<GameId>,
    pub question: Option<MistakeQuestion>,
    pub typed: String,
    /// For each position of this round so far, whether it was solved at the first try.
    pub results: Vec<bool>,
    /// In the order of the games.
    all: Vec<(GameId, Mistake)>,
    /// What is still to come of them, the next one last.
    waiting: Vec<usize>,
    /// The games that were listed when the view opened.
    listed: Vec<GameId>,
    scores: Scores,
    gathering: Option<JobHandle>,
    /// [`crate::Reviews::completed`] when the games were last looked through.
    reviews_seen: Option<usize>,
}

impl MistakesView {
    pub(crate) fn new(listed: Vec<GameId>, cx: &mut Context<'_>) -> Self {
        Self {
            learners: Vec::new(),
            learner: None,
            reviewed: 0,
            unreviewed: listed.clone(),
            question: None,
            typed: String::new(),
            results: Vec::new(),
            all: Vec::new(),
            waiting: Vec::new(),
            listed,
            scores: load_scores(cx),
            gathering: None,
            reviews_seen: None,
        }
    }

    pub fn is_working(&self) -> bool {
        let is_checking = |it: &MistakeQuestion| matches!(it.stage, AnswerStage::Checking(..));
        self.gathering.is_some() || self.question.as_ref().is_some_and(is_checking)
    }

    /// Whether the games have yet to be looked through for this learner.
    pub fn is_starting(&self) -> bool {
        self.gathering.is_some() && self.reviewed == 0 && self.unreviewed.len() == self.listed.len()
    }

    pub fn position_count(&self) -> usize {
        self.all.len()
    }

    /// Of the position on the board, from 1.
    pub fn number(&self) -> usize {
        self.all.len() - self.waiting.len()
    }

    pub(crate) fn allows(&self, command: &MistakesCommand) -> bool {
        use MistakesCommand as M;
        let question = self.question.as_ref();
        let open = question.filter(|it| matches!(it.stage, AnswerStage::Asking));
        match command {
            M::ChooseLearner(learner) => self.learner.as_ref().is_some_and(|own| own != learner),
            M::Type(_) => true,
            M::Enter => open.is_some() && !self.typed.trim().is_empty(),
            M::Play(given) => {
                open.is_some_and(|it| Ply::Move(*given).is_legal(it.mistake.position()))
            }
            M::ShowAnswer => question.is_some_and(|it| !it.is_answered()),
            M::Next | M::ShowInTheGame => question.is_some_and(MistakeQuestion::is_answered),
            M::Again | M::PrintWorksheet => !self.all.is_empty(),
        }
    }

    pub(crate) fn update(&mut self, command: MistakesCommand, cx: &mut Context<'_>) {
        use MistakesCommand as M;
        match (command, &mut self.question) {
            (M::ChooseLearner(learner), _) => {
                let (learners, scores) = (self.learners.clone(), self.scores.clone());
                *self = Self {
                    learners,
                    learner: Some(learner),
                    scores,
                    ..Self::new(self.listed.clone(), cx)
                };
            }
            (M::Type(text), _) => {
                // A space plays a move, as in the move box.
                let is_ended = text.strip_prefix(&self.typed) == Some(" ");
                if is_ended && notation::could_be_a_move(self.typed.trim()).is_some() {
                    cx.then(M::Enter);
                }
                self.typed = text;
            }
            (M::Enter, Some(question)) => {
                let at = question.mistake.game.situation_before(question.mistake.node);
                let text =
                    self.typed.trim().trim_start_matches(&notation::move_number(at.position));
                match notation::read(text.trim(), at, Dialect::typed(cx.settings.language)) {
                    Ok(Ply::Move(given)) => cx.then(M::Play(given)),
                    Ok(Ply::Null) => {}
                    Err(refusal) => question.feedback = format!("{refusal}."),
                }
            }
            (M::Play(given), Some(question)) => {
                self.typed.clear();
                question.play(given, cx)
            }
            (M::ShowAnswer, Some(question)) => question.show_the_answer(cx.spelling()),
            (M::Next, _) => self.ask_the_next(),
            (M::Again, _) => {
                (self.waiting, self.results) = ((0..self.all.len()).collect(), Vec::new());
                self.sort_the_waiting();
                self.ask_the_next();
            }
            (M::ShowInTheGame, Some(MistakeQuestion { game_id, mistake, .. })) => {
                cx.then(ViewCommand::StopPractice);
                cx.then(ListCommand::ShowMove(*game_id, mistake.game.path_to(mistake.node)));
            }
            (M::PrintWorksheet, _) => {
                cx.then(DialogCommand::ShowWorksheet(self.worksheet(cx).into()))
            }
            (M::Enter | M::Play(_) | M::ShowAnswer | M::ShowInTheGame, None) => {}
        }
        self.count_the_first_try(cx);
    }

    pub(crate) fn handle(&mut self, event: MistakesEvent, editor: &Editor, cx: &mut Context<'_>) {
        match event {
            MistakesEvent::Gathered(gathered) => {
                self.gathering = None;
                match gathered {
                    Ok(gathered) => self.take_in(*gathered),
                    Err(error) => cx.reading_failed(
                        editor,
                        tr!("The file cannot be read to its end."),
                        &error,
                    ),
                }
            }
            MistakesEvent::Checked(reply) => {
                let failure = |error: &_| engine_failure(tr!("The engine is off: {error}.", error));
                let notice: Option<Notice> = reply.as_ref().err().map(failure);
                notice.into_iter().for_each(|notice| cx.tell(notice));
                if let Some(question) = &mut self.question {
                    question.take_reply(reply.ok().flatten(), cx.spelling());
                }
                self.count_the_first_try(cx);
            }
        }
    }

    /// Looks through the games again whenever one more has been reviewed.
    pub(crate) fn refresh(&mut self, editor: &Editor, completed: usize, cx: &mut Context<'_>) {
        if self.gathering.is_some() || self.reviews_seen.replace(completed) == Some(completed) {
            return;
        }
        let gathering = Gathering {
            document: editor.document().clone(),
            ids: self.unreviewed.clone(),
            current: editor.id(),
            learner: self.learner.clone(),
            own_name: cx.settings.own_name.clone(),
            folder: cx.folders().reviews.clone(),
        };
        let failed = MistakesEvent::Gathered(Err(ReadError::Fault));
        let gather =
            move |progress: &_| MistakesEvent::Gathered(gathering.run(progress).map(Box::new));
        self.gathering = Some(cx.start(Some(failed), gather));
    }

    fn take_in(&mut self, gathered: Gathered) {
        let Gathered { learners, learner, reviewed, unreviewed, mistakes } = gathered;
        self.learners.extend(learners);
        (self.learner, self.unreviewed) = (learner, unreviewed);
        self.reviewed += reviewed;
        // A position that went wrong in two games is asked once.
        let mut known = HashSet::<String>::from_iter(self.all.iter().map(|(_, it)| it.key()));
        let first_new = self.all.len();
        self.all.extend(mistakes.into_iter().filter(|(_, it)| known.insert(it.key())));
        self.waiting.extend(first_new..self.all.len());
        self.sort_the_waiting();
        if self.question.is_none() {
            self.ask_the_next();
        }
    }

    fn sort_the_waiting(&mut self) {
        let turn = |at: usize| Attempt::turn(self.scores.last_attempt(&self.all[at].1.key()));
        self.waiting.sort_by_cached_key(|&at| std::cmp::Reverse((turn(at), at)));
    }

    fn ask_the_next(&mut self) {
        self.typed.clear();
        self.question = self.waiting.pop().map(|at| MistakeQuestion::new(self.all[at].clone()));
    }

    /// At once, so that a miss is remembered however the practice ends.
    fn count_the_first_try(&mut self, cx: &mut Context<'_>) {
        if let Some(MistakeQuestion { mistake, first_try: Some(is_right), .. }) = &self.question
            && self.results.len() < self.number()
        {
            self.results.push(*is_right);
            self.scores
                .record_attempt(mistake.key(), Attempt { was_missed: !is_right, at: cx.now() });
            save_scores(&self.scores, cx);
        }
    }

    fn worksheet(&self, cx: &Context<'_>) -> Document {
        let exercises = self.all.iter().filter_map(|(_, it)| it.as_exercise(cx.spelling()));
        Document::of_games(exercises.map(Arc::new))
    }
}

impl MistakeQuestion {
    /// The opponent's move that led to the position.
    pub fn last_move(&self) -> Option<Ply> {
        let game = &self.mistake.game;
        game[game[self.mistake.node].parent.unwrap_or(NodeId::ROOT)].ply()
    }
}

#[cfg(all(test, unix))]
mod tests;
