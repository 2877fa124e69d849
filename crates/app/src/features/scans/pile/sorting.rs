//! What the user does with the pile: gives each sheet its board, and goes through the doubts.

use std::cmp::Reverse;

use scorebook_chess::notation::excerpt;
use scorebook_sheet::handwriting::MOST_PAGES;

use super::super::Scans;
use crate::core::commands::PileCommand;
use crate::core::editor::{Editor, stepped};
use crate::core::effects::{Context, Notice};
use crate::core::storage::{KeptScans, SheetPhotos};

impl Scans {
    /// What Enter does in the pile.
    pub fn next_step(&self) -> PileCommand {
        let placed = || self.kept.waiting.iter().filter(|sheet| self.pile.has_its_game(sheet));
        let has_doubts = |sheet| self.pile.questions_about(sheet) != Some(0);
        match placed().next() {
            None => PileCommand::Open,
            Some(_) if placed().any(has_doubts) => PileCommand::Walk,
            Some(_) => PileCommand::AcceptAll,
        }
    }

    pub(in crate::features::scans) fn allows_in_the_pile(&self, command: PileCommand) -> bool {
        use PileCommand as P;
        let (pile, waiting) = (&self.pile, &self.kept.waiting);
        let Some(sheet) = waiting.get(pile.selected).filter(|_| !self.kept.has_a_sheet()) else {
            return false;
        };
        match command {
            P::Select(place) => place < waiting.len(),
            P::GiveBoard(place) => pile.boards.get(place).is_some_and(|board| board.is_free()),
            P::TakeBoardAway => sheet.board.is_some(),
            P::JoinTo(place) => self.side_for_joining(place).is_some(),
            P::TakeApart => sheet.all_pages().count() > 1,
            P::Open | P::LeaveOut => true,
            P::Walk => !pile.is_working() && waiting.iter().any(|sheet| self.is_on_the_walk(sheet)),
            P::AcceptAll => !pile.is_working() && waiting.iter().any(|it| pile.is_ready(it)),
        }
    }

    pub(in crate::features::scans) fn sort(
        &mut self,
        command: PileCommand,
        editor: &mut Editor,
        cx: &mut Context<'_>,
    ) {
        use PileCommand as P;
        let selected = self.pile.selected;
        self.kept.typed.clear();
        match command {
            P::Select(place) => self.pile.selected = place,
            P::GiveBoard(place) => self.give_board(place, cx),
            P::TakeBoardAway => self.kept.waiting[selected].board = None,
            P::JoinTo(place) => {
                let side = self.side_for_joining(place).unwrap_or(1);
                if self.pile.disagree([place, selected].map(|at| &self.kept.waiting[at])) {
                    self.offer_back(tr!("The moves on these two sheets do not agree."), cx);
                }
                self.pile.join(place, selected, side, &mut self.kept.waiting);
            }
            P::TakeApart => self.take_apart(),
            P::Open => self.take_out(selected, false, cx),
            P::LeaveOut => {
                self.offer_back(tr!("That sheet was left out."), cx);
                self.kept.waiting.remove(selected);
            }
            P::Walk => {
                let pile = &self.pile;
                let worst_first = |sheet: &SheetPhotos| {
                    Reverse(pile.questions_about(sheet).filter(|_| pile.has_its_game(sheet)))
                };
                self.kept.waiting.sort_by_cached_key(worst_first);
                self.walk_on_from(0, cx);
            }
            P::AcceptAll => self.accept_all(editor, cx),
        }
    }

    pub(in crate::features::scans) fn select_by(&mut self, step: isize) {
        self.pile.selected = stepped(self.pile.selected, step, self.kept.waiting.len());
    }

    pub(in crate::features::scans) fn give_the_typed_board(&mut self, cx: &mut Context<'_>) {
        let number = std::mem::take(&mut self.kept.typed);
        let number = number.trim().trim_end_matches('.');
        match self.pile.boards.iter().position(|board| board.number == number && board.is_free()) {
            Some(place) => self.give_board(place, cx),
            None => cx.tell(Notice::refusal(tr!(
                "No board with the number “{number}” waits for its moves.",
                number = excerpt(number)
            ))),
        }
    }

