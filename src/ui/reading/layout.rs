//! Gives every passage of the move list its place.
//!
//! Setting text is the slow part. So a passage is set only once it comes near the view, and until
//! then its height is a guess.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use egui::{Rangef, Ui};
use scorebook_app::{App, Field, MoveLayout};
use scorebook_chess::game::{Content, Game, NodeId, Part, PassageOptions, Passages, Slot};
use scorebook_chess::notation::{Spelling, Style};
use scorebook_chess::pgn::Remark;
use scorebook_text::Locale;

use super::flow::{LINE_HEIGHT, WordWidths};
use super::item::Look;
use super::problem::place_of;
use super::typeset::{Block, Typesetter};

/// All that the passages depend on.
pub struct Source {
    game: Arc<Game>,
    folded: Arc<HashSet<NodeId>>,
    spelling: Spelling,
    locale: Locale,
    layout: MoveLayout,
    edited: Option<(NodeId, Slot)>,
    remarks: Vec<Remark>,
}

impl Source {
    pub fn of(app: &App) -> Self {
        Self {
            game: app.shown().game().clone(),
            folded: app.reading().folded().clone(),
            spelling: app.settings().spelling(),
            locale: Locale::current(),
            layout: app.move_layout(),
            edited: match app.input().field() {
                Field::Comment(anchor, slot) => Some((anchor.node, *slot)),
                _ => None,
            },
            remarks: app.shown().remarks().to_vec(),
        }
    }

    fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.game, &other.game)
            && Arc::ptr_eq(&self.folded, &other.folded)
            && (self.spelling, self.locale, self.layout, self.edited, &self.remarks)
                == (other.spelling, other.locale, other.layout, other.edited, &other.remarks)
    }

    fn passages(&self) -> Passages {
        let remarked =
            Vec::from_iter(self.remarks.iter().map(|remark| place_of(remark, &self.game)));
        let options = PassageOptions {
            in_columns: self.layout == MoveLayout::Columns,
            in_words: self.spelling.style == Style::Words,
            as_in_pgn: false,
            folded: &self.folded,
            edited: self.edited,
            remarked: &remarked,
        };
        Passages::of(&self.game, &options)
    }

    fn typesetter(&self, width: f32) -> Typesetter<'_> {
        Typesetter { game: &self.game, remarks: &self.remarks, spelling: self.spelling, width }
    }
}

/// A height in the list that stays with its text when the passages above it change theirs.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    pub passage: usize,
    pub below_its_top: f32,
}

#[derive(Default)]
pub struct PassageLayout {
    source: Option<Source>,
    width: f32,
    pixels_per_point: f32,
    pub passages: Passages,
    /// The passages that have been set, by their index.
    blocks: HashMap<usize, Block>,
    heights: Vec<f32>,
    /// The passage that holds the comment editor.
    pub editor: Option<usize>,
    editor_height: f32,
    widths: WordWidths,
}

impl PassageLayout {
    /// Says whether anything has changed.
    pub fn update(&mut self, ui: &Ui, source: Source, width: f32) -> bool {
        let is_new = self.source.as_ref().is_none_or(|old| !old.is(&source));
        if self.pixels_per_point != ui.pixels_per_point() {
            self.widths.clear();
        } else if !is_new && width == self.width {
            return false;
        }
        if is_new {
            self.passages = source.passages();
        }
        let (all, typesetter) = (&self.passages.all, source.typesetter(width));
        self.editor = source.edited.and_then(|_| {
            all.iter().position(|passage| matches!(passage.content, Content::Editor))
        });
        self.heights = all.iter().map(|passage| typesetter.estimate(passage)).collect();
        self.blocks.clear();
        (self.source, self.width, self.pixels_per_point) =
            (Some(source), width, ui.pixels_per_point());
        true
    }

    /// Says whether that is another height than before.
    pub fn set_editor_height(&mut self, height: f32) -> bool {
        let change = height - std::mem::replace(&mut self.editor_height, height);
        if let Some(index) = self.editor {
            self.heights[index] += change;
        }
        change != 0.0
    }

