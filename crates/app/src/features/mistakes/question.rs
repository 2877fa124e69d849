//! One mistake on the board, from the question to its answer.

use scorebook_chess::notation::{self, Ply, Situation, Spelling, side_name};
use scorebook_engine::{Line, Reviewer};
use scorebook_practice::Mistake;
use scorebook_store::GameId;
use shakmaty::{Move, Position};

use super::commands::MistakesEvent;
use crate::core::effects::{Context, JobHandle};
use crate::features::engine::engine_program;

pub struct MistakeQuestion {
    pub mistake: Mistake,
    pub stage: AnswerStage,
    /// What there is to say about the last answer.
    pub feedback: String,
    pub(super) game_id: GameId,
    /// Whether the first try was right, once there has been one.
    pub(super) first_try: Option<bool>,
}

pub enum AnswerStage {
    Asking,
    /// The engine is looking at the move.
    Checking(Move, JobHandle),
    Solved(Move),
    Shown,
}

impl MistakeQuestion {
    pub(super) fn new((game_id, mistake): (GameId, Mistake)) -> Self {
        Self {
            mistake,
            stage: AnswerStage::Asking,
            feedback: String::new(),
            game_id,
            first_try: None,
        }
    }

    pub fn is_answered(&self) -> bool {
        matches!(self.stage, AnswerStage::Solved(_) | AnswerStage::Shown)
    }

    pub(super) fn play(&mut self, given: Move, cx: &mut Context<'_>) {
        let text = self.mistake.spelled(given, cx.spelling());
        match self.mistake.is_plainly_right(given) {
            Some(true) => self.judge(Some(given), tr!("{text} is the best move.", text)),
            Some(false) => {
                self.judge(None, tr!("{text} is what was played. Look for a better move.", text))
            }
            None => {
                let Some(program) = engine_program(None, cx) else { return self.leave_unjudged() };
                let question = self.mistake.question_after(given);
                let check = move |_: &_| {
                    let engine = Reviewer::start(&program);
                    MistakesEvent::Checked(
                        engine.and_then(|mut it| it.best_line(&question, 2 * Reviewer::TIME)),
                    )
                };
                self.feedback = tr!("The engine is looking at {text}.", text);
                self.stage = AnswerStage::Checking(
                    given,
                    cx.start(Some(MistakesEvent::Checked(Ok(None))), check),
                );
            }
        }
    }

    pub(super) fn take_reply(&mut self, reply: Option<Line>, spelling: Spelling) {
        let AnswerStage::Checking(given, _) = self.stage else { return };
        let Some(reply) = reply else { return self.leave_unjudged() };
        let [text, best] =
            [given, self.mistake.best_move()].map(|it| self.mistake.spelled(it, spelling));
        let after = Ply::Move(given).after(self.mistake.position());
        match reply.moves.first() {
            _ if self.mistake.is_as_good(&reply) => self.judge(
                Some(given),
                tr!("{text} is good. The engine’s first choice is {best}.", text, best),
            ),
            Some(&answer) => {
                let answer = notation::numbered(Ply::Move(answer), Situation::of(&after), spelling);
                let side = side_name(after.turn());
                self.judge(
                    None,
                    tr!(
                        "There is a better move than {text}, to which {side} replies {answer}.",
                        text,
                        side,
                        answer
                    ),
                )
            }
            None => self.judge(None, tr!("{text} is stalemate. Look for a better move.", text)),
        }
    }

    pub(super) fn show_the_answer(&mut self, spelling: Spelling) {
        let answer = self.mistake.spelled(self.mistake.best_move(), spelling);
        self.judge(None, tr!("The answer is: {answer}.", answer));
        self.stage = AnswerStage::Shown;
    }

    fn judge(&mut self, solution: Option<Move>, feedback: String) {
        self.first_try.get_or_insert(solution.is_some());
        (self.stage, self.feedback) =
            (solution.map_or(AnswerStage::Asking, AnswerStage::Solved), feedback);
    }

    fn leave_unjudged(&mut self) {
        self.stage = AnswerStage::Asking;
        self.feedback = tr!("That move could not be checked, so it does not count.").into();
    }
}
