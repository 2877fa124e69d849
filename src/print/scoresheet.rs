//! Lays out the main line of a game as tournament scoresheets.

use shakmaty::{Chess, Color, Position};

use super::diagram;
use super::fonts::Face;
use super::page::{Align, Area, Grey, Item, Lettering, Page};
use crate::game::{Game, NodeId, Verdict};
use crate::notation::{self, Spelling, side_name};

const BLOCKS: usize = 3;
const ROWS: usize = 20;
const CELLS_PER_SHEET: usize = BLOCKS * ROWS * 2;

const MARGIN: f32 = 36.0;
const HEADER_ROW_HEIGHT: f32 = 30.0;
const DIAGRAM_SIDE: f32 = 148.0;
const CAPTION_HEIGHT: f32 = 16.0;
const GAP: f32 = 13.0;
const THIN: f32 = 0.5;

const HEADING_FILL: Grey = 230;
const NUMBER_FILL: Grey = 243;
const LABEL: Lettering = Lettering { grey: 80, ..Lettering::plain(6.0) };
const CAPTION: Lettering = Lettering::plain(7.0);
const PLAYED: Lettering = Lettering::plain(11.0);
const PENDING: Lettering = Lettering { face: Face::Italic, grey: 90, ..PLAYED };

#[derive(Clone, Default)]
enum Cell {
    #[default]
    Empty,
    Played(NodeId),
    Pending(String),
}

struct Sheet<'a> {
    game: &'a Game,
    spelling: Spelling,
    /// White's and Black's, row by row.
    cells: &'a [Cell],
    index: usize,
    count: usize,
    /// The last move played on this sheet or an earlier one.
    last_move: NodeId,
}

pub fn sheets(game: &Game, spelling: Spelling) -> Vec<Page> {
    let cells = cells(game);
    let count = cells.len().div_ceil(CELLS_PER_SHEET);
    let mut last_move = NodeId::ROOT;
    let page = |(index, cells): (usize, &[Cell])| {
        for cell in cells {
            if let Cell::Played(id) = cell {
                last_move = *id;
            }
        }
        Sheet { game, spelling, cells, index, count, last_move }.page()
    };
    cells.chunks(CELLS_PER_SHEET).enumerate().map(page).collect()
}

fn cells(game: &Game) -> Vec<Cell> {
    let mut cells = Vec::from_iter((game.start().turn() == Color::Black).then_some(Cell::Empty));
    cells.extend(game.line_after(NodeId::ROOT).map(Cell::Played));
    if let Some((_, pending)) = game.pending_after(game.line_end(NodeId::ROOT)) {
        cells.extend(pending.moves().map(|text| Cell::Pending(text.into())));
    }
    if cells.is_empty() {
        cells.push(Cell::Empty);
    }
    cells
}

