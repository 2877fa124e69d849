//! The view for a laptop beside the board, and how a game ends there or anywhere.

use std::sync::mpsc::{self, Sender};
use std::{fs, io};

use super::{App, Command, Notice, sound};
use crate::game::{Finish, NodeId};
use crate::text::{cause, sentence};

pub struct Recording {
    /// The players sit left and right, as an arbiter sees them.
    pub sideways: bool,
    /// The screen stays awake until this is dropped.
    _awake: Sender<()>,
}

impl App {
    pub(super) fn switch_recording_view(&mut self) {
        if self.recording.take().is_some() {
            return;
        }
        self.close_form();
        self.editor.go_to(self.editor.game().line_end(NodeId::ROOT));
        let (awake, until) = mpsc::channel();
        self.recording = Some(Recording { sideways: false, _awake: awake });
        let desktop = self.desktop.clone();
        self.jobs.start_aside(move || desktop.stay_awake(until), |app, stayed| {
            if !stayed && app.recording.is_some() {
                app.notice = Some(Notice::refusal("This desktop does not let Scorebook keep the screen awake. Turn sleep off in its settings."));
            }
        });
    }

    /// A quarter turn in the recording view, and a half turn elsewhere.
    pub(super) fn turn_board(&mut self) {
        let is_sideways = self.recording.as_mut().is_some_and(|view| {
            view.sideways = !view.sideways;
            view.sideways
        });
        self.flipped ^= !is_sideways;
    }

    pub(super) fn take_back(&mut self) {
        let last = self.editor.game().line_end(NodeId::ROOT);
        let text =
            self.editor.game().numbered(last, self.settings.brief_spelling()).unwrap_or_default();
        self.edit_and_move("Take Back", |game, _| game.take_back());
        self.notice =
            Some(Notice::passing(format!("Took back {text}.")).offering("Undo", Command::Undo));
    }

    pub(super) fn sound_the_move(&mut self) {
        if self.recording.is_none() || !self.settings.move_sound {
            return;
        }
        let (desktop, file) = (self.desktop.clone(), self.folders.move_sound.clone());
        let play = move || -> io::Result<()> {
            if !file.exists() {
                fs::create_dir_all(file.parent().unwrap_or(&file))?;
                fs::write(&file, sound::knock())?;
            }
            desktop.play_sound(&file)
        };
        self.jobs.start_aside(play, |app, outcome| {
            if let Err(error) = outcome {
                app.settings.move_sound = false;
                app.notice = Some(Notice::refusal(format!(
                    "The sound is off again. {}",
                    sentence(cause(&error))
                )));
            }
        });
    }

    pub(super) fn finish(&mut self, finish: Finish) {
        self.close_form();
        let mut words = String::new();
        self.edit_and_move("Result", |game, _| {
            words = game.finish(finish);
            Some(game.line_end(NodeId::ROOT))
        });
        self.announce_result(&words);
    }

    pub(super) fn announce_result(&mut self, how: &str) {
        let text = format!("{how}: {}.", self.editor.game().tags().shown_result());
        self.notice = Some(Notice::passing(text).offering("Next game", Command::NextBoard));
    }
}
