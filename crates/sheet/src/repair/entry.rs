//! One entry of a sheet, and what it costs to take it for each move.

use rayon::prelude::*;
use scorebook_chess::notation::{Clue, Dialect, Family, Ply, Sign, Situation};
use shakmaty::{ByColor, Color, Move, Position, Square};

use super::ink_costs::InkCosts;
use super::move_prior::RatedMove;
use super::slip::{self, Cost, Slip};
use crate::Ink;

/// An entry as the search is given it.
#[derive(Clone, Copy)]
pub struct Writing<'a> {
    pub text: &'a str,
    /// The user vouches for it.
    pub pinned: bool,
    pub ink: Option<&'a Ink>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fit {
    /// Of the choice.
    pub index: usize,
    pub cost: Cost,
    /// `None` for a move as it was written.
    pub slip: Option<Slip>,
}

pub type Fits = smallvec::SmallVec<[Fit; 8]>;

pub struct Entry {
    pub is_illegible: bool,
    pub signs: Vec<Sign>,
    pub pinned: bool,
    /// For handwriting, what it costs to take it for no move.
    pub as_a_blank: Option<Cost>,
    ink: Option<InkCosts>,
    says_check: bool,
    unmarked_capture: Cost,
    unmarked_check: Cost,
    /// Only descriptive notation reads differently for the two sides.
    readings: ByColor<std::sync::Arc<Readings>>,
}

struct Readings {
    as_written: [Vec<Clue>; 2],
    cheapest: Cost,
    /// For each target square: what it would say without one slip, the likeliest first.
    mended: Vec<Vec<(Clue, Cost, Slip)>>,
}

const WILDCARD: Sign = Sign::Other('?');
/// With more, a text says too little to be worth following.
const MOST_WILDCARDS: usize = 2;
const MOST_SIGNS: usize = 12;

