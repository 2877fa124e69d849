//! The sheet view: which cell the user is in, and what the usual commands mean there.

mod searching;
mod writing;

use std::path::PathBuf;
use std::sync::Arc;

use shakmaty::{Chess, Move};

use super::files::Purpose;
use super::leaving::could_not_open;
use super::recording::Recording;
use super::{App, ClockCommand, Command, Correction, Entry, Form};
use crate::game::{Game, NodeId};
use crate::notation::{Language, Ply};
use crate::sheet::Sheet;
use crate::sheet::repair::{Pick, Suggestion};
use crate::store::{GameId, KeptSheet, Photo, Progress, file_name};

#[derive(Clone, Debug, PartialEq)]
pub enum SheetCommand {
    Switch,
    /// The sheet, and the cell.
    GoTo(usize, usize),
    Step(isize),
    OtherSheet,
    /// The whole text of the current cell, after a key. White space ends the cell.
    Type(String),
    Enter,
    /// Puts the cell's text up for editing.
    Edit,
    /// Text from the clipboard goes in before the current cell.
    InsertText(String),
    /// So many cells at the current one. Those after them shift.
    Insert(usize),
    Delete(usize),
    Pin,
    StartPage,
    SetLanguage(Language),
    /// Shows the next or the previous suggestion.
    Browse(isize),
    Accept,
    Settle(Pick, String),
    ChoosePhoto,
    ClosePhoto,
}

pub struct SheetView {
    pub sheet: Sheet,
    /// The game that the sheet was read from.
    of: (GameId, Arc<Game>),
    /// 0, or 1 for the other player's sheet.
    pub side: usize,
    /// One past the last for a new cell.
    pub cell: usize,
    /// For the sheet as it is, the likeliest first. Empty during a search.
    pub suggestions: Vec<Suggestion>,
    pub chosen: usize,
    search: Option<Progress>,
    pub photo: Option<Arc<Photo>>,
    language_is_chosen: bool,
    /// The recording view, if the user came from there and will go back.
    interrupted: Option<Recording>,
}

