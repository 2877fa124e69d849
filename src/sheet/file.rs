//! A sheet that was typed into a text file.

use super::Cell;
use crate::game::{Game, Limit, MAX_PLIES, NodeId, Written};
use crate::notation::Language;
use crate::pgn::{Charset, Remark, Severity, WrittenGame, WrittenGameError};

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
        let (items, cells) =
            cells.into_iter().map(|(item, cell)| (item, cell.with_blank_as_unknown())).unzip();
        Ok(Self { cells, written, items })
    }

    /// The tags and the result, and no moves.
    pub fn game(&self) -> &Game {
        &self.written.game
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
