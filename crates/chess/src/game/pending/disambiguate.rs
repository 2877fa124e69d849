//! Settles an ambiguous move by the moves that follow it.
//!
//! Old books print `P-Kt3` where either pawn could go, and trust the reader to see from the rest of
//! the game which it was. `bxc3` in a game without capitals is alike. That is no guess as long as the
//! rest plays after only one of the moves.

use super::own_moves;
use crate::game::Written;
use crate::notation::{self, Dialect, Ply, Situation};

pub struct Disambiguator {
    dialect: Dialect,
    /// How many more moves may be tried in this game.
    budget: usize,
}

impl Disambiguator {
    pub fn new(dialect: Dialect) -> Self {
        Self { dialect, budget: 100_000 }
    }

    /// The one reading of the first item after which its line plays to the end, if the item has several.
    pub fn settle(&mut self, items: &[Written], at: Situation<'_>) -> Option<Ply> {
        let Some(Written::Move(text)) = items.first() else {
            return None;
        };
        let candidates = notation::possible_moves(text, at, self.dialect);
        if candidates.len() < 2 {
            return None;
        }
        let rest =
            own_moves(items).map(|(_, text)| text).filter(|text| !notation::is_afterword(text));
        let rest: Vec<&str> = rest.skip(1).collect();
        let mut possible = Vec::new();
        for ply in candidates {
            if self.plays_through(ply, &rest, at)? {
                possible.push(ply);
            }
        }
        let needs_settling = |ply: &Ply| notation::read(text, at, self.dialect) != Ok(*ply);
        possible.pop().filter(|_| possible.is_empty()).filter(needs_settling)
    }

    /// `None` if the budget ran out before the answer.
    fn plays_through(&mut self, first: Ply, rest: &[&str], at: Situation<'_>) -> Option<bool> {
        let mut open = vec![(first.after(at.position), at.wings.after(first), rest)];
        while let Some((position, wings, rest)) = open.pop() {
            let Some((text, rest)) = rest.split_first() else {
                return Some(true);
            };
            self.budget = self.budget.checked_sub(1)?;
            let plies = notation::possible_moves(
                text,
                Situation { position: &position, wings },
                self.dialect,
            );
            open.extend(
                plies.into_iter().map(|ply| (ply.after(&position), wings.after(ply), rest)),
            );
        }
        Some(false)
    }
}
