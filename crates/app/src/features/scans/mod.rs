//! The pictures of sheets that wait to become games, and the one that is being checked.
//!
//! They belong to the document and not to a view, so that no answer is lost by looking at the board.

mod accepting;
mod answering;
pub mod commands;
pub mod events;
mod history;
mod pile;
mod queue;
mod reading;
mod target;

use std::sync::Arc;

use scorebook_sheet::handwriting::{MOST_PAGES, Page};
use scorebook_store::PictureError;
use scorebook_text::sentence;
use shakmaty::Chess;

use self::history::History;
pub use self::pile::{Board, Pile};
pub use self::reading::ScanReading;
use self::reading::read_page;
pub use self::target::can_take_a_sheet;
use crate::core::commands::{
    Command, EditCommand, GamesCommand, InputCommand, ListCommand, ScanCommand, SettingsCommand,
    SheetCommand,
};
use crate::core::editor::Editor;
use crate::core::effects::{Context, JobHandle, ScanEvent};
use crate::core::storage::KeptScans;

#[derive(Default)]
pub struct Scans {
    pub kept: KeptScans,
    pub pile: Pile,
    /// For each page of the sheet that is being checked.
    pub pages: [Vec<PageState>; 2],
    /// The side and the page that are shown.
    pub shown: (usize, usize),
    /// During a search, it is the one from before the last answer.
    pub reading: Option<ScanReading>,
    /// The rank of the chosen move among those on offer.
    pub chosen: usize,
    /// The position that the reading is up to date for. `None` asks for a search.
    searched_from: Option<Chess>,
    job: Option<JobHandle>,
    /// Whether the user goes on to the next question once the search is done.
    seeks_a_question: bool,
    /// Whether the last change was an answer, after which a sheet without questions is done.
    may_walk_on: bool,
    /// The typed text that the user has been told is no move.
    refused: String,
    history: History,
}

pub enum PageState {
    Waiting,
    Read(Arc<Page>),
    /// With a sentence that says why.
    Unreadable(String),
}

impl PageState {
    pub fn page(&self) -> Option<&Arc<Page>> {
        if let Self::Read(page) = self { Some(page) } else { None }
    }
}

impl Scans {
    pub(crate) fn restored(kept: KeptScans) -> Self {
        let mut scans = Self { history: History::leading_to(&kept), ..Self::default() };
        scans.take_up(kept);
        scans
    }

    /// Goes to another state of the queue. Pages that have been read are not read again.
    fn take_up(&mut self, kept: KeptScans) {
        if kept.sheet.pages == self.kept.sheet.pages {
            self.search_again(false);
        } else {
            self.pages = kept
                .sheet
                .pages
                .each_ref()
                .map(|pages| pages.iter().map(|_| PageState::Waiting).collect());
            (self.shown, self.reading) = ((0, 0), None);
            self.search_again(kept.typed.is_empty());
        }
        (self.kept, self.chosen, self.may_walk_on) = (kept, 0, false);
    }

    /// Changes with each answer and each sheet, after which earlier notices are out of date.
    pub(crate) fn progress(&self) -> (usize, bool) {
        (self.history.depth(), self.kept.typed.is_empty())
    }

