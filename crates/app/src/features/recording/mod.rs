//! The view for a laptop beside the board.

pub mod commands;
pub mod sound;

use std::sync::mpsc::{self, Sender};
use std::{fs, io};

use crate::core::commands::{RecordingCommand, SettingsCommand};
use crate::core::effects::{Context, JobHandle, ViewEvent};

pub struct RecordingView {
    /// The players sit left and right, as an arbiter sees them.
    pub sideways: bool,
    /// The screen stays awake until the sender is dropped.
    _awake: (JobHandle, Sender<()>),
}

impl RecordingView {
    pub(crate) fn new(sideways: bool, cx: &mut Context<'_>) -> Self {
        let ((sender, until), desktop) = (mpsc::channel(), cx.desktop());
        let job = cx.start(None, move |_| ViewEvent::AwakeEnded(desktop.stay_awake(until)));
        Self { sideways, _awake: (job, sender) }
    }

    pub(crate) fn update(&self, command: RecordingCommand, cx: &mut Context<'_>) {
        match command {
            RecordingCommand::SwitchSound => {
                cx.then(SettingsCommand::MoveSound(!cx.settings.move_sound));
                cx.then(RecordingCommand::SoundMove);
            }
            RecordingCommand::SoundMove if cx.settings.move_sound => play_the_sound(cx),
            RecordingCommand::SoundMove => {}
        }
    }
}

fn play_the_sound(cx: &mut Context<'_>) {
    let (desktop, file) = (cx.desktop(), cx.folders().move_sound.clone());
    let play = move || -> io::Result<()> {
        if !file.exists() {
            fs::create_dir_all(file.parent().unwrap_or(&file))?;
            fs::write(&file, sound::knock())?;
        }
        desktop.play_sound(&file)
    };
    cx.start_detached(move || ViewEvent::SoundPlayed(play()));
}

#[cfg(test)]
mod tests;