    /// Makes a sheet of the pile the one that is being checked.
    pub(in crate::features::scans) fn take_out(
        &mut self,
        place: usize,
        is_walking: bool,
        cx: &mut Context<'_>,
    ) {
        let mut pile = self.kept.pile();
        let sheet = pile.waiting.remove(place);
        self.take_up(KeptScans { sheet, place, is_walking, ..pile });
        self.open_the_game(cx);
    }

    /// Returns its place.
    pub(in crate::features::scans) fn put_back(&mut self) -> usize {
        let mut pile = self.kept.pile();
        let place = self.kept.place.min(pile.waiting.len());
        pile.waiting.insert(place, self.kept.sheet.clone());
        self.take_up(pile);
        self.pile.selected = place;
        place
    }

    /// To the first sheet with doubts from a place on. After the last, the pile stays.
    pub(in crate::features::scans) fn walk_on_from(&mut self, first: usize, cx: &mut Context<'_>) {
        let later =
            self.kept.waiting.iter().skip(first).position(|sheet| self.is_on_the_walk(sheet));
        if let Some(later) = later {
            self.take_out(first + later, true, cx);
        }
    }

    fn is_on_the_walk(&self, sheet: &SheetPhotos) -> bool {
        self.pile.has_its_game(sheet) && self.pile.questions_about(sheet) != Some(0)
    }

    /// A later page joins the sheet that has this board, and any other takes the board from it. Then the next sheet
    /// without one is selected.
    fn give_board(&mut self, place: usize, cx: &mut Context<'_>) {
        let (board, selected) = (&self.pile.boards[place], self.pile.selected);
        let (number, board) = (board.number.clone(), Some(board.kept.clone()));
        let holder = self.kept.waiting.iter().position(|sheet| sheet.board == board);
        let holder = holder.filter(|&holder| holder != selected);
        let is_a_page = self.pile.is_loose(&self.kept.waiting[selected]);
        match holder.map(|at| (at, self.side_for_joining(at).filter(|_| is_a_page))) {
            Some((holder, Some(side))) => {
                self.pile.join(holder, selected, side, &mut self.kept.waiting)
            }
            Some((holder, None)) => {
                self.kept.waiting[holder].board = None;
                let told = tr!("Another sheet had board {number}, and now has none.", number);
                self.offer_back(&told, cx);
            }
            None => {}
        }
        let (waiting, selected) = (&mut self.kept.waiting, self.pile.selected);
        waiting[selected].board = board;
        let mut onward = (selected..waiting.len()).chain(0..selected);
        self.pile.selected =
            onward.find(|&at| self.pile.board_of(&waiting[at]).is_none()).unwrap_or(selected);
    }

    fn side_for_joining(&self, place: usize) -> Option<usize> {
        let (host, guest) = (self.kept.waiting.get(place)?, &self.kept.waiting[self.pile.selected]);
        let is_a_page = self.pile.is_loose(guest);
        let side =
            usize::from(!is_a_page || (1..host.pages[0].len()).contains(&host.pages[1].len()));
        let has_room = host.pages[side].len() < if is_a_page { MOST_PAGES } else { 1 };
        (place != self.pile.selected
            && has_room
            && guest.pages[1].is_empty()
            && !guest.has_answers())
        .then_some(side)
    }

    /// The other player's sheet comes off first, and then the last page.
    fn take_apart(&mut self) {
        let (selected, sheet) = (self.pile.selected, &mut self.kept.waiting[self.pile.selected]);
        let mut pages = std::mem::take(&mut sheet.pages[1]);
        if pages.is_empty() {
            pages.extend(sheet.pages[0].pop());
            let cells = sheet.pages[0]
                .iter()
                .filter_map(|page| self.pile.page(page))
                .map(|page| page.cells.len());
            scorebook_sheet::handwriting::Answer::keep_before(cells.sum(), &mut sheet.answers);
        }
        let has_no_original = sheet.has_no_original;
        let own = SheetPhotos {
            pages: [pages, Vec::new()],
            stands_alone: true,
            has_no_original,
            ..Default::default()
        };
        self.kept.waiting.insert(selected + 1, own);
    }
}
