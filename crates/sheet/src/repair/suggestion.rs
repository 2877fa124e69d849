//! A game that a sheet may have been, with what it changes and what stays in doubt.

use scorebook_chess::notation::{Ply, Situation, Wings};
use shakmaty::{Chess, Move};

use super::lattice::{Path, Step, Use};
use super::search::{search, writings};
use super::slip::{Cost, Slip};
use crate::{Cell, Sheet};

/// A move is in doubt if a game with another in its place is at least about a tenth as likely.
const DOUBT: Cost = 23;
const MOST_ALTERNATIVES: usize = 4;
const MOST_PATHS: usize = 60;

#[derive(Clone, Debug)]
pub struct Suggestion {
    pub moves: Vec<Move>,
    /// Before the first move, and after each.
    positions: Vec<(Chess, Wings)>,
    pub changes: Vec<Change>,
    pub doubts: Vec<Doubt>,
    /// How many cells of each sheet it accounts for. Nothing plausible fits the rest.
    pub read: [usize; 2],
    steps: Vec<Step>,
    cost: Cost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub sheet: usize,
    /// For a move that was left out, the cell that follows it.
    pub cell: usize,
    pub(super) slip: Slip,
    /// How many moves come before.
    pub ply: usize,
    /// `None` for an entry that is passed over.
    pub played: Option<Move>,
}

/// A move that the sheets do not settle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub ply: usize,
    /// The suggested one first.
    pub picks: Vec<Pick>,
}

/// A move, and where it would go on the first sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub played: Move,
    pub cell: usize,
    /// Whether it goes before that cell rather than into it.
    pub is_inserted: bool,
}

impl Change {
    pub fn is_left_out(&self) -> bool {
        self.slip == Slip::LeftOut
    }
}

/// The likeliest first, and none for a lone sheet that plays through.
pub fn suggestions(
    start: Situation<'_>,
    sheet: &Sheet,
    is_cancelled: &(dyn Fn() -> bool + Sync),
) -> Vec<Suggestion> {
    if sheet.cells[1].is_empty() && sheet.plies(start).len() == sheet.cells[0].len() {
        return Vec::new();
    }
    let [first, second] = sheet.cells.each_ref().map(|cells| writings(cells));
    let mut found: Vec<Suggestion> = Vec::new();
    for path in search(start, [&first, &second], sheet.dialects(), MOST_PATHS, is_cancelled) {
        let suggestion = Suggestion::along(start, path, sheet);
        if found.iter().all(|other| other.moves != suggestion.moves) {
            found.push(suggestion);
        }
    }
    let doubts: Vec<Vec<Doubt>> =
        found.iter().map(|suggestion| suggestion.doubts_from(&found)).collect();
    found
        .into_iter()
        .zip(doubts)
        .map(|(suggestion, doubts)| Suggestion { doubts, ..suggestion })
        .collect()
}

