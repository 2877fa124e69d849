//! What is known of the sheets that wait, and of the boards that they may belong to.

mod boards;
mod sorting;
mod study;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use image::GrayImage;
use scorebook_chess::notation::Language;
use scorebook_sheet::handwriting::{Page, are_of_one_game};
use scorebook_store::{Edits, GameId, file_name};
use shakmaty::Chess;

pub use self::boards::Board;
pub use self::study::Finding;
use self::study::{ReadSheet, Studied, study};
use super::{ScanReading, read_page};
use crate::core::editor::Editor;
use crate::core::effects::{Context, JobHandle, Notice, ScanEvent};
use crate::core::storage::{KeptPage, KeptScans, SheetPhotos};

/// Nothing here is stored, since it all follows from the pictures and the games.
#[derive(Default)]
pub struct Pile {
    pub boards: Vec<Board>,
    /// The place of the sheet that the user is at.
    pub selected: usize,
    /// The games and the open one, as they were when the boards were listed.
    listed_for: Option<(Edits, GameId)>,
    pages: Vec<(KeptPage, Option<Studied>)>,
    /// Each for a sheet and the position that it starts from.
    readings: Vec<(SheetPhotos, Chess, Option<ScanReading>)>,
    /// The piece letters that those readings took for the usual ones.
    read_with: Option<Language>,
    job: Option<JobHandle>,
}

