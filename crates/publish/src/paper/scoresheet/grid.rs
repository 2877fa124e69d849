//! The columns of moves.

use scorebook_chess::notation::{self, Style};
use shakmaty::Position;

use super::{Cell, Scale, Sheet, THIN};
use crate::Grid;
use crate::draw::fonts::Face;
use crate::draw::page::{Align, Area, Grey, Lettering, Page};

const HEADING_FILL: Grey = 230;
const NUMBER_FILL: Grey = 243;
/// Of a side's width.
const CLOCK_SHARE: f32 = 0.37;

impl Sheet<'_> {
    pub(super) fn grid(&self, page: &mut Page, mut area: Area, scale: Scale) {
        let ((blocks, rows), gap) = (self.options.grid.blocks_and_rows(), scale.of(8.0));
        let width = (area.width + gap) / blocks as f32 - gap;
        for block in 0..blocks {
            self.block(page, area.take_left(width), block * rows, scale);
            area.take_left(gap);
        }
    }

    fn block(&self, page: &mut Page, whole: Area, first_row: usize, scale: Scale) {
        let ((blocks, rows), is_large) =
            (self.options.grid.blocks_and_rows(), self.options.grid == Grid::Large);
        let (number_width, mut area) = (scale.of(if is_large { 30.0 } else { 22.0 }), whole);
        let side_width = (area.width - number_width) / 2.0;
        let clock_width = if self.options.clock_columns { side_width * CLOCK_SHARE } else { 0.0 };
        let heading = area.take_top(scale.of(16.0));
        page.fill(heading, HEADING_FILL);
        page.fill(Area { width: number_width, ..area }, NUMBER_FILL);
        let mut columns = whole.inset(number_width, 0.0, 0.0, 0.0);
        for side in [tr!("WHITE"), tr!("BLACK")] {
            page.rule_after(columns.take_left(0.0), THIN);
            let column = columns.take_left(side_width - clock_width);
            page.text(
                Area { height: heading.height, ..column },
                side,
                scale.lettering(7.0).in_face(Face::Bold).aligned(Align::Centre),
            );
            if self.options.clock_columns {
                page.rule_after(column, THIN / 2.0);
                page.text(
                    Area { height: heading.height, ..columns.take_left(clock_width) },
                    tr!("TIME"),
                    scale.label().aligned(Align::Centre),
                );
            }
        }
        page.frame(whole, THIN);
        page.rule_under(heading, THIN);

        let control = self.game.tags().time_control();
        let first_number =
            u64::from(self.game.start().fullmoves().get()) + (self.index * blocks * rows) as u64;
        let row_height = area.height / rows as f32;
        let lettering = Lettering::plain(
            scale.lettering(if is_large { 16.0 } else { 11.0 }).size.min(row_height * 0.68),
        );
        for index in first_row..first_row + rows {
            let (number, mut row) = (first_number + index as u64, area.take_top(row_height));
            let ends_a_period = control
                .as_ref()
                .zip(number.try_into().ok())
                .is_some_and(|(control, number)| control.is_control_move(number));
            page.rule_under(row, if ends_a_period { 2.2 } else { THIN });
            page.text(
                row.take_left(number_width).inset(1.0, 0.0, 1.0, 0.0),
                &number.to_string(),
                Lettering::plain(lettering.size * 0.74).aligned(Align::Centre),
            );
            for cell in self.cells.iter().skip(2 * index).take(2) {
                let mut side = row.take_left(side_width);
                let clock = side.take_right(clock_width);
                self.cell(page, cell, side.inset(scale.of(5.0), 1.0, 2.0, 1.0), clock, lettering);
            }
        }
    }

    fn cell(&self, page: &mut Page, cell: &Cell, area: Area, clock: Area, lettering: Lettering) {
        match cell {
            Cell::Empty => {}
            Cell::Pending(text) => page.text(
                area,
                &format!("[{text}]"),
                Lettering { face: Face::Italic, grey: 90, ..lettering },
            ),
            &Cell::Played(id) => {
                let node = &self.game[id];
                let text = node
                    .ply()
                    .map(|ply| notation::write(ply, self.game.situation_before(id), self.spelling))
                    .unwrap_or_default();
                let set = if self.spelling.style == Style::Words { Page::text } else { Page::line };
                let doubt = if self.game.is_uncertain(id) { "*" } else { "" };
                let offer = if node.after.offers_a_draw() { " (=)" } else { "" };
                set(page, area, &(text + doubt + offer), lettering);
                if let Some(time) = node.after.clock().filter(|_| self.options.clock_columns) {
                    page.line(
                        clock.inset(clock.width * 0.1, 0.0, clock.width * 0.1, 0.0),
                        &time.to_string(),
                        Lettering::plain(lettering.size * 0.7).aligned(Align::Centre),
                    );
                }
            }
        }
    }
}
