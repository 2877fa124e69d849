//! From games and choices to pages, and from those to a PDF.

use std::sync::Arc;

use rayon::prelude::*;

use super::booklet::Booklet;
use super::draw::page::{Area, Item, Page};
use super::draw::pdf::Writer;
use super::scoresheet::{Sheet, sheets};
use super::{Layout, Options, columns, worksheet};
use crate::game::Game;
use crate::notation::Spelling;
use crate::pgn;

/// So many pages are laid out at a time, which keeps a long job's memory small.
const BATCH_PAGES: usize = 32;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PrintError {
    #[error(
        "a worksheet needs games that start from a position, or moves that are marked for a diagram"
    )]
    NoPositions,
    #[error("it was called off")]
    Cancelled,
    #[error("the PDF could not be made: {0}")]
    Pdf(String),
}

pub struct Job {
    pub games: Vec<Arc<Game>>,
    pub options: Options,
    pub spelling: Spelling,
}

/// What could not be printed as it should.
#[derive(Default)]
pub struct Flaws {
    letters: std::collections::BTreeSet<char>,
    codes_left_out: usize,
}

impl Flaws {
    pub fn in_words(&self) -> Option<String> {
        let letters: String = self.letters.iter().take(20).collect();
        let letters = (!letters.is_empty())
            .then(|| format!("no installed font has “{letters}”, so that prints as boxes"));
        let codes = match self.codes_left_out {
            0 => None,
            1 => Some("a QR code is left out, since it would be too dense to scan".into()),
            count => Some(format!(
                "{count} QR codes are left out, since they would be too dense to scan"
            )),
        };
        [letters, codes].into_iter().flatten().reduce(|first, second| format!("{first}; {second}"))
    }

    fn look_at(&mut self, page: &Page) {
        for item in &page.items {
            if let Item::Text { text, lettering, .. } = item
                && !text.is_ascii()
            {
                for run in lettering.face.runs(text).iter() {
                    self.letters.extend(
                        run.glyphs
                            .iter()
                            .filter(|glyph| glyph.id == 0)
                            .flat_map(|glyph| run.text[glyph.text.clone()].chars()),
                    );
                }
            }
        }
    }
}

impl Job {
    pub const MOST_GAMES: usize = 5_000;

    /// `goes_on` is told how many pages of how many are done, and may call the job off.
    pub fn pdf(
        &self,
        goes_on: impl Fn(usize, usize) -> bool,
    ) -> Result<(Vec<u8>, Flaws), PrintError> {
        let tags = self.games.first().map(|game| game.tags());
        let title = tags.and_then(|tags| {
            if self.games.len() == 1 {
                tags.pairing()
            } else {
                tags.get("Event").map(str::to_owned)
            }
        });
        let (mut writer, mut done) = (Writer::new(title.unwrap_or_else(|| "Scorebook".into())), 0);
        let flaws = self.each_page(&goes_on, |page, count| {
            done += 1;
            if goes_on(done, count) { writer.add(&page) } else { Err(PrintError::Cancelled) }
        })?;
        // A worksheet goes to pupils, and a blank sheet has nothing to give back.
        if !self.options.is_blank() && self.options.layout != Layout::Worksheet {
            writer
                .attach_games(self.games.par_iter().map(|game| pgn::write(game) + "\n").collect());
        }
        Ok((writer.finish()?, flaws))
    }

    pub fn pages(&self) -> Result<(Vec<Page>, Flaws), PrintError> {
        let mut pages = Vec::new();
        let flaws = self.each_page(&|_, _| true, |page, _| {
            pages.push(page);
            Ok(())
        })?;
        Ok((pages, flaws))
    }

    /// `take` is also told how many pages there are.
    fn each_page(
        &self,
        goes_on: &impl Fn(usize, usize) -> bool,
        mut take: impl FnMut(Page, usize) -> Result<(), PrintError>,
    ) -> Result<Flaws, PrintError> {
        let mut flaws = Flaws::default();
        let mut give = |(page, codes_left_out): (Page, usize), count| {
            flaws.look_at(&page);
            flaws.codes_left_out += codes_left_out;
            take(page, count)
        };
        if self.options.layout == Layout::Scoresheet {
            let all: Vec<Sheet<'_>> = self
                .games
                .iter()
                .flat_map(|game| sheets(game, &self.options, self.spelling))
                .collect();
            let slots = self.slots(&all);
            let pages: Vec<&[&Sheet<'_>]> =
                slots.chunks(1 + usize::from(self.options.two_up)).collect();
            for batch in pages.chunks(BATCH_PAGES) {
                let drawn: Vec<_> = batch.par_iter().map(|sheets| self.page_of(sheets)).collect();
                drawn.into_iter().try_for_each(|page| give(page, pages.len()))?;
            }
        } else {
            let mut pages = self.book_pages(goes_on)?;
            columns::number_pages(&mut pages, self.options.paper);
            let count = pages.len();
            pages.into_iter().try_for_each(|page| give((page, 0), count))?;
        }
        Ok(flaws)
    }

    /// The sheets in the order of printing, with their copies.
    fn slots<'a>(&self, sheets: &'a [Sheet<'a>]) -> Vec<&'a Sheet<'a>> {
        let copies =
            if self.options.blank { self.options.copies.clamp(1, Options::MOST_COPIES) } else { 1 };
        let mut slots: Vec<&Sheet<'_>> =
            sheets.iter().flat_map(|sheet| std::iter::repeat_n(sheet, copies.into())).collect();
        if self.options.blank && self.options.two_up && slots.len() % 2 == 1 {
            slots.extend(sheets.last());
        }
        slots
    }

    /// Also says how many QR codes were left out.
    fn page_of(&self, sheets: &[&Sheet<'_>]) -> (Page, usize) {
        let Options { paper, two_up, .. } = self.options;
        let mut page = Page::new(if two_up { paper.landscape() } else { paper.size() });
        let (mut rest, width) = (page.area(), page.width / if two_up { 2.0 } else { 1.0 });
        let left_out =
            sheets.iter().filter(|sheet| sheet.draw(&mut page, rest.take_left(width))).count();
        for y in (20..page.height as u16 - 20).step_by(10).filter(|_| two_up) {
            page.frame(Area { x: width, y: y.into(), width: 0.0, height: 4.0 }, 0.3);
        }
        (page, left_out)
    }

    fn book_pages(&self, goes_on: &impl Fn(usize, usize) -> bool) -> Result<Vec<Page>, PrintError> {
        if self.options.layout == Layout::Worksheet {
            let exercises: Vec<Game> =
                self.games.iter().flat_map(|game| worksheet::exercises(game)).collect();
            return if exercises.is_empty() {
                Err(PrintError::NoPositions)
            } else {
                Ok(worksheet::pages(&exercises, self.options, self.spelling))
            };
        }
        let (mut booklet, are_several) =
            (Booklet::new(self.options, self.spelling), self.games.len() > 1);
        for (index, game) in self.games.iter().enumerate() {
            goes_on(0, 1).then_some(()).ok_or(PrintError::Cancelled)?;
            booklet.add(game, are_several.then_some(index + 1));
        }
        Ok(booklet.into_pages(are_several))
    }
}
