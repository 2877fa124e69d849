//! What the tests of the application share with those of the window.

mod home;

use std::path::PathBuf;

use scorebook_chess::notation::Style;
use test_support::move_text;

pub use self::home::Home;
use crate::App;
use crate::core::effects::Context;

/// One of the sample pictures.
pub fn sheet(name: &str) -> PathBuf {
    test_support::repository_file("tests/cases/sheets").join(name)
}

impl App {
    pub fn moves(&self) -> String {
        move_text(self.editor().game())
    }

    /// The move at the cursor.
    pub fn at(&self) -> String {
        self.editor()
            .game()
            .numbered(self.editor().cursor(), Style::Short.into())
            .unwrap_or_default()
    }

    pub fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        while !done(self) {
            std::thread::yield_now();
            self.tick(0.0);
        }
        self.wait_until_the_drafts_are_listed();
    }

    /// No job's event is taken in meanwhile, so that a test still decides when those come.
    pub fn wait_until_the_drafts_are_listed(&mut self) {
        if self.files.other_drafts.are_being_listed() {
            self.draft_is_on_disk();
        }
    }

    pub fn draft_is_on_disk(&mut self) -> bool {
        self.files.flush(&mut Context::new(&self.preferences.settings, &mut self.effects))
    }

    /// The moves that are read, in the sheet's language.
    pub fn read_moves(&self) -> String {
        let reading = self.workspace.scans.reading.as_ref().unwrap();
        let first = |ply| reading.transcript.texts(ply, &reading.scanned.sheet).remove(0);
        Vec::from_iter((0..reading.transcript.moves.len()).map(first)).join(" ")
    }

    pub fn cells(&self) -> String {
        let view = self.sheet().unwrap();
        Vec::from_iter(view.sheet.cells[view.side].iter().map(|cell| cell.text.as_str())).join(" ")
    }

    pub fn wait_for_suggestions(&mut self) {
        self.wait_until(|app| {
            app.sheet().is_none_or(|view| !view.is_searching())
                && !app.workspace.scans.is_working()
                && !app.workspace.scans.pile.is_working()
        });
    }
}
