//! From games and choices to pages, and from those to a PDF.

mod book;
mod booklet;
mod bulletin;
mod columns;
mod exercise;
mod scoresheet;
mod worksheet;

use rayon::prelude::*;
use scorebook_chess::game::Game;
use scorebook_text::Locale;

use self::scoresheet::{Sheet, sheets};
use super::draw::page::{Area, Item, Page};
use super::draw::pdf::Writer;
use super::job::{OnProgress, step};
use super::{Job, Options, PageLayout, PublishError, Shown};

/// So many pages are laid out at a time, which keeps a long job's memory small.
const BATCH_PAGES: usize = 32;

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
            .then(|| tr!("no installed font has “{letters}”, so that prints as boxes", letters));
        let codes = (self.codes_left_out > 0).then(|| {
            tr!("a QR code is left out, since it would be too dense to scan"
                | "{n} QR codes are left out, since they would be too dense to scan"
                    % self.codes_left_out)
        });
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
    pub fn pdf(&self, on_progress: OnProgress<'_>) -> Result<(Vec<u8>, Flaws), PublishError> {
        let (mut writer, mut done) = (Writer::new(self.title_of_the_file()), 0);
        // A book is laid out whole before its first page is drawn, which takes about as long again.
        let is_a_book = self.options.layout != PageLayout::Scoresheet;
        let flaws =
            self.each_page(&|done, count| on_progress(done, 2 * count), |page, count| {
                done += 1;
                let before = if is_a_book { count } else { 0 };
                step(on_progress, before + done, before + count)?;
                writer.add(&page)
            })?;
        if let Some(pgn) = self.attachment() {
            writer.attach_games(pgn);
        }
        Ok((writer.finish()?, flaws))
    }

    /// A viewer shows it in its title bar, so it says no more than the pages.
    fn title_of_the_file(&self) -> String {
        match self.options.layout {
            PageLayout::Scoresheet => self.title_from_the_games(),
            PageLayout::Worksheet => worksheet::title(self).into(),
            PageLayout::Booklet | PageLayout::Bulletin => self.title(),
        }
    }

    /// A worksheet goes to pupils, and a blank sheet has nothing to give back.
    pub(super) fn attachment(&self) -> Option<String> {
        let (games, shown) = match self.options.layout {
            PageLayout::Worksheet => return None,
            PageLayout::Scoresheet if self.options.blank => return None,
            PageLayout::Scoresheet => (
                self.games_with_a_sheet(),
                Shown::Scoresheet { clock_times: self.options.clock_columns },
            ),
            PageLayout::Booklet => (booklet::games(self), Shown::Book),
            PageLayout::Bulletin => return Some(bulletin::attachment(self)),
        };
        Some(Self::hidden_pgn(&games, shown))
    }

    /// The contents of a web page or a Word file as plain pages, to preview them.
    pub fn sketch(&self) -> Vec<Page> {
        let mut book = book::Book::new(self.options.paper);
        book.front_matter(self);
        self.tables().into_iter().for_each(|table| book.table(table));
        self.games_to_set().into_iter().for_each(|game| _ = book.game(&self.outline(game), None));
        book.columns.into_pages()
    }

    pub fn pages(&self) -> Result<(Vec<Page>, Flaws), PublishError> {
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
        on_progress: OnProgress<'_>,
        mut take: impl FnMut(Page, usize) -> Result<(), PublishError>,
    ) -> Result<Flaws, PublishError> {
        let mut flaws = Flaws::default();
        let mut give = |(page, codes_left_out): (Page, usize), count| {
            flaws.look_at(&page);
            flaws.codes_left_out += codes_left_out;
            take(page, count)
        };
        let mut pages = match self.options.layout {
            PageLayout::Scoresheet => return self.each_sheet(give).map(|()| flaws),
            PageLayout::Booklet => booklet::pages(self, on_progress)?,
            PageLayout::Bulletin => bulletin::pages(self, on_progress)?,
            PageLayout::Worksheet => worksheet::pages(self, on_progress)?,
        };
        columns::number_pages(&mut pages, self.options.paper);
        let count = pages.len();
        pages.into_iter().try_for_each(|page| give((page, 0), count))?;
        Ok(flaws)
    }

    /// A bye gets no sheet, unless nothing else is asked for.
    fn games_with_a_sheet(&self) -> Vec<&Game> {
        let are_all_byes = self.games.iter().all(|game| game.tags().is_a_bye());
        let games = self.games.iter().map(|game| &**game);
        games.filter(|game| are_all_byes || game.has_moves() || !game.tags().is_a_bye()).collect()
    }

    fn each_sheet(
        &self,
        mut give: impl FnMut((Page, usize), usize) -> Result<(), PublishError>,
    ) -> Result<(), PublishError> {
        let games = self.games_with_a_sheet().into_iter();
        let all = Vec::from_iter(games.flat_map(|game| sheets(game, &self.options, self.spelling)));
        let slots = self.slots(&all);
        let pages = Vec::from_iter(slots.chunks(1 + usize::from(self.options.two_up)));
        for batch in pages.chunks(BATCH_PAGES) {
            let locale = Locale::current();
            let drawn: Vec<_> =
                batch.par_iter().map(|sheets| locale.speak(|| self.page_of(sheets))).collect();
            drawn.into_iter().try_for_each(|page| give(page, pages.len()))?;
        }
        Ok(())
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
}
