//! A scratch folder and a scripted desktop for the application to run on.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicI64};
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, MutexGuard};
use std::{fs, io};

use scorebook_live::camera::{CameraError, Device};
use scorebook_live::{Signal, Source};
use scorebook_publish::RichText;
use tempfile::TempDir;

use crate::core::storage::Folders;
use crate::{App, Command, Desktop, FileChoice, FileRequest, Start};

type Deliver = Box<dyn FnMut(Option<Signal>) -> bool + Send>;
type Notify = Box<dyn FnMut(bool) -> bool + Send>;
type Job = Box<dyn FnOnce() + Send>;

/// Answers each dialog with the next prepared choice, and has no PDF viewer.
#[derive(Default)]
pub struct ScriptedDesktop {
    pub choices: Mutex<VecDeque<FileChoice>>,
    pub requests: Mutex<Vec<FileRequest>>,
    pub rich_text: Mutex<Option<RichText>>,
    /// Takes the signals of the board that was last connected.
    pub board: Mutex<Option<Deliver>>,
    watchers: Mutex<Vec<Notify>>,
    pub now: AtomicI64,
    pub sounds: AtomicI64,
    pub awake: AtomicBool,
    /// If set, jobs get no thread, and wait here until the test runs them.
    held: Option<Mutex<Vec<Job>>>,
}

impl Desktop for ScriptedDesktop {
    fn choose_file(&self, request: &FileRequest) -> Box<dyn FnOnce() -> FileChoice + Send> {
        self.requests.lock().unwrap().push(request.clone());
        let choice = self.choices.lock().unwrap().pop_front().unwrap_or(FileChoice::Cancelled);
        Box::new(|| choice)
    }

    fn play_sound(&self, path: &Path) -> io::Result<()> {
        assert!(fs::read(path)?.starts_with(b"RIFF"));
        self.sounds.fetch_add(1, Relaxed);
        Ok(())
    }

    fn stay_awake(&self, until: Receiver<()>) -> bool {
        if self.held.is_some() {
            return false;
        }
        self.awake.store(true, Relaxed);
        until.recv().ok();
        self.awake.store(false, Relaxed);
        true
    }

    /// Says no, so that tests also find the plain text among the requests.
    fn copy_rich_text(&self, text: &RichText) -> bool {
        *self.rich_text.lock().unwrap() = Some(text.clone());
        false
    }

    fn serial_ports(&self) -> Vec<String> {
        vec!["COM3".into()]
    }

    fn cameras(&self) -> Result<Vec<Device>, CameraError> {
        Ok(vec![Device { id: "0".into(), name: "HD 720".into() }])
    }

    fn local_networks(&self) -> Vec<scorebook_phone::Network> {
        vec![scorebook_phone::Network { name: "loopback".into(), address: [127, 0, 0, 1].into() }]
    }

    fn listen_to(&self, _: Source, deliver: Deliver) {
        *self.board.lock().unwrap() = Some(deliver);
    }

    fn watch(&self, _: &Path, notify: Notify) {
        self.watchers.lock().unwrap().push(notify);
    }

    fn now(&self) -> i64 {
        self.now.load(Relaxed)
    }

    fn spawn(&self, job: Job) {
        match &self.held {
            Some(held) => held.lock().unwrap().push(job),
            None => _ = std::thread::spawn(job),
        }
    }

    fn view(&self, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::NotFound.into())
    }
}

pub struct Home {
    folder: TempDir,
    pub desktop: Arc<ScriptedDesktop>,
}

impl Default for Home {
    fn default() -> Self {
        Self::new()
    }
}

impl Home {
    pub fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), desktop: Arc::default() }
    }

    /// One on which every job finishes only when the test lets it.
    pub fn holding_jobs() -> Self {
        let desktop = ScriptedDesktop { held: Some(Mutex::default()), ..Default::default() };
        Self { desktop: Arc::new(desktop), ..Self::new() }
    }

    /// The jobs that wait, the oldest first. They are the caller's to run, to put back or to drop.
    pub fn held_jobs(&self) -> MutexGuard<'_, Vec<Job>> {
        self.desktop.held.as_ref().unwrap().lock().unwrap()
    }

    /// Runs the held jobs, and those that they lead to.
    pub fn finish_jobs(&self, app: &mut App) {
        while !self.held_jobs().is_empty() {
            let job = self.held_jobs().remove(0);
            job();
            app.tick(0.0);
        }
    }

    /// Runs a command with all its jobs.
    pub fn give(&self, app: &mut App, command: impl Into<Command>) {
        app.run(command);
        self.finish_jobs(app);
    }

    pub fn let_pass(&self, seconds: i64) {
        self.desktop.now.fetch_add(seconds * 1000, Relaxed);
    }

    /// From the board that was last connected, if any.
    pub fn signal(&self, signals: impl IntoIterator<Item = Signal>) {
        if let Some(deliver) = &mut *self.desktop.board.lock().unwrap() {
            signals.into_iter().for_each(|signal| _ = deliver(Some(signal)));
        }
    }

    /// Tells every window that its file may have changed.
    pub fn touch_the_files(&self) {
        self.desktop.watchers.lock().unwrap().retain_mut(|notify| notify(true));
    }

    pub fn path(&self, name: &str) -> PathBuf {
        scorebook_store::resolved(self.folder.path()).join(name)
    }

    pub fn file(&self, name: &str, text: &str) -> PathBuf {
        fs::write(self.path(name), text).unwrap();
        self.path(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn start(&self, file: Option<&Path>) -> Start {
        self.start_in(None, file)
    }

    pub fn start_in(&self, locale: Option<&str>, file: Option<&Path>) -> Start {
        Start::new(
            Folders::within(&self.path("config"), &self.path("data"), &self.path("cache")),
            file,
            locale,
        )
    }

    /// Dropping the app is like a crash: nothing is asked, and the draft stays.
    pub fn app(&self, file: Option<&Path>) -> App {
        let mut app = App::new(self.start(file), self.desktop.clone(), Arc::new(|| {}));
        app.wait_until_the_drafts_are_listed();
        app
    }

    pub fn will_choose(&self, choice: FileChoice) {
        self.desktop.choices.lock().unwrap().push_back(choice);
    }
}
