//! A game as it is read on screen: passages of moves and words, in branches that have labels and fold.
//!
//! Unlike PGN, it usually sets the ways on from a fork inside a variation side by side, as books do.

use std::collections::HashSet;
use std::mem;

use shakmaty::Position;
use smallvec::{SmallVec, smallvec};

use crate::game::{Game, NodeId, Slot, Visit};
use crate::notation::Nag;

/// How many moves of a folded branch still show.
const PREVIEW_MOVES: usize = 2;
/// Deeper than this, a variation no longer splits, since its labels would get too long to follow.
const DEEPEST_SPLIT: usize = 4;
/// A passage is set as a whole, so a very long line is cut into several.
const MOST_PARTS: usize = 300;

pub struct PassageOptions<'a> {
    /// Whether the main line stands in rows, as on a scoresheet.
    pub in_columns: bool,
    /// Whether moves are spelled in words, so that each needs a row or a number of its own.
    pub in_words: bool,
    /// Whether it keeps to PGN: no fork is set side by side, no mark is put into words, and every comment shows.
    pub as_in_pgn: bool,
    /// The first moves of the folded branches.
    pub folded: &'a HashSet<NodeId>,
    /// The comment that is being edited.
    pub edited: Option<(NodeId, Slot)>,
    /// The nodes after which room is left for a remark.
    pub remarked: &'a [NodeId],
}

#[derive(Default)]
pub struct Passages {
    pub all: Vec<Passage>,
    pub branches: Vec<Branch>,
}

pub struct Passage {
    /// The index of its branch. The main line is none.
    pub branch: Option<usize>,
    /// Whether it is the first passage of its branch.
    pub opens: bool,
    pub content: Content,
}

pub struct Branch {
    pub first: NodeId,
    /// The index of the branch that it lies in.
    pub outer: Option<usize>,
    /// 1 for a variation of the main line.
    pub depth: usize,
    /// `A`, `B1` or `B1a`. It is empty for a branch without a rival.
    pub label: String,
    /// `None` if it is too short to fold.
    pub is_folded: Option<bool>,
}

pub enum Content {
    /// A side's move is missing where an interruption parts it from the other's.
    Row {
        number: u32,
        white: Option<NodeId>,
        black: Option<NodeId>,
    },
    Text(SmallVec<[Part; 1]>),
    /// The comment that is being edited.
    Editor,
    Pending(NodeId),
    Remarks(NodeId),
    Result,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Move {
        id: NodeId,
        numbered: bool,
    },
    Comment(NodeId, Slot),
    /// The marks that stand in words before a move.
    MarksBefore(NodeId),
    /// The marks that stand in words after a move.
    MarksAfter(NodeId),
    /// How many moves of the branch are folded away.
    Hidden(usize),
}

impl Passage {
    pub fn shows_the_move(&self, wanted: NodeId) -> bool {
        match &self.content {
            &Content::Row { white, black, .. } => white == Some(wanted) || black == Some(wanted),
            Content::Text(parts) => {
                parts.iter().any(|part| matches!(*part, Part::Move { id, .. } if id == wanted))
            }
            _ => false,
        }
    }
}

impl Passages {
    pub fn of(game: &Game, options: &PassageOptions<'_>) -> Self {
        let mut writer = Writer {
            game,
            options,
            done: Self { all: Vec::with_capacity(2 * game.nodes.len()), branches: Vec::new() },
            branch: None,
            opens: false,
            parts: SmallVec::new(),
        };
        writer.add_remarks(NodeId::ROOT);
        writer.add_comment(NodeId::ROOT, Slot::After);
        writer.add_line(NodeId::ROOT, &mut Labels::default());
        writer.add(Content::Result);
        writer.done
    }

    /// A branch and those around it, from the inside out.
    pub fn around(&self, branch: Option<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(branch, |&index| self.branches[index].outer)
    }
}

/// Gives out the labels below one label: `B1`, `B2` and so on below `B`.
#[derive(Default)]
struct Labels {
    stem: String,
    level: usize,
    given: usize,
}

impl Labels {
    fn next(&mut self) -> Self {
        let letter = |first: u8| char::from(first + (self.given % 26) as u8).to_string();
        let own = match self.level {
            0 => letter(b'A').repeat(1 + self.given / 26),
            odd if odd % 2 == 1 => (self.given + 1).to_string(),
            _ => letter(b'a').repeat(1 + self.given / 26),
        };
        self.given += 1;
        Self { stem: format!("{}{own}", self.stem), level: self.level + 1, given: 0 }
    }
}

