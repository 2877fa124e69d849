//! The practice view. It never changes the open game.

use std::sync::Arc;

use shakmaty::Position;

use super::{App, Command, Form, Notice};
use crate::game::{Game, NodeId};
use crate::notation::side_name;
use crate::practice::{Answer, Drill, Exercise, Setup, Task};
use crate::store::Scores;
use crate::text::cause;

/// How many games of the open file lend their positions.
const MOST_GAMES: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub enum PracticeCommand {
    Start(Exercise),
    /// Starts the exercise again, in this way.
    Restart(Setup),
    Answer(Answer),
    /// Guesses the game below in the list, from its start.
    NextGame,
    Stop,
}

pub struct Practice {
    pub drill: Drill,
    scores: Scores,
    pub has_set_a_best: bool,
}

impl Practice {
    pub fn best(&self) -> Option<u32> {
        Some(self.scores.best(&self.drill.exercise.score_name(self.drill.setup)?))
    }
}

impl App {
    /// While an exercise is open, the game is out of sight, and so out of reach.
    pub(super) fn suits_practice(command: &Command) -> bool {
        use Command as C;
        matches!(
            command,
            C::Practice(_)
                | C::Show(Form::Help | Form::Guide | Form::Notation | Form::Palette)
                | C::CloseForm
                | C::SetSpelling(_)
                | C::SwitchNotation
                | C::View(_)
                | C::WindowResized { .. }
                | C::FocusBoard
                | C::OpenMenus
        ) || matches!(
            command,
            C::Quit
                | C::DismissNotice
                | C::DismissPrompt
                | C::CancelJob
                | C::Leave(..)
                | C::SaveThen(_)
                | C::Choose(_)
                | C::UseTypedPath(..)
                | C::Write(..)
        )
    }

    pub(super) fn practise(&mut self, command: PracticeCommand) {
        match (command, &mut self.practice) {
            (PracticeCommand::Start(exercise), _) => self.start_exercise(exercise),
            (PracticeCommand::Restart(setup), Some(Practice { drill, .. })) => {
                let exercise = drill.exercise;
                self.settings.practice = if exercise == Exercise::GuessMove {
                    Setup {
                        without_coordinates: setup.without_coordinates,
                        ..self.settings.practice
                    }
                } else {
                    setup
                };
                self.start_exercise(exercise);
            }
            (PracticeCommand::Answer(answer), Some(practice)) => {
                practice.drill.answer(&answer, self.settings.spelling(), self.desktop.now());
                self.keep_best_score();
            }
            (PracticeCommand::NextGame, _) => {
                self.neighbour(1).into_iter().for_each(|id| self.open_game(id));
                self.editor.go_to(NodeId::ROOT);
                self.start_exercise(Exercise::GuessMove);
            }
            _ => self.practice = None,
        }
    }

    /// While guessing: the comment on the move that was just found, and the reply to it.
    /// A comment on the reply could give the next move away.
    pub fn story_so_far(&self) -> Vec<String> {
        let Some(Practice { drill: drill @ Drill { task: Task::Guess { node, .. }, .. }, .. }) =
            &self.practice
        else {
            return Vec::new();
        };
        let (game, spelling) = (self.editor.game(), self.settings.brief_spelling());
        let reply = game[*node].parent.filter(|_| !drill.is_over);
        let found = reply.map_or(*node, |reply| game[reply].parent.unwrap_or(reply));
        let comment = Some(game[found].after.prose()).filter(|prose| !prose.is_empty());
        let reply = reply.and_then(|id| {
            let text = game.numbered(id, spelling)?;
            Some(format!("{} has played {text}.", side_name(game.position_before(id).turn())))
        });
        comment.into_iter().chain(reply).collect()
    }

    /// Of a timed round.
    pub fn seconds_left(&self) -> Option<u64> {
        Some(
            self.practice
                .as_ref()?
                .drill
                .milliseconds_left(self.desktop.now())?
                .unsigned_abs()
                .div_ceil(1000),
        )
    }

    /// Returns the seconds until the round's clock shows another time.
    pub(super) fn watch_practice(&mut self) -> Option<f64> {
        let (drill, now) = (&mut self.practice.as_mut()?.drill, self.desktop.now());
        drill.let_time_pass(now);
        let left =
            drill.milliseconds_left(now).filter(|_| drill.has_started() && !drill.is_over)?;
        Some(((left - 1) % 1000 + 1) as f64 / 1000.0)
    }

    fn start_exercise(&mut self, exercise: Exercise) {
        self.park_typed_moves();
        self.close_form();
        let (setup, game, cursor) =
            (self.settings.practice, self.editor.game(), self.editor.cursor());
        let drill = match exercise {
            Exercise::GuessMove => Drill::guessing(
                game,
                if self.editor.next_move().is_some() { cursor } else { NodeId::ROOT },
                setup,
            ),
            _ => Drill::new(
                exercise,
                setup,
                fastrand::u64(..),
                &if setup.from_the_file && !exercise.is_about_squares() {
                    self.some_games()
                } else {
                    Vec::new()
                },
            ),
        };
        let (scores, warning) = self
            .practice
            .take()
            .map_or_else(|| Scores::load(&self.folders.scores_file), |old| (old.scores, None));
        self.notice = warning.map(Notice::warning);
        self.practice = drill.map(|drill| Practice { drill, scores, has_set_a_best: false });
        (self.recording, self.sheet, self.correcting, self.autoplay) =
            (None, None, None, Default::default());
    }

    fn some_games(&self) -> Vec<Arc<Game>> {
        let document = self.editor.document();
        let (count, first) =
            (document.game_count(), fastrand::usize(..document.game_count().max(1)));
        (first..first + count.min(MOST_GAMES))
            .filter_map(|place| Some(document.game(document.id_at(place % count)?).ok()?.0))
            .collect()
    }

    fn keep_best_score(&mut self) {
        let Some(Practice { drill, scores, has_set_a_best }) = &mut self.practice else { return };
        if drill
            .exercise
            .score_name(drill.setup)
            .is_some_and(|name| scores.record(&name, drill.score()))
        {
            *has_set_a_best = true;
            let (scores, path) = (scores.clone(), self.folders.scores_file.clone());
            self.jobs.start_aside(
                move || scores.save(&path),
                |app, outcome| {
                    if let Err(error) = outcome {
                        app.notice = Some(Notice::warning(format!(
                            "The scores could not be saved: {}.",
                            cause(&error)
                        )));
                    }
                },
            );
        }
    }
}
