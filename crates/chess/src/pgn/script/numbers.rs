//! Move numbers as evidence: where they show that a move is missing, or that a line starts again.

use shakmaty::Chess;

use super::Script;
use crate::game::Written;
use crate::notation::{is_afterword, plies_before};
use crate::pgn::lexer::{Kind, Token};

/// A wrong number is a stray one if any of so many later ones is right again.
const STRAY_REACH: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveNumber {
    pub row: u64,
    pub dots: Dots,
    pub starts_a_line: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dots {
    /// A bare number, which may also be minutes on a clock.
    None,
    /// `5.` or `5)`, which some also write before Black's move.
    White,
    Black,
}

/// What a number says about its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// It names the other side's next move, or a later one of that side.
    Missing,
    /// It names the side that has just moved.
    OtherSide,
    /// It leaves out so many whole moves, or else is wrong for good.
    Jump(i64),
    /// The moves run on from so many half-moves earlier.
    GoesBack(u64),
    /// The same for the last number, which may as well be a slip.
    MayGoBack(u64),
}

/// The half-move that is to be played in a position. White's first is 2, and Black's is 3.
pub fn half_move_of(position: &Chess) -> u64 {
    plies_before(position) + 2
}

impl MoveNumber {
    pub fn of(token: &Token, text: &str) -> Option<Self> {
        let word = token.text(text).trim_start_matches(['(', '[']);
        let digit =
            |c: char| c.to_digit(10).or(('０'..='９').contains(&c).then(|| c as u32 - '０' as u32));
        let signs = word.trim_start_matches(|c| digit(c).is_some());
        let digits = &word[..word.len() - signs.len()];
        if token.kind != Kind::Number || !(1..=10).contains(&digits.chars().count()) {
            return None;
        }
        let dots = match signs {
            "" => Dots::None,
            _ if signs.contains("..") || signs.contains('…') => Dots::Black,
            _ => Dots::White,
        };
        let before = text[..token.range.start].trim_end_matches([' ', '\t']);
        Some(Self {
            row: digits.chars().filter_map(digit).fold(0, |row, digit| 10 * row + u64::from(digit)),
            dots,
            starts_a_line: before.ends_with(['\n', '\r']),
        })
    }

    /// The number that waits for a move after this token. In `12. … Nf6`, the dots make it Black's.
    pub(super) fn after(earlier: Option<Self>, token: &Token, text: &str) -> Option<Self> {
        let dots = if token.text(text) == "." { Dots::White } else { Dots::Black };
        Self::of(token, text).or(earlier.map(|number| Self { dots, ..number }))
    }

    pub fn has_dots(self) -> bool {
        self.dots != Dots::None
    }

    pub fn half_move(self) -> u64 {
        2 * self.row + u64::from(self.dots == Dots::Black)
    }
}

/// A numbered move.
struct Numbered {
    item: usize,
    number: MoveNumber,
    /// By how many half-moves the number is ahead of the count.
    lead: i64,
    is_blacks: bool,
}

#[derive(Default)]
struct Line {
    parent: usize,
    due: u64,
    numbered: Vec<Numbered>,
    /// The lead that the numbers are known to have.
    base: Option<i64>,
}

impl Script {
    /// What the numbers say, by the index of the item, in order. `start` is the first half-move.
    /// If `may_start_anywhere`, as from a set-up position, only changes in the count say anything.
    pub fn findings(&self, start: u64, may_start_anywhere: bool) -> Vec<(usize, Finding)> {
        let (mut lines, order) = self.numbered_lines(start);
        let mut rows = order.iter().map(|&(line, index)| lines[line].numbered[index].number.row);
        if rows.all(|row| row == 1) {
            // Even so, nobody writes Black's dots before White's move.
            let first = lines[0]
                .numbered
                .first()
                .filter(|it| it.number.dots == Dots::Black && !it.is_blacks);
            return Vec::from_iter(first.map(|it| (it.item, Finding::Missing)));
        }
        lines[0].base = (!may_start_anywhere).then_some(0);
        let (mut findings, mut dots_blacks_moves_once) = (Vec::new(), false);
        for (line, index) in order {
            let inherited =
                std::iter::successors(Some(line), |&line| (line > 0).then(|| lines[line].parent))
                    .find_map(|line| lines[line].base);
            let (this, later) = (&lines[line].numbered[index], &lines[line].numbered[index + 1..]);
            // A whole number of rows, so that the first number still tells the side.
            let base = inherited.unwrap_or(
                this.lead + i64::from(this.is_blacks) - i64::from(this.number.dots == Dots::Black),
            );
            let lead = this.lead - base;
            let resumes = later.iter().take(STRAY_REACH).any(|next| next.lead == base);
            let is_lone = later.is_empty();
            let finding = match lead {
                0 => None,
                -1 if resumes || dots_blacks_moves_once => {
                    dots_blacks_moves_once |= this.is_blacks;
                    None
                }
                _ if resumes => None,
                -1 => Some(Finding::OtherSide),
                // Some programs number Black's reply one too low after a variation.
                -2 if is_lone && this.is_blacks && self.follows_a_variation(this.item) => None,
                1 => Some(Finding::Missing),
                _ if is_lone && this.number.dots == Dots::None => None,
                // The bracket shows where a variation starts, whatever its number.
                ..0 if is_lone && !this.number.starts_a_line && index == 0 => None,
                ..0 if is_lone && !this.number.starts_a_line => {
                    Some(Finding::MayGoBack(lead.unsigned_abs()))
                }
                ..0 if later.first().is_none_or(|next| next.lead == this.lead) => {
                    Some(Finding::GoesBack(lead.unsigned_abs()))
                }
                2.. if lead % 2 == 1 => Some(Finding::Missing),
                _ => Some(Finding::Jump(lead / 2)),
            };
            findings.extend(finding.map(|finding| (this.item, finding)));
            let moves_the_count = finding.is_some_and(|finding| finding != Finding::OtherSide);
            let base = Some(if moves_the_count { this.lead } else { base });
            lines[0].base = lines[0].base.or(base);
            lines[line].base = base;
        }
        findings
    }

    fn follows_a_variation(&self, item: usize) -> bool {
        let mut before = self.items[..item].iter().rev();
        before.find(|item| !matches!(item, Written::Comment(_))) == Some(&Written::CloseVariation)
    }

    /// Each line with its numbered moves, and those as line and index in the order of the text.
    fn numbered_lines(&self, start: u64) -> (Vec<Line>, Vec<(usize, usize)>) {
        let (mut lines, mut order, mut open) =
            (vec![Line { due: start, ..Line::default() }], Vec::new(), 0);
        for (item, (written, origin)) in self.items.iter().zip(&self.origins).enumerate() {
            match written {
                Written::OpenVariation => {
                    // Before the first move of a line, a variation is another first move.
                    let due = lines[open].due.saturating_sub(1).max(start);
                    lines.push(Line { parent: open, due, ..Line::default() });
                    open = lines.len() - 1;
                }
                Written::CloseVariation => open = lines[open].parent,
                Written::Move(word) if !is_afterword(word) => {
                    let line = &mut lines[open];
                    if let Some(number) = origin.number {
                        let lead = number.half_move() as i64 - line.due as i64;
                        order.push((open, line.numbered.len()));
                        line.numbered.push(Numbered {
                            item,
                            number,
                            lead,
                            is_blacks: line.due % 2 == 1,
                        });
                    }
                    line.due += 1;
                }
                Written::Move(_) | Written::Nag(_) | Written::Comment(_) => {}
            }
        }
        (lines, order)
    }
}
