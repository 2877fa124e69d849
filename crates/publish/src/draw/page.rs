//! A page as a list of things to draw. Lengths are in points, from the top left corner.

use shakmaty::Piece;

use super::fonts::Face;

/// 0 is black and 255 white.
pub type Grey = u8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn corners(self) -> Vec<(f32, f32)> {
        vec![
            (self.x, self.y),
            (self.right(), self.y),
            (self.right(), self.bottom()),
            (self.x, self.bottom()),
        ]
    }

    pub fn inset(self, left: f32, top: f32, right: f32, bottom: f32) -> Self {
        Self {
            x: self.x + left,
            y: self.y + top,
            width: self.width - left - right,
            height: self.height - top - bottom,
        }
    }

    /// Cuts a strip off the top and returns it.
    pub fn take_top(&mut self, height: f32) -> Self {
        let strip = Self { height, ..*self };
        *self = self.inset(0.0, height, 0.0, 0.0);
        strip
    }

    pub fn take_bottom(&mut self, height: f32) -> Self {
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    pub fn take_left(&mut self, width: f32) -> Self {
        let strip = Self { width, ..*self };
        *self = self.inset(width, 0.0, 0.0, 0.0);
        strip
    }

    pub fn take_right(&mut self, width: f32) -> Self {
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lettering {
    pub face: Face,
    pub size: f32,
    pub grey: Grey,
    pub align: Align,
}

impl Lettering {
    pub const fn plain(size: f32) -> Self {
        Self { face: Face::Regular, size, grey: 0, align: Align::Left }
    }

    pub const fn in_face(self, face: Face) -> Self {
        Self { face, ..self }
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Fill {
        area: Area,
        grey: Grey,
    },
    /// A black outline, or a line if the area is flat.
    Frame {
        area: Area,
        weight: f32,
        radius: f32,
    },
    Text {
        x: f32,
        baseline: f32,
        text: String,
        lettering: Lettering,
    },
    Piece {
        area: Area,
        piece: Piece,
    },
    /// Outlines that are filled as one, in red, green, blue and opacity.
    Shape {
        outlines: Vec<Vec<(f32, f32)>>,
        colour: [u8; 4],
    },
    /// Black runs in a grid of so many squares a side: the row, the first column and the one after the last.
    /// As small whole numbers, they are written and compressed several times as fast as outlines.
    Runs {
        area: Area,
        side: u16,
        runs: Vec<[u16; 3]>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub width: f32,
    pub height: f32,
    pub items: Vec<Item>,
    /// Titles for the PDF's list of bookmarks, each with its place on the page.
    pub bookmarks: Vec<(String, (f32, f32))>,
}

const LINE_SPACING: f32 = 1.15;
const CAPITAL_HEIGHT: f32 = 0.73;

impl Page {
    pub fn new((width, height): (f32, f32)) -> Self {
        Self { width, height, items: Vec::new(), bookmarks: Vec::new() }
    }

    pub fn area(&self) -> Area {
        Area { x: 0.0, y: 0.0, width: self.width, height: self.height }
    }

    pub fn fill(&mut self, area: Area, grey: Grey) {
        self.items.push(Item::Fill { area, grey });
    }

    pub fn frame(&mut self, area: Area, weight: f32) {
        self.items.push(Item::Frame { area, weight, radius: 0.0 });
    }

    pub fn rule_under(&mut self, area: Area, weight: f32) {
        self.frame(Area { y: area.bottom(), height: 0.0, ..area }, weight);
    }

    pub fn rule_after(&mut self, area: Area, weight: f32) {
        self.frame(Area { x: area.right(), width: 0.0, ..area }, weight);
    }

    /// As [`Self::text`], for what must stay on one line.
    pub fn line(&mut self, area: Area, text: &str, lettering: Lettering) {
        let size = lettering.size.min(0.999 * area.width / lettering.face.width(text, 1.0));
        self.text(area, text, Lettering { size, ..lettering });
    }

    /// Sets text in the vertical middle of an area. It shrinks and wraps until it fits.
    pub fn text(&mut self, area: Area, text: &str, lettering: Lettering) {
        let (size, lines) = fitted(text, area, lettering);
        let block = size * (CAPITAL_HEIGHT + LINE_SPACING * (lines.len() as f32 - 1.0));
        let mut baseline = area.y + (area.height - block) / 2.0 + size * CAPITAL_HEIGHT;
        for text in lines {
            let slack = || area.width - lettering.face.width(&text, size);
            let x = match lettering.align {
                Align::Left => area.x,
                Align::Centre => area.x + slack() / 2.0,
                Align::Right => area.x + slack(),
            };
            let lettering = Lettering { size, ..lettering };
            self.items.push(Item::Text { x, baseline, text, lettering });
            baseline += size * LINE_SPACING;
        }
    }
}

fn fitted(
    text: &str,
    area: Area,
    Lettering { face, mut size, .. }: Lettering,
) -> (f32, Vec<String>) {
    /// More than a tag may hold, and more than could be read in a field.
    const MOST_CHARS: usize = 400;
    let mut chars = text.chars();
    let mut text: String = chars.by_ref().take(MOST_CHARS).collect();
    text.extend(chars.next().map(|_| '…'));
    let full_size = size;
    loop {
        // A word is parted only when it would otherwise get very small, as in a script without spaces.
        let lines = wrapped(&text, area.width, face, size, size < full_size * 0.55);
        let low_enough =
            lines.len() <= 1 || lines.len() as f32 * size * LINE_SPACING <= area.height;
        if size < 0.1
            || (low_enough && lines.iter().all(|line| face.width(line, size) <= area.width))
        {
            return (size, lines);
        }
        size *= 0.95;
    }
}

fn wrapped(text: &str, width: f32, face: Face, size: f32, parts_words: bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let is_parted = parts_words && face.width(word, size) > width;
        for (index, part) in word.split_inclusive(|_| is_parted).enumerate() {
            let gap = if index == 0 { " " } else { "" };
            match lines.last_mut() {
                Some(line) if face.width(&format!("{line}{gap}{part}"), size) <= width => {
                    line.extend([gap, part])
                }
                _ => lines.push(part.into()),
            }
        }
    }
    lines
}
