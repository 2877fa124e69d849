//! The rows of a move list, interrupted by comments and variations in the order of PGN.
//!
//! Scripts read that list, so it does not follow the outline of the other formats.

use std::mem;

use scorebook_chess::game::{Game, NodeId, Slot, Visit};
use scorebook_chess::notation::{Spelling, Style, move_number};
use shakmaty::{Color, Position};
use smallvec::{SmallVec, smallvec};

#[derive(Debug, PartialEq, Eq)]
pub enum Block {
    /// A side's move is missing where an interruption parts it from the other's.
    Row { number: u32, white: Option<NodeId>, black: Option<NodeId> },
    /// Most are one comment, and a long game has thousands, so those need no allocation.
    Aside(SmallVec<[Paragraph; 1]>),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Paragraph {
    /// 0 for a remark on the main line, 1 for a variation, 2 for one inside that.
    pub depth: usize,
    pub spans: SmallVec<[Span; 1]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    Move { id: NodeId, numbered: bool },
    Comment { id: NodeId, slot: Slot },
    Pending(NodeId),
}

impl Span {
    /// Empty for pending moves, which each view sets out in its own way.
    pub fn text(self, game: &Game, spelling: Spelling) -> String {
        match self {
            Self::Move { id, numbered } => {
                let number = numbered.then(|| move_number(game.position_before(id)) + " ");
                number.unwrap_or_default() + &game.move_text(id, spelling).unwrap_or_default()
            }
            Self::Comment { id, slot } => game.comment(id, slot).prose(),
            Self::Pending(_) => String::new(),
        }
    }
}

pub fn blocks_of(game: &Game, style: Style) -> Vec<Block> {
    let mut writer = RowWriter { game, blocks: Vec::new(), depth: 0, spans: SmallVec::new() };
    writer.add_comment(NodeId::ROOT, Slot::After);
    for visit in game.walk() {
        match visit {
            Visit::Node(id) => writer.add_node(id, style),
            Visit::OpenVariation => writer.go_to_depth(writer.depth + 1),
            Visit::CloseVariation => writer.go_to_depth(writer.depth - 1),
        }
    }
    writer.end_paragraph();
    writer.blocks
}

struct RowWriter<'a> {
    game: &'a Game,
    blocks: Vec<Block>,
    depth: usize,
    spans: SmallVec<[Span; 1]>,
}

impl RowWriter<'_> {
    fn add_node(&mut self, id: NodeId, style: Style) {
        self.add_comment(id, Slot::Before);
        let position = self.game.position_before(id);
        let white_moves = position.turn() == Color::White;
        // A move in words needs a row, or at least a number, to itself.
        let in_words = style == Style::Words;
        if self.game[id].pending().is_some() {
            self.end_paragraph();
            self.spans.push(Span::Pending(id));
        } else if self.depth == 0 {
            self.end_paragraph();
            match self.blocks.last_mut() {
                Some(Block::Row { black, .. }) if !white_moves && !in_words => *black = Some(id),
                _ => self.blocks.push(Block::Row {
                    number: position.fullmoves().get(),
                    white: white_moves.then_some(id),
                    black: (!white_moves).then_some(id),
                }),
            }
        } else {
            let numbered =
                white_moves || in_words || !matches!(self.spans.last(), Some(Span::Move { .. }));
            self.spans.push(Span::Move { id, numbered });
        }
        self.add_comment(id, Slot::After);
    }

    fn add_comment(&mut self, id: NodeId, slot: Slot) {
        let comment = self.game.comment(id, slot);
        let stands_with_its_move =
            slot == Slot::After && id != NodeId::ROOT && comment.is_only_a_draw_offer();
        if comment.has_prose() && !stands_with_its_move {
            self.spans.push(Span::Comment { id, slot });
        }
    }

    fn go_to_depth(&mut self, depth: usize) {
        self.end_paragraph();
        self.depth = depth;
    }

    fn end_paragraph(&mut self) {
        if self.spans.is_empty() {
            return;
        }
        let paragraph = Paragraph { depth: self.depth, spans: mem::take(&mut self.spans) };
        match self.blocks.last_mut() {
            Some(Block::Aside(paragraphs)) => paragraphs.push(paragraph),
            _ => self.blocks.push(Block::Aside(smallvec![paragraph])),
        }
    }
}
