//! Lays out the main line of a game as tournament scoresheets.

mod footer;
mod grid;
mod qr;

use scorebook_chess::game::{Game, NodeId};
use scorebook_chess::notation::Spelling;
use shakmaty::{Color, Position};

use crate::Options;
use crate::draw::page::{Align, Area, Lettering, Page};

const THIN: f32 = 0.5;

#[derive(Clone)]
enum Cell {
    Empty,
    Played(NodeId),
    Pending(String),
}

pub struct Sheet<'a> {
    game: &'a Game,
    options: &'a Options,
    spelling: Spelling,
    /// White's and Black's, row by row.
    cells: Vec<Cell>,
    index: usize,
    count: usize,
    /// The last move played on this sheet or an earlier one.
    last_move: NodeId,
}

/// The lengths that differ between a large sheet and a small one.
#[derive(Clone, Copy)]
struct Scale(f32);

impl Scale {
    fn of(self, length: f32) -> f32 {
        length * self.0
    }

    /// Type shrinks less than the paper, to stay legible.
    fn lettering(self, size: f32) -> Lettering {
        Lettering::plain(size * self.0.sqrt())
    }

    fn label(self) -> Lettering {
        Lettering { grey: 70, ..self.lettering(6.0) }
    }
}

pub fn sheets<'a>(game: &'a Game, options: &'a Options, spelling: Spelling) -> Vec<Sheet<'a>> {
    let mut cells = Vec::from_iter((game.start().turn() == Color::Black).then_some(Cell::Empty));
    if !options.blank {
        cells.extend(game.line_after(NodeId::ROOT).map(Cell::Played));
        let pending = game.pending_after(game.line_end(NodeId::ROOT));
        let pending = pending.map(|(_, pending)| pending.in_letters(spelling.language));
        cells.extend(
            pending.iter().flat_map(|it| it.moves()).map(|text| Cell::Pending(text.into())),
        );
    }
    cells.resize(cells.len().max(1), Cell::Empty);
    let (blocks, rows) = options.grid.blocks_and_rows();
    let (parts, mut last_move) = (cells.chunks(2 * blocks * rows), NodeId::ROOT);
    let count = parts.len();
    let sheet = |(index, cells): (usize, &[Cell])| {
        last_move = cells
            .iter()
            .rev()
            .find_map(|cell| if let Cell::Played(id) = cell { Some(*id) } else { None })
            .unwrap_or(last_move);
        Sheet { game, options, spelling, cells: cells.into(), index, count, last_move }
    };
    parts.enumerate().map(sheet).collect()
}

impl Sheet<'_> {
    /// Says whether a QR code had to be left out.
    pub fn draw(&self, page: &mut Page, paper: Area) -> bool {
        let scale = Scale(if paper.width < 500.0 { 0.7 } else { 1.0 });
        let margin = scale.of(34.0);
        let mut rest = paper.inset(margin, margin, margin, margin - 2.0);
        if let Some(pairing) =
            self.game.tags().pairing().filter(|_| self.index == 0 && !self.options.blank)
        {
            page.bookmarks.push((pairing, (paper.x, paper.y)));
        }
        self.header(page, &mut rest, scale);
        let foot = rest.take_bottom(self.footer_height(scale));
        let notes = self.notes();
        if !notes.is_empty() {
            page.text(
                rest.take_bottom(scale.of(18.0)).inset(0.0, -4.0, 0.0, 4.0),
                &notes.join(" "),
                scale.lettering(7.5),
            );
        }
        self.grid(page, rest.inset(0.0, scale.of(11.0), 0.0, scale.of(12.0)), scale);
        self.footer(page, foot, scale)
    }

    fn header(&self, page: &mut Page, area: &mut Area, scale: Scale) {
        let tags = self.game.tags();
        let (date, time_control) = (tags.shown_date(), tags.shown_time_control());
        let [white, black] = [Color::White, Color::Black].map(|side| {
            let name = tags.player(side)?;
            Some(tags.title(side).map_or(name.into(), |title| format!("{title} {name}")))
        });
        let rows: [&[(&str, Option<&str>, f32)]; 3] = [
            &[
                (tr!("EVENT"), tags.get("Event"), 0.54),
                (tr!("DATE"), date.as_deref(), 0.2),
                (tr!("ROUND"), tags.get("Round"), 0.13),
                (tr!("BOARD"), tags.board(), 0.13),
            ],
            &[
                (tr!("WHITE"), white.as_deref(), 0.39),
                (tr!("RATING"), tags.rating(Color::White), 0.11),
                (tr!("BLACK"), black.as_deref(), 0.39),
                (tr!("RATING"), tags.rating(Color::Black), 0.11),
            ],
            &[
                (tr!("SITE"), tags.get("Site"), 0.5),
                (tr!("TIME CONTROL"), time_control.as_deref(), 0.5),
            ],
        ];
        for fields in rows {
            let mut row = area.take_top(30.0 * scale.0.sqrt());
            for &(label, value, share) in fields {
                let field = row.take_left(area.width * share);
                page.frame(field, THIN);
                let mut inside = field.inset(4.0, 2.0, 3.0, 1.0);
                let mut top = inside.take_top(scale.label().size + 2.0);
                page.text(top, label, scale.label());
                if let Some(side) = Color::ALL
                    .into_iter()
                    .find(|side| label == side.fold_wb(tr!("WHITE"), tr!("BLACK")))
                {
                    let id = tags.fide_id(side).map(|id| format!("FIDE {id}"));
                    let details = Vec::from_iter(tags.team(side).into_iter().chain(id.as_deref()));
                    top.take_left(scale.of(28.0));
                    page.text(
                        top,
                        &details.join(" · "),
                        Lettering { align: Align::Right, ..scale.lettering(7.0) },
                    );
                }
                page.text(inside, value.unwrap_or_default(), scale.lettering(11.0));
            }
        }
    }
}