pub fn entries(sheet: &[Writing<'_>], dialect: Dialect) -> Vec<Entry> {
    let mut entries: Vec<Entry> =
        sheet.par_iter().with_min_len(16).map(|writing| Entry::new(*writing, dialect)).collect();
    // In handwriting, a single mark may have been misread.
    let enough = 1 + sheet.iter().filter(|writing| writing.ink.is_some()).count() / 30;
    let marks_captures =
        sheet.iter().filter(|writing| writing.text.contains(['x', 'X', ':', '×'])).count()
            >= enough;
    let marks_checks = entries.iter().any(|entry| entry.says_check);
    for entry in entries.iter_mut().rev().take(2) {
        entry.as_a_blank =
            entry.as_a_blank.map(|cost| cost - slip::BLANK_SKIPPED + slip::LAST_SKIPPED);
    }
    for entry in entries.iter_mut().filter(|entry| !entry.is_illegible) {
        entry.unmarked_capture = if marks_captures { slip::UNMARKED_CAPTURE } else { 0 };
        entry.unmarked_check = if marks_checks { slip::UNMARKED_CHECK } else { 0 };
    }
    entries
}

impl Entry {
    fn new(Writing { text, pinned, ink }: Writing<'_>, dialect: Dialect) -> Self {
        let (signs, says_check) = dialect.signs(text.trim_end_matches('!'));
        let read = |mover| std::sync::Arc::new(Readings::new(text, &signs, dialect, mover));
        let white = read(Color::White);
        let is_described = dialect.family == Family::Descriptive
            || dialect.clues(text, Color::Black) != white.as_written;
        let readings =
            ByColor { black: if is_described { read(Color::Black) } else { white.clone() }, white };
        let wildcards = signs.iter().filter(|&&sign| sign == WILDCARD).count();
        let is_illegible = wildcards > MOST_WILDCARDS
            || signs.iter().all(|&sign| sign == WILDCARD || sign == Sign::Other('-'));
        let ink = ink.map(|ink| InkCosts::new(ink, text, dialect));
        Self {
            as_a_blank: ink.as_ref().map(|ink| ink.of_no_move + slip::BLANK_SKIPPED),
            ink,
            is_illegible,
            pinned: pinned && !signs.contains(&WILDCARD),
            signs,
            says_check,
            unmarked_capture: 0,
            unmarked_check: 0,
            readings,
        }
    }

    /// The choices that it can stand for within a budget, by their indices.
    pub fn fits(
        &self,
        choices: &[RatedMove],
        at: Situation<'_>,
        budget: Cost,
        only_as_written: bool,
    ) -> Fits {
        let readings = self.readings.get(at.position.turn());
        let written = readings.written_moves(choices, at);
        let may_slip = !self.pinned && !only_as_written;
        let (of_the_text, of_a_blank) = self
            .ink
            .as_ref()
            .map_or((0, None), |ink| (ink.of_the_text, Some(ink.of_no_move + slip::BLANK_MOVE)));
        let cheapest = if self.is_illegible { 0 } else { readings.cheapest };
        let by_the_text = |choice: &RatedMove| {
            let (clue, cost, slip) = match written
                .iter()
                .find(|(played, _)| *played == choice.played)
            {
                Some(&(_, clue)) if written.len() == 1 => (Some(clue), 0, None),
                Some(&(_, clue)) if !only_as_written => {
                    (Some(clue), slip::ORIGIN_MISSING, Some(Slip::OriginMissing))
                }
                _ if !may_slip || choice.cost + cheapest > budget => return None,
                _ if self.is_illegible => (None, of_a_blank.unwrap_or(0), Some(Slip::Illegible)),
                _ => readings.mended_to(choice.played, at),
            };
            let slip =
                slip.or((of_the_text > slip::LEGIBLE).then(|| slip::of_a_reading(of_the_text)));
            (choice.cost + of_the_text + cost <= budget).then(|| {
                (of_the_text + cost + self.marks(clue, self.says_check, choice, choices), slip)
            })
        };
        let fit = |(index, choice): (usize, &RatedMove)| {
            let mut best = by_the_text(choice);
            if let Some(ink) = self.ink.as_ref().filter(|_| may_slip) {
                let limit = best.map_or(budget - choice.cost + 1, |(cost, _)| cost);
                for reading in ink.readings_of(choice.played, at, limit) {
                    let is_vague = choices.iter().any(|other| {
                        other.played != choice.played
                            && other.played.to() == choice.played.to()
                            && reading.clue.fits(other.played, at)
                    });
                    let marks = self.marks(Some(reading.clue), reading.says_check, choice, choices);
                    let cost =
                        reading.cost + marks + if is_vague { slip::ORIGIN_MISSING } else { 0 };
                    if best.is_none_or(|(least, _)| cost < least) {
                        best = Some((cost, Some(slip::of_a_reading(reading.cost))));
                    }
                }
                if let Some(cost) =
                    of_a_blank.filter(|&cost| cost < best.map_or(limit, |(least, _)| least))
                {
                    best = Some((cost, Some(Slip::Illegible)));
                }
            }
            best.map(|(cost, slip)| Fit { index, cost, slip })
        };
        choices.iter().enumerate().filter_map(fit).collect()
    }

    /// What the marks for capture, check and origin say against a move.
    fn marks(
        &self,
        clue: Option<Clue>,
        says_check: bool,
        choice: &RatedMove,
        choices: &[RatedMove],
    ) -> Cost {
        let played = choice.played;
        let check = match (says_check, choice.checks) {
            (true, false) => slip::FALSE_CHECK,
            (false, true) => self.unmarked_check,
            _ => 0,
        };
        let Some(clue) = clue else { return check };
        let capture =
            if played.is_capture() && !clue.says_capture() { self.unmarked_capture } else { 0 };
        let is_rival = |other: &RatedMove| {
            other.played != played
                && (other.played.role(), other.played.to()) == (played.role(), played.to())
        };
        let origin = if clue.tells_pieces_apart() && !choices.iter().any(is_rival) {
            slip::NEEDLESS_ORIGIN
        } else {
            0
        };
        check + capture + origin
    }
}

impl Readings {
    fn new(text: &str, signs: &[Sign], dialect: Dialect, mover: Color) -> Self {
        let as_written = dialect.clues(text.trim_end_matches('!'), mover);
        let mut mended: Vec<(Clue, Cost, Slip)> = as_written[0]
            .iter()
            .map(|clue| (clue.without_capture(), slip::FALSE_CAPTURE, Slip::FalseCapture))
            .collect();
        let mut consider = |signs: &[Sign], cost, slip| {
            mended.extend(dialect.clue_of(signs, mover).map(|clue| (clue, cost, slip)))
        };
        match signs.iter().filter(|&&sign| sign == WILDCARD).count() {
            _ if signs.len() > MOST_SIGNS => {}
            0 => each_mending(signs, &mut consider),
            1..=MOST_WILDCARDS => {
                each_filling(signs, true, &mut |filled| consider(filled, 0, Slip::Smudged))
            }
            _ => {}
        }
        mended.sort_by_key(|&(_, cost, _)| cost);
        // Leaving out a part of the square is a way to abbreviate, and not one to go wrong.
        let vaguest = as_written[0].iter().map(|clue| clue.targets().count()).max().unwrap_or(64);
        mended.retain(|&(clue, _, slip)| {
            clue.targets().count() <= vaguest || slip == Slip::OtherCastling
        });
        let cheapest = mended.first().map_or(slip::SAME_PIECE_ONLY, |&(_, cost, _)| cost);
        let mended = Square::ALL
            .map(|to| {
                mended.iter().copied().filter(|(clue, ..)| clue.targets().contains(to)).collect()
            })
            .into();
        Self { as_written, cheapest, mended }
    }

    /// The moves that the reader of games would take the text for.
    fn written_moves(
        &self,
        choices: &[RatedMove],
        at: Situation<'_>,
    ) -> smallvec::SmallVec<[(Move, Clue); 4]> {
        let mut found = smallvec::SmallVec::new();
        for clues in &self.as_written {
            for &clue in clues {
                let mut fitting = choices
                    .iter()
                    .map(|choice| choice.played)
                    .filter(|&played| clue.fits(played, at));
                match (fitting.next(), fitting.next()) {
                    (Some(only), None) => found.push((only, clue)),
                    (Some(_), Some(_)) => found.extend(
                        clue.moves(at)
                            .into_iter()
                            .filter_map(Ply::as_move)
                            .map(|played| (played, clue)),
                    ),
                    (None, _) => {}
                }
            }
            found.dedup_by_key(|(played, _)| *played);
            if !found.is_empty() {
                break;
            }
        }
        found
    }

    fn mended_to(&self, played: Move, at: Situation<'_>) -> (Option<Clue>, Cost, Option<Slip>) {
        if let Some(&(clue, cost, slip)) =
            self.mended[played.to().to_usize()].iter().find(|(clue, ..)| clue.fits(played, at))
        {
            return (Some(clue), cost, Some(slip));
        }
        let written = self.as_written[0].first();
        let same_piece = written.is_some_and(|clue| {
            clue.role() == Some(played.role()) && clue.says_capture() == played.is_capture()
        });
        (
            None,
            if same_piece { slip::SAME_PIECE_ONLY } else { slip::UNRELATED },
            Some(Slip::Unrelated),
        )
    }
}

/// Every text that one slip could have turned into this one.
fn each_mending(signs: &[Sign], consider: &mut impl FnMut(&[Sign], Cost, Slip)) {
    let with = |at: std::ops::Range<usize>, new: &[Sign]| {
        [&signs[..at.start], new, &signs[at.end..]].concat()
    };
    for (index, &written) in signs.iter().enumerate() {
        for meant in slip::alphabet() {
            if let Some((cost, slip)) = slip::confusion(written, meant) {
                consider(&with(index..index + 1, &[meant]), cost, slip);
            }
        }
        consider(&with(index..index + 1, &[]), slip::SIGN_TOO_MANY, Slip::SignTooMany);
    }
    for index in 0..=signs.len() {
        slip::alphabet().for_each(|missing| {
            consider(&with(index..index, &[missing]), slip::SIGN_MISSING, Slip::SignMissing)
        });
    }
    let turned = |ranks_too: bool| {
        Vec::from_iter(signs.iter().map(|&sign| {
            if ranks_too || matches!(sign, Sign::Other('a'..='h')) {
                slip::mirrored(sign)
            } else {
                sign
            }
        }))
    };
    consider(&turned(false), slip::BOARD_TURNED, Slip::MirroredFile);
    consider(&turned(true), slip::BOARD_TURNED, Slip::WrongSquare);
    if signs.iter().all(|sign| matches!(sign, Sign::Other('O' | 'o' | '0' | '-'))) {
        for rings in [2, 3] {
            consider(&vec![Sign::Other('O'); rings], slip::OTHER_CASTLING, Slip::OtherCastling);
        }
    }
}

/// Every text that the wildcards can stand for. One of them may hide a whole square.
fn each_filling(signs: &[Sign], may_be_a_square: bool, consider: &mut dyn FnMut(&[Sign])) {
    let Some(index) = signs.iter().position(|&sign| sign == WILDCARD) else {
        return consider(signs);
    };
    let is_the_last = !signs[index + 1..].contains(&WILDCARD);
    let mut fill = |new: &[Sign]| {
        each_filling(&[&signs[..index], new, &signs[index + 1..]].concat(), false, consider)
    };
    fill(&[]);
    slip::alphabet().chain(['x', 'O'].map(Sign::Other)).for_each(|sign| fill(&[sign]));
    for square in shakmaty::Square::ALL.into_iter().filter(|_| may_be_a_square && is_the_last) {
        fill(&[square.file().char(), square.rank().char()].map(Sign::Other));
    }
}
