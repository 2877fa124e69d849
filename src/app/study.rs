//! The engine's analysis and review, and the name of the opening.

use std::path::PathBuf;

use super::files::Purpose;
use super::{App, Command, Notice};
use crate::engine::{self, Analyst, Line, News, Question, Review};
use crate::game::{Evaluation, NodeId, Opening, prepare_openings};
use crate::notation::Ply;
use crate::store::{GameId, file_name};
use crate::text::cause;

/// How much of an engine's line becomes a variation. Its tail is guesswork.
const ADDED_PLIES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyCommand {
    SwitchEngine,
    ChooseEngine,
    AddLine(usize),
    Review,
    DropReview,
    ApplyReview,
    TagOpening,
}

pub struct Study {
    analyst: Analyst,
    /// The file that the user has just chosen. It is remembered once it proves to be an engine.
    chosen: Option<PathBuf>,
    /// Once the engine has told it.
    pub name: Option<String>,
    /// For the position on the board, the best first.
    pub lines: Vec<Line>,
    asked: Option<Question>,
    review: Option<(GameId, Review)>,
}

impl Study {
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref().map(|(_, review)| review)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum OpeningList {
    #[default]
    Unread,
    Loading,
    Ready,
}

impl App {
    /// At the cursor or, before the game has a name there, that of its main line.
    pub fn opening(&self) -> Option<Opening> {
        let game = self.editor.game();
        (self.openings == OpeningList::Ready).then(|| {
            game.opening_at(self.editor.cursor())
                .or_else(|| game.opening_at(game.line_end(NodeId::ROOT)))
        })?
    }

    /// Of the position on the board, while the engine is on.
    pub fn evaluation(&self) -> Option<Evaluation> {
        let study = self.study.as_ref()?;
        let reviewed = || {
            study
                .review()?
                .evaluations()
                .find(|&(id, _)| id == self.editor.cursor())
                .map(|(_, evaluation)| evaluation)
        };
        Evaluation::at_the_end(self.editor.position())
            .or(study.lines.first().map(|line| line.evaluation))
            .or_else(reviewed)
    }

    pub(super) fn can_study(&self, command: StudyCommand) -> bool {
        let (game, review) = (self.editor.game(), self.study.as_ref().and_then(Study::review));
        match command {
            StudyCommand::SwitchEngine => true,
            StudyCommand::ChooseEngine => self.jobs.is_idle(),
            StudyCommand::AddLine(index) => {
                self.study.as_ref().is_some_and(|study| index < study.lines.len())
            }
            StudyCommand::Review => game.continuations(NodeId::ROOT).next().is_some(),
            StudyCommand::DropReview => review.is_some(),
            StudyCommand::ApplyReview => review.is_some_and(Review::is_complete),
            StudyCommand::TagOpening => self
                .final_opening()
                .is_some_and(|opening| game.tags().get("Opening") != Some(opening.name)),
        }
    }

    pub(super) fn study(&mut self, command: StudyCommand) {
        match (command, &mut self.study) {
            (StudyCommand::SwitchEngine, Some(_)) => self.study = None,
            (StudyCommand::SwitchEngine, None) => self.start_engine(None),
            (StudyCommand::ChooseEngine, _) => self.choose_file(Purpose::Engine),
            (StudyCommand::Review, _) => self.start_review(),
            (StudyCommand::TagOpening, _) => self
                .final_opening()
                .into_iter()
                .for_each(|opening| self.edit("Opening", |game, _| game.tag_opening(opening))),
            (StudyCommand::AddLine(index), Some(study)) => {
                let moves = study.lines[index].moves.clone();
                self.edit_and_move("Engine Line", |game, at| {
                    game.add_variation(at, moves.into_iter().take(ADDED_PLIES).map(Ply::Move))
                });
            }
            (StudyCommand::DropReview, Some(study)) => study.review = None,
            (StudyCommand::ApplyReview, Some(study)) => study
                .review
                .take()
                .into_iter()
                .for_each(|(_, review)| self.edit("Review", |game, _| review.write_into(game))),
            (_, None) => {}
        }
    }

