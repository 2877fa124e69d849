//! The engine's analysis of the position on the board.

use std::path::PathBuf;

use scorebook_chess::game::{Evaluation, Limit};
use scorebook_chess::notation::Ply;
use scorebook_engine::{Analyst, Line, News, Question};
use scorebook_store::file_name;
use scorebook_text::cause;

use crate::core::commands::{FileCommand, SettingsCommand};
use crate::core::editor::Editor;
use crate::core::effects::{Context, Notice};

/// How much of an engine's line becomes a variation. Its tail is guesswork.
pub const ADDED_PLIES: usize = 10;

pub struct Engine {
    /// Once the engine has told it.
    pub name: Option<String>,
    /// For the position on the board, the best first.
    pub lines: Vec<Line>,
    analyst: Analyst,
    /// The file that the user has just chosen. It is remembered once it proves to be an engine.
    chosen: Option<PathBuf>,
    asked: Option<Question>,
}

impl Engine {
    pub(crate) fn start(chosen: Option<PathBuf>, cx: &mut Context<'_>) -> Option<Self> {
        let program = engine_program(chosen.clone(), cx)?;
        let wake = cx.wake();
        match Analyst::start(&program, move || wake()) {
            Ok(analyst) => {
                Some(Self { name: None, lines: Vec::new(), analyst, chosen, asked: None })
            }
            Err(error) => {
                cx.tell(engine_failure(tr!(
                    "{file} cannot be started: {cause}.",
                    file = file_name(&program),
                    cause = cause(&error)
                )));
                None
            }
        }
    }

    /// Of the position on the board.
    pub fn evaluation(&self, editor: &Editor) -> Option<Evaluation> {
        Evaluation::at_the_end(editor.position()).or(self.lines.first().map(|line| line.evaluation))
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

    /// Takes in the engine's news, and asks it about the board. Says whether it is still of use.
    pub(crate) fn refresh(&mut self, editor: &Editor, cx: &mut Context<'_>) -> bool {
        for news in self.analyst.news() {
            match news {
                News::Ready(name) => {
                    self.name = Some(name);
                    if let Some(program) = self.chosen.take() {
                        cx.then(SettingsCommand::Engine(program));
                    }
                }
                News::Lines(lines) => self.lines = lines,
                News::Failed(error) => {
                    cx.tell(engine_failure(match &self.chosen {
                        Some(program) => {
                            tr!("{file} cannot be used: {error}.", file = file_name(program), error)
                        }
                        None => tr!("The engine is off: {error}.", error),
                    }));
                    return false;
                }
            }
        }
        let question = Question::at(editor.game(), editor.cursor());
        if self.asked.as_ref() != Some(&question) {
            self.lines.clear();
            self.analyst.analyse(self.asked.insert(question).clone());
        }
        true
    }
}

/// The chosen program, or else the one in the settings, or else an installed Stockfish. The user is told if there is none.
pub fn engine_program(chosen: Option<PathBuf>, cx: &mut Context<'_>) -> Option<PathBuf> {
    let known = chosen.or(cx.settings.engine.clone()).filter(|program| program.exists());
    let program = known.or_else(scorebook_engine::installed);
    cx.withdraw_offers_of(FileCommand::ChooseEngine);
    if program.is_none() {
        let text = tr!("No engine was found. Stockfish is free: install the package stockfish, \
            or get it from stockfishchess.org.");
        cx.tell(engine_failure(text.into()));
    }
    program
}

pub fn engine_failure(text: String) -> Notice {
    Notice::warning(text).offering(tr!("Choose…"), FileCommand::ChooseEngine)
}

#[cfg(test)]
mod tests;
