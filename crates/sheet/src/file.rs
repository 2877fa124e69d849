//! A sheet that was typed into a text file.

use scorebook_chess::game::{Game, Limit, MAX_PLIES, NodeId, Written};
use scorebook_chess::notation::Language;
use scorebook_chess::pgn::{Charset, Remark, Severity, WrittenGame, WrittenGameError};

use super::{Cell, Sheet};

/// Past the first gap the position is unknown, so only that one can be given to a side.
const MOST_GAPS_WEIGHED: usize = 1;

pub struct SheetFile {
    pub cells: Vec<Cell>,
    written: WrittenGame,
    /// For each cell, the index of its move among the written items.
    items: Vec<usize>,
}

impl SheetFile {
    pub fn read(bytes: &[u8], charset: Charset) -> Result<Self, WrittenGameError> {
        let mut written = WrittenGame::read(bytes, charset)?;
        let (lead, cells) = Cell::all_in(std::mem::take(&mut written.items));
        for remark in lead {
            if let Written::Comment(comment) = remark {
                written.game.add_comment(NodeId::ROOT, &comment);
            }
        }
        if cells.len() > MAX_PLIES {
            return Err(Limit::Plies.into());
        }
        let (items, mut cells): (Vec<usize>, Vec<Cell>) =
            cells.into_iter().map(|(item, cell)| (item, cell.with_blank_as_unknown())).unzip();
        for gap in written
            .half_rows
            .iter()
            .take(MOST_GAPS_WEIGHED)
            .filter_map(|item| items.binary_search(item).ok())
        {
            if is_blacks_alone(&cells[..gap], &written.game) {
                cells.swap(gap - 1, gap);
            }
        }
        Ok(Self { cells, written, items })
    }

    /// The tags and the result, and no moves.
    pub fn game(&self) -> &Game {
        &self.written.game
    }

    /// What is wrong with the text, apart from its moves.
    pub fn remarks(&self) -> &[Remark] {
        &self.written.remarks
    }

    /// The language that its pending moves name, if it has any.
    pub fn language(&self) -> Option<Language> {
        self.written.language
    }

    /// A remark at a cell's line and column.
    pub fn remark(&self, cell: usize, severity: Severity, message: String) -> Option<Remark> {
        let item = self.items.get(cell).or(self.items.last()).copied().unwrap_or(0);
        self.written.remark(item, severity, message)
    }
}

/// Whether the last cell, which is alone in its row, is the first that does not play, and Black could play it.
fn is_blacks_alone(cells: &[Cell], game: &Game) -> bool {
    let start = game[NodeId::ROOT].situation();
    let mut sheet = Sheet { cells: [cells.to_vec(), Vec::new()], ..Sheet::default() };
    sheet.detect_language(start, Language::ENGLISH);
    let Some(last) = cells.len().checked_sub(1).filter(|&last| sheet.plies(start).len() == last)
    else {
        return false;
    };
    sheet.cells[0].insert(last, Cell::of("--"));
    sheet.plies(start).len() > cells.len()
}
