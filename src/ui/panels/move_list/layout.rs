//! Gives every row and band of the move list its place.
//!
//! Setting text is the slow part. So a row is set only while it is in view, and a band is set anew
//! only when one of its moves has changed.

use std::ops::Range;
use std::sync::Arc;

use egui::{Rect, Ui, pos2, vec2};

use super::band::band;
use super::flow::WordWidths;
use super::item::{Item, Look};
use crate::app::StepCommand;
use crate::game::{Block, Game, NodeId, TimeControl, Verdict, outline};
use crate::notation::{Spelling, Style, excerpt};

const ROW_HEIGHT: f32 = 29.0;
const RESULT_HEIGHT: f32 = 44.0;
const TOP_MARGIN: f32 = 3.0;

/// All that a layout depends on besides the game.
#[derive(Clone, Copy, PartialEq)]
pub struct Frame {
    pub spelling: Spelling,
    pub width: f32,
    pub pixels_per_point: f32,
}

pub struct Layout {
    game: Arc<Game>,
    frame: Frame,
    control: Option<TimeControl>,
    blocks: Vec<Block>,
    /// For each block: the items of a band, or none for a row.
    bands: Vec<Vec<Item>>,
    /// The top of each block, and last the bottom of the last.
    tops: Vec<f32>,
    widths: WordWidths,
}

impl Layout {
    pub fn is_for(&self, game: &Arc<Game>, frame: Frame) -> bool {
        Arc::ptr_eq(&self.game, game) && self.frame == frame
    }

    /// Takes over from an earlier layout the blocks at its start and end that are still the same.
    pub fn new(ui: &Ui, game: &Arc<Game>, frame: Frame, earlier: Option<Self>) -> Self {
        let blocks = outline(game, frame.spelling.style);
        let (mut bands, mut widths, mut start, mut end) = (Vec::new(), WordWidths::default(), 0, 0);
        if let Some(old) =
            earlier.filter(|old| old.frame.pixels_per_point == frame.pixels_per_point)
        {
            let same = |(old_block, new): &(&Block, &Block)| {
                old.frame == frame
                    && old_block == new
                    && new.node_ids().all(|id| game.shares_node(&old.game, id))
            };
            start = old.blocks.iter().zip(&blocks).take_while(same).count();
            end = old.blocks[start..]
                .iter()
                .rev()
                .zip(blocks[start..].iter().rev())
                .take_while(same)
                .count();
            (bands, widths) = (old.bands, old.widths);
        }
        let set = |block: &Block| match block {
            Block::Row { .. } => Vec::new(),
            Block::Aside(paragraphs) => {
                band(ui, &mut widths, game, frame.spelling, paragraphs, frame.width)
            }
        };
        bands.splice(start..bands.len() - end, blocks[start..blocks.len() - end].iter().map(set));
        let mut tops = vec![TOP_MARGIN];
        for items in &bands {
            tops.push(
                tops[tops.len() - 1] + items.first().map_or(ROW_HEIGHT, |tint| tint.rect.height()),
            );
        }
        Self {
            game: game.clone(),
            frame,
            control: game.tags().time_control(),
            blocks,
            bands,
            tops,
            widths,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty() && !self.has_result()
    }

    pub fn height(&self) -> f32 {
        self.tops[self.blocks.len()] + if self.has_result() { RESULT_HEIGHT } else { 0.0 }
    }

    pub fn rect_of(&self, id: NodeId) -> Option<Rect> {
        let mut found = None;
        for index in (0..self.blocks.len())
            .filter(|&index| self.blocks[index].node_ids().any(|other| other == id))
        {
            self.visit_block(index, &mut |item, rect| {
                found = found.or((item.node() == Some(id)).then_some(rect))
            });
        }
        found
    }

    /// Shows `visit` the items between two heights, in painting order and with their place in the list.
    pub fn visit(&self, heights: Range<f32>, mut visit: impl FnMut(&Item, Rect)) {
        let first = self.tops.partition_point(|&top| top <= heights.start).saturating_sub(1);
        for index in (first..self.blocks.len()).take_while(|&index| self.tops[index] < heights.end)
        {
            self.visit_block(index, &mut visit);
        }
        if self.has_result() {
            let tags = self.game.tags();
            let words = format!("   {}", tags.result_in_words());
            let rect = Rect::from_min_size(
                pos2(0.0, self.tops[self.blocks.len()]),
                vec2(self.frame.width, RESULT_HEIGHT),
            );
            visit(
                &Item::new(rect, Look::Result, (excerpt(tags.shown_result()) + &words).trim_end()),
                rect,
            );
        }
    }

    fn has_result(&self) -> bool {
        self.game.tags().verdict() != Some(Verdict::Open)
    }

    fn visit_block(&self, index: usize, visit: &mut impl FnMut(&Item, Rect)) {
        let row = match self.blocks[index] {
            Block::Row { number, white, black } => self.row(number, white, black),
            Block::Aside(_) => Vec::new(),
        };
        let ends_a_period = matches!(self.blocks[index], Block::Row { number, black: Some(_), .. } if self.control.as_ref().is_some_and(|control| control.is_control_move(number)));
        let rule = ends_a_period.then(|| {
            Item::new(
                Rect::from_x_y_ranges(0.0..=self.frame.width, ROW_HEIGHT - 2.0..=ROW_HEIGHT),
                Look::Control,
                "",
            )
        });
        for item in row.iter().chain(&rule).chain(&self.bands[index]) {
            visit(item, item.rect.translate(vec2(0.0, self.tops[index])));
        }
    }

    fn row(&self, number: u32, white: Option<NodeId>, black: Option<NodeId>) -> Vec<Item> {
        let (game, Frame { spelling, width, .. }) = (&self.game, self.frame);
        let whole = Rect::from_min_size(pos2(0.0, 0.0), vec2(width, ROW_HEIGHT));
        let (number_cell, room) =
            whole.split_left_right_at_x(if width < 360.0 { 40.0 } else { 50.0 });
        let cell = |id: Option<NodeId>, rect| match id {
            Some(id) => Item {
                clock: game[id].after.clock().map(|time| time.to_string()),
                on_click: Some(StepCommand::GoTo(id).into()),
                ..Item::new(rect, Look::MainMove, game.move_text(id, spelling).unwrap_or_default())
            },
            None => Item::new(rect, Look::Gap, "…"),
        };
        if spelling.style == Style::Words {
            // A move in words takes a whole row, and only White's has the number.
            let label = if white.is_some() { number.to_string() } else { "…".into() };
            return vec![
                Item::new(number_cell, Look::Number, label),
                cell(white.or(black), room.shrink2(vec2(5.0, 1.0))),
            ];
        }
        let (left, right) = room
            .shrink2(vec2(3.0, 1.0))
            .translate(vec2(-1.0, 0.0))
            .split_left_right_at_fraction(0.5);
        let mut items = vec![
            Item::new(number_cell, Look::Number, number.to_string()),
            cell(white, left.shrink2(vec2(3.0, 0.0))),
        ];
        if black.is_some() || white.is_some_and(|id| game.continuations(id).next().is_some()) {
            items.push(cell(black, right.shrink2(vec2(3.0, 0.0))));
        }
        items
    }
}