impl Sheet<'_> {
    fn page(&self) -> Page {
        let mut page = Page::a4();
        let mut rest = page.area().inset(MARGIN, MARGIN, MARGIN, MARGIN - 8.0);
        self.header(&mut page, rest.take_top(3.0 * HEADER_ROW_HEIGHT));
        let footer = rest.take_bottom(DIAGRAM_SIDE + CAPTION_HEIGHT);
        let mut grid = rest.inset(0.0, GAP, 0.0, GAP);
        const BLOCK_GAP: f32 = 8.0;
        let block_width = (grid.width + BLOCK_GAP) / BLOCKS as f32 - BLOCK_GAP;
        for block in 0..BLOCKS {
            self.block(&mut page, grid.take_left(block_width), block * ROWS);
            grid.take_left(BLOCK_GAP);
        }
        self.footer(&mut page, footer);
        page
    }

    fn header(&self, page: &mut Page, mut area: Area) {
        let tags = self.game.tags();
        let (date, time_control) = (tags.shown_date(), tags.shown_time_control());
        let rows: [&[(&str, Option<&str>, f32)]; 3] = [
            &[
                ("EVENT", tags.get("Event"), 0.54),
                ("DATE", date.as_deref(), 0.19),
                ("ROUND", tags.get("Round"), 0.135),
                ("BOARD", tags.get("Board"), 0.135),
            ],
            &[
                ("WHITE", tags.player(Color::White), 0.385),
                ("RATING", tags.rating(Color::White), 0.115),
                ("BLACK", tags.player(Color::Black), 0.385),
                ("RATING", tags.rating(Color::Black), 0.115),
            ],
            &[("SITE", tags.get("Site"), 0.5), ("TIME CONTROL", time_control.as_deref(), 0.5)],
        ];
        for fields in rows {
            let mut row = area.take_top(HEADER_ROW_HEIGHT);
            for &(label, value, share) in fields {
                let field = row.take_left(area.width * share);
                page.frame(field, THIN);
                let mut inside = field.inset(4.0, 3.0, 4.0, 1.0);
                page.text(inside.take_top(8.0), label, LABEL);
                page.text(inside, value.unwrap_or_default(), Lettering::plain(11.5));
            }
        }
    }

    fn block(&self, page: &mut Page, mut area: Area, first_row: usize) {
        const NUMBER_WIDTH: f32 = 22.0;
        let move_width = (area.width - NUMBER_WIDTH) / 2.0;
        let mut heading = area.take_top(16.0);
        page.fill(heading, HEADING_FILL);
        page.fill(Area { width: NUMBER_WIDTH, ..area }, NUMBER_FILL);
        page.frame(heading, THIN);
        heading.take_left(NUMBER_WIDTH);
        for side in ["WHITE", "BLACK"] {
            let bold = Lettering { face: Face::Bold, ..CAPTION.aligned(Align::Centre) };
            page.text(heading.take_left(move_width), side, bold);
        }
        let control =
            self.game.tags().time_control().and_then(|control| control.control_move_from(1));
        let first_number =
            u64::from(self.game.start().fullmoves().get()) + (self.index * BLOCKS * ROWS) as u64;
        let row_height = area.height / ROWS as f32;
        for index in first_row..first_row + ROWS {
            let number = first_number + index as u64;
            let mut row = area.take_top(row_height);
            if control.map(u64::from) == Some(number) {
                page.rule_under(row, 2.2);
            }
            let number_cell = row.take_left(NUMBER_WIDTH);
            page.frame(number_cell, THIN);
            let centred = Lettering::plain(8.0).aligned(Align::Centre);
            page.text(number_cell.inset(2.0, 0.0, 2.0, 0.0), &number.to_string(), centred);
            for cell in [2 * index, 2 * index + 1] {
                self.cell(
                    page,
                    row.take_left(move_width),
                    self.cells.get(cell).unwrap_or(&Cell::Empty),
                );
            }
        }
    }

    fn cell(&self, page: &mut Page, area: Area, cell: &Cell) {
        page.frame(area, THIN);
        let inside = area.inset(6.0, 2.0, 3.0, 2.0);
        match cell {
            Cell::Empty => {}
            Cell::Pending(text) => {
                // The italic font has no figurines.
                let upright = PENDING.face.shape(text).iter().any(|glyph| glyph.id == 0);
                page.text(
                    inside,
                    text,
                    if upright { Lettering { face: Face::Regular, ..PENDING } } else { PENDING },
                );
            }
            Cell::Played(id) => {
                let spelled =
                    |ply| notation::write(ply, self.game.situation_before(*id), self.spelling);
                page.text(inside, &self.game[*id].ply().map(spelled).unwrap_or_default(), PLAYED);
            }
        }
    }

    fn footer(&self, page: &mut Page, mut area: Area) {
        const DIAGRAM_GAP: f32 = 20.0;
        let mut captions = area.take_bottom(CAPTION_HEIGHT);
        let sheet_number = format!("Sheet {} of {}", self.index + 1, self.count);
        page.text(captions.take_right(56.0), &sheet_number, CAPTION.aligned(Align::Right));
        let mut add_diagram = |id: NodeId| {
            diagram::draw(page, area.take_left(DIAGRAM_SIDE), self.game[id].position.board());
            page.text(captions.take_left(DIAGRAM_SIDE), &self.caption(id), CAPTION);
            area.take_left(DIAGRAM_GAP);
            captions.take_left(DIAGRAM_GAP);
        };
        if self.index == 0 && self.game.is_set_up() && self.last_move != NodeId::ROOT {
            add_diagram(NodeId::ROOT);
        }
        add_diagram(self.last_move);
        if self.cells.iter().any(|cell| matches!(cell, Cell::Pending(_))) {
            let legend = Lettering { size: CAPTION.size, ..PENDING };
            page.text(captions, "Moves in grey are as written, not played.", legend);
        }
        self.result(page, area.take_top(44.0));
        let line_height = area.height / 3.0;
        for label in ["WHITE’S SIGNATURE", "BLACK’S SIGNATURE", "ARBITER"] {
            let mut line = area.take_top(line_height);
            let under = line.take_bottom(9.0);
            page.rule_under(line, THIN);
            page.text(under.inset(0.0, 3.0, 0.0, 0.0), label, LABEL);
        }
    }

    fn caption(&self, id: NodeId) -> String {
        let place = self
            .game
            .numbered(id, self.spelling)
            .map_or("Start".into(), |text| format!("After {text}"));
        format!("{place}, {}", state_of(&self.game[id].position))
    }

    fn result(&self, page: &mut Page, mut area: Area) {
        const PILL_GAP: f32 = 8.0;
        let tags = self.game.tags();
        let label = match tags.verdict() {
            Some(_) => "RESULT".into(),
            None => format!("RESULT: {}", tags.shown_result()),
        };
        page.text(area.take_top(8.0), &label, LABEL);
        let mut pills = area.inset(1.0, 5.0, 0.0, 5.0);
        let width = ((pills.width - 2.0 * PILL_GAP) / 3.0).min(80.0);
        for verdict in [Verdict::WhiteWins, Verdict::Draw, Verdict::BlackWins] {
            let area = pills.take_left(width);
            pills.take_left(PILL_GAP);
            let chosen = tags.verdict() == Some(verdict);
            let (weight, face) = if chosen { (2.0, Face::Bold) } else { (THIN, Face::Regular) };
            page.items.push(Item::Frame { area, weight, radius: area.height / 2.0 });
            page.text(
                area,
                verdict.shown(),
                Lettering { face, ..Lettering::plain(12.0).aligned(Align::Centre) },
            );
        }
    }
}

fn state_of(position: &Chess) -> String {
    match Verdict::forced_in(position) {
        Some(Verdict::Draw) => "stalemate".into(),
        Some(_) => "checkmate".into(),
        None => format!("{} to move", side_name(position.turn())),
    }
}