    pub(super) fn use_engine(&mut self, program: PathBuf) {
        // A bare name would be looked for on the PATH, and TOML holds only Unicode.
        self.start_engine(
            std::path::absolute(program).ok().filter(|program| program.to_str().is_some()),
        );
    }

    /// After any command, and with each frame.
    pub(super) fn follow_with_study(&mut self) {
        if self.openings == OpeningList::Unread && self.editor.game().has_moves() {
            self.openings = OpeningList::Loading;
            self.jobs.start_aside(prepare_openings, |app, ()| app.openings = OpeningList::Ready);
        }
        if self.study.is_some() && self.obstacle_to_the_engine().is_some() {
            self.study = None;
        }
        let Some(study) = &mut self.study else { return };
        for news in study.analyst.news() {
            match (news, &mut study.review) {
                (News::Ready(name), _) => {
                    study.name = Some(name);
                    self.settings.engine = study.chosen.take().or(self.settings.engine.take());
                }
                (News::Lines(lines), _) => study.lines = lines,
                (News::Reviewed(line), Some((_, review))) => review.lines.push(line),
                (News::Reviewed(_), None) => {}
                (News::Failed(fault), _) => {
                    let subject =
                        study.chosen.as_deref().map_or("The engine is off".into(), |program| {
                            format!("{} cannot be used", file_name(program))
                        });
                    return self.engine_failed(format!("{subject}: {fault}."));
                }
            }
        }
        study.review.take_if(|(id, _)| *id != self.editor.id());
        if let Some((_, review)) = &mut study.review
            && review.follow(self.editor.game())
        {
            study.analyst.review(review.questions());
            (study.asked, study.lines) = (None, Vec::new());
        }
        let question = Question::at(self.editor.game(), self.editor.cursor());
        if study.review().is_none_or(Review::is_complete) && study.asked.as_ref() != Some(&question)
        {
            study.lines.clear();
            study.analyst.analyse(study.asked.insert(question).clone());
        }
    }

    fn final_opening(&self) -> Option<Opening> {
        let game = self.editor.game();
        (self.openings == OpeningList::Ready)
            .then(|| game.opening_at(game.line_end(NodeId::ROOT)))?
    }

    fn obstacle_to_the_engine(&self) -> Option<&'static str> {
        if self.clocks.as_ref().is_some_and(|clocks| clocks.are_running()) {
            return Some("The engine stays off while clocks run.");
        }
        (self.recording.is_some() || self.sheet.is_some() || self.practice.is_some())
            .then_some("The engine stays off in this view.")
    }

    fn start_engine(&mut self, chosen: Option<PathBuf>) {
        if let Some(obstacle) = self.obstacle_to_the_engine() {
            return self.notice = Some(Notice::refusal(obstacle));
        }
        let Some(program) = chosen
            .clone()
            .or(self.settings.engine.clone())
            .filter(|program| program.exists())
            .or_else(engine::installed)
        else {
            return self.engine_failed("No engine was found. Stockfish is free: install the package stockfish, or get it from stockfishchess.org.".into());
        };
        let wake = self.jobs.wake.clone();
        match Analyst::start(&program, move || wake()) {
            Ok(analyst) => {
                (self.study, self.notice) = (
                    Some(Study {
                        analyst,
                        chosen,
                        name: None,
                        lines: Vec::new(),
                        asked: None,
                        review: None,
                    }),
                    None,
                )
            }
            Err(error) => self.engine_failed(format!(
                "{} cannot be started: {}.",
                file_name(&program),
                cause(&error)
            )),
        }
    }

    fn start_review(&mut self) {
        if self.study.is_none() {
            self.start_engine(None);
        }
        if let Some(study) = &mut self.study {
            let review = Review::new(self.editor.game().clone());
            study.analyst.review(review.questions());
            (study.review, study.asked, study.lines) =
                (Some((self.editor.id(), review)), None, Vec::new());
        }
    }

    fn engine_failed(&mut self, text: String) {
        self.study = None;
        self.notice = Some(
            Notice::warning(text).offering("Choose…", Command::Study(StudyCommand::ChooseEngine)),
        );
    }
}
