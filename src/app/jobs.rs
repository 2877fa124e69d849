//! Work that can outlast a frame. It runs on a thread, and its end is applied on the window's.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::{App, Command, Notice, Wake};
use crate::store::Progress;

type Finish = Box<dyn FnOnce(&mut App) + Send>;

/// The one job that the user waits for.
pub struct Busy {
    id: u64,
    pub label: String,
    /// A job that writes the user's file runs to its end.
    pub cancellable: bool,
    pub progress: Progress,
}

pub struct Jobs {
    busy: Option<Busy>,
    pub quit_when_idle: bool,
    last_id: u64,
    sender: Sender<(Option<u64>, Finish)>,
    finished: Receiver<(Option<u64>, Finish)>,
    pub wake: Wake,
}

impl Jobs {
    pub fn new(wake: Wake) -> Self {
        let (sender, finished) = mpsc::channel();
        Self { busy: None, quit_when_idle: false, last_id: 0, sender, finished, wake }
    }

    pub fn is_idle(&self) -> bool {
        self.busy.is_none()
    }

    /// Lets the job run out unheard.
    pub fn cancel(&mut self) {
        if let Some(busy) = self.busy.take_if(|busy| busy.cancellable) {
            busy.progress.cancel();
        }
    }

    pub fn start<T: Send + 'static>(
        &mut self,
        label: String,
        cancellable: bool,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        finish: impl FnOnce(&mut App, T) + Send + 'static,
    ) {
        self.last_id += 1;
        let progress = Progress::default();
        self.busy = Some(Busy { id: self.last_id, label, cancellable, progress: progress.clone() });
        self.spawn(Some(self.last_id), move || work(&progress), finish);
    }

    /// For work that nobody waits for.
    pub fn start_aside<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        finish: impl FnOnce(&mut App, T) + Send + 'static,
    ) {
        self.spawn(None, work, finish);
    }

    fn spawn<T: Send + 'static>(
        &self,
        id: Option<u64>,
        work: impl FnOnce() -> T + Send + 'static,
        finish: impl FnOnce(&mut App, T) + Send + 'static,
    ) {
        let (sender, wake) = (self.sender.clone(), self.wake.clone());
        thread::spawn(move || {
            // A job that never reported back would block saving for good.
            let outcome = panic::catch_unwind(AssertUnwindSafe(work));
            let finish: Finish = Box::new(move |app| match outcome {
                Ok(value) => finish(app, value),
                Err(_) => {
                    app.notice = Some(Notice::warning(
                        "That failed through a fault in Scorebook. Your games are as they were.",
                    ))
                }
            });
            if sender.send((id, finish)).is_ok() {
                wake();
            }
        });
    }
}

impl App {
    pub fn busy(&self) -> Option<&Busy> {
        self.jobs.busy.as_ref()
    }

    /// Says whether any job had finished.
    pub(super) fn finish_jobs(&mut self) -> bool {
        let mut any = false;
        while let Ok((id, finish)) = self.jobs.finished.try_recv() {
            if id.is_none() || self.jobs.busy.take_if(|busy| Some(busy.id) == id).is_some() {
                finish(self);
                any = true;
            }
        }
        if self.jobs.is_idle()
            && std::mem::take(&mut self.jobs.quit_when_idle)
            && self.prompt.is_none()
        {
            self.run(Command::Quit);
        }
        any
    }
}