impl SheetView {
    pub fn suggestion(&self) -> Option<&Suggestion> {
        self.suggestions.get(self.chosen)
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// How many cells of the first sheet play.
    pub fn playing(&self) -> usize {
        self.of.1.line_after(NodeId::ROOT).count()
    }

    /// The position after the current cell, the move that led to it, and whether that is only suggested.
    pub fn shown_position(&self) -> (&Chess, Option<Move>, bool) {
        let game = &self.of.1;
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

    pub(super) fn kept(&self) -> KeptSheet {
        let photo = self.photo.as_ref().and_then(|photo| photo.path.to_str()).map(str::to_owned);
        KeptSheet { other: self.side == 1, cell: self.cell, photo }
    }

    fn cells(&self) -> &[crate::sheet::Cell] {
        &self.sheet.cells[self.side]
    }
}

impl Drop for SheetView {
    fn drop(&mut self) {
        self.search.iter().for_each(Progress::cancel);
    }
}

impl App {
    /// What a command comes to while the view is open, or `None` if it has no place there.
    pub(super) fn in_sheet_terms(&self, command: Command) -> Option<Command> {
        use {Command as C, SheetCommand as S};
        let Some(view) = &self.sheet else { return Some(command) };
        Some(C::Sheet(match command {
            C::Type(text) => S::Type(text),
            C::Submit => S::Enter,
            C::Back => S::Step(-1),
            C::Forward => S::Step(1),
            C::ChooseAbove => S::Step(-2),
            C::ChooseBelow => S::Step(2),
            C::Start => S::GoTo(view.side, 0),
            C::End => S::GoTo(view.side, view.cells().len()),
            C::Correct(Correction::Replace) => S::Edit,
            C::Correct(Correction::Insert | Correction::Unknown) => S::Insert(1),
            C::Correct(Correction::Remove) => S::Delete(1),
            C::Correct(Correction::RemovePair) => S::Delete(2),
            C::OfferDraw => S::InsertText("(=)".into()),
            C::Paste(text) if !text.contains("[") && !text.contains('\t') => S::InsertText(text),
            C::AcceptOffer if self.notice.as_ref().is_none_or(|notice| notice.action.is_none()) => {
                S::Accept
            }
            C::Correct(_)
            | C::Play(_)
            | C::Pick(_)
            | C::NullMove
            | C::TakeBack
            | C::DeleteFromHere
            | C::Promote
            | C::MakeMainLine
            | C::Autoplay
            | C::RecordingView
            | C::EditComment
            | C::Find
            | C::Clock(ClockCommand::AskForTime)
            | C::Show(Form::IllegalMove | Form::Comment(..) | Form::Pending(_)) => return None,
            other => return Some(other),
        }))
    }

    pub(super) fn can_in_sheet(&self, command: &SheetCommand) -> bool {
        use SheetCommand as S;
        let Some(view) = &self.sheet else { return matches!(command, S::Switch | S::ChoosePhoto) };
        match command {
            S::Edit | S::Delete(_) | S::Pin | S::StartPage => view.cell < view.cells().len(),
            S::Browse(_) => view.suggestions.len() > 1,
            S::Accept => {
                self.entry.text().is_empty()
                    && view
                        .suggestion()
                        .is_some_and(|found| found.applied(&view.sheet) != view.sheet)
            }
            S::ChoosePhoto => self.jobs.is_idle(),
            _ => true,
        }
    }

    pub(super) fn in_sheet(&mut self, command: SheetCommand) {
        use SheetCommand as S;
        if !matches!(command, S::Type(_) | S::Enter) {
            self.end_cell();
        }
        match (command, &mut self.sheet) {
            (S::Switch, Some(view)) => {
                self.recording = view.interrupted.take();
                self.put_sheet_away();
                self.sheet = None;
            }
            (S::Switch, None) => self.open_sheet(None),
            (S::ChoosePhoto, _) => self.choose_file(Purpose::Photo),
            (S::ClosePhoto, Some(view)) => view.photo = None,
            (S::GoTo(side, cell), Some(view)) => (view.side, view.cell) = (side.min(1), cell),
            (S::Step(step), Some(view)) => {
                view.cell = view.cell.checked_add_signed(step).unwrap_or(view.cell)
            }
            (S::OtherSheet, Some(view)) => view.side = 1 - view.side,
            (S::Edit, Some(view)) => {
                self.entry = Entry::with_text(
                    view.cells().get(view.cell).map(|cell| cell.text.clone()).unwrap_or_default(),
                )
            }
            (S::Browse(step), Some(view)) => view.browse(step),
            (edit, _) => self.write_in_sheet(edit),
        }
    }

    /// At the first cell that does not play, unless a place is given.
    pub(super) fn open_sheet(&mut self, kept: Option<KeptSheet>) {
        if kept.is_none() {
            self.park_typed_moves();
            self.entry = Entry::default();
        }
        self.close_form();
        (self.correcting, self.autoplay) = (None, Default::default());
        let (game, photo) =
            (self.editor.game().clone(), kept.as_ref().and_then(|kept| kept.photo.clone()));
        let (side, cell) = kept.map_or((0, game.line_after(NodeId::ROOT).count()), |kept| {
            (kept.other.into(), kept.cell)
        });
        let sheet = Sheet::of_game(&game, self.settings.language);
        self.sheet = Some(SheetView {
            cell: cell.min(sheet.cells[side].len()),
            sheet,
            of: (self.editor.id(), game),
            side,
            suggestions: Vec::new(),
            chosen: 0,
            search: None,
            photo: None,
            language_is_chosen: false,
            interrupted: self.recording.take(),
        });
        self.search_sheet();
        photo.into_iter().for_each(|path| self.open_photo(path.into()));
    }

    /// After any command: reads the sheet anew if the game has changed, and takes the cursor to the cell.
    pub(super) fn follow_with_sheet(&mut self) {
        let Some(view) = &mut self.sheet else { return };
        let (id, game) = (self.editor.id(), self.editor.game().clone());
        if view.of.0 != id {
            (view.side, view.cell, view.language_is_chosen) =
                (0, game.line_after(NodeId::ROOT).count(), false);
        }
        let mut is_new = false;
        if !Arc::ptr_eq(&view.of.1, &game) {
            // A sheet that was written here names its language, unless that is English.
            let sheet = Sheet::of_game(
                &game,
                if view.of.0 == id && !game.has_moves() {
                    view.sheet.language
                } else if view.of.0 == id {
                    Language::ENGLISH
                } else {
                    self.settings.language
                },
            );
            is_new = sheet != view.sheet || game.start() != view.of.1.start();
            // After an undo at the end of the sheet, typing goes on at the end.
            if view.cell == view.cells().len() && view.of.0 == id {
                view.cell = sheet.cells[view.side].len();
            }
            (view.sheet, view.of) = (sheet, (id, game.clone()));
        }
        view.cell = view.cell.min(view.cells().len());
        self.editor.go_to(
            game.line_after(NodeId::ROOT).take(view.cell + 1).last().unwrap_or(NodeId::ROOT),
        );
        if is_new {
            self.search_sheet();
        }
    }

    /// Before the game is left or put on record.
    pub(super) fn put_sheet_away(&mut self) {
        self.end_cell();
        self.editor.amend(crate::sheet::put_away);
    }

    pub(super) fn open_photo(&mut self, path: PathBuf) {
        let name = file_name(&path);
        self.jobs.start(
            format!("Opening {name}…"),
            true,
            move |_| Photo::open(&path),
            move |app, outcome| match outcome {
                Ok(photo) => {
                    if app.sheet.is_none() {
                        app.open_sheet(None);
                    }
                    app.settings.remember_folder_of(&photo.path);
                    if let Some(view) = &mut app.sheet {
                        view.photo = Some(photo.into());
                    }
                }
                Err(cause) => app.prompt = Some(could_not_open(&name, &cause.to_string())),
            },
        );
    }
}
