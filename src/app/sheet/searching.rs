//! The search for repairs, which runs behind the typing.

use super::SheetView;
use crate::app::App;
use crate::app::editor::stepped;
use crate::game::NodeId;
use crate::sheet::repair::suggestions;
use crate::store::Progress;

const MOST_OFFERED: usize = 8;

impl App {
    pub(super) fn search_sheet(&mut self) {
        let Some(view) = &mut self.sheet else { return };
        view.search.take().iter().for_each(Progress::cancel);
        (view.suggestions, view.chosen) = (Vec::new(), 0);
        if view.sheet.cells[1].is_empty() && view.playing() == view.sheet.cells[0].len() {
            return;
        }
        let (sheet, game, search) = (view.sheet.clone(), view.of.1.clone(), Progress::default());
        let shared = view.search.insert(search.clone()).clone();
        let work =
            move || suggestions(game[NodeId::ROOT].situation(), &sheet, &|| shared.is_cancelled());
        self.jobs.start_aside(work, move |app, mut found| {
            if let Some(view) = app.sheet.as_mut().filter(|_| !search.is_cancelled()) {
                found.truncate(MOST_OFFERED);
                (view.suggestions, view.search) = (found, None);
            }
        });
    }
}

impl SheetView {
    /// Also goes to where the two suggestions part.
    pub(super) fn browse(&mut self, step: isize) {
        let next = stepped(self.chosen, step, self.suggestions.len().max(1));
        if let Some((old, new)) = self.suggestion().zip(self.suggestions.get(next)) {
            let shared =
                old.moves.iter().zip(&new.moves).take_while(|(old, new)| old == new).count();
            let cell =
                (0..self.sheet.cells[0].len()).find(|&cell| new.plies_through(0, cell) > shared);
            (self.side, self.cell, self.chosen) = (0, cell.unwrap_or(new.read[0]), next);
        }
    }
}
