//! Finds the likeliest readings of one or two sheets, in bounded time and memory.

use scorebook_chess::notation::{Dialect, Ply, Situation};

use super::beam::Beam;
use super::entry::{Entry, Writing, entries};
use super::lattice::Path;
use super::move_prior::rated_moves;
use super::slip::{Cost, Slip};
use crate::Cell;

/// Further entries stay pending.
pub const MOST_ENTRIES: usize = 1_200;
/// More illegible entries in a row could be filled only by inventing them.
const MOST_ILLEGIBLE: usize = 6;
const SCOUTING_WIDTH: usize = 100;
/// So many entries show whether a way to read them makes a game.
const MOST_SCOUTED: usize = 70;
const WIDTH: usize = 500;
/// Each slip multiplies the readings that are worth keeping.
const WIDTH_PER_SLIP: usize = 150;
/// Positions in all, so that a very long sheet gets a narrower beam.
const MOST_POSITIONS: usize = 300_000;
/// Handwriting says less than typed text, so the prior counts for more, in percent. It is also searched
/// again after each answer, so it gets fewer positions.
const FOR_HANDWRITING: (Cost, usize) = (150, 120_000);
/// How far behind the scout's reading another may fall, and still be followed.
const LEEWAY: Cost = 70;
/// How much less likely than the best a reading may be, and still be offered.
const MARGIN: Cost = 90;

pub fn writings(cells: &[Cell]) -> Vec<Writing<'_>> {
    cells
        .iter()
        .map(|cell| Writing { text: &cell.text, pinned: cell.pinned, ink: cell.ink.as_deref() })
        .collect()
}

pub fn search(
    start: Situation<'_>,
    sheets: [&[Writing<'_>]; 2],
    dialects: [Dialect; 2],
    most_paths: usize,
    is_cancelled: &(dyn Fn() -> bool + Sync),
) -> Vec<Path> {
    let [first, second] = [0, 1].map(|side| {
        legible_part(entries(&sheets[side][..sheets[side].len().min(MOST_ENTRIES)], dialects[side]))
    });
    let length = first.len() + second.len();
    let is_handwritten = sheets.iter().copied().flatten().any(|writing| writing.ink.is_some());
    let (prior_percent, most_positions) =
        if is_handwritten { FOR_HANDWRITING } else { (100, MOST_POSITIONS) };
    let scout = Beam {
        sheets: [&first, &second],
        width: SCOUTING_WIDTH,
        ceilings: None,
        prior_percent,
        is_cancelled,
    };
    let scouted = scout.search(start).paths(MARGIN, most_paths);
    let Some(best) = scouted.first() else { return scouted };
    let ceilings = ceilings(start, best, length, prior_percent);
    let slips = best
        .steps
        .iter()
        .flat_map(|step| step.uses)
        .filter(|used| used.slip.is_some_and(|slip| slip != Slip::Misread))
        .count();
    let width = if second.is_empty() { WIDTH + slips * WIDTH_PER_SLIP } else { WIDTH };
    let width = width.min(most_positions / length.max(1));
    let found = Beam {
        sheets: [&first, &second],
        width,
        ceilings: Some(&ceilings),
        prior_percent,
        is_cancelled,
    }
    .search(start)
    .paths(MARGIN, most_paths);
    if found.first().is_some_and(|path| path.cost <= best.cost) { found } else { scouted }
}

/// Of the best reading that a quick search finds for one handwritten sheet.
pub fn cost_of_a_scout(start: Situation<'_>, sheet: &[Writing<'_>], dialect: Dialect) -> Cost {
    let entries = entries(&sheet[..sheet.len().min(MOST_SCOUTED)], dialect);
    let scout = Beam {
        sheets: [&entries, &[]],
        width: SCOUTING_WIDTH / 2,
        ceilings: None,
        prior_percent: FOR_HANDWRITING.0,
        is_cancelled: &|| false,
    };
    scout.search(start).paths(0, 1).first().map_or(Cost::MAX / 2, |path| path.cost)
}

fn legible_part(mut entries: Vec<Entry>) -> Vec<Entry> {
    let lost = entries
        .windows(MOST_ILLEGIBLE + 1)
        .position(|run| run.iter().all(|entry| entry.is_illegible));
    entries.truncate(lost.unwrap_or(entries.len()));
    entries
}

/// A better reading than the scout's has about as much to pay for its remaining moves, and no
/// more in all. That bounds what it can have paid after each entry.
fn ceilings(start: Situation<'_>, scouted: &Path, length: usize, prior_percent: Cost) -> Vec<Cost> {
    let (mut position, mut recent, mut paid) = (start.position.clone(), [None; 2], vec![0]);
    let mut sum = 0;
    for step in &scouted.steps {
        if let Some(played) = step.played {
            let choices = rated_moves(&position, recent);
            let cost = choices
                .iter()
                .find(|choice| choice.played == played)
                .map_or(0, |choice| choice.cost);
            // A move that had to be guessed may be far cheaper in the true game.
            sum += if step.uses.iter().all(|used| matches!(used.slip, None | Some(Slip::Misread))) {
                cost.min(40) * prior_percent / 100
            } else {
                0
            };
            (position, recent) = (Ply::Move(played).after(&position), [Some(played), recent[0]]);
        }
        paid.extend(step.uses.iter().filter_map(|used| used.cell).map(|_| sum));
    }
    paid.resize(length + 1, sum);
    paid.iter().map(|so_far| scouted.cost + LEEWAY - (sum - so_far)).collect()
}
