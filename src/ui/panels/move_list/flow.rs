//! Sets moves and words side by side, and wraps them into lines.

use std::collections::HashMap;

use egui::{Color32, Pos2, Rect, Ui, pos2, vec2};

use super::item::{Item, Look};
use crate::app::Command;
use crate::ui::widgets::with_figurines;

const LINE_HEIGHT: f32 = 21.0;

/// Words come again and again, and looking one up is far quicker than measuring it.
pub type WordWidths = HashMap<Look, HashMap<String, f32>>;

pub struct Flow<'a> {
    ui: &'a Ui,
    widths: &'a mut WordWidths,
    items: &'a mut Vec<Item>,
    left: f32,
    right: f32,
    /// The top left corner of what comes next.
    pen: Pos2,
    line_height: f32,
}

impl<'a> Flow<'a> {
    pub fn new(
        ui: &'a Ui,
        widths: &'a mut WordWidths,
        items: &'a mut Vec<Item>,
        start: Pos2,
        right: f32,
    ) -> Self {
        Self { ui, widths, items, left: start.x, right, pen: start, line_height: 0.0 }
    }

    pub fn bottom(&self) -> f32 {
        self.pen.y + self.line_height
    }

    pub fn end_line(&mut self) {
        self.pen = pos2(self.left, self.bottom());
        self.line_height = 0.0;
    }

    /// Text that is never parted.
    pub fn add_whole(&mut self, text: &str, look: Look, on_click: Option<Command>) {
        let width = self.width_of(text, look);
        self.place(text, width, look, on_click);
    }

    /// Running text, as one item for each line.
    pub fn add_words(&mut self, text: &str, look: Look, on_click: Option<Command>) {
        let (mut run, mut run_width) = (String::new(), 0.0);
        for word in text.split_inclusive(' ') {
            for part in self.parts_of(word, look) {
                let width = self.width_of(part, look);
                if self.pen.x + 2.0 * look.padding() + run_width + width > self.right {
                    self.place(
                        std::mem::take(&mut run).trim(),
                        std::mem::take(&mut run_width),
                        look,
                        on_click.clone(),
                    );
                    self.end_line();
                }
                run += part;
                run_width += width;
            }
        }
        self.place(run.trim(), run_width, look, on_click);
    }

    fn place(&mut self, text: &str, text_width: f32, look: Look, on_click: Option<Command>) {
        if text.is_empty() {
            return;
        }
        let margin = if look == Look::Action { 3.0 } else { 0.0 };
        let size = vec2(
            (text_width + 2.0 * look.padding()).min(self.right - self.left),
            LINE_HEIGHT + margin,
        );
        if self.pen.x + size.x > self.right {
            self.end_line();
        }
        let rect = Rect::from_min_size(self.pen + vec2(margin, margin), size);
        self.items.push(Item { on_click, ..Item::new(rect, look, text) });
        self.pen.x = rect.right() + margin;
        self.line_height = self.line_height.max(size.y + 2.0 * margin);
    }

    /// A word wider than a line, or a script without spaces, may be parted anywhere.
    fn parts_of<'t>(
        &mut self,
        word: &'t str,
        look: Look,
    ) -> impl Iterator<Item = &'t str> + use<'t> {
        const SURELY_TOO_LONG: usize = 400;
        let fits = word.len() < SURELY_TOO_LONG
            && self.width_of(word, look) + 2.0 * look.padding() <= self.right - self.left;
        word.split_inclusive(move |_| !fits)
    }

    fn width_of(&mut self, text: &str, look: Look) -> f32 {
        let known = self.widths.entry(look).or_default();
        if let Some(&width) = known.get(text) {
            return width;
        }
        let width = with_figurines(self.ui, text, look.font(), Color32::PLACEHOLDER).size().x;
        known.insert(text.into(), width);
        width
    }
}
