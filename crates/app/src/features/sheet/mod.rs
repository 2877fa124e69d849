//! The sheet view: which cell the user is in, and the repairs that are suggested.

pub mod commands;
mod writing;

use std::ops::Range;
use std::sync::Arc;

use scorebook_chess::game::{Game, NodeId, UNKNOWN_MOVE};
use scorebook_chess::notation::{Language, Ply};
use scorebook_sheet::handwriting::Page;
use scorebook_sheet::repair::{Suggestion, suggestions};
use scorebook_sheet::{Cell, Sheet};
use scorebook_store::{GameId, PictureSource};
use shakmaty::{Chess, Move, Position};

use crate::core::commands::{Destination, FileCommand, FilePurpose, SheetCommand};
use crate::core::editor::{Editor, stepped};
use crate::core::effects::{Context, JobHandle, ViewEvent};
use crate::core::storage::KeptSheet;
use crate::features::input::Input;
use crate::features::recording::RecordingView;

const MOST_SUGGESTIONS: usize = 8;

pub struct SheetView {
    pub sheet: Sheet,
    /// 0, or 1 for the other player's sheet.
    pub side: usize,
    /// One past the last for a new cell.
    pub cell: usize,
    /// For the sheet as it is, the likeliest first. Empty during a search.
    pub suggestions: Vec<Suggestion>,
    pub chosen: usize,
    pub photo: Option<(PictureSource, Arc<Page>)>,
    /// The cell at which a selection started. It ends at the current one.
    selected_from: Option<usize>,
    /// The recording view, if the user came from there.
    pub(crate) returns_to: Option<RecordingView>,
    /// The game that the sheet was read from.
    game_id: GameId,
    game: Arc<Game>,
    search: Option<JobHandle>,
    language_is_chosen: bool,
}

impl SheetView {
    /// At the first cell that does not play, unless one is given.
    pub(crate) fn new(
        side: usize,
        cell: Option<usize>,
        editor: &Editor,
        cx: &mut Context<'_>,
    ) -> Self {
        let game = editor.game().clone();
        let sheet = Sheet::of_game(&game, cx.settings.language);
        let cell = cell.unwrap_or_else(|| game.line_after(NodeId::ROOT).count());
        let mut view = Self {
            cell: cell.min(sheet.cells[side].len()),
            sheet,
            side,
            suggestions: Vec::new(),
            chosen: 0,
            photo: None,
            selected_from: None,
            returns_to: None,
            game_id: editor.id(),
            game,
            search: None,
            language_is_chosen: false,
        };
        view.search_for_repairs(cx);
        view
    }

