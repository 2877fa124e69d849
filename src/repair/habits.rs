//! The slips that one writer makes again and again, such as an e that looks like a c.

use shakmaty::{Chess, Position};

use super::entry::Entry;
use super::lattice::Path;
use super::slip::Cost;
use crate::notation::{Dialect, Ply, Sign, Situation, Spelling, write};

/// What was written and what was meant, once for each time.
#[derive(Default)]
pub struct Habits(Vec<(Sign, Sign)>);

impl Habits {
    /// Those of one sheet in a first reading.
    pub fn along(path: &Path, sheet: usize, entries: &[Entry], start: &Chess) -> Self {
        let (mut position, mut pairs) = (start.clone(), Vec::new());
        for (played, used) in
            path.steps.iter().filter_map(|step| Some((step.played?, step.uses[sheet])))
        {
            if let Some(cell) = used.cell.filter(|_| used.slip.is_some()) {
                let (meant, _) = Dialect::default().signs(&write(
                    Ply::Move(played),
                    Situation::of(&position),
                    Spelling::default(),
                ));
                let written = &entries[usize::from(cell)].signs;
                let differing: Vec<(Sign, Sign)> = written
                    .iter()
                    .copied()
                    .zip(meant.iter().copied())
                    .filter(|(a, b)| a != b)
                    .collect();
                pairs.extend(
                    differing
                        .first()
                        .filter(|_| differing.len() == 1 && written.len() == meant.len()),
                );
            }
            position.play_unchecked(played);
        }
        let is_repeated =
            |pair: &(Sign, Sign)| pairs.iter().filter(|other| *other == pair).count() > 1;
        Self(pairs.iter().copied().filter(is_repeated).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How much less a confusion costs this writer.
    pub fn discount(&self, written: Sign, meant: Sign) -> Cost {
        (10 * self.0.iter().filter(|&&pair| pair == (written, meant)).count() as Cost).min(35)
    }
}