    pub fn height(&self) -> f32 {
        self.top_of(self.heights.len())
    }

    pub fn top_of(&self, passage: usize) -> f32 {
        self.heights.iter().take(passage).sum()
    }

    pub fn height_of(&self, passage: usize) -> f32 {
        self.heights[passage]
    }

    pub fn offset_of(&self, spot: Spot) -> f32 {
        self.top_of(spot.passage) + spot.below_its_top
    }

    pub fn spot_at(&self, offset: f32) -> Spot {
        let mut spot = Spot { passage: 0, below_its_top: offset.max(0.0) };
        while spot.passage + 1 < self.heights.len()
            && spot.below_its_top >= self.heights[spot.passage]
        {
            spot.below_its_top -= self.heights[spot.passage];
            spot.passage += 1;
        }
        spot
    }

    /// A passage that has been set.
    pub fn block(&self, passage: usize) -> Option<&Block> {
        self.blocks.get(&passage)
    }

    /// Sets a passage and its neighbours, up to a distance above and below it. Returns all of those.
    pub fn set_around(&mut self, ui: &Ui, passage: usize, distance: f32) -> Range<usize> {
        let passage = passage.min(self.heights.len() - 1);
        self.set(ui, passage);
        let (mut range, mut above, mut below) = (passage..passage + 1, 0.0, 0.0);
        while range.start > 0 && above < distance {
            range.start -= 1;
            above += self.set(ui, range.start);
        }
        while range.end < self.heights.len() && below < distance {
            below += self.set(ui, range.end);
            range.end += 1;
        }
        range
    }

    /// The heights from a move to the end of what is said about it, or those of the comment editor.
    pub fn extent_of(&mut self, ui: &Ui, id: NodeId, distance: f32) -> Option<Rangef> {
        if let Some(editor) = self.editor {
            self.set_around(ui, editor, distance);
            let top = self.top_of(editor);
            let bottom = top + self.heights[editor];
            return Some(Rangef::new((top - LINE_HEIGHT).max(bottom - distance), bottom));
        }
        let all = &self.passages.all;
        let first = if id == NodeId::ROOT {
            0
        } else {
            all.iter().position(|passage| passage.shows_the_move(id))?
        };
        let game = &self.source.as_ref()?.game;
        let is_about_it = |content: &Content| match *content {
            Content::Text(ref parts) => {
                matches!(parts[0], Part::Comment(of, Slot::After) | Part::MarksAfter(of) if of == id)
            }
            Content::Remarks(of) => of == id,
            Content::Pending(of) => game[of].parent == Some(id),
            _ => false,
        };
        let last = first
            + all[first + 1..].iter().take_while(|passage| is_about_it(&passage.content)).count();
        self.set_around(ui, first, distance);
        self.set_around(ui, last, distance);
        let (mut extent, mut top) = (
            if id == NodeId::ROOT { Rangef::point(0.0) } else { Rangef::NOTHING },
            self.top_of(first),
        );
        for index in first..=last {
            let is_a_card =
                !matches!(self.passages.all[index].content, Content::Text(_) | Content::Row { .. });
            let items = self.block(index).into_iter().flat_map(|block| &block.items);
            for item in items.filter(|item| {
                item.node.or(item.about) == Some(id)
                    || (is_a_card && matches!(item.look, Look::Card(_)))
            }) {
                extent = Rangef::new(
                    extent.min.min(top + item.rect.top()),
                    extent.max.max(top + item.rect.bottom()),
                );
            }
            top += self.heights[index];
        }
        Some(extent)
    }

    /// Returns its height.
    fn set(&mut self, ui: &Ui, index: usize) -> f32 {
        if let (None, Some(source)) = (self.blocks.get(&index), &self.source) {
            let passage = &self.passages.all[index];
            let branch = passage.branch.map(|branch| &self.passages.branches[branch]);
            let block = source.typesetter(self.width).set(ui, &mut self.widths, passage, branch);
            self.heights[index] =
                block.height + if self.editor == Some(index) { self.editor_height } else { 0.0 };
            self.blocks.insert(index, block);
        }
        self.heights[index]
    }
}
