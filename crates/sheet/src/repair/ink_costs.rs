//! What it costs to take a handwritten cell for each move.

use scorebook_chess::game::UNKNOWN_MOVE;
use scorebook_chess::notation::{Clue, Dialect, Language, Situation};
use shakmaty::{Color, Move, Square};

use super::slip::Cost;
use crate::Ink;

/// The network is surer of itself than it should be on a hand that it has not seen.
const TRUST: f32 = 0.8;
/// Of all that the network can name, few moves are legal. So writing that fits one is more likely a move than it seems.
const WRITING_IS_A_MOVE: Cost = 25;

pub struct InkCosts {
    /// For each target square, the cheapest first.
    readings: Vec<Vec<InkReading>>,
    /// Of the cell's text.
    pub of_the_text: Cost,
    pub of_no_move: Cost,
}

#[derive(Clone, Copy)]
pub struct InkReading {
    pub clue: Clue,
    pub says_check: bool,
    pub cost: Cost,
}

impl InkCosts {
    /// The likeliest thing that the cell can be costs nothing, unless that too is unlikely.
    pub fn new(ink: &Ink, text: &str, dialect: Dialect) -> Self {
        let moves = Vec::from_iter(ink.moves_in(dialect.language));
        let best = likeliest(ink, dialect.language);
        let cost = |chance: f32| cost_of(chance / best);
        let mut readings = vec![Vec::new(); Square::ALL.len()];
        for (text, chance) in &moves {
            // Algebraic notation reads the same for both sides.
            for clue in dialect.exact_clues(text, Color::White) {
                let reading =
                    InkReading { clue, says_check: text.ends_with('+'), cost: cost(*chance) };
                for square in clue.targets() {
                    readings[square.to_usize()].push(reading);
                }
            }
        }
        let own = moves.into_iter().chain(&ink.remnant).find(|(other, _)| other == text);
        Self {
            readings,
            of_the_text: own.map_or(0, |(_, chance)| cost(*chance)),
            of_no_move: cost(ink.no_move)
                + if text == UNKNOWN_MOVE { 0 } else { WRITING_IS_A_MOVE },
        }
    }

    /// Those that cost less than a limit.
    pub fn readings_of(
        &self,
        played: Move,
        at: Situation<'_>,
        limit: Cost,
    ) -> impl Iterator<Item = InkReading> {
        let cheap = self.readings[played.to().to_usize()]
            .iter()
            .take_while(move |reading| reading.cost < limit);
        cheap.filter(move |reading| reading.clue.fits(played, at)).copied()
    }
}

/// What the costs of a cell's readings leave out, since it is the same for all in one language.
pub fn cost_of_the_likeliest(ink: &Ink, language: Language) -> Cost {
    cost_of(likeliest(ink, language))
}

fn likeliest(ink: &Ink, language: Language) -> f32 {
    let remnant = ink.remnant.as_ref().filter(|(text, _)| language.has_the_letters_of(text));
    let chances =
        ink.moves_in(language).next().into_iter().chain(remnant).map(|(_, chance)| *chance);
    // A cell that looks like no move of this notation must not pass for a clear one.
    chances.fold(ink.no_move, f32::max).max(0.05)
}

fn cost_of(chance: f32) -> Cost {
    (-10.0 * TRUST * chance.clamp(1e-12, 1.0).ln()).round() as Cost
}
