//! The game that the pages of a sheet most likely are, and what is left to ask about it.

use std::sync::Arc;

use scorebook_chess::game::{Game, GameResult};
use scorebook_chess::notation::{Language, Situation};
use scorebook_sheet::handwriting::{GridLayout, Page, ScannedSheet, Spot};
use scorebook_sheet::repair::Transcript;
use scorebook_store::{PictureError, Progress};
use shakmaty::Chess;

use crate::core::storage::{KeptPage, SheetPhotos};

/// The pages with the answers, and the game that they most likely are.
pub struct ScanReading {
    pub scanned: ScannedSheet,
    pub transcript: Transcript,
}

/// `earlier` is the grid that the user marked last.
pub fn read_page(
    page: &KeptPage,
    earlier: Option<&GridLayout>,
    progress: &Progress,
) -> Result<Page, PictureError> {
    let (picture, is_cancelled) = (page.picture.open()?, &|| progress.is_cancelled());
    Ok(match &page.layout {
        Some(layout) => Page::read_as(picture, layout, is_cancelled),
        None => Page::read(picture, earlier, is_cancelled),
    })
}

impl ScanReading {
    pub(super) fn of(
        start: &Chess,
        [own, other]: &[Vec<Arc<Page>>; 2],
        photos: &SheetPhotos,
        usual: Language,
        progress: &Progress,
    ) -> Self {
        let start = Situation::of(start);
        let mut scanned = ScannedSheet::of(start, [own, other], photos.language, usual);
        for answer in &photos.answers {
            scanned.take(answer);
        }
        Self {
            transcript: Transcript::of(start, &scanned.sheet, &|| progress.is_cancelled()),
            scanned,
        }
    }

    /// The moves that were read, and then the cells that could not be.
    pub fn length(&self) -> usize {
        self.transcript.moves.len() + self.scanned.sheet.cells[0].len() - self.transcript.read[0]
    }

    pub fn cell_at(&self, side: usize, ply: usize) -> Option<usize> {
        let unread = || Some(self.transcript.read[side] + ply - self.transcript.moves.len());
        let cell = self.transcript.moves.get(ply).map_or_else(unread, |read| read.cells[side]);
        cell.filter(|&cell| cell < self.scanned.sheet.cells[side].len())
    }

    pub fn spot_at(&self, side: usize, ply: usize) -> Option<Spot> {
        self.scanned.spots[side][self.cell_at(side, ply)?]
    }

    /// The moves in doubt, and the first that could not be read.
    pub fn questions(&self) -> impl Iterator<Item = usize> {
        let stop =
            (!self.transcript.is_whole(&self.scanned.sheet)).then_some(self.transcript.moves.len());
        self.transcript.doubts().chain(stop)
    }

    /// By its last position, or else as it is written.
    pub fn own_result(&self) -> Option<GameResult> {
        GameResult::forced_in(self.transcript.situation(usize::MAX).position)
            .or(self.scanned.result)
    }

    /// The one that it would have in the game that it goes into.
    pub fn result(&self, photos: &SheetPhotos, game: Option<&Game>) -> Option<GameResult> {
        photos.result.or(given_in(game)).or(self.own_result())
    }

    /// Whether the user has yet to give a result that is missing, or on which the sheet and the game differ.
    pub fn lacks_a_result(&self, photos: &SheetPhotos, game: Option<&Game>) -> bool {
        self.result(photos, game).is_none() || self.contradicts(photos, game)
    }

    /// Whether the sheet and the game differ on the result, and the user has not decided.
    pub fn contradicts(&self, photos: &SheetPhotos, game: Option<&Game>) -> bool {
        let both = given_in(game).zip(self.own_result());
        photos.result.is_none() && both.is_some_and(|(given, own)| given != own)
    }
}

fn given_in(game: Option<&Game>) -> Option<GameResult> {
    game?.tags().result().filter(|&result| result != GameResult::Open)
}
