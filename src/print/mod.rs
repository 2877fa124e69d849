//! Games on paper: a plain description of each page, and the PDF drawn from it.

mod diagram;
mod fonts;
mod page;
mod pdf;
mod pieces;
mod scoresheet;
mod text;

pub use pdf::{Pdf, PdfError};
pub use pieces::drawing;
pub use text::move_list;

use crate::game::Game;
use crate::notation::Spelling;

/// Filled scoresheets, each game starting on a sheet of its own.
pub fn scoresheets<'a>(
    games: impl IntoIterator<Item = &'a Game>,
    spelling: Spelling,
) -> Result<Pdf, PdfError> {
    let mut games = games.into_iter().peekable();
    let title = games.peek().and_then(|game| game.tags().pairing());
    let pages = games.flat_map(|game| scoresheet::sheets(game, spelling));
    pdf::draw(title.unwrap_or_else(|| "Scoresheet".into()), pages)
}

#[cfg(test)]
mod tests;
