//! The work on a pile that goes on in the background: reading each page, and finding what belongs together.

use std::sync::Arc;

use image::GrayImage;
use scorebook_chess::notation::{Language, Situation};
use scorebook_sheet::handwriting::{
    MOST_PAGES, Page, are_of_one_game, is_the_next_page, starts_a_game,
};
use scorebook_store::Progress;
use shakmaty::Chess;

use super::super::ScanReading;
use crate::core::storage::{KeptPage, SheetPhotos};

/// A page without its picture.
pub struct Studied {
    pub page: Arc<Page>,
    pub heading: Arc<GrayImage>,
    pub starts_a_game: bool,
}

/// A sheet whose pages have all been read.
#[derive(Clone)]
pub struct ReadSheet {
    pub photos: SheetPhotos,
    pub pages: [Vec<Arc<Page>>; 2],
    pub start: Chess,
    /// Whether it is one page that does not start a game.
    pub is_loose: bool,
}

pub enum Finding {
    /// `None` for one that cannot be opened.
    Page(KeptPage, Option<Studied>),
    /// Its photo is in the pile twice, and would pass for the other player's sheet.
    Copy(SheetPhotos),
    /// The second sheet's pages go behind those of a side of the first.
    Belonging([SheetPhotos; 2], usize),
    Game(SheetPhotos, Chess, Option<ScanReading>),
}

impl Studied {
    pub fn of(page: &Page, usual: Language) -> Self {
        Self {
            heading: page.heading().into(),
            starts_a_game: starts_a_game(Situation::of(&Chess::new()), page, usual),
            page: page.with_picture(GrayImage::default()).into(),
        }
    }
}

/// Another sheet that is of the same game or, if there is none, the game.
pub fn study(
    sheet: ReadSheet,
    others: &[ReadSheet],
    usual: Language,
    progress: &Progress,
) -> Finding {
    let mut all = others.iter().flat_map(|other| [[other, &sheet], [&sheet, other]]);
    if let Some([copy, _]) = all.find(|[copy, original]| is_a_copy(copy, original)) {
        return Finding::Copy(copy.photos.clone());
    }
    let may_join = |other: &&ReadSheet| {
        let boards = sheet.photos.board.as_ref().zip(other.photos.board.as_ref());
        !sheet.photos.stands_alone && !other.photos.stands_alone && boards.is_none()
    };
    let both_ways = |other| [[&sheet, other], [other, &sheet]];
    let pairs =
        others.iter().filter(may_join).flat_map(both_ways).take_while(|_| !progress.is_cancelled());
    let mut joins =
        pairs.filter_map(|[host, guest]| Some((host, guest, side_for(host, guest, usual)?)));
    if let Some((host, guest, side)) = joins.next() {
        return Finding::Belonging([host, guest].map(|it| it.photos.clone()), side);
    }
    let reading = ScanReading::of(&sheet.start, &sheet.pages, &sheet.photos, usual, progress);
    Finding::Game(sheet.photos.clone(), sheet.start.clone(), Some(reading))
}

/// One about which the user has said something is left alone.
fn is_a_copy(copy: &ReadSheet, original: &ReadSheet) -> bool {
    let (photos, cells) = (&copy.photos, &copy.pages[0][0].cells);
    photos.all_pages().count() == 1
        && !(photos.has_answers() || photos.board.is_some() || photos.stands_alone)
        && !cells.is_empty()
        && original.pages.iter().flatten().any(|page| page.cells == *cells)
}

fn side_for(host: &ReadSheet, guest: &ReadSheet, usual: Language) -> Option<usize> {
    if guest.photos.has_answers() || !guest.pages[1].is_empty() || host.is_loose {
        return None;
    }
    let (first, pages) = (&guest.pages[0][0], &host.pages);
    if guest.is_loose {
        // Both players have a second page, and either goes on from either first one.
        let sides = if pages[1].len() < pages[0].len() { [1, 0] } else { [0, 1] };
        let start = Situation::of(&host.start);
        let goes_on = |&side: &usize| {
            pages[side].len() < MOST_PAGES && is_the_next_page(start, &pages[side], first, usual)
        };
        if let Some(side) = sides.into_iter().find(goes_on) {
            return Some(side);
        }
    }
    // The user is asked about the first sheet's handwriting, so that is the better one.
    let leads =
        host.photos.has_answers() || guest.is_loose || legibility(host) >= legibility(guest);
    (pages[1].is_empty() && leads && are_of_one_game(&pages[0][0], first)).then_some(1)
}

fn legibility(sheet: &ReadSheet) -> f32 {
    sheet.pages[0].iter().flat_map(|page| &page.cells).map(|(_, ink)| ink.legibility()).sum()
}
