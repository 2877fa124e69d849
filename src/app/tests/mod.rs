//! The application driven by commands, on a scratch folder and a scripted desktop.

mod editing;
mod files;
mod listing;
mod monkey;
mod recording;
mod sheet;
mod study;
mod typing;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::Relaxed};
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};
use std::{fs, io};

use tempfile::TempDir;

use super::*;
use crate::game::{NodeId, Slot};
use crate::notation::Style;
use crate::pgn::tests::move_text;

/// Answers each dialog with the next prepared choice, and has no PDF viewer.
#[derive(Default)]
pub struct ScriptedDesktop {
    choices: Mutex<VecDeque<Choice>>,
    requests: Mutex<Vec<FileRequest>>,
    now: AtomicI64,
    sounds: AtomicI64,
    awake: AtomicBool,
}

impl Desktop for ScriptedDesktop {
    fn choose_file(&self, request: &FileRequest) -> Box<dyn FnOnce() -> Choice + Send> {
        self.requests.lock().unwrap().push(request.clone());
        let choice = self.choices.lock().unwrap().pop_front().unwrap_or(Choice::Cancelled);
        Box::new(|| choice)
    }

    fn play_sound(&self, path: &Path) -> io::Result<()> {
        assert!(fs::read(path)?.starts_with(b"RIFF"));
        self.sounds.fetch_add(1, Relaxed);
        Ok(())
    }

    fn stay_awake(&self, until: Receiver<()>) -> bool {
        self.awake.store(true, Relaxed);
        until.recv().ok();
        self.awake.store(false, Relaxed);
        true
    }

    fn now(&self) -> i64 {
        self.now.load(Relaxed)
    }

    fn view(&self, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::NotFound.into())
    }
}

pub struct Home {
    folder: TempDir,
    pub desktop: Arc<ScriptedDesktop>,
}

impl Home {
    pub fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), desktop: Arc::default() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().canonicalize().unwrap().join(name)
    }

    pub fn file(&self, name: &str, text: &str) -> PathBuf {
        fs::write(self.path(name), text).unwrap();
        self.path(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn start(&self, file: Option<&Path>) -> Start {
        Start::new(
            Folders::within(&self.path("config"), &self.path("data"), &self.path("cache")),
            file,
        )
    }

    /// Dropping the app is like a crash: nothing is asked, and the draft stays.
    pub fn app(&self, file: Option<&Path>) -> App {
        App::new(self.start(file), self.desktop.clone(), Arc::new(|| {}))
    }

    pub fn will_choose(&self, choice: Choice) {
        self.desktop.choices.lock().unwrap().push_back(choice);
    }
}

impl App {
    pub fn moves(&self) -> String {
        move_text(self.editor.game())
    }

    /// The move at the cursor.
    pub fn at(&self) -> String {
        self.editor.game().numbered(self.editor.cursor(), Style::Short.into()).unwrap_or_default()
    }

    fn copied_text(&mut self) -> String {
        match self.copied.take() {
            Some(Clipping::Text(text)) => text,
            other => panic!("{other:?}"),
        }
    }

    fn keys(&mut self, keys: &str) {
        for key in keys.chars() {
            self.run(Command::Type(format!("{}{key}", self.entry.text())));
        }
    }

    /// Runs each command and waits for the job that it starts.
    fn all<const N: usize>(&mut self, commands: [Command; N]) {
        for command in commands {
            self.run(command);
            self.wait_until(|app| app.busy().is_none());
        }
    }

    pub fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        while !done(self) {
            std::thread::yield_now();
            self.tick(0.0);
        }
    }

    fn answer(&mut self, label: &str) {
        let answers = &self.prompt.as_ref().expect("a prompt").answers;
        self.all([answers
            .iter()
            .find(|answer| answer.label == label)
            .expect(label)
            .command
            .clone()]);
    }

    fn accept_offer(&mut self) {
        self.all([self.notice.clone().unwrap().action.unwrap().command]);
    }
}

#[test]
fn no_two_commands_share_keys_and_none_is_a_bare_letter() {
    let all: Vec<&Shortcut> = TABLE.iter().flat_map(|listing| listing.shortcuts).collect();
    for (index, keys) in all.iter().enumerate() {
        assert!(!all[..index].contains(keys), "{keys:?}");
        assert!(keys.ctrl || keys.key.len() > 1, "{keys:?}");
    }
}