impl Suggestion {
    pub fn situation(&self, ply: usize) -> Situation<'_> {
        let (position, wings) = &self.positions[ply.min(self.moves.len())];
        Situation { position, wings: *wings }
    }

    /// How many moves have been played once a cell is read.
    pub fn plies_through(&self, sheet: usize, cell: usize) -> usize {
        let last =
            self.steps.iter().position(|step| step.uses[sheet].cell.map(usize::from) == Some(cell));
        self.steps[..last.map_or(self.steps.len(), |last| last + 1)]
            .iter()
            .filter(|step| step.played.is_some())
            .count()
    }

    /// The sheet with these moves. What was written instead stays as a comment.
    pub fn applied(&self, sheet: &Sheet) -> Sheet {
        let mut cells: Vec<Cell> = Vec::new();
        // What is said of an entry before the first move goes with that move.
        let mut early = Cell::default();
        for step in &self.steps {
            let (ply, own) =
                (cells.len(), step.uses[0].cell.map(|cell| &sheet.cells[0][usize::from(cell)]));
            if let Some(played) = step.played {
                let mut cell = own.cloned().unwrap_or_default();
                if step.uses[0].slip.is_some() || own.is_none() {
                    cell.text = sheet.spelled(Ply::Move(played), self.situation(ply));
                }
                cell.remarks.splice(..0, early.remarks.drain(..));
                cells.push(cell);
            }
            let target = cells.last_mut().unwrap_or(&mut early);
            target.remarks.extend(
                own.filter(|_| step.played.is_none())
                    .into_iter()
                    .flat_map(|cell| cell.remarks.clone()),
            );
            let doubt = self.doubts.iter().find(|doubt| doubt.ply == ply && step.played.is_some());
            super::wording::records(step, sheet)
                .chain(doubt.map(|doubt| self.doubt_comment(doubt, sheet)))
                .for_each(|text| target.add_comment(&text));
        }
        cells.extend_from_slice(&sheet.cells[0][self.read[0]..]);
        // The other sheet has served, unless it has moves that are not in the game yet.
        let other =
            if self.read[1] == sheet.cells[1].len() { Vec::new() } else { sheet.cells[1].clone() };
        Sheet { cells: [cells, other], language: sheet.language }
    }

    pub(super) fn along(
        start: Situation<'_>,
        Path { cost, mut steps }: Path,
        sheet: &Sheet,
    ) -> Self {
        steps.truncate(plausible_length(&steps));
        // Nothing after them confirms such steps, so they would be inventions.
        let says_nothing = |used: &Use| {
            used.slip.map_or(used.cell.is_none(), |slip| slip.is_blind() || slip == Slip::Stray)
        };
        while steps.pop_if(|step| step.uses.iter().all(says_nothing)).is_some() {}
        let positions = vec![(start.position.clone(), start.wings)];
        let mut new = Self {
            moves: Vec::new(),
            positions,
            changes: Vec::new(),
            doubts: Vec::new(),
            read: [0; 2],
            steps: Vec::new(),
            cost,
        };
        for step in &steps {
            for (index, used) in step.uses.iter().enumerate() {
                // A move beyond the end of the first sheet is a change to it too.
                let slip =
                    used.slip.or((index == 0 && used.cell.is_none() && step.played.is_some())
                        .then_some(Slip::LeftOut));
                let cell =
                    used.cell.map_or(new.read[index].min(sheet.cells[index].len()), usize::from);
                new.changes.extend(slip.map(|slip| Change {
                    sheet: index,
                    cell,
                    slip,
                    ply: new.moves.len(),
                    played: step.played,
                }));
                new.read[index] += usize::from(used.cell.is_some());
            }
            if let Some(played) = step.played {
                let (before, ply) = (new.situation(new.moves.len()), Ply::Move(played));
                new.positions.push((ply.after(before.position), before.wings.after(ply)));
                new.moves.push(played);
            }
        }
        Self { steps, ..new }
    }

    fn doubts_from(&self, all: &[Self]) -> Vec<Doubt> {
        let mut doubts: Vec<Doubt> = Vec::new();
        for other in all.iter().filter(|other| other.cost <= self.cost + DOUBT) {
            let Some(ply) =
                self.moves.iter().zip(&other.moves).position(|(ours, theirs)| ours != theirs)
            else {
                continue;
            };
            let Some((ours, theirs)) = self.pick_at(ply).zip(other.pick_at(ply)) else { continue };
            match doubts.iter_mut().find(|doubt| doubt.ply == ply) {
                None => doubts.push(Doubt { ply, picks: vec![ours, theirs] }),
                Some(Doubt { picks, .. })
                    if picks.len() <= MOST_ALTERNATIVES
                        && picks.iter().all(|pick| pick.played != theirs.played) =>
                {
                    picks.push(theirs)
                }
                Some(_) => {}
            }
        }
        doubts.sort_by_key(|doubt| doubt.ply);
        doubts
    }

    fn pick_at(&self, ply: usize) -> Option<Pick> {
        let (index, step) =
            self.steps.iter().enumerate().filter(|(_, step)| step.played.is_some()).nth(ply)?;
        let read = self.steps[..index].iter().filter(|step| step.uses[0].cell.is_some()).count();
        Some(Pick {
            played: step.played?,
            cell: step.uses[0].cell.map_or(read, usize::from),
            is_inserted: step.uses[0].cell.is_none(),
        })
    }
}

/// Almost any text can be mended into some legal game. So a reading ends where it was best, once
/// the changes after that outweigh the moves that are as written. Real sheets need one in four at worst.
fn plausible_length(steps: &[Step]) -> usize {
    const TOLERANCE: i32 = 8;
    let support = |used: &Use| match used.slip {
        None => used.cell.map(|_| 1),
        Some(Slip::Misread) => Some(1),
        Some(Slip::Illegible | Slip::Smudged | Slip::OriginMissing) => Some(0),
        Some(_) => Some(-2),
    };
    let (mut sum, mut best) = (0, (0, 0));
    for (index, step) in steps.iter().enumerate() {
        sum += step.uses.iter().filter_map(support).max().unwrap_or(0);
        best = best.max((sum, index + 1));
    }
    if best.0 - sum > TOLERANCE { best.1 } else { steps.len() }
}