impl Pile {
    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }

    pub fn heading_of(&self, page: &KeptPage) -> Option<&Arc<GrayImage>> {
        Some(&self.studied(page)?.as_ref()?.heading)
    }

    pub fn is_read(&self, page: &KeptPage) -> bool {
        self.studied(page).is_some()
    }

    /// `None` until the sheet has been read.
    pub fn reading_of(&self, sheet: &SheetPhotos) -> Option<&ScanReading> {
        self.outcome_of(sheet)?.as_ref()
    }

    /// The one that it was given, while that still waits for its moves.
    pub fn board_of(&self, sheet: &SheetPhotos) -> Option<&Board> {
        let kept = sheet.board.as_ref()?;
        self.boards.iter().find(|board| board.kept == *kept && board.is_free())
    }

    /// Without pairings, each sheet becomes a new game.
    pub fn has_its_game(&self, sheet: &SheetPhotos) -> bool {
        self.board_of(sheet).is_some() || !self.boards.iter().any(Board::is_free)
    }

    /// Whether it has been read as some game, and none of its pages is missing.
    pub fn is_a_game(&self, sheet: &SheetPhotos) -> bool {
        self.reading_of(sheet).is_some_and(|reading| !reading.transcript.moves.is_empty())
            && sheet.pages[0].iter().all(|page| self.heading_of(page).is_some())
    }

    /// Whether it may become its game unseen. Another result than the board's hints at the wrong board.
    pub fn is_ready(&self, sheet: &SheetPhotos) -> bool {
        self.has_its_game(sheet) && self.is_a_game(sheet) && !self.contradicts_its_board(sheet)
    }

    pub fn contradicts_its_board(&self, sheet: &SheetPhotos) -> bool {
        let game = self.board_of(sheet).map(|board| &*board.game);
        self.reading_of(sheet).is_some_and(|reading| reading.contradicts(sheet, game))
    }

    /// How many things the user would be asked about it. `None` until it has been read.
    pub fn questions_about(&self, sheet: &SheetPhotos) -> Option<usize> {
        let Some(reading) = self.outcome_of(sheet)?.as_ref().filter(|_| self.is_a_game(sheet))
        else {
            return Some(usize::MAX);
        };
        let game = self.board_of(sheet).map(|board| &*board.game);
        Some(reading.questions().count() + usize::from(reading.lacks_a_result(sheet, game)))
    }

    /// So that it need not be read again.
    pub(super) fn page(&self, page: &KeptPage) -> Option<Arc<Page>> {
        Some(self.studied(page)?.as_ref()?.page.clone())
    }

    fn studied(&self, page: &KeptPage) -> Option<&Option<Studied>> {
        self.pages.iter().find(|(known, _)| known == page).map(|(_, studied)| studied)
    }

    fn start_of(&self, sheet: &SheetPhotos) -> Chess {
        self.board_of(sheet).map(|board| board.game.start().clone()).unwrap_or_default()
    }

    fn outcome_of(&self, sheet: &SheetPhotos) -> Option<&Option<ScanReading>> {
        let mut alike = self.readings.iter().filter(|(known, ..)| reads_alike(known, sheet));
        alike.find(|(_, start, _)| *start == self.start_of(sheet)).map(|(.., reading)| reading)
    }

    fn read_sheet(&self, sheet: &SheetPhotos) -> Option<ReadSheet> {
        // A page that could not be opened keeps its place.
        let or_blank =
            |page| self.page(page).unwrap_or_else(|| Page::unread(Default::default()).into());
        sheet.all_pages().all(|page| self.is_read(page)).then(|| ReadSheet {
            photos: sheet.clone(),
            pages: sheet.pages.each_ref().map(|pages| pages.iter().map(or_blank).collect()),
            start: self.start_of(sheet),
            is_loose: self.is_loose(sheet),
        })
    }

    /// Whether it is one page that has been read, and does not start a game.
    fn is_loose(&self, sheet: &SheetPhotos) -> bool {
        let goes_on = |page| {
            self.studied(page).is_some_and(|it| it.as_ref().is_none_or(|it| !it.starts_a_game))
        };
        sheet.all_pages().count() == 1 && sheet.all_pages().all(goes_on)
    }

    /// Whether each starts a game, and they do not look like the same one.
    fn disagree(&self, sheets: [&SheetPhotos; 2]) -> bool {
        let [one, other] = sheets.map(|sheet| self.page(sheet.pages[0].first()?));
        !sheets.iter().any(|sheet| self.is_loose(sheet))
            && one.zip(other).is_some_and(|(one, other)| !are_of_one_game(&one, &other))
    }

    /// Forgets what has left the pile, and starts the next piece of work.
    pub(super) fn refresh(&mut self, kept: &KeptScans, editor: &Editor, cx: &mut Context<'_>) {
        if !kept.has_pictures() {
            return *self = Self::default();
        }
        let games = (editor.document().edits().clone(), editor.id());
        if self.listed_for.as_ref() != Some(&games) {
            (self.boards, self.listed_for) = (boards::boards_in(editor), Some(games));
        }
        self.selected = self.selected.min(kept.waiting.len().saturating_sub(1));
        if self.is_working() {
            return;
        }
        self.pages.retain(|(page, _)| {
            kept.sheets().flat_map(SheetPhotos::all_pages).any(|it| it == page)
        });
        self.readings
            .retain(|(known, ..)| kept.waiting.iter().any(|sheet| reads_alike(known, sheet)));
        let usual = kept.usual_language.unwrap_or(cx.settings.language);
        if self.read_with.replace(usual) != Some(usual) {
            self.readings.retain(|(sheet, ..)| sheet.language.is_some());
        }
        let earlier = cx.settings.sheet_layout;
        let event = |finding: Finding| ScanEvent::Pile(finding.into());
        let mut unread =
            kept.waiting.iter().flat_map(SheetPhotos::all_pages).filter(|page| !self.is_read(page));
        if let Some(page) = unread.next().cloned() {
            self.job =
                Some(cx.start(Some(event(Finding::Page(page.clone(), None))), move |progress| {
                    let read = read_page(&page, earlier.as_ref(), progress);
                    event(Finding::Page(page, read.ok().map(|read| Studied::of(&read, usual))))
                }));
        } else if let Some(place) =
            kept.waiting.iter().position(|sheet| self.outcome_of(sheet).is_none())
        {
            let mut others =
                Vec::from_iter(kept.waiting.iter().filter_map(|sheet| self.read_sheet(sheet)));
            let sheet = others.remove(place);
            let failure = event(Finding::Game(sheet.photos.clone(), sheet.start.clone(), None));
            self.job = Some(cx.start(Some(failure), move |progress| {
                event(study(sheet, &others, usual, progress))
            }));
        }
    }

    /// Joining sheets is no step to undo, or Undo would only make it happen again.
    pub(super) fn take(
        &mut self,
        finding: Finding,
        waiting: &mut Vec<SheetPhotos>,
        cx: &mut Context<'_>,
    ) {
        self.job = None;
        match finding {
            Finding::Page(page, studied) => self.pages.push((page, studied)),
            Finding::Game(sheet, start, reading) => self.readings.push((sheet, start, reading)),
            Finding::Copy(sheet) => {
                if let Some(place) = waiting.iter().rposition(|it| *it == sheet) {
                    let name = file_name(&waiting.remove(place).pages[0][0].picture.path);
                    self.selected -= usize::from(self.selected > place);
                    cx.tell(Notice::passing(tr!("{name} is in the pile already.", name)));
                }
            }
            Finding::Belonging([host, guest], side) => {
                let place = |sheet: &SheetPhotos| waiting.iter().position(|it| it == sheet);
                let guest = waiting.iter().rposition(|it| *it == guest);
                if let Some((host, guest)) =
                    place(&host).zip(guest).filter(|(host, guest)| host != guest)
                {
                    self.join(host, guest, side, waiting);
                }
            }
        }
    }

    fn join(&mut self, host: usize, guest: usize, side: usize, waiting: &mut Vec<SheetPhotos>) {
        let SheetPhotos { pages: [pages, _], board, has_no_original, .. } = waiting[guest].clone();
        let sheet = &mut waiting[host];
        sheet.pages[side].extend(pages);
        (sheet.board, sheet.has_no_original) =
            (sheet.board.take().or(board), sheet.has_no_original || has_no_original);
        // It takes the earlier place, so that the pile keeps the order of the photos.
        let (earlier, later) = (host.min(guest), host.max(guest));
        waiting.swap(host, earlier);
        waiting.remove(later);
        let selected = if self.selected == later { earlier } else { self.selected };
        self.selected = selected - usize::from(selected > later);
    }
}

fn reads_alike(one: &SheetPhotos, other: &SheetPhotos) -> bool {
    (&one.pages, &one.answers, one.language) == (&other.pages, &other.answers, other.language)
}
