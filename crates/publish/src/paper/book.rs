//! The parts that booklets, bulletins and solutions are made of, set as in a chess book.

use scorebook_chess::game::{Game, NodeId};

use super::columns::{Columns, Word, words};
use crate::diagram::Diagram;
use crate::draw::fonts::Face;
use crate::draw::page::{Align, Area, Lettering};
use crate::outline::{Block, Kind, Outline, Paragraph, Role, Table};
use crate::{Job, Paper};

pub struct Book {
    pub columns: Columns,
}

impl Book {
    pub fn new(paper: Paper) -> Self {
        Self { columns: Columns::new(paper) }
    }

    pub fn lettering(&self) -> Lettering {
        Lettering::plain(self.columns.size).in_face(Face::Book)
    }

    pub fn front_matter(&mut self, job: &Job) {
        let size = self.columns.size;
        if let Some(title) = job.shown_title() {
            self.bookmark(&title);
            self.columns.paragraph(words(&title, Face::BookBold), size * 1.9, 0.0);
        }
        for paragraph in job.front.paragraphs() {
            self.columns.paragraph(words(paragraph, Face::Book), size * 1.05, 0.0);
        }
    }

    /// Stands over a round or a table.
    pub fn section(&mut self, text: &str) {
        let size = self.columns.size;
        self.columns.skip(size * 1.4);
        self.columns.keep_together(size * 8.0);
        self.bookmark(text);
        self.columns.paragraph(words(text, Face::BookBold), size * 1.4, 0.0);
    }

    /// Stands over a game. Returns the index of its page.
    pub fn heading(&mut self, text: &str, bookmark: &str) -> usize {
        let size = self.columns.size;
        self.columns.skip(size * 1.2);
        self.columns.keep_together(size * 8.0);
        self.bookmark(bookmark);
        let (page, area) = self.columns.take(size * 0.4);
        page.rule_under(Area { height: 0.0, ..area }, 0.8);
        let index = self.columns.page_index();
        self.columns.paragraph(words(text, Face::BookBold), size * 1.12, 0.0);
        index
    }

    /// Returns the index of its first page.
    pub fn game(&mut self, outline: &Outline<'_>, number: Option<&str>) -> usize {
        let first_page =
            self.heading(&numbered(&outline.players, number), &entry(outline.game, number));
        for line in &outline.details {
            self.columns.paragraph(words(line, Face::BookItalic), self.columns.size * 0.9, 0.0);
        }
        // Bold type sets the game off from its notes, and so needs some.
        let is_a_note = |block: &Block| matches!(block, Block::Paragraph(it) if matches!(it.role, Role::Comment | Role::Variation));
        let of_the_moves =
            if outline.blocks.iter().any(is_a_note) { Face::BookBold } else { Face::Book };
        for block in &outline.blocks {
            match block {
                Block::Paragraph(paragraph) => self.paragraph_with(paragraph, of_the_moves),
                Block::Diagram(id, caption) => self.diagram(outline.game, *id, caption),
            }
        }
        first_page
    }

    pub fn paragraph(&mut self, paragraph: &Paragraph) {
        self.paragraph_with(paragraph, Face::BookBold);
    }

    fn paragraph_with(&mut self, paragraph: &Paragraph, of_the_moves: Face) {
        let size = self.columns.size * if paragraph.indent == 0 { 1.0 } else { 0.93 };
        let mut line = Vec::new();
        for span in &paragraph.spans {
            let face = match (paragraph.role, span.kind) {
                (_, Kind::Label) => Face::BookBold,
                (_, Kind::Aside) | (Role::Note, _) => Face::BookItalic,
                (Role::MainLine, _) => of_the_moves,
                (Role::Comment | Role::Variation, _) => Face::Book,
            };
            if span.stays_whole() {
                line.push(Word { text: span.text.clone(), face });
            } else {
                line.extend(words(&span.text, face));
            }
        }
        self.columns.paragraph(line, size, size * paragraph.indent as f32);
    }

    /// Its type shrinks to fit. Rather than get too small, it leaves out the single results.
    pub fn table(&mut self, mut table: Table) {
        const SMALLEST: f32 = 6.0;
        let (full_size, room) = (self.columns.size * 0.92, self.columns.width());
        let fitting = |table: &Table| full_size.min(room / column_ems(table).iter().sum::<f32>());
        if fitting(&table) < SMALLEST {
            table = table.without_results();
        }
        let (size, ems) = (fitting(&table), column_ems(&table));
        let stretch = (room / ems.iter().sum::<f32>()).min(size * 1.5);
        self.section(&table.heading);
        for (index, cells) in [&table.columns].into_iter().chain(&table.rows).enumerate() {
            let (page, mut row) = self.columns.take(size * 1.7);
            row.width = stretch * ems.iter().sum::<f32>();
            page.rule_under(row, if index == 0 { 0.6 } else { 0.1 });
            for (column, (text, ems)) in cells.iter().zip(&ems).enumerate() {
                let face =
                    if index == 0 || column == table.points { Face::BookBold } else { Face::Book };
                let align = if column == Table::NAMES { Align::Left } else { Align::Centre };
                page.line(
                    row.take_left(ems * stretch),
                    text,
                    Lettering::plain(size).in_face(face).aligned(align),
                );
            }
        }
        self.columns.skip(full_size * 0.5);
        self.columns.paragraph(words(&table.notes, Face::BookItalic), full_size * 0.88, 0.0);
    }

    fn bookmark(&mut self, text: &str) {
        let (page, area) = self.columns.take(0.0);
        page.bookmarks.push((text.into(), (area.x, area.y)));
    }

    fn diagram(&mut self, game: &Game, id: NodeId, caption: &str) {
        let (size, side) = (self.columns.size, self.columns.half_width() * 0.76);
        let (page, mut area) = self.columns.take(side + size * 2.3);
        page.text(
            area.take_bottom(size * 2.0).inset(0.0, 0.0, 0.0, size * 0.6),
            caption,
            Lettering::plain(size * 0.85).in_face(Face::BookItalic).aligned(Align::Centre),
        );
        let (x, y) = (area.x + (area.width - side) / 2.0, area.bottom() - side);
        Diagram::of(game, id).draw(page, Area { x, y, width: side, height: side });
    }
}

/// How a game is named in the contents and among the bookmarks.
pub fn entry(game: &Game, number: Option<&str>) -> String {
    numbered(game.tags().pairing().as_deref().unwrap_or(tr!("Game")), number)
}

fn numbered(text: &str, number: Option<&str>) -> String {
    number.map(|number| format!("{number}. ")).unwrap_or_default() + text
}

/// The width of each column, with the gap beside it. One very long name does not squeeze the rest.
fn column_ems(table: &Table) -> Vec<f32> {
    let width = |column: usize| {
        let cells = [&table.columns]
            .into_iter()
            .chain(&table.rows)
            .map(|row| Face::BookBold.width(&row[column], 1.0));
        cells.fold(0.0, f32::max).min(20.0) + 0.7
    };
    (0..table.columns.len()).map(width).collect()
}