    /// Whether pages are being read or searched, so that the reading may yet change.
    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }

    /// Whether a page of the first sheet could not be opened.
    pub fn lacks_a_page(&self) -> bool {
        self.pages[0].iter().any(|page| matches!(page, PageState::Unreadable(_)))
    }

    /// Whether the user is asked how the game ended.
    pub fn asks_for_the_result(&self, editor: &Editor) -> bool {
        let game = self.target(editor);
        self.reading
            .as_ref()
            .is_some_and(|it| it.length() > 0 && it.lacks_a_result(&self.kept.sheet, game))
    }

    pub fn shown_page(&self) -> Option<&PageState> {
        self.pages[self.shown.0].get(self.shown.1)
    }

    /// Undo and Redo mean the queue's own steps, in any view, whenever one of those is next in turn.
    pub(crate) fn own_turn(&self, command: &Command, editor: &Editor) -> Option<ScanCommand> {
        match command {
            Command::Edit(EditCommand::Undo) if self.history.can_undo(editor) => {
                Some(ScanCommand::Undo(self.history.depth()))
            }
            Command::Edit(EditCommand::Redo) if self.history.can_redo(editor) => {
                Some(ScanCommand::Redo)
            }
            _ => None,
        }
    }

    /// What the keys of the other views mean while a sheet is being checked.
    pub(crate) fn in_place_of(&self, command: &Command) -> Option<ScanCommand> {
        Some(match command {
            Command::Edit(EditCommand::Undo) if !self.kept.typed.is_empty() => {
                ScanCommand::ClearText
            }
            Command::Games(GamesCommand::NextBoard) | Command::Sheet(SheetCommand::Accept) => {
                match self.kept.has_a_sheet() {
                    true => ScanCommand::Accept,
                    false => ScanCommand::Pile(self.next_step()),
                }
            }
            Command::List(ListCommand::Above) if self.goes_by_boards() => {
                ScanCommand::StepBoard(-1)
            }
            Command::List(ListCommand::Below) if self.goes_by_boards() => ScanCommand::StepBoard(1),
            Command::Input(InputCommand::Cancel) => ScanCommand::ClearText,
            Command::Input(InputCommand::Choose(step)) => ScanCommand::Browse(*step),
            Command::Sheet(SheetCommand::Type(text) | SheetCommand::InsertText(text)) => {
                ScanCommand::Type(text.clone())
            }
            Command::Sheet(SheetCommand::Enter | SheetCommand::Pin) => ScanCommand::Enter,
            Command::Sheet(SheetCommand::Step(step)) => ScanCommand::Step(*step),
            Command::Sheet(SheetCommand::First) => ScanCommand::GoTo(0),
            Command::Sheet(SheetCommand::Last) => ScanCommand::GoTo(usize::MAX),
            Command::Sheet(SheetCommand::OtherSheet) => ScanCommand::OtherSheet,
            Command::Sheet(SheetCommand::Delete(1)) => ScanCommand::Remove,
            _ => return None,
        })
    }

    pub(crate) fn allows(&self, command: &ScanCommand, editor: &Editor) -> bool {
        use ScanCommand as S;
        let (kept, settled) = (&self.kept, self.reading.as_ref().filter(|_| !self.is_working()));
        let offered = |reading: &ScanReading| {
            reading.transcript.moves.get(kept.ply).map_or(0, |read| read.picks.len())
        };
        match command {
            S::Choose(_) | S::Open(..) | S::Paste(_) => true,
            S::Undo(depth) => *depth == self.history.depth() && self.history.can_undo(editor),
            S::Redo => self.history.can_redo(editor),
            S::Pile(command) => self.allows_in_the_pile(*command),
            S::Enter if !kept.has_a_sheet() => kept.has_pictures() && !kept.typed.is_empty(),
            S::Type(_) | S::ClearText | S::Browse(_) | S::Stop if !kept.has_a_sheet() => {
                kept.has_pictures()
            }
            _ if !kept.has_a_sheet() => false,
            // The cells of the other pages stand where the missing ones belong.
            S::Accept | S::Pick(_) | S::Play(_) | S::Remove | S::EndHere if self.lacks_a_page() => {
                false
            }
            S::TakeNextPicture(side) => self.next_in_the_pile().is_some_and(|place| {
                let (next, own) = (&kept.waiting[place], self.pages[*side.min(&1)].len());
                next.pages[1].is_empty()
                    && !next.has_answers()
                    && own + next.pages[0].len() <= MOST_PAGES
            }),
            S::StepBoard(step) => self.board_beside(*step, editor).is_some(),
            S::ShowPile => kept.typed.is_empty(),
            S::Later => kept.typed.is_empty() && kept.is_walking,
            S::EndHere => settled.is_some_and(|reading| {
                (1..=reading.transcript.moves.len()).contains(&kept.ply)
                    && (kept.ply < reading.length()
                        || reading.scanned.may_go_on
                        || !reading.transcript.is_whole(&reading.scanned.sheet))
            }),
            S::RemovePage => {
                self.shown_page().is_some() && (self.shown.0 == 1 || self.pages[0].len() > 1)
            }
            S::SetLayout(layout) => layout.is_possible() && self.shown_page().is_some(),
            S::TypeInstead => self.pages[0][0].page().is_some(),
            S::GoTo(_) | S::Step(_) | S::Browse(_) => self.reading.is_some(),
            S::Pick(rank) => settled.is_some_and(|reading| *rank < offered(reading)),
            S::Enter => {
                !kept.typed.is_empty() || settled.is_some_and(|reading| offered(reading) > 0)
            }
            S::Play(played) => settled.is_some_and(|reading| {
                kept.ply <= reading.transcript.moves.len()
                    && shakmaty::Position::is_legal(
                        reading.transcript.situation(kept.ply).position,
                        *played,
                    )
            }),
            S::Remove => settled.is_some_and(|reading| reading.cell_at(0, kept.ply).is_some()),
            S::Accept => {
                kept.typed.is_empty() && settled.is_some_and(|reading| reading.length() > 0)
            }
            S::ShowPage(..)
            | S::OtherSheet
            | S::SetLanguage(_)
            | S::SetResult(_)
            | S::Type(_)
            | S::ClearText
            | S::Skip
            | S::Stop => true,
        }
    }

    pub(crate) fn update(
        &mut self,
        command: ScanCommand,
        editor: &mut Editor,
        cx: &mut Context<'_>,
    ) {
        match command {
            ScanCommand::Undo(_) => self.undo(editor, cx),
            ScanCommand::Redo => self.redo(editor, cx),
            _ => self.as_a_step(editor, |scans, editor| scans.change(command, editor, cx)),
        }
    }

    fn change(&mut self, command: ScanCommand, editor: &mut Editor, cx: &mut Context<'_>) {
        use ScanCommand as S;
        match command {
            S::Choose(destination) => queue::choose(destination, cx),
            S::Open(paths, destination) => queue::open(paths, destination, cx),
            S::Paste(pixels) => queue::paste(pixels, self.destination_of_a_paste(), cx),
            S::TakeNextPicture(side) => {
                let next = self.kept.waiting.remove(self.next_in_the_pile().unwrap_or(0));
                self.kept.sheet.has_no_original |= next.has_no_original;
                self.add_pages(
                    side.min(1),
                    next.all_pages().map(|page| page.picture.clone()).collect(),
                );
            }
            S::ShowPage(side, page) => self.show_page(side.min(1), page),
            S::OtherSheet => {
                self.show_page(1 - self.shown.0, 0);
                self.go_to(self.kept.ply);
            }
            S::RemovePage => {
                let (side, page) = self.shown;
                self.remove_page(side, page);
                self.show_page(side, page);
                self.start_over();
                self.offer_back(tr!("The page was removed."), cx);
            }
            S::SetLayout(layout) => {
                let (side, page) = self.shown;
                self.kept.sheet.pages[side][page].layout = Some(layout);
                self.pages[side][page] = PageState::Waiting;
                cx.then(SettingsCommand::RememberLayout(layout));
                self.start_over();
            }
            S::SetLanguage(language) => {
                self.set_language(language);
                self.search_again(true);
            }
            S::SetResult(result) => self.set_result(result),
            S::GoTo(ply) => self.leave_for(ply, cx),
            S::Step(step) => self.leave_for(self.kept.ply.saturating_add_signed(step), cx),
            S::Browse(step) if !self.kept.has_a_sheet() => self.select_by(step),
            S::Browse(step) => self.browse(step),
            S::Pick(rank) => {
                self.drop_the_typed_answer();
                self.pick(rank)
            }
            S::Type(text) => self.kept.typed = text.trim_start().into(),
            S::Enter if !self.kept.has_a_sheet() => self.give_the_typed_board(cx),
            S::Enter if self.kept.typed.is_empty() => self.pick(self.chosen),
            S::Enter => self.kept.typed = format!("{}\n", self.kept.typed.trim_end()),
            S::Play(played) => {
                self.drop_the_typed_answer();
                self.play(played)
            }
            S::Remove => self.remove(),
            S::EndHere => {
                self.drop_the_typed_answer();
                self.end_here()
            }
            S::StepBoard(step) => {
                self.kept.sheet.board = self.board_beside(step, editor).map(|it| it.kept.clone());
                self.open_its_board(cx);
            }
            S::ShowPile => _ = self.put_back(),
            S::Later => self.walk_on(cx),
            S::Pile(command) => self.sort(command, editor, cx),
            S::ClearText => self.kept.typed.clear(),
            S::Accept => self.accept(editor, cx),
            S::Skip => self.skip(cx),
            S::TypeInstead => self.type_instead(cx),
            S::Stop => self.stop(cx),
            S::Undo(_) | S::Redo => {}
        }
    }

    pub(crate) fn handle(&mut self, event: ScanEvent, editor: &mut Editor, cx: &mut Context<'_>) {
        match event {
            ScanEvent::Listed(files, destination) => {
                self.as_a_step(editor, |scans, _| scans.take_files(files, destination, cx))
            }
            ScanEvent::PageRead(side, index, page) => {
                self.job = None;
                self.pages[side][index] = match page {
                    Ok(page) => PageState::Read(page.into()),
                    Err(error) => PageState::Unreadable(tr!(
                        "This picture could not be opened. {reason}",
                        reason = sentence(error)
                    )),
                };
            }
            ScanEvent::SearchFailed => (self.job, self.reading) = (None, None),
            ScanEvent::Received(pictures) => {
                self.as_a_step(editor, |scans, _| scans.add_to_the_pile(pictures, true))
            }
            ScanEvent::Pile(finding) => self.pile.take(*finding, &mut self.kept.waiting, cx),
            ScanEvent::Transcribed(reading) => {
                self.job = None;
                let reading = self.reading.insert(*reading);
                let (question, end) = (reading.questions().next(), reading.length());
                let question = question.or(self.asks_for_the_result(editor).then_some(end));
                let is_sought = std::mem::take(&mut self.seeks_a_question);
                self.go_to(question.filter(|_| is_sought).unwrap_or(self.kept.ply));
                let missing = self.pages[0].iter().position(|page| page.page().is_none());
                self.shown = missing.map_or(self.shown, |page| (0, page));
            }
        }
    }

    /// After any command or event: takes what has been typed, and starts the work that is due.
    pub(crate) fn refresh(&mut self, editor: &mut Editor, cx: &mut Context<'_>) {
        self.refresh_the_sheet(editor, cx);
        let is_settled =
            !self.is_working() && self.kept.typed.is_empty() && !self.asks_for_the_result(editor);
        let is_clear =
            self.reading.as_ref().is_some_and(|reading| reading.questions().next().is_none());
        // It belongs to the answer's step, so that Undo leads back to that question.
        if self.kept.is_walking && self.may_walk_on && is_settled && is_clear {
            self.walk_on(cx);
            self.refresh_the_sheet(editor, cx);
        }
        self.pile.refresh(&self.kept, editor, cx);
    }

    fn walk_on(&mut self, cx: &mut Context<'_>) {
        let place = self.put_back();
        self.walk_on_from(place + 1, cx);
    }

    fn next_in_the_pile(&self) -> Option<usize> {
        self.kept.place.checked_rem(self.kept.waiting.len())
    }

    fn refresh_the_sheet(&mut self, editor: &mut Editor, cx: &mut Context<'_>) {
        if !self.kept.has_a_sheet() {
            return;
        }
        let start = self.target(editor).map(|game| game.start().clone()).unwrap_or_default();
        if self.searched_from.as_ref().is_some_and(|old| *old != start) {
            self.search_again(true);
        }
        if !self.is_working() && self.searched_from.is_some() {
            self.as_a_step(editor, |scans, _| scans.take_typed_answer(cx));
        }
        if self.is_working() {
            return;
        }
        let waiting = |side: usize| {
            Some((
                side,
                self.pages[side].iter().position(|page| matches!(page, PageState::Waiting))?,
            ))
        };
        if let Some((side, index)) = waiting(0).or_else(|| waiting(1)) {
            self.job = Some(self.read_page(side, index, cx));
        } else if self.searched_from.is_none() {
            self.job = Some(self.search(start.clone(), cx));
            self.searched_from = Some(start);
        }
    }

    fn read_page(&self, side: usize, index: usize, cx: &mut Context<'_>) -> JobHandle {
        let (page, earlier) =
            (self.kept.sheet.pages[side][index].clone(), cx.settings.sheet_layout);
        let read_ahead = self.pile.page(&page);
        cx.start(
            Some(ScanEvent::PageRead(side, index, Err(PictureError::Fault))),
            move |progress| {
                let read = match read_ahead {
                    Some(read) => page.picture.open().map(|picture| read.with_picture(picture)),
                    None => read_page(&page, earlier.as_ref(), progress),
                };
                ScanEvent::PageRead(side, index, read)
            },
        )
    }

    fn search(&self, start: Chess, cx: &mut Context<'_>) -> JobHandle {
        // A page that could not be opened keeps its place.
        let or_blank = |state: &PageState| {
            state.page().cloned().unwrap_or_else(|| Page::unread(Default::default()).into())
        };
        let pages = self.pages.each_ref().map(|pages| Vec::from_iter(pages.iter().map(or_blank)));
        let sheet = self.kept.sheet.clone();
        let usual = self.kept.usual_language.unwrap_or(cx.settings.language);
        cx.start(Some(ScanEvent::SearchFailed), move |progress| {
            ScanEvent::Transcribed(ScanReading::of(&start, &pages, &sheet, usual, progress).into())
        })
    }

    fn search_again(&mut self, seeks_a_question: bool) {
        (self.job, self.searched_from, self.seeks_a_question) = (None, None, seeks_a_question);
    }

    /// For when the pages have changed, and the reading no longer fits them.
    fn start_over(&mut self) {
        self.reading = None;
        self.search_again(true);
    }

    fn show_page(&mut self, side: usize, page: usize) {
        self.shown = (side, page.min(self.pages[side].len().saturating_sub(1)));
    }
}

#[cfg(test)]
mod tests;
