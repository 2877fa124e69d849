//! A run of tasks with its score. What was missed comes back.

use std::collections::VecDeque;
use std::sync::Arc;

use scorebook_chess::game::{Game, NodeId};
use scorebook_chess::notation::{Ply, Spelling, Style};
use shakmaty::{Move, Position, Square};

use super::positions::Positions;
use super::task::Judgement;
use super::topic::Topic;
use super::{Exercise, Level, Setup, Task};

const ROUND_MILLISECONDS: i64 = 30_000;
/// A missed task is asked again after so many others.
const PAUSE: u32 = 3;
/// What a miss adds to the weight of its square or topic, which starts at 1. A right answer takes 1 off.
const WEIGHT_OF_A_MISS: u32 = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Square(Square),
    Move(Move),
    Text(String),
    /// Shows the solution and, the second time, goes on.
    Skip,
}

impl Answer {
    /// The one that solves a task.
    pub fn right_for(task: &Task) -> Self {
        match (task, task.square().filter(|_| task.takes_a_square())) {
            (&Task::Play(_, played), _) => Self::Move(played),
            (_, Some(square)) => Self::Square(square),
            _ => Self::Text(task.written(Spelling::default())),
        }
    }

    /// The square that is clicked or moved to, or the last one that is written.
    fn square(&self) -> Option<Square> {
        match self {
            Self::Square(square) => Some(*square),
            Self::Move(played) => Some(Ply::Move(*played).path()?.1),
            Self::Text(text) => {
                text.as_bytes().windows(2).rev().find_map(|pair| Square::from_ascii(pair).ok())
            }
            Self::Skip => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Feedback {
    pub is_right: bool,
    pub text: String,
    /// Where the board shows it.
    pub square: Option<Square>,
}

/// A level stops at its example and after each task, until the learner goes on. Other drills only ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Example,
    Asking,
    Solved,
}

pub struct Drill {
    pub exercise: Exercise,
    pub setup: Setup,
    /// The last one stays when the drill is over.
    pub task: Task,
    pub is_over: bool,
    pub stage: Stage,
    /// The tasks of a level so far, and whether each was solved at the first try.
    pub done: Vec<(Task, bool)>,
    pub feedback: Feedback,
    pub shows_the_solution: bool,
    /// Tasks solved at the first try, and all that are done.
    pub right: u32,
    pub asked: u32,
    streak: u32,
    is_missed: bool,
    /// The time of day at which the round ends, once its first answer has started it.
    ends_at: Option<i64>,
    /// For each square or topic.
    weights: Vec<u32>,
    /// With the count of tasks at which each is due.
    missed: VecDeque<(u32, Task)>,
    /// What is still to come of a level, or of the moves to guess.
    planned: VecDeque<Task>,
    positions: Positions,
}

impl Drill {
    /// `games` lends positions. `None` if there is nothing to ask.
    pub fn new(exercise: Exercise, setup: Setup, seed: u64, games: &[Arc<Game>]) -> Option<Self> {
        match exercise {
            Exercise::Level(level) => Self::of_level(level, Positions::new(seed, &[])),
            _ => Self::unstarted(exercise, setup, Positions::new(seed, games)).started(),
        }
    }

    fn of_level(level: Level, mut positions: Positions) -> Option<Self> {
        Some(Self {
            task: level.example()?,
            stage: Stage::Example,
            planned: level.tasks(&mut positions)?.into(),
            ..Self::unstarted(Exercise::Level(level), Setup::default(), positions)
        })
    }

    /// For the side that is to move at a node, through the rest of its line.
    pub fn guessing(game: &Game, from: NodeId, setup: Setup) -> Option<Self> {
        let guess = |id: NodeId| {
            let (at, last) =
                (game.situation_before(id), game[game[id].parent?].ply().and_then(Ply::as_move));
            Some(Task::Guess {
                node: id,
                position: at.position.clone(),
                wings: at.wings,
                last,
                played: game[id].ply()?.as_move()?,
                any_mate: game.is_set_up(),
            })
        };
        let setup = Setup {
            timed: false,
            from_blacks_side: game[from].position.turn().is_black(),
            ..setup
        };
        Self {
            planned: game.line_after(from).step_by(2).filter_map(guess).collect(),
            ..Self::unstarted(Exercise::GuessMove, setup, Positions::new(0, &[]))
        }
        .started()
    }

    /// What a best score is compared with: the right answers of a round or a level, or else those in a row.
    pub fn score(&self) -> u32 {
        match self.exercise {
            Exercise::Level(_) if !self.is_over => 0,
            Exercise::Level(_) => self.right,
            _ if self.setup.timed => self.right,
            _ => self.streak,
        }
    }

    /// The levels teach short notation, whatever the move list shows.
    pub fn spelling(&self, chosen: Spelling) -> Spelling {
        self.exercise.level().map_or(chosen, |_| Spelling { style: Style::Short, ..chosen })
    }

    /// What a level has practised, each with the tasks that were missed.
    pub fn skills(&self) -> Vec<(&'static str, Vec<&Task>)> {
        let mut skills: Vec<(_, Vec<_>)> = Vec::new();
        for (task, is_right) in &self.done {
            let missed = (!is_right).then_some(task);
            match skills.iter_mut().find(|(skill, _)| *skill == task.skill()) {
                Some((_, all)) => all.extend(missed),
                None => skills.push((task.skill(), Vec::from_iter(missed))),
            }
        }
        skills
    }

    pub fn milliseconds_left(&self, now: i64) -> Option<i64> {
        self.setup.timed.then(|| {
            self.ends_at.map_or(ROUND_MILLISECONDS, |end| (end - now).clamp(0, ROUND_MILLISECONDS))
        })
    }

    /// Whether positions are made up although those of the file were asked for.
    pub fn has_used_up_the_file(&self) -> bool {
        self.setup.from_the_file && self.positions.has_made_one_up
    }

    pub fn has_started(&self) -> bool {
        self.ends_at.is_some()
    }

    pub fn let_time_pass(&mut self, now: i64) {
        self.is_over |= self.milliseconds_left(now) == Some(0);
    }

    /// A wrong answer is explained, and the task stays for another try.
    pub fn answer(&mut self, answer: &Answer, spelling: Spelling, now: i64) {
        self.let_time_pass(now);
        if self.is_over {
            return;
        }
        if self.stage != Stage::Asking {
            if *answer == Answer::Skip {
                self.feedback = Feedback::default();
                self.leave_the_task();
            }
            return;
        }
        self.ends_at.get_or_insert(now + ROUND_MILLISECONDS);
        let (spelling, is_a_level) = (self.spelling(spelling), self.exercise.level().is_some());
        let goes_on = *answer == Answer::Skip
            && (self.shows_the_solution || self.exercise == Exercise::FindSquare);
        self.shows_the_solution |= *answer == Answer::Skip;
        let judgement = match answer {
            Answer::Skip if goes_on => Judgement::Wrong(String::new()),
            Answer::Skip => Judgement::Wrong(tr!(
                "The answer is: {answer}.",
                answer = self.task.solution(spelling)
            )),
            _ => self.task.judge(answer, spelling),
        };
        let (is_right, is_done) = (
            matches!(judgement, Judgement::Solved(_) | Judgement::Progress(_)),
            matches!(judgement, Judgement::Solved(_)) || goes_on,
        );
        // Elsewhere the next task is on the board at once, where only an empty one leaves no doubt.
        let shows_right = is_right && (is_a_level || self.exercise.is_about_squares());
        let mut square = self.task.square().filter(|_| shows_right);
        if matches!(judgement, Judgement::Wrong(_)) {
            (self.is_missed, self.streak) = (true, 0);
            // A move that is wrong for another reason than its square gets no mark there.
            square =
                answer.square().filter(|&given| self.task.square().is_some_and(|own| own != given));
        }
        let (Judgement::Solved(text)
        | Judgement::Progress(text)
        | Judgement::Wrong(text)
        | Judgement::Void(text)) = judgement;
        self.feedback = Feedback { is_right, text, square };
        if is_done && is_right && is_a_level {
            self.stage = Stage::Solved;
        } else if is_done {
            self.leave_the_task();
        }
    }

    fn leave_the_task(&mut self) {
        if self.stage != Stage::Example {
            self.count_the_task();
        }
        (self.stage, self.shows_the_solution) = (Stage::Asking, false);
        self.go_on();
    }

    fn unstarted(exercise: Exercise, setup: Setup, positions: Positions) -> Self {
        let weights = vec![1; if exercise.is_about_squares() { 64 } else { Topic::ALL.len() }];
        let (missed, planned) = Default::default();
        Self {
            exercise,
            setup,
            task: Task::Find(Square::A1),
            is_over: false,
            stage: Stage::Asking,
            done: Vec::new(),
            feedback: Feedback::default(),
            shows_the_solution: false,
            right: 0,
            asked: 0,
            streak: 0,
            is_missed: false,
            ends_at: None,
            weights,
            missed,
            planned,
            positions,
        }
    }

    fn started(mut self) -> Option<Self> {
        self.go_on();
        (!self.is_over).then_some(self)
    }

    fn count_the_task(&mut self) {
        self.asked += 1;
        let (subject, again) = match self.task.clone() {
            task if self.exercise.level().is_some() => {
                self.done.push((task, !self.is_missed));
                (None, None)
            }
            Task::Piece(_) | Task::Letter(_) | Task::Result(..) => (None, None),
            task @ (Task::Find(square) | Task::Name(square)) => {
                (Some(square.to_usize()), Some(task))
            }
            Task::Write(position, played) | Task::Play(position, played) => {
                (Some(Topic::of(played, &position) as usize), Some(self.task.clone()))
            }
            Task::Captures(position, _) => (None, Some(Task::Captures(position, Vec::new()))),
            Task::Guess { position, played, .. } => {
                self.planned.retain(|_| !Ply::Move(played).after(&position).is_checkmate());
                (None, None)
            }
        };
        let is_missed = std::mem::take(&mut self.is_missed);
        if let Some(weight) = subject.map(|subject| &mut self.weights[subject]) {
            *weight = if is_missed { *weight + WEIGHT_OF_A_MISS } else { (*weight - 1).max(1) };
        }
        if is_missed {
            self.missed.extend(again.map(|task| (self.asked + PAUSE, task)));
        } else {
            (self.right, self.streak) = (self.right + 1, self.streak + 1);
        }
    }

    fn go_on(&mut self) {
        let due = self.missed.pop_front_if(|(due, _)| *due <= self.asked).map(|(_, task)| task);
        // The same square twice would look as if nothing had happened.
        let planned = due.or_else(|| self.planned.pop_front());
        match planned
            .or_else(|| (0..8).find_map(|_| self.new_task().filter(|task| *task != self.task)))
        {
            Some(task) => self.task = task,
            None => self.is_over = true,
        }
    }

    fn new_task(&mut self) -> Option<Task> {
        let mut left = self.positions.rng.u32(..self.weights.iter().sum::<u32>());
        let subject = self
            .weights
            .iter()
            .position(|&weight| left.checked_sub(weight).map(|rest| left = rest).is_none())?;
        match self.exercise {
            Exercise::FindSquare => Some(Task::Find(Square::ALL[subject])),
            Exercise::NameSquare => Some(Task::Name(Square::ALL[subject])),
            Exercise::WriteMove => self
                .positions
                .with_move(Topic::ALL[subject])
                .map(|(position, played)| Task::Write(position, played)),
            Exercise::PlayMove => self
                .positions
                .with_move(Topic::ALL[subject])
                .map(|(position, played)| Task::Play(position, played)),
            Exercise::WriteCaptures => {
                self.positions.with_captures().map(|position| Task::Captures(position, Vec::new()))
            }
            Exercise::GuessMove | Exercise::Level(_) => None,
        }
    }
}
