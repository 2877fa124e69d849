//! Makes games of sheets.

use scorebook_chess::game::{Game, GameResult, Limit};

use super::{ScanReading, Scans, can_take_a_sheet};
use crate::core::commands::ViewCommand;
use crate::core::editor::{Editor, StepKind};
use crate::core::effects::{Context, Notice};
use crate::core::storage::{Folders, SheetPhotos, name_photos};

impl Scans {
    pub(super) fn accept(&mut self, editor: &mut Editor, cx: &mut Context<'_>) {
        let (Some(reading), sheet) = (&self.reading, &self.kept.sheet) else { return };
        let fills = self.target(editor).is_some();
        let mut game = if fills {
            Game::clone(editor.game())
        } else {
            Game::from_the_usual_start(editor.document().next_free_board(editor.game().tags()))
        };
        if !cx.report(write(reading, sheet, &mut game, &cx.folders().clone())) {
            return;
        }
        // The user's own answer overrules what the cell seemed to say.
        let own =
            game.forced_result().or(reading.scanned.result.filter(|_| sheet.result.is_none()));
        let given = game.tags().result().filter(|&result| result != GameResult::Open);
        if fills {
            let outcome = editor.edit(StepKind::AcceptingASheet, |current, _| *current = game);
            if !cx.report(outcome) {
                return;
            }
        } else {
            editor.add_games(StepKind::AcceptingASheet, vec![game], false);
        }
        let number = editor.number();
        let notice = match (
            given.zip(own).filter(|(given, own)| given != own),
            reading.questions().count(),
        ) {
            (Some((given, own)), _) => Notice::warning(tr!(
                "Check the result of game {number}. It was given as {result}, and the sheet makes it {other}.",
                number,
                result = given.shown(),
                other = own.shown()
            )),
            (None, 0) => Notice::passing(tr!("The sheet is game {number}.", number)),
            (None, _) => Notice::passing(tr!(
                "The sheet is game {number}. What was not checked is marked there.",
                number
            )),
        };
        cx.tell(notice.offering(tr!("Undo"), self.undoing()));
        self.start_the_next_sheet(cx);
    }

    /// All of the pile that have their game, as one step.
    pub(super) fn accept_all(&mut self, editor: &mut Editor, cx: &mut Context<'_>) {
        let (pile, mut document, folders) =
            (&self.pile, editor.document().clone(), cx.folders().clone());
        let (ready, rest): (Vec<_>, Vec<_>) =
            self.kept.waiting.iter().cloned().partition(|sheet| pile.is_ready(sheet));
        let (open, mut first) = (editor.game(), None);
        let mut blank = (can_take_a_sheet(open) && !open.tags().is_forfeit())
            .then(|| (editor.id(), open.clone()));
        for (sheet, reading) in
            ready.iter().filter_map(|sheet| Some((sheet, pile.reading_of(sheet)?)))
        {
            let place = pile.board_of(sheet).map(|board| (board.id, board.game.clone()));
            let place = place
                .or_else(|| blank.take().filter(|(_, game)| *game.start() == Default::default()));
            let mut game = place.as_ref().map_or_else(
                || Game::from_the_usual_start(document.next_free_board(open.tags())),
                |(_, game)| Game::clone(game),
            );
            if !cx.report(write(reading, sheet, &mut game, &folders)) {
                return;
            }
            let id = match place {
                Some((id, _)) => {
                    document.replace(id, game.into());
                    id
                }
                None => document.add(game.into()),
            };
            first.get_or_insert(id);
        }
        if let Err(error) =
            editor.take_edits(StepKind::AcceptingASheet, document.edits().clone(), first)
        {
            return cx.reading_failed(editor, tr!("No sheet was accepted."), &error);
        }
        let told = if ready.iter().all(|sheet| pile.questions_about(sheet) == Some(0)) {
            tr!("{n} sheet is now a game." | "{n} sheets are now games." % ready.len())
        } else {
            tr!("{n} sheet is now a game. What was not checked is marked there."
                | "{n} sheets are now games. What was not checked is marked there." % ready.len())
        };
        cx.tell(Notice::passing(told).offering(tr!("Undo"), self.undoing()));
        (self.kept.done, self.kept.waiting) = (self.kept.done + ready.len(), rest);
        if self.kept.waiting.is_empty() {
            cx.then(ViewCommand::SwitchGames);
        }
    }
}

fn write(
    reading: &ScanReading,
    sheet: &SheetPhotos,
    game: &mut Game,
    folders: &Folders,
) -> Result<(), Limit> {
    if let Some(answer) = sheet.result {
        game.set_result(answer);
    }
    let mut tags = game.tags().clone();
    name_photos(&mut tags, sheet.all_pages().map(|page| &page.picture), folders);
    game.change_tags(&game.tags().changes_to(&tags));
    let written = reading.scanned.result.filter(|_| sheet.result.is_none());
    reading.transcript.write_into(&reading.scanned.sheet, written, game)
}