struct Writer<'a> {
    game: &'a Game,
    options: &'a PassageOptions<'a>,
    done: Passages,
    branch: Option<usize>,
    opens: bool,
    parts: SmallVec<[Part; 1]>,
}

impl Writer<'_> {
    fn depth(&self) -> usize {
        self.branch.map_or(0, |index| self.done.branches[index].depth)
    }

    /// All that follows a node.
    fn add_line(&mut self, mut after: NodeId, labels: &mut Labels) {
        let game = self.game;
        while let Some((&main, others)) = game[after].children.split_first() {
            let forks_again = || {
                [main]
                    .into_iter()
                    .chain(game.line_after(main))
                    .any(|id| game[id].children.len() > 1)
            };
            let splits = !self.options.as_in_pgn
                && (1..=DEEPEST_SPLIT).contains(&self.depth())
                && (others.len() > 1 || (others.len() == 1 && !forks_again()));
            if splits {
                return self.add_branches(&game[after].children, labels);
            }
            self.add_node(main);
            if self.branch.is_none() {
                self.add_branches(others, &mut Labels::default());
            } else {
                self.add_branches(others, labels);
            }
            after = main;
        }
    }

    fn add_branches(&mut self, firsts: &[NodeId], labels: &mut Labels) {
        for &first in firsts {
            self.end_text();
            let has_a_label = firsts.len() > 1 && labels.level <= DEEPEST_SPLIT;
            let mut own = has_a_label.then(|| labels.next());
            let is_long = self.moves_from(first).nth(PREVIEW_MOVES).is_some();
            let is_folded = is_long.then(|| self.options.folded.contains(&first));
            let (outer, depth) = (self.branch, self.depth() + 1);
            let label = own.as_ref().map(|own| own.stem.clone()).unwrap_or_default();
            (self.branch, self.opens) = (Some(self.done.branches.len()), true);
            self.done.branches.push(Branch { first, outer, depth, label, is_folded });
            if is_folded == Some(true) {
                self.add_preview(first);
            } else {
                self.add_node(first);
                self.add_line(first, own.as_mut().unwrap_or(labels));
            }
            self.end_text();
            self.branch = outer;
        }
    }

    fn moves_from<'s>(&'s self, first: NodeId) -> impl Iterator<Item = Visit> + 's {
        let later = self.game.walk_branches(&self.game[first].children);
        [Visit::Node(first)]
            .into_iter()
            .chain(later.filter(|visit| matches!(visit, Visit::Node(_))))
    }

    fn add_preview(&mut self, first: NodeId) {
        let game = self.game;
        let mut hidden = self.moves_from(first).count();
        for id in [first].into_iter().chain(game.line_after(first)).take(PREVIEW_MOVES) {
            self.add_move(id);
            hidden -= 1;
        }
        self.parts.push(Part::Hidden(hidden));
    }

    fn add_node(&mut self, id: NodeId) {
        self.add_comment(id, Slot::Before);
        if self.game[id].pending().is_some() {
            return self.add(Content::Pending(id));
        }
        self.add_move(id);
        if !self.options.as_in_pgn && Nag::in_sentences(&self.game[id].nags).is_some() {
            self.parts.push(Part::MarksAfter(id));
        }
        self.add_comment(id, Slot::After);
        self.add_remarks(id);
    }

    fn add_move(&mut self, id: NodeId) {
        let position = self.game.position_before(id);
        let is_whites = position.turn().is_white();
        if !self.options.as_in_pgn && Nag::lead(&self.game[id].nags).is_some() {
            self.parts.push(Part::MarksBefore(id));
        }
        if self.branch.is_some() || !self.options.in_columns {
            if is_whites && self.parts.len() >= MOST_PARTS && !self.options.as_in_pgn {
                self.end_text();
            }
            let follows_a_move = matches!(self.parts.last(), Some(Part::Move { .. }));
            let numbered = is_whites || self.options.in_words || !follows_a_move;
            return self.parts.push(Part::Move { id, numbered });
        }
        self.end_text();
        match self.done.all.last_mut().map(|last| &mut last.content) {
            Some(Content::Row { black, .. }) if !is_whites && !self.options.in_words => {
                *black = Some(id)
            }
            _ => self.add(Content::Row {
                number: position.fullmoves().get(),
                white: is_whites.then_some(id),
                black: (!is_whites).then_some(id),
            }),
        }
    }

    fn add_comment(&mut self, id: NodeId, slot: Slot) {
        let comment = self.game.comment(id, slot);
        let stands_with_its_move =
            || slot == Slot::After && id != NodeId::ROOT && comment.is_only_a_draw_offer();
        if self.options.edited == Some((id, slot)) {
            self.add(Content::Editor);
        } else if self.options.as_in_pgn {
            if comment.has_prose() && !stands_with_its_move() {
                self.parts.push(Part::Comment(id, slot));
            }
        } else if self.game.has_words_to_read(id, slot) {
            match self.branch {
                Some(_) => self.parts.push(Part::Comment(id, slot)),
                None => self.add(Content::Text(smallvec![Part::Comment(id, slot)])),
            }
        }
    }

    fn add_remarks(&mut self, id: NodeId) {
        if self.options.remarked.contains(&id) {
            self.add(Content::Remarks(id));
        }
    }

    fn add(&mut self, content: Content) {
        self.end_text();
        let opens = mem::take(&mut self.opens);
        self.done.all.push(Passage { branch: self.branch, opens, content });
    }

    fn end_text(&mut self) {
        if !self.parts.is_empty() {
            let parts = mem::take(&mut self.parts);
            self.add(Content::Text(parts));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::Style;

    /// One line for each passage, indented by its depth.
    fn shown(pgn: &str, in_columns: bool, folded: &[&str]) -> Vec<String> {
        let game = crate::pgn::tests::game(pgn);
        let name = |id| game.move_text(id, Style::Short.into()).unwrap_or_default();
        let folded = game.node_ids().filter(|&id| folded.contains(&name(id).as_str())).collect();
        let options = PassageOptions {
            in_columns,
            in_words: false,
            as_in_pgn: false,
            folded: &folded,
            edited: None,
            remarked: &[],
        };
        let passages = Passages::of(&game, &options);
        let part = |part: &Part| match *part {
            Part::Move { id, .. } => name(id),
            Part::Comment(id, slot) => format!("<{}>", game.comment(id, slot).prose()),
            Part::MarksBefore(_) => "lead".into(),
            Part::MarksAfter(_) => "verdict".into(),
            Part::Hidden(count) => format!("+{count}"),
        };
        let line = |passage: &Passage| {
            let branch = passage.branch.map(|index| &passages.branches[index]);
            let label = branch.filter(|branch| passage.opens && !branch.label.is_empty());
            let text = match &passage.content {
                Content::Text(parts) => Vec::from_iter(parts.iter().map(part)).join(" "),
                Content::Row { white, black, .. } => {
                    [white, black].map(|id| id.map(name).unwrap_or_default()).join("|")
                }
                Content::Pending(_) => "pending".into(),
                _ => return None,
            };
            let label = label.map(|branch| format!("{}) ", branch.label)).unwrap_or_default();
            Some(format!("{}{label}{text}", " ".repeat(branch.map_or(0, |branch| branch.depth))))
        };
        passages.all.iter().filter_map(line).collect()
    }

    #[test]
    fn branches_are_labelled_as_in_a_book() {
        let pgn = "1. e4 e5 (1... e6) (1... c5 2. Nf3 (2. c3 d5 (2... Nf6)) d6) 2. Nf3 (2. f4) *";
        let want = [
            "e4 e5",
            " A) e6",
            " B) c5",
            "  B1) Nf3 d6",
            "  B2) c3",
            "   B2a) d5",
            "   B2b) Nf6",
            "Nf3",
            " f4",
        ];
        assert_eq!(shown(pgn, false, &[]), want);
        assert_eq!(
            shown(pgn, false, &["c5", "e6"]),
            ["e4 e5", " A) e6", " B) c5 Nf3 +4", "Nf3", " f4"]
        );
    }

    #[test]
    fn a_long_variation_is_not_pushed_deeper_by_each_side_note() {
        let pgn = "1. e4 (1. d4 d5 (1... f5) 2. c4 (2. Bf4) e6 (2... c6)) *";
        let want = ["e4", " d4 d5", "  f5", " c4", "  Bf4", "  A) e6", "  B) c6"];
        assert_eq!(shown(pgn, false, &[]), want);
    }

    #[test]
    fn only_words_to_read_interrupt_a_row() {
        let pgn =
            "1. e4 {[%clk 1:00:00] Written: e5} e5 2. Nf3 {Best.} Nc6 $70 (2... d6 $142) 3. Ka5 *";
        let want = ["e4|e5", "Nf3|", "<Best.>", "|Nc6 $70", "verdict", " lead d6 ≥", "pending"];
        assert_eq!(shown(pgn, true, &[]), want);
    }
}
