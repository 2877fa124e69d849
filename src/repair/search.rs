//! Finds the likeliest readings of one or two sheets, in bounded time and memory.

use super::beam::Beam;
use super::entry::{Entry, Writing, entries};
use super::habits::Habits;
use super::lattice::Path;
use super::sense::choices;
use super::slip::Cost;
use crate::notation::{Dialect, Ply, Situation};

/// Further entries stay pending.
pub const MOST_ENTRIES: usize = 1_200;
/// More illegible entries in a row could be filled only by inventing them.
const MOST_ILLEGIBLE: usize = 6;
const SCOUTING_WIDTH: usize = 100;
const WIDTH: usize = 1_500;
/// Positions in all, so that a very long sheet gets a narrower beam.
const MOST_POSITIONS: usize = 450_000;
/// How far behind the scout's reading another may fall, and still be followed.
const LEEWAY: Cost = 70;
/// How much less likely than the best a reading may be, and still be offered.
const MARGIN: Cost = 90;
const MOST_PATHS: usize = 60;

pub fn search(
    start: Situation<'_>,
    sheets: [&[Writing<'_>]; 2],
    dialect: Dialect,
    is_cancelled: &(dyn Fn() -> bool + Sync),
) -> Vec<Path> {
    let read = |habits: &[Habits; 2]| {
        [0, 1].map(|index| {
            legible_part(entries(
                &sheets[index][..sheets[index].len().min(MOST_ENTRIES)],
                dialect,
                &habits[index],
            ))
        })
    };
    let [first, second] = read(&Default::default());
    let length = first.len() + second.len();
    let scout =
        Beam { sheets: [&first, &second], width: SCOUTING_WIDTH, ceilings: None, is_cancelled };
    let scouted = scout.search(start).paths(MARGIN, MOST_PATHS);
    let Some(best) = scouted.first() else { return scouted };
    let ceilings = ceilings(start, best, length);
    let habits = [(0, &first), (1, &second)]
        .map(|(index, entries)| Habits::along(best, index, entries, start.position));
    let [first, second] = if habits.iter().all(Habits::is_empty) || tune("H", 1) == 0 {
        [first, second]
    } else {
        read(&habits)
    };
    let width = (tune("W", WIDTH as i32) as usize).min(MOST_POSITIONS / length.max(1))
        / if second.is_empty() { 1 } else { 2 };
    let found = Beam { sheets: [&first, &second], width, ceilings: Some(&ceilings), is_cancelled }
        .search(start)
        .paths(MARGIN, MOST_PATHS);
    if found.first().is_some_and(|path| path.cost <= best.cost) { found } else { scouted }
}
pub fn tune(n: &str, d: i32) -> i32 {
    std::env::var(n).map_or(d, |v| v.parse().unwrap())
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
fn ceilings(start: Situation<'_>, scouted: &Path, length: usize) -> Vec<Cost> {
    let (mut position, mut recent, mut paid) = (start.position.clone(), [None; 2], vec![0]);
    let mut sum = 0;
    for step in &scouted.steps {
        if let Some(played) = step.played {
            let choices = choices(&position, recent);
            let cost = choices
                .iter()
                .find(|choice| choice.played == played)
                .map_or(0, |choice| choice.cost);
            // A move that had to be guessed may be far cheaper in the true game.
            sum += if step.uses.iter().all(|used| used.slip.is_none()) { cost.min(40) } else { 0 };
            (position, recent) = (Ply::Move(played).after(&position), [Some(played), recent[0]]);
        }
        paid.extend(step.uses.iter().filter_map(|used| used.cell).map(|_| sum));
    }
    paid.resize(length + 1, sum);
    paid.iter().map(|so_far| scouted.cost + LEEWAY - (sum - so_far)).collect()
}
