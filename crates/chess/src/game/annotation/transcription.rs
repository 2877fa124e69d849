//! What a transcription notes about a move, such as what the sheet said in its place.
//!
//! The notes are plain words in the move's comment, so that every program shows them.

use std::sync::LazyLock;

use memchr::memmem::Finder;

use crate::notation::could_be_a_move;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note<'a> {
    Written(&'a str),
    /// An entry that belongs to no move.
    AlsoWritten(&'a str),
    OtherSheet(&'a str),
    NotWritten,
    OutOfOrder,
    /// The other moves that it may have been, parted by commas.
    Uncertain(&'a str),
}

const WRITTEN: &str = "Written: ";
const ALSO_WRITTEN: &str = "Also written: ";
const OTHER_SHEET: &str = "Other sheet: ";
const NOT_WRITTEN: &str = "Not on the sheet.";
const OUT_OF_ORDER: &str = "Written out of order.";
const UNCERTAIN: &str = "Uncertain: or ";

impl<'a> Note<'a> {
    pub fn is_a_doubt(&self) -> bool {
        matches!(self, Self::Uncertain(_))
    }

    pub fn in_pgn(&self) -> String {
        match self {
            Self::Written(cell) => format!("{WRITTEN}{cell}"),
            Self::AlsoWritten(cell) => format!("{ALSO_WRITTEN}{cell}"),
            Self::OtherSheet(cell) => format!("{OTHER_SHEET}{cell}"),
            Self::NotWritten => NOT_WRITTEN.into(),
            Self::OutOfOrder => OUT_OF_ORDER.into(),
            Self::Uncertain(moves) => format!("{UNCERTAIN}{moves}."),
        }
    }

    pub fn in_words(&self) -> String {
        match self {
            Self::Written(cell) => tr!("The sheet says “{cell}”.", cell),
            Self::AlsoWritten(cell) => tr!("The sheet also has “{cell}” here.", cell),
            Self::OtherSheet(cell) => tr!("The other player’s sheet says “{cell}”.", cell),
            Self::NotWritten => tr!("This move is not on the sheet.").into(),
            Self::OutOfOrder => tr!("The sheet has this move in another place.").into(),
            Self::Uncertain(moves) => {
                tr!("This move is uncertain. It may have been: {moves}.", moves)
            }
        }
    }

    /// The notes in a text, and the words that are left without them.
    pub fn all_in(text: &'a str) -> (Vec<Self>, String) {
        let (mut notes, mut own, mut rest) = (Vec::new(), String::new(), text);
        while !rest.is_empty() {
            if let Some(note) = Self::at_the_start_of(rest) {
                rest = rest[note.in_pgn().len()..].trim_start_matches(' ');
                notes.push(note);
            } else {
                let word;
                (word, rest) = rest.split_at(rest.find(' ').map_or(rest.len(), |at| at + 1));
                own += word;
            }
        }
        own.truncate(own.trim_end().len());
        (notes, own)
    }

    /// Quick, and never wrong when it says no.
    pub(super) fn may_be_in(text: &str) -> bool {
        static SIGNS: LazyLock<[Finder<'_>; 3]> =
            LazyLock::new(|| [": ", NOT_WRITTEN, OUT_OF_ORDER].map(Finder::new));
        SIGNS.iter().any(|sign| sign.find(text.as_bytes()).is_some())
    }

    fn at_the_start_of(text: &'a str) -> Option<Self> {
        let cell_after = |label| {
            let (word, more) = text
                .strip_prefix(label)
                .map(|rest: &'a str| rest.split_once(' ').unwrap_or((rest, "")))?;
            let is_last = more.is_empty() || more.starts_with(char::is_uppercase);
            // People begin a sentence with "Written:", and hardly with the other labels.
            let is_ours = label != WRITTEN || more.starts_with(OTHER_SHEET);
            let is_a_day = !is_ours
                && word.trim_end_matches('.').parse::<u8>().is_ok()
                && !more.is_empty()
                && ![ALSO_WRITTEN, OUT_OF_ORDER, UNCERTAIN]
                    .iter()
                    .any(|next| more.starts_with(next));
            let is_a_note = is_a_cell(word) || (is_last && (is_ours || word.chars().count() <= 3));
            (is_a_note && !is_a_day).then_some(word)
        };
        let others = || {
            let rest = text.strip_prefix(UNCERTAIN)?;
            let (end, _) = rest.char_indices().take(80).find(|&(at, c)| {
                c == '.' && rest[at + 1..].chars().next().is_none_or(|next| next == ' ')
            })?;
            Some(&rest[..end]).filter(|moves| moves.split(", ").all(is_a_cell))
        };
        (cell_after(WRITTEN).map(Self::Written))
            .or_else(|| cell_after(ALSO_WRITTEN).map(Self::AlsoWritten))
            .or_else(|| cell_after(OTHER_SHEET).map(Self::OtherSheet))
            .or_else(|| others().map(Self::Uncertain))
            .or_else(|| text.starts_with(NOT_WRITTEN).then_some(Self::NotWritten))
            .or_else(|| text.starts_with(OUT_OF_ORDER).then_some(Self::OutOfOrder))
    }
}

/// Tells an entry on a sheet from the first word of a sentence that happens to start like a note.
fn is_a_cell(word: &str) -> bool {
    let digits = word.matches(|c: char| c.is_ascii_digit()).count();
    word.chars().count() <= 12
        && ((1..=2).contains(&digits) || word.contains('?') || could_be_a_move(word).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_are_told_from_the_users_own_words() {
        use Note::*;
        for (text, notes, own) in [
            ("Written: Bg3 Other sheet: B?3", vec![Written("Bg3"), OtherSheet("B?3")], ""),
            (
                "A blunder. Written: 0-0 Now it is lost.",
                vec![Written("0-0")],
                "A blunder. Now it is lost.",
            ),
            (
                "Not on the sheet. Uncertain: or h3, Rfe1.",
                vec![NotWritten, Uncertain("h3, Rfe1")],
                "",
            ),
            ("Written out of order. Also written: Nf", vec![OutOfOrder, AlsoWritten("Nf")], ""),
            ("Written: blot Other sheet: smudge", vec![Written("blot"), OtherSheet("smudge")], ""),
            ("Written: by my coach", vec![], "Written: by my coach"),
            ("Written: 12 May 2020", vec![], "Written: 12 May 2020"),
            ("Written: 84 Uncertain: or b3.", vec![Written("84"), Uncertain("b3")], ""),
            ("Uncertain: or so he thought.", vec![], "Uncertain: or so he thought."),
        ] {
            assert_eq!(Note::all_in(text), (notes, own.into()), "{text}");
        }
    }
}
