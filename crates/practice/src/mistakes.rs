//! A player's own mistakes as exercises: the position before each, and whether an answer is good enough.

use std::sync::Arc;

use scorebook_chess::game::{Comment, Game, NodeId, Tags};
use scorebook_chess::notation::{self, Nag, Ply, Spelling, side_name};
use scorebook_engine::{Line, Question, Review, mark_for};
use serde::{Deserialize, Serialize};
use shakmaty::zobrist::Zobrist64;
use shakmaty::{Chess, Color, EnPassantMode, Move, Position};

/// How much of the engine's line a solution shows. Its tail is guesswork.
const SOLUTION_PLIES: usize = 5;
/// About five pawns behind. A move that only puts off the loss teaches nothing.
const HOPELESS_CHANCES: f32 = -0.72;

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub game: Arc<Game>,
    /// The move that was played.
    pub node: NodeId,
    pub mark: Nag,
    /// It has at least one move.
    best: Line,
}

/// How a position went when it was last asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub was_missed: bool,
    /// Milliseconds since 1970.
    pub at: i64,
}

impl Attempt {
    /// Sorts what was missed first, then what is new, and then what was solved longest ago.
    pub fn turn(last: Option<Self>) -> (u8, i64) {
        last.map_or((1, 0), |last| (if last.was_missed { 0 } else { 2 }, last.at))
    }
}

impl Mistake {
    /// The mistakes and blunders of one side. An inaccuracy rarely has an answer that can be found.
    pub fn all_in(review: &Review, side: Color) -> Vec<Self> {
        let game = review.game();
        let own = review
            .marks()
            .filter(|&(id, mark)| mark != Nag::DUBIOUS && game.position_before(id).turn() == side);
        own.filter_map(|(node, mark)| {
            let best = review.line_before(node).filter(|line| !line.moves.is_empty())?.clone();
            let has_hope = best.evaluation.chances() * side.fold_wb(1.0, -1.0) > HOPELESS_CHANCES;
            has_hope.then(|| Self { game: game.clone(), node, mark, best })
        })
        .collect()
    }

    pub fn position(&self) -> &Chess {
        self.game.position_before(self.node)
    }

    pub fn best_move(&self) -> Move {
        self.best.moves[0]
    }

    /// The name under which its last attempt is stored.
    pub fn key(&self) -> String {
        format!("{:016x}", self.position().zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0)
    }

    /// The move that was played, with its number and its mark.
    pub fn played(&self, spelling: Spelling) -> String {
        self.game.numbered(self.node, spelling).unwrap_or_default() + &self.mark.label()
    }

    pub fn spelled(&self, played: Move, spelling: Spelling) -> String {
        notation::numbered(Ply::Move(played), self.game.situation_before(self.node), spelling)
    }

    /// Whether a move is right, where that takes no engine.
    pub fn is_plainly_right(&self, given: Move) -> Option<bool> {
        if given == self.best_move() || Ply::Move(given).after(self.position()).is_checkmate() {
            return Some(true);
        }
        (self.game[self.node].ply() == Some(Ply::Move(given))).then_some(false)
    }

    /// What to ask the engine about any other move.
    pub fn question_after(&self, given: Move) -> Question {
        let mut game = Game::clone(&self.game);
        let before = game[self.node].parent.unwrap_or(NodeId::ROOT);
        let after = game.play(before, Ply::Move(given)).unwrap_or(before);
        Question::at(&game, after)
    }

    /// Whether a review would leave the move unmarked that the engine answers with this line.
    pub fn is_as_good(&self, reply: &Line) -> bool {
        mark_for(&self.best, reply, self.position().turn()).is_none()
    }

    /// A game from the position, with the task as its comment and the solution as its moves.
    pub fn as_exercise(&self, spelling: Spelling) -> Option<Game> {
        let mut exercise = Game::starting_from(self.position(), Tags::default()).ok()?;
        let (side, played) = (side_name(self.position().turn()), self.played(spelling));
        let task = match self.game.tags().pairing().and(self.game.tags().short_pairing()) {
            Some(players) => tr!("In {players}, {side} played {played}", players, side, played),
            None => tr!("{side} played {played}", side, played),
        };
        exercise.add_comment(NodeId::ROOT, &Comment::default().with_prose(&task));
        let mut moves = self.best.moves.iter().take(SOLUTION_PLIES);
        moves.try_fold(NodeId::ROOT, |at, &next| exercise.play(at, Ply::Move(next)))?;
        Some(exercise)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_that_is_lost_anyway_is_no_exercise() {
        let game = Arc::new(scorebook_chess::pgn::read_text("1. f3 e5 2. g4 *").unwrap());
        for (score, exercises) in [(-100, 1), (-600, 0)] {
            let mut review = Review::new(game.clone());
            let lines = [
                format!("cp {score} pv e2e4"),
                format!("cp {} pv e7e5", -score),
                format!("cp {score} pv d2d4"),
                "mate 1 pv d8h4".into(),
            ];
            review.read_lines(&lines.map(|line| format!("depth 9 score {line}")));
            assert_eq!(review.marks().count(), 1);
            assert_eq!(Mistake::all_in(&review, Color::White).len(), exercises);
        }
    }
}
