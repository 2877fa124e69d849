//! The move prior: how likely a player is to choose each legal move.
//!
//! A move's score is the sum of a weight for each of its features. `assets/move-prior.bin` holds the weights,
//! and `training/move_prior.rs` learns them.

use std::sync::LazyLock;

use shakmaty::{Chess, Move, Position};

use super::features::{FEATURE_COUNT, PositionFacts};
use super::slip::Cost;

static WEIGHTS: &[u8; FEATURE_COUNT] = include_bytes!("../../../../assets/move-prior.bin");
/// Of a weight, in a natural logarithm.
const UNIT: f32 = 0.05;
/// The chance that any move has, so that a beginner's blunder stays believable.
const LEAST_CHANCE: f32 = 0.002;
/// A misjudged position is misjudged move after move, so the evidence counts for less than its sum.
const TRUST: f32 = 0.4;
const WORST: usize = 400;

/// For each shortfall of a score: its odds, and the cost of a move with that chance.
static BY_SHORTFALL: LazyLock<[(f32, Cost); WORST + 1]> = LazyLock::new(|| {
    std::array::from_fn(|shortfall| {
        let odds = (-UNIT * shortfall as f32).exp();
        (odds, (-10.0 * TRUST * (odds + LEAST_CHANCE).ln()).round() as Cost)
    })
});

pub struct RatedMove {
    pub played: Move,
    pub cost: Cost,
    pub checks: bool,
}

/// A move such as a player might choose. `chance` is a random number from 0 to 1.
pub fn natural_move(position: &Chess, recent: [Option<Move>; 2], chance: f32) -> Option<Move> {
    let (choices, odds) = (rated_moves(position, recent), |choice: &RatedMove| {
        (-choice.cost as f32 / (10.0 * TRUST)).exp()
    });
    let mut left = chance * choices.iter().map(odds).sum::<f32>();
    let reached = |choice: &&RatedMove| {
        left -= odds(choice);
        left <= 0.0
    };
    choices.iter().find(reached).or(choices.last()).map(|choice| choice.played)
}

/// `recent` is the opponent's last move, and the player's own before that.
pub fn rated_moves(position: &Chess, recent: [Option<Move>; 2]) -> Vec<RatedMove> {
    let (facts, table) = (PositionFacts::of(position, recent), &*BY_SHORTFALL);
    let scored = |&played: &Move| {
        let (checks, mut score) = (facts.gives_check(played), 0);
        facts.each_feature(played, checks, |index| {
            score += Cost::from(WEIGHTS[index].cast_signed())
        });
        RatedMove { played, cost: score, checks }
    };
    let mut choices: Vec<RatedMove> = position.legal_moves().iter().map(scored).collect();
    let Some(best) = choices.iter().map(|choice| choice.cost).max() else { return choices };
    let at = |shortfall: Cost| table[(shortfall as usize).min(WORST)];
    let all = best
        + (choices.iter().map(|choice| at(best - choice.cost).0).sum::<f32>().ln() / UNIT) as Cost;
    for choice in &mut choices {
        choice.cost = at(all - choice.cost).1;
    }
    choices
}
