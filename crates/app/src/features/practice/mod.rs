//! The practice view. It never changes the open game.

pub mod commands;

use std::sync::Arc;

use scorebook_chess::game::{Game, NodeId};
use scorebook_chess::notation::{Spelling, side_name};
use scorebook_practice::{Answer, Drill, Exercise, Level, Setup, Task};
use scorebook_store::Document;
use shakmaty::Position;

use crate::core::commands::{
    ListCommand, PracticeCommand, SettingsCommand, StepCommand, ViewCommand,
};
use crate::core::editor::Editor;
use crate::core::effects::{Context, Notice, ViewEvent};
use crate::core::storage::Scores;
use crate::features::game_list::Rows;

/// How many games of the open file lend their positions.
const MOST_GAMES: usize = 40;

pub struct PracticeView {
    pub drill: Drill,
    pub typed: String,
    pub has_set_a_best: bool,
    /// The game as it was when the exercise started. A guess names its moves.
    game: Arc<Game>,
    scores: Scores,
}

impl PracticeView {
    /// Without an exercise, it goes on with the ladder. The scores of an `earlier` one may not be on disk yet.
    pub(crate) fn new(
        exercise: Option<Exercise>,
        earlier: Option<&Self>,
        editor: &Editor,
        cx: &mut Context<'_>,
    ) -> Option<Self> {
        let scores = earlier.map_or_else(|| load_scores(cx), |earlier| earlier.scores.clone());
        let exercise = exercise.unwrap_or_else(|| {
            let open = Level::ALL.into_iter().find(|&level| !is_passed(level, &scores));
            Exercise::Level(open.unwrap_or(Level::WholeGame))
        });
        let (setup, game) = (cx.settings.practice, editor.game().clone());
        let drill = if exercise == Exercise::GuessMove {
            let from = if editor.next_move().is_some() { editor.cursor() } else { NodeId::ROOT };
            Drill::guessing(&game, from, setup)
        } else {
            let uses_the_file =
                setup.from_the_file && !exercise.is_about_squares() && exercise.level().is_none();
            let games = if uses_the_file { some_games(editor.document()) } else { Vec::new() };
            Drill::new(exercise, setup, fastrand::u64(..), &games)
        }?;
        Some(Self { drill, typed: String::new(), has_set_a_best: false, game, scores })
    }

    pub fn best(&self) -> Option<u32> {
        Some(self.scores.best(&self.drill.exercise.score_name(self.drill.setup)?))
    }

    pub fn has_passed(&self, level: Level) -> bool {
        is_passed(level, &self.scores)
    }

    /// While guessing: the comment on the move that was just found, and the reply to it.
    /// A comment on the reply could give the next move away.
    pub fn story_so_far(&self, spelling: Spelling) -> Vec<String> {
        let (Task::Guess { node, .. }, game) = (&self.drill.task, &self.game) else {
            return Vec::new();
        };
        let reply = game[*node].parent.filter(|_| !self.drill.is_over);
        let found = reply.map_or(*node, |reply| game[reply].parent.unwrap_or(reply));
        let comment = Some(game[found].after.prose()).filter(|prose| !prose.is_empty());
        let reply = reply.and_then(|id| {
            let text = game.numbered(id, spelling)?;
            Some(tr!(
                "{side} has played {text}.",
                side = side_name(game.position_before(id).turn()),
                text
            ))
        });
        comment.into_iter().chain(reply).collect()
    }

    /// Of a timed round.
    pub fn seconds_left(&self, now: i64) -> Option<u64> {
        Some(self.drill.milliseconds_left(now)?.unsigned_abs().div_ceil(1000))
    }

    pub(crate) fn allows(command: &PracticeCommand, rows: Rows<'_>) -> bool {
        match command {
            PracticeCommand::NextGame => rows.neighbour(1).is_some(),
            PracticeCommand::Restart(_)
            | PracticeCommand::Type(_)
            | PracticeCommand::Enter
            | PracticeCommand::Answer(_) => true,
        }
    }

    pub(crate) fn update(&mut self, command: PracticeCommand, cx: &mut Context<'_>) {
        match command {
            PracticeCommand::Restart(setup) => {
                let exercise = self.drill.exercise;
                // Guessing has only one of the choices, and a level has none.
                let kept = cx.settings.practice;
                cx.then(SettingsCommand::Practice(match exercise {
                    Exercise::GuessMove => {
                        Setup { without_coordinates: setup.without_coordinates, ..kept }
                    }
                    Exercise::Level(_) => kept,
                    _ => setup,
                }));
                cx.then(ViewCommand::StartExercise(exercise));
            }
            PracticeCommand::Type(text) => {
                // A square's name is whole after two keys.
                if self.drill.exercise == Exercise::NameSquare && text.trim().chars().count() == 2 {
                    cx.then(PracticeCommand::Enter);
                }
                self.typed = text;
            }
            PracticeCommand::Enter if self.typed.trim().is_empty() => {}
            PracticeCommand::Enter => {
                cx.then(PracticeCommand::Answer(Answer::Text(self.typed.clone())))
            }
            PracticeCommand::Answer(answer) => {
                self.typed.clear();
                self.drill.answer(&answer, cx.settings.spelling(), cx.now());
                self.keep_best_score(cx);
            }
            PracticeCommand::NextGame => {
                cx.then(ViewCommand::StopPractice);
                cx.then(ListCommand::Below);
                cx.then(StepCommand::Start);
                cx.then(ViewCommand::StartExercise(Exercise::GuessMove));
            }
        }
    }

    /// Returns the seconds until the round's clock shows another time.
    pub(crate) fn tick(&mut self, now: i64) -> Option<f64> {
        let drill = &mut self.drill;
        drill.let_time_pass(now);
        let left =
            drill.milliseconds_left(now).filter(|_| drill.has_started() && !drill.is_over)?;
        Some(((left - 1) % 1000 + 1) as f64 / 1000.0)
    }

    fn keep_best_score(&mut self, cx: &mut Context<'_>) {
        let name = self.drill.exercise.score_name(self.drill.setup);
        if name.is_some_and(|name| self.scores.record(&name, self.drill.score())) {
            self.has_set_a_best = true;
            save_scores(&self.scores, cx);
        }
    }
}

pub fn load_scores(cx: &mut Context<'_>) -> Scores {
    let (scores, warning) = Scores::load(&cx.folders().scores_file);
    if let Some(warning) = warning {
        cx.tell(Notice::warning(warning));
    }
    scores
}

pub fn save_scores(scores: &Scores, cx: &mut Context<'_>) {
    let (scores, path) = (scores.clone(), cx.folders().scores_file.clone());
    cx.start_detached(move || ViewEvent::ScoresSaved(scores.save(&path)));
}

fn is_passed(level: Level, scores: &Scores) -> bool {
    scores.best(level.score_name()) >= Level::PASS
}

fn some_games(document: &Document) -> Vec<Arc<Game>> {
    let count = document.game_count();
    let first = fastrand::usize(..count.max(1));
    (first..first + count.min(MOST_GAMES))
        .filter_map(|place| Some(document.game(document.id_at(place % count)?).ok()?.0))
        .collect()
}
