//! Running text, page after page: across the page, or in two columns.

use crate::Paper;
use crate::draw::fonts::Face;
use crate::draw::page::{Align, Area, Item, Lettering, Page};

const LINE_SPACING: f32 = 1.32;

/// A word, or a move with its number, which is never parted.
pub struct Word {
    pub text: String,
    pub face: Face,
}

pub fn words(text: &str, face: Face) -> impl Iterator<Item = Word> {
    text.split_whitespace().map(move |word| Word { text: word.into(), face })
}

pub struct Columns {
    paper: Paper,
    pages: Vec<Page>,
    /// What is left of the current column.
    room: Area,
    /// Where the columns of the current page begin.
    top: f32,
    column: Column,
    /// Of the body text.
    pub size: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Across,
    Left,
    Right,
}

/// The part of a page that text may fill.
pub fn type_area(paper: Paper) -> Area {
    let page = Page::new(paper.size()).area();
    let margin = page.width * 0.078;
    page.inset(margin, margin, margin, margin + 10.0)
}

impl Columns {
    /// Text runs across the page at first.
    pub fn new(paper: Paper) -> Self {
        let (size, room) = (if paper.size().0 < 500.0 { 8.4 } else { 10.2 }, type_area(paper));
        Self {
            paper,
            pages: vec![Page::new(paper.size())],
            room,
            top: room.y,
            column: Column::Across,
            size,
        }
    }

    pub fn into_pages(self) -> Vec<Page> {
        self.pages
    }

    /// The index of the page that is being filled.
    pub fn page_index(&self) -> usize {
        self.pages.len() - 1
    }

    pub fn page(&mut self, index: usize) -> &mut Page {
        &mut self.pages[index]
    }

    /// Goes on in two columns, below what the page has.
    pub fn split(&mut self) {
        if self.column == Column::Across {
            self.top = self.room.y;
            self.go_to(Column::Left);
        }
    }

    /// Goes on across a new page.
    pub fn join(&mut self) {
        if self.column != Column::Across {
            self.turn_the_page(Column::Across);
        }
    }

    pub fn width(&self) -> f32 {
        self.room.width
    }

    pub fn half_width(&self) -> f32 {
        type_area(self.paper).width / 2.0 - self.size
    }

    /// Goes on to the next column unless this one has so much room.
    pub fn keep_together(&mut self, height: f32) {
        if height > self.room.height && self.column == Column::Left {
            self.go_to(Column::Right);
        }
        if height > self.room.height {
            self.turn_the_page(if self.column == Column::Across {
                Column::Across
            } else {
                Column::Left
            });
        }
    }

    fn turn_the_page(&mut self, column: Column) {
        self.pages.push(Page::new(self.paper.size()));
        self.top = type_area(self.paper).y;
        self.go_to(column);
    }

    fn go_to(&mut self, column: Column) {
        let mut whole = type_area(self.paper);
        whole.take_top(self.top - whole.y);
        self.column = column;
        self.room = match column {
            Column::Across => whole,
            Column::Left => whole.take_left(self.half_width()),
            Column::Right => whole.take_right(self.half_width()),
        };
    }

    /// A strip of the column, and its page.
    pub fn take(&mut self, height: f32) -> (&mut Page, Area) {
        self.keep_together(height);
        let last = self.page_index();
        (&mut self.pages[last], self.room.take_top(height))
    }

    /// Nothing at the top of a column.
    pub fn skip(&mut self, height: f32) {
        if self.room.y > self.top + 0.1 {
            self.room.take_top(height);
        }
    }

    pub fn paragraph(&mut self, words: impl IntoIterator<Item = Word>, size: f32, indent: f32) {
        let (width, space) = (self.width() - indent, Face::Book.width(" ", size));
        let (mut line, mut filled) = (Vec::<(f32, Word)>::new(), 0.0);
        for Word { text, face } in words {
            // A word wider than the column, or a script without spaces, is parted anywhere.
            let is_parted = face.width(&text, size) > width;
            for (index, part) in text.split_inclusive(|_| is_parted).enumerate() {
                let joins = line.last().is_some_and(|(_, last)| last.face == face);
                let gap = if index > 0 || line.is_empty() { "" } else { " " };
                let mut start =
                    filled + if joins { face.width(gap, size) } else { gap.len() as f32 * space };
                if start + face.width(part, size) > width {
                    self.set_line(std::mem::take(&mut line), size, indent);
                    start = 0.0;
                }
                match line.last_mut().filter(|_| joins) {
                    Some((_, last)) => last.text.extend([gap, part]),
                    None => line.push((start, Word { text: part.into(), face })),
                }
                filled = start + face.width(part, size);
            }
        }
        self.set_line(line, size, indent);
        self.skip(size * 0.3);
    }

    fn set_line(&mut self, line: Vec<(f32, Word)>, size: f32, indent: f32) {
        if !line.is_empty() {
            let (page, area) = self.take(size * LINE_SPACING);
            let item = |(x, Word { text, face })| Item::Text {
                x: area.x + indent + x,
                baseline: area.y + size,
                text,
                lettering: Lettering::plain(size).in_face(face),
            };
            page.items.extend(line.into_iter().map(item));
        }
    }
}

pub fn number_pages(pages: &mut [Page], paper: Paper) {
    let area = type_area(paper);
    for (index, page) in pages.iter_mut().enumerate() {
        page.text(
            Area { y: area.bottom() + 8.0, height: 12.0, ..area },
            &(index + 1).to_string(),
            Lettering::plain(8.5).in_face(Face::Book).aligned(Align::Centre),
        );
    }
}
