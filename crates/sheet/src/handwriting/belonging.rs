//! Tells from their moves which pages of a pile belong to one game.

use std::sync::Arc;

use scorebook_chess::notation::{Language, Situation};

use super::page::Page;
use super::scanned_sheet::ScannedSheet;
use crate::repair::Transcript;

/// Two boards may play the same opening, so agreement counts only after so many half-moves, or if both end there.
const OPENING: usize = 16;
const FEWEST_COMPARED: usize = 10;
/// One writer may be so many cells ahead of the other.
const DRIFT: usize = 4;

/// Whether they are the first pages of the two players' sheets. The squares are the same in every language.
pub fn are_of_one_game(one: &Page, other: &Page) -> bool {
    let [one, other] = [one, other]
        .map(|page| Vec::from_iter(page.cells.iter().map(|(_, ink)| ink.likeliest_square())));
    let (shorter, longer) = (one.len().min(other.len()), one.len().max(other.len()));
    let (skipped, share) = match shorter.saturating_sub(OPENING) {
        ..FEWEST_COMPARED if longer <= shorter + 2 => (0, 0.8),
        // A player who is short of time stops writing, but two games that are alike may also just part.
        later if 3 * later < 2 * longer.saturating_sub(OPENING) => (OPENING, 0.7),
        _ => (OPENING, 0.5),
    };
    shorter >= skipped + FEWEST_COMPARED
        && in_common(&one[skipped..], &other[skipped..]) as f32
            >= share * (shorter - skipped) as f32
}

/// The length of the longest series of squares that both have.
fn in_common(one: &[Option<[u8; 2]>], other: &[Option<[u8; 2]>]) -> usize {
    let mut common = vec![0; other.len() + 1];
    for (row, square) in one.iter().enumerate() {
        let before = common.clone();
        for (column, theirs) in other.iter().enumerate() {
            let agree = square.is_some() && square == theirs && row.abs_diff(column) <= DRIFT;
            common[column + 1] =
                (before[column] + usize::from(agree)).max(before[column + 1]).max(common[column]);
        }
    }
    common[other.len()]
}

/// Whether a page carries on the game of a sheet that is full, and does not start one itself.
pub fn is_the_next_page(
    start: Situation<'_>,
    pages: &[Arc<Page>],
    next: &Arc<Page>,
    usual: Language,
) -> bool {
    let fitting = |pages: &[Arc<Page>]| {
        let scanned = ScannedSheet::of(start, [pages, &[]], None, usual);
        let transcript = Transcript::of(start, &scanned.sheet, &|| false);
        transcript.moves.iter().filter(|read| read.fits).count()
    };
    let enough = (next.cells.len() * 3 / 5).max(4);
    pages.last().is_some_and(|last| last.is_full)
        && !starts_a_game(start, next, usual)
        && fitting(&[pages, std::slice::from_ref(next)].concat()) >= fitting(pages) + enough
}

/// Whether most of its first cells play from the start.
pub fn starts_a_game(start: Situation<'_>, page: &Page, usual: Language) -> bool {
    let mut top = page.with_picture(Default::default());
    top.cells.truncate(12);
    let (count, scanned) =
        (top.cells.len(), ScannedSheet::of(start, [&[top.into()], &[]], None, usual));
    let transcript = Transcript::of(start, &scanned.sheet, &|| false);
    3 * transcript.moves.iter().filter(|read| read.fits).count() >= 2 * count
}