    pub fn suggestion(&self) -> Option<&Suggestion> {
        self.suggestions.get(self.chosen)
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// How many cells of the first sheet play.
    pub fn playing(&self) -> usize {
        self.game.line_after(NodeId::ROOT).count()
    }

    /// The position after the current cell, the move that led to it, and whether that is only suggested.
    pub fn shown_position(&self) -> (&Chess, Option<Move>, bool) {
        let game = &self.game;
        let written: Vec<NodeId> = game.line_after(NodeId::ROOT).take(self.cell + 1).collect();
        let Some(suggestion) = self.suggestion() else {
            let node = &game[written.last().copied().unwrap_or(NodeId::ROOT)];
            return (&node.position, node.ply().and_then(Ply::as_move), false);
        };
        let moves = &suggestion.moves[..suggestion.plies_through(self.side, self.cell)];
        let as_written = moves
            .iter()
            .map(|&played| Some(Ply::Move(played)))
            .eq(written.iter().map(|&id| game[id].ply()));
        (
            suggestion.situation(moves.len()).position,
            moves.last().copied(),
            !as_written && self.side == 0,
        )
    }

    pub(crate) fn kept(&self) -> KeptSheet {
        let source = self.photo.as_ref().map(|(source, _)| source);
        let photo = source.and_then(|source| source.path.to_str()).map(str::to_owned);
        KeptSheet {
            other: self.side == 1,
            cell: self.cell,
            photo,
            photo_page: source.and_then(|source| source.page),
        }
    }

    /// Empty unless the user has selected several cells.
    pub fn selection(&self) -> Range<usize> {
        let span =
            |from: usize| from.min(self.cell)..(from.max(self.cell) + 1).min(self.cells().len());
        self.selected_from.filter(|&from| from != self.cell).map_or(0..0, span)
    }

    /// The cell that a move on the board goes into, if the board shows the position just before it.
    pub fn cell_after_the_board(&self) -> Option<usize> {
        let next = (self.cell + 1).min(self.cells().len());
        let read = self
            .suggestion()
            .map_or(if self.side == 0 { self.playing() } else { 0 }, |found| found.read[self.side]);
        // The board stops before the first cell that does not play.
        Some(next.min(read)).filter(|&cell| cell >= self.cell)
    }

    pub(crate) fn allows(&self, command: &SheetCommand, input: &Input) -> bool {
        use SheetCommand as S;
        match command {
            S::Delete(_) if !self.selection().is_empty() => true,
            // Text for the cell that the board shows would change the position.
            S::Play(_)
                if !input.typed().is_empty() && self.cell_after_the_board() != Some(self.cell) =>
            {
                false
            }
            S::Play(played) => {
                self.cell_after_the_board().is_some() && self.shown_position().0.is_legal(*played)
            }
            S::Edit | S::Delete(_) | S::Pin | S::StartPage => self.cell < self.cells().len(),
            S::Browse(_) => self.suggestions.len() > 1,
            S::Accept => {
                !input.is_unfinished()
                    && self
                        .suggestion()
                        .is_some_and(|found| found.applied(&self.sheet) != self.sheet)
            }
            // A choice is about the sheet that was searched.
            S::Settle(..) => !self.suggestions.is_empty(),
            S::GoTo(..)
            | S::Step(_)
            | S::Select(_)
            | S::First
            | S::Last
            | S::OtherSheet
            | S::Type(_)
            | S::Enter
            | S::InsertText(_)
            | S::Insert(_)
            | S::SetLanguage(_)
            | S::ChoosePhoto
            | S::ClosePhoto => true,
        }
    }

    pub(crate) fn update(
        &mut self,
        command: SheetCommand,
        editor: &mut Editor,
        input: &mut Input,
        cx: &mut Context<'_>,
    ) {
        use SheetCommand as S;
        let (selection, selected_from) = (self.selection(), self.selected_from.take());
        let outcome = match command {
            S::Select(cell) => {
                self.selected_from = selected_from.or(Some(self.cell));
                return self.go_to(self.side, cell);
            }
            // Cells in the middle stay, so that the later moves keep their sides.
            S::Delete(_) if !selection.is_empty() && selection.end < self.cells().len() => self
                .edit_cells(tr_later!("Clear Cells"), editor, cx, |cells, at| {
                    *at = selection.start;
                    for cell in &mut cells[selection] {
                        (cell.text, cell.pinned) = (UNKNOWN_MOVE.into(), false);
                    }
                }),
            S::Delete(_) if !selection.is_empty() => {
                self.cell = selection.start;
                self.delete_cells(selection.len(), editor, cx)
            }
            S::Play(played) => self.write_move(played, editor, input, cx),
            S::GoTo(side, cell) => return self.go_to(side.min(1), cell),
            S::Step(step) => {
                return self
                    .go_to(self.side, self.cell.checked_add_signed(step).unwrap_or(self.cell));
            }
            S::First => return self.go_to(self.side, 0),
            S::Last => return self.go_to(self.side, usize::MAX),
            S::OtherSheet => return self.go_to(1 - self.side, self.cell),
            S::Enter if input.typed().is_empty() => return self.go_to(self.side, self.cell + 1),
            S::Edit => return input.set_typed(&self.cells()[self.cell].text),
            S::Browse(step) => return self.browse(step),
            S::ChoosePhoto if self.sheet.cells.iter().all(Vec::is_empty) => {
                return cx.then(FileCommand::Choose(FilePurpose::Scan(Destination::Queue)));
            }
            S::ChoosePhoto => return cx.then(FileCommand::Choose(FilePurpose::Photo)),
            S::ClosePhoto => return self.photo = None,
            S::Type(text) => self.type_text(&text, editor, input, cx),
            S::Enter => self.end_cell(editor, input, cx),
            S::InsertText(text) => self.write_text(&text, false, editor, cx),
            S::Insert(count) => self.insert_cells(count, editor, cx),
            S::Delete(count) => self.delete_cells(count, editor, cx),
            S::Pin => self.edit_cells(tr_later!("I’m sure"), editor, cx, |cells, at| {
                cells[*at].pinned ^= true
            }),
            S::StartPage => self.edit_cells(tr_later!("New Page"), editor, cx, |cells, at| {
                cells[*at].starts_page ^= true
            }),
            S::SetLanguage(language) => {
                self.language_is_chosen = true;
                self.edit_sheet(tr_later!("Language"), editor, cx, |sheet, _| {
                    sheet.language = language
                })
            }
            S::Accept => self.accept(editor, cx),
            S::Settle(pick, text) => {
                self.edit_sheet(tr_later!("Choose Move"), editor, cx, |sheet, _| {
                    pick.settle(text, sheet)
                })
            }
        };
        cx.report(outcome);
    }

    pub(crate) fn show_repairs(&mut self, suggestions: Vec<Suggestion>) {
        self.suggestions = suggestions;
        self.search = None;
    }

    /// Reads the sheet anew if the game has changed, and takes the cursor to the cell.
    pub(crate) fn refresh(&mut self, editor: &mut Editor, cx: &mut Context<'_>) {
        // A sheet that was written here names its language, unless that is English.
        let keeps_its_letters = self.game_id == editor.id()
            && (self.sheet.language == Language::ENGLISH || !editor.game().has_moves());
        let letters = if keeps_its_letters { self.sheet.language } else { cx.settings.language };
        self.read_again(letters, editor, cx);
    }

    /// The letters are for a game that names none.
    fn read_again(&mut self, letters: Language, editor: &mut Editor, cx: &mut Context<'_>) {
        let (game, is_the_same_game) = (editor.game().clone(), self.game_id == editor.id());
        if !is_the_same_game {
            self.side = 0;
            self.cell = game.line_after(NodeId::ROOT).count();
            self.language_is_chosen = false;
        }
        if !Arc::ptr_eq(&self.game, &game) {
            self.selected_from = None;
            let sheet = Sheet::of_game(&game, letters);
            let is_new = sheet != self.sheet || game.start() != self.game.start();
            // After an undo at the end of the sheet, typing goes on at the end.
            if is_the_same_game && self.cell == self.cells().len() {
                self.cell = sheet.cells[self.side].len();
            }
            self.sheet = sheet;
            self.game = game.clone();
            if is_new {
                self.search_for_repairs(cx);
            }
        }
        self.game_id = editor.id();
        self.go_to(self.side, self.cell);
        editor.go_to(
            game.line_after(NodeId::ROOT).take(self.cell + 1).last().unwrap_or(NodeId::ROOT),
        );
    }

    fn cells(&self) -> &[Cell] {
        &self.sheet.cells[self.side]
    }

    fn go_to(&mut self, side: usize, cell: usize) {
        self.side = side;
        self.cell = cell.min(self.cells().len());
    }

    /// The search runs behind the typing.
    fn search_for_repairs(&mut self, cx: &mut Context<'_>) {
        self.show_repairs(Vec::new());
        self.chosen = 0;
        if self.sheet.cells[1].is_empty() && self.playing() == self.sheet.cells[0].len() {
            return;
        }
        let (sheet, game) = (self.sheet.clone(), self.game.clone());
        self.search = Some(cx.start(Some(ViewEvent::RepairsFound(Vec::new())), move |progress| {
            let mut found =
                suggestions(game[NodeId::ROOT].situation(), &sheet, &|| progress.is_cancelled());
            found.truncate(MOST_SUGGESTIONS);
            ViewEvent::RepairsFound(found)
        }));
    }

    /// Shows another suggestion, at the cell where it parts from this one.
    fn browse(&mut self, step: isize) {
        let next = stepped(self.chosen, step, self.suggestions.len().max(1));
        if let Some((old, new)) = self.suggestion().zip(self.suggestions.get(next)) {
            let shared =
                old.moves.iter().zip(&new.moves).take_while(|(old, new)| old == new).count();
            let cell =
                (0..self.sheet.cells[0].len()).find(|&cell| new.plies_through(0, cell) > shared);
            self.go_to(0, cell.unwrap_or(new.read[0]));
            self.chosen = next;
        }
    }
}

#[cfg(test)]
mod tests;
