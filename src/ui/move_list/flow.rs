//! Sets moves and words side by side, and wraps them into lines.

use egui::{Color32, Pos2, Rect, Ui, pos2, vec2};

use super::layout::{Item, Look};
use crate::app::Command;
use crate::ui::widgets::with_figurines;

const LINE_HEIGHT: f32 = 21.0;

pub struct Flow<'a> {
    ui: &'a Ui,
    items: &'a mut Vec<Item>,
    left: f32,
    right: f32,
    /// The top left corner of what comes next.
    pen: Pos2,
    line_height: f32,
}

impl<'a> Flow<'a> {
    pub fn new(ui: &'a Ui, items: &'a mut Vec<Item>, start: Pos2, right: f32) -> Self {
        Self { ui, items, left: start.x, right, pen: start, line_height: 0.0 }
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
        let margin = if look == Look::Action { 3.0 } else { 0.0 };
        let width = (self.width_of(text, look) + 2.0 * look.padding()).min(self.right - self.left);
        let size = vec2(width, LINE_HEIGHT + margin);
        if self.pen.x + size.x > self.right {
            self.end_line();
        }
        let rect = Rect::from_min_size(self.pen + vec2(margin, margin), size);
        self.items.push(Item { on_click, ..Item::new(rect, look, text) });
        self.pen.x = rect.right() + margin;
        self.line_height = self.line_height.max(size.y + 2.0 * margin);
    }

    /// Running text, as one item for each line.
    pub fn add_words(&mut self, text: &str, look: Look, on_click: Option<Command>) {
        let (mut run, mut run_width) = (String::new(), 2.0 * look.padding());
        for part in
            text.split_inclusive(' ').flat_map(|word| self.parts_of(word, look)).collect::<Vec<_>>()
        {
            let width = self.width_of(part, look);
            if self.pen.x + run_width + width > self.right {
                self.add_run(&std::mem::take(&mut run), look, &on_click);
                self.end_line();
                run_width = 2.0 * look.padding();
            }
            run += part;
            run_width += width;
        }
        self.add_run(&run, look, &on_click);
    }

    fn add_run(&mut self, run: &str, look: Look, on_click: &Option<Command>) {
        if !run.trim().is_empty() {
            self.add_whole(run.trim(), look, on_click.clone());
        }
    }

    /// A word wider than a line, or a script without spaces, may be parted anywhere.
    fn parts_of<'t>(&self, word: &'t str, look: Look) -> Vec<&'t str> {
        const SURELY_TOO_LONG: usize = 400;
        if word.len() < SURELY_TOO_LONG
            && self.width_of(word, look) + 2.0 * look.padding() <= self.right - self.left
        {
            vec![word]
        } else {
            word.split_inclusive(|_| true).collect()
        }
    }

    fn width_of(&self, text: &str, look: Look) -> f32 {
        with_figurines(self.ui, text, look.font(), Color32::PLACEHOLDER).size().x
    }
}
