//! A suggestion in words.

use scorebook_chess::game::Note;
use scorebook_chess::notation::{Ply, excerpt, listed, move_number};
use shakmaty::Position;

use super::lattice::Step;
use super::slip::Slip;
use super::{Change, Doubt, Pick, Suggestion};
use crate::{Cell, Sheet};

impl Suggestion {
    /// "12. Nf6 was probably Nf3: then all 41 moves play"
    pub fn headline(&self, sheet: &Sheet) -> String {
        let own: Vec<&Change> = self.changes.iter().filter(|change| change.sheet == 0).collect();
        let rows = self.situation(self.moves.len().saturating_sub(1)).position.fullmoves().get()
            + 1
            - self.situation(0).position.fullmoves().get();
        let (rows, last) = (rows as usize, self.situation(self.moves.len()).position.fullmoves());
        match (own.as_slice(), self.stop(sheet)) {
            ([], Some(stop)) => stop,
            ([], None) if self.changes.is_empty() => tr!("The sheets agree").into(),
            ([], None) => tr!("This sheet is right where the two differ").into(),
            ([only], None) => tr!(
                "{change}: then the move plays" | "{change}: then all {n} moves play" % rows,
                change = self.statement(only, sheet)
            ),
            ([only], Some(_)) => tr!(
                "{change}: then it plays up to move {last}",
                change = self.statement(only, sheet),
                last
            ),
            (several, None) => tr!(
                "With {changes} changes, the move plays"
                    | "With {changes} changes, all {n} moves play" % rows,
                changes = several.len()
            ),
            (several, Some(_)) => tr!(
                "With {n} change, it plays up to move {last}"
                    | "With {n} changes, it plays up to move {last}" % several.len(),
                last
            ),
        }
    }

    /// Says where nothing plausible fits any more, unless the sheet is read to its end.
    pub fn stop(&self, sheet: &Sheet) -> Option<String> {
        let cell = sheet.cells[0].get(self.read[0])?;
        let number = move_number(self.situation(self.moves.len()).position);
        Some(match cell.text.contains('?') {
            true => tr!(
                "Nothing that follows tells what {number} {text} was",
                number,
                text = excerpt(&cell.text)
            ),
            false if !sheet.cells[1].is_empty() => tr!(
                "Nothing plausible fits both sheets from {number} {text} on",
                number,
                text = excerpt(&cell.text)
            ),
            false => tr!(
                "Nothing plausible fits from {number} {text} on",
                number,
                text = excerpt(&cell.text)
            ),
        })
    }

    /// "12. Nf6 was probably Nf3 (rank counted from the other side)"
    pub fn explanation(&self, change: &Change, sheet: &Sheet) -> String {
        let needs_no_reason =
            matches!(change.slip, Slip::Swapped | Slip::LeftOut | Slip::WrittenTwice | Slip::Stray);
        self.statement(change, sheet)
            + &if needs_no_reason {
                String::new()
            } else {
                format!(" ({})", change.slip.in_words())
            }
    }

    /// "12. Nf3 is uncertain: it may be Nd2 or Ne2"
    pub fn doubt_in_words(&self, doubt: &Doubt, sheet: &Sheet) -> String {
        let texts = self.pick_texts(doubt, sheet);
        tr!(
            "{number} {played} is uncertain: it may be {others}",
            number = move_number(self.situation(doubt.ply).position),
            played = texts[0],
            others = listed(&texts[1..])
        )
    }

    pub fn pick_texts(&self, doubt: &Doubt, sheet: &Sheet) -> Vec<String> {
        doubt
            .picks
            .iter()
            .map(|pick| sheet.spelled(Ply::Move(pick.played), self.situation(doubt.ply)))
            .collect()
    }

    pub(super) fn doubt_comment(&self, doubt: &Doubt, sheet: &Sheet) -> String {
        Note::Uncertain(&self.pick_texts(doubt, sheet)[1..].join(", ")).in_pgn()
    }

    fn statement(&self, change: &Change, sheet: &Sheet) -> String {
        let at = self.situation(change.ply);
        let number = move_number(at.position);
        let written = sheet.cells[change.sheet]
            .get(change.cell)
            .map(|cell| excerpt(&cell.text))
            .unwrap_or_default();
        match change.played.map(|played| sheet.spelled(Ply::Move(played), at)) {
            Some(meant) if change.slip == Slip::Swapped => {
                tr!("{number} {meant} is probably written in the wrong order", number, meant)
            }
            Some(meant) if change.is_left_out() => {
                tr!("{number} {meant} was probably left out", number, meant)
            }
            Some(meant) => tr!("{number} {written} was probably {meant}", number, written, meant),
            None if change.slip == Slip::WrittenTwice => tr!(
                "{written} before move {number} is probably written twice",
                written,
                number = at.position.fullmoves()
            ),
            None if change.slip == Slip::Stray => tr!(
                "{written} before move {number} is probably no move of this game",
                written,
                number = at.position.fullmoves()
            ),
            None => format!("{written} ({})", change.slip.in_words()),
        }
    }
}

impl Pick {
    /// Writes the move into the sheet as certain.
    pub fn settle(self, text: String, sheet: &mut Sheet) {
        let cells = &mut sheet.cells[0];
        if self.is_inserted {
            cells.insert(self.cell.min(cells.len()), Cell::default());
        }
        if let Some(cell) = cells.get_mut(self.cell) {
            match std::mem::replace(&mut cell.text, text) {
                old if old.is_empty() => cell.add_comment(&Note::NotWritten.in_pgn()),
                old if old != cell.text => cell.add_comment(&Note::Written(&old).in_pgn()),
                _ => {}
            }
            cell.pinned = true;
        }
    }
}

/// The comments that keep what the sheets said at a step.
pub(super) fn records(step: &Step, sheet: &Sheet) -> impl Iterator<Item = String> {
    let notes = step.uses.into_iter().enumerate().filter_map(move |(index, used)| {
        let text = used.cell.map(|cell| &sheet.cells[index][usize::from(cell)].text);
        match (index, text, step.played) {
            (0, None, Some(_)) => Some(Note::NotWritten),
            _ if used.slip.is_none() => None,
            (0, Some(_), Some(_)) if used.slip == Some(Slip::Swapped) => Some(Note::OutOfOrder),
            (0, Some(text), Some(_)) => Some(Note::Written(text)),
            (0, Some(text), None) => Some(Note::AlsoWritten(text)),
            (_, text, _) => Some(Note::OtherSheet(text?)),
        }
    });
    notes.map(|note| note.in_pgn())
}
