//! The engine's analysis of the position on the board, and its review of a game.

use std::path::PathBuf;

use scorebook_chess::game::{Evaluation, Limit, NodeId};
use scorebook_chess::notation::{Nag, Ply};
use scorebook_engine::{Analyst, Line, News, Question, Review};
use scorebook_store::{GameId, file_name};
use scorebook_text::cause;

use crate::core::commands::{BoardCommand, SettingsCommand};
use crate::core::editor::Editor;
use crate::core::effects::{Context, Notice};

/// How much of an engine's line becomes a variation. Its tail is guesswork.
const ADDED_PLIES: usize = 10;

pub struct Engine {
    /// Once the engine has told it.
    pub name: Option<String>,
    /// For the position on the board, the best first.
    pub lines: Vec<Line>,
    analyst: Analyst,
    /// The file that the user has just chosen. It is remembered once it proves to be an engine.
    chosen: Option<PathBuf>,
    asked: Option<Question>,
    review: Option<(GameId, Review)>,
}

impl Engine {
    /// Starts the chosen program, or else the one in the settings, or else an installed Stockfish.
    pub(crate) fn start(chosen: Option<PathBuf>, cx: &mut Context<'_>) -> Option<Self> {
        let known =
            chosen.clone().or(cx.settings.engine.clone()).filter(|program| program.exists());
        let Some(program) = known.or_else(scorebook_engine::installed) else {
            let text =
                tr!("No engine was found. Stockfish is free: install the package stockfish, \
                or get it from stockfishchess.org.");
            cx.tell(failure(text.into()));
            return None;
        };
        let wake = cx.wake();
        match Analyst::start(&program, move || wake()) {
            Ok(analyst) => {
                cx.withdraw_offers_of(BoardCommand::ChooseEngine);
                Some(Self {
                    name: None,
                    lines: Vec::new(),
                    analyst,
                    chosen,
                    asked: None,
                    review: None,
                })
            }
            Err(error) => {
                cx.tell(failure(tr!(
                    "{file} cannot be started: {cause}.",
                    file = file_name(&program),
                    cause = cause(&error)
                )));
                None
            }
        }
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref().map(|(_, review)| review)
    }

    /// Of the position on the board.
    pub fn evaluation(&self, editor: &Editor) -> Option<Evaluation> {
        let reviewed = || self.review()?.evaluations().find(|&(_, id, _)| id == editor.cursor());
        Evaluation::at_the_end(editor.position())
            .or(self.lines.first().map(|line| line.evaluation))
            .or_else(|| reviewed().map(|(.., evaluation)| evaluation))
    }

    pub(crate) fn has_line(&self, rank: usize, editor: &Editor) -> bool {
        let is_about_the_board =
            self.asked.as_ref().is_some_and(|asked| asked.position == *editor.position());
        rank < self.lines.len() && is_about_the_board
    }

    pub(crate) fn add_line(&self, rank: usize, editor: &mut Editor) -> Result<(), Limit> {
        let moves = self.lines[rank].moves.iter().take(ADDED_PLIES).copied().map(Ply::Move);
        editor.edit_and_move(tr_later!("Engine Line"), |game, at| game.add_variation(at, moves))
    }

    pub(crate) fn start_review(&mut self, editor: &Editor) {
        let review = Review::new(editor.game().clone());
        self.analyst.review(review.questions());
        self.review = Some((editor.id(), review));
        self.forget_the_lines();
    }

    pub(crate) fn drop_review(&mut self) {
        self.review = None;
    }

    pub(crate) fn apply_review(&self, editor: &mut Editor) -> Result<(), Limit> {
        let Some(review) = self.review() else { return Ok(()) };
        editor.edit(tr_later!("Review"), |game, _| review.write_into(game))
    }

    pub(crate) fn add_better_lines(
        &self,
        only: Option<NodeId>,
        editor: &mut Editor,
    ) -> Result<(), Limit> {
        let lines = self.review().map(|review| review.missing_lines(only)).unwrap_or_default();
        editor.edit(tr_later!("Better Lines"), |game, _| {
            for (fork, moves) in lines {
                let plies = moves.iter().take(ADDED_PLIES).copied().map(Ply::Move);
                if let Some(first) = game.add_variation(fork, plies) {
                    game.mark(first, Nag::BETTER_IS);
                }
            }
        })
    }

    /// Takes in the engine's news, and asks it about the board. Says whether it is still of use.
    pub(crate) fn refresh(&mut self, editor: &Editor, cx: &mut Context<'_>) -> bool {
        for news in self.analyst.news() {
            match (news, &mut self.review) {
                (News::Ready(name), _) => {
                    self.name = Some(name);
                    if let Some(program) = self.chosen.take() {
                        cx.then(SettingsCommand::Engine(program));
                    }
                }
                (News::Lines(lines), _) => self.lines = lines,
                (News::Reviewed(line), Some((_, review))) => review.lines.push(line),
                (News::Reviewed(_), None) => {}
                (News::Failed(error), _) => {
                    cx.tell(failure(match &self.chosen {
                        Some(program) => {
                            tr!("{file} cannot be used: {error}.", file = file_name(program), error)
                        }
                        None => tr!("The engine is off: {error}.", error),
                    }));
                    return false;
                }
            }
        }
        self.review.take_if(|(id, _)| *id != editor.id());
        if let Some((_, review)) = &mut self.review
            && review.take_edited_game(editor.game())
        {
            self.analyst.review(review.questions());
            self.forget_the_lines();
        }
        let question = Question::at(editor.game(), editor.cursor());
        if self.review().is_none_or(Review::is_complete) && self.asked.as_ref() != Some(&question) {
            self.lines.clear();
            self.analyst.analyse(self.asked.insert(question).clone());
        }
        true
    }

    fn forget_the_lines(&mut self) {
        self.asked = None;
        self.lines.clear();
    }
}

fn failure(text: String) -> Notice {
    Notice::warning(text).offering(tr!("Choose…"), BoardCommand::ChooseEngine)
}

#[cfg(test)]
mod tests;
