//! Sets moves and words side by side, and wraps them into lines.

use std::collections::HashMap;
use std::ops::Range;

use egui::{Color32, Pos2, Rangef, Rect, Ui, pos2, vec2};
use scorebook_app::Command;

use super::item::{Item, Look};
use crate::ui::widgets::with_figurines;

pub const LINE_HEIGHT: f32 = 23.0;
/// Between a move and its number.
pub const NUMBER_GAP: f32 = 3.0;
pub const ICON_WIDTH: f32 = 18.0;

/// Words come again and again, and looking one up is far quicker than measuring it.
pub type WordWidths = HashMap<Look, HashMap<String, f32>>;

pub struct Flow<'a> {
    ui: &'a Ui,
    widths: &'a mut WordWidths,
    pub items: Vec<Item>,
    /// Where lines start and end.
    pub bounds: Rangef,
    /// The top left corner of what comes next.
    pen: Pos2,
    line_height: f32,
}

impl<'a> Flow<'a> {
    pub fn new(ui: &'a Ui, widths: &'a mut WordWidths, bounds: Rangef) -> Self {
        Self { ui, widths, items: Vec::new(), bounds, pen: pos2(bounds.min, 0.0), line_height: 0.0 }
    }

    pub fn bottom(&self) -> f32 {
        self.pen.y + self.line_height
    }

    pub fn end_line(&mut self, gap: f32) {
        self.pen = pos2(self.bounds.min, self.bottom() + gap);
        self.line_height = 0.0;
    }

    pub fn skip(&mut self, width: f32) {
        self.pen.x += width;
    }

    /// An item that is never parted.
    pub fn add_whole(&mut self, item: Item) {
        let number =
            item.number.as_ref().map(|number| self.width_of(number, Look::Quiet) + NUMBER_GAP);
        let width = match item.look.icon() {
            Some(_) => ICON_WIDTH - 2.0 * item.look.padding(),
            None => self.width_of(&item.text, item.look),
        };
        self.place(item, width + number.unwrap_or(0.0));
    }

    /// Running text, as one copy of the item for each line.
    pub fn add_words(&mut self, mut item: Item) {
        let (text, look) = (std::mem::take(&mut item.text), item.look);
        let (mut run, mut run_width) = (String::new(), 0.0);
        for word in text.split_inclusive(' ') {
            for part in self.parts_of(word, look) {
                let width = self.width_of(part, look);
                if self.pen.x + look.padding() + run_width + width > self.bounds.max {
                    self.place(Item { text: run.trim().into(), ..item.clone() }, run_width);
                    self.end_line(0.0);
                    (run, run_width) = (String::new(), 0.0);
                }
                run += part;
                run_width += width;
            }
        }
        self.place(Item { text: run.trim().into(), ..item }, run_width);
    }

    /// The same with stretches that send a command of their own. These must be in their order.
    pub fn add_linked_words(&mut self, item: Item, mut links: &[(Range<usize>, Command)]) {
        let (text, first) = (item.text.clone(), self.items.len());
        self.add_words(item);
        let mut start = 0;
        for index in first..self.items.len() {
            let Item { text: run, rect, look, .. } = self.items[index].clone();
            start += text[start..].find(&run).unwrap_or(0);
            let end = start + run.len();
            while links.first().is_some_and(|(range, _)| range.end <= start) {
                links = &links[1..];
            }
            for (range, command) in links.iter().take_while(|(range, _)| range.start < end) {
                let x = |at: usize| {
                    let before = &text[start..at.clamp(start, end)];
                    rect.left()
                        + look.padding()
                        + with_figurines(self.ui, before, look.font(), Color32::PLACEHOLDER)
                            .size()
                            .x
                };
                let place = Rect::from_x_y_ranges(x(range.start)..=x(range.end), rect.y_range());
                self.items.push(
                    Item::new(Look::NamedMove, &text[range.clone()])
                        .at(place)
                        .sending(command.clone()),
                );
            }
            start = end;
        }
    }

    fn place(&mut self, item: Item, text_width: f32) {
        if item.text.is_empty() {
            return;
        }
        let margin = if item.look == Look::Action { 2.5 } else { 0.0 };
        let width = (text_width + 2.0 * item.look.padding()).min(self.bounds.span());
        if self.pen.x + width > self.bounds.max + item.look.padding().min(3.0) {
            self.end_line(0.0);
        }
        let size = vec2(width, LINE_HEIGHT + margin);
        let rect = Rect::from_min_size(self.pen + vec2(margin, margin), size);
        self.items.push(item.at(rect));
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
            && self.width_of(word, look) + 2.0 * look.padding() <= self.bounds.span();
        word.split_inclusive(move |_| !fits)
    }

    pub fn width_of(&mut self, text: &str, look: Look) -> f32 {
        let known = self.widths.entry(look).or_default();
        if let Some(&width) = known.get(text) {
            return width;
        }
        let width = with_figurines(self.ui, text, look.font(), Color32::PLACEHOLDER).size().x;
        known.insert(text.into(), width);
        width
    }
}
