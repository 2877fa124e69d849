//! Work that can outlast a frame. It runs on a thread, and ends in an event.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use scorebook_store::Progress;
use scorebook_text::Locale;

use super::events::Event;
use crate::core::desktop::Desktop;

/// Asks the window for a frame, from any thread.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

#[cfg(test)]
thread_local! {
    /// Makes the next job that runs on this thread panic.
    pub static PANICS: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// How the user waits for a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Cancellable,
    /// A job that writes the user's file runs to its end.
    ToTheEnd,
    /// A native dialog is open, and the window takes no commands.
    FileDialog,
}

/// A job that the user waits for.
pub struct Busy {
    id: u64,
    pub label: String,
    pub wait: Wait,
    pub progress: Progress,
}

/// Held by the owner of a background job. Dropping it calls the job off, and its event never arrives.
pub struct JobHandle(Progress);

impl JobHandle {
    pub fn progress(&self) -> &Progress {
        &self.0
    }
}

impl Drop for JobHandle {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

struct Finished {
    id: u64,
    progress: Progress,
    event: Event,
}

pub struct Jobs {
    busy: Vec<Busy>,
    last_id: u64,
    sender: Sender<Finished>,
    finished: Receiver<Finished>,
    desktop: Arc<dyn Desktop>,
    wake: Wake,
}

impl Jobs {
    pub fn new(desktop: Arc<dyn Desktop>, wake: Wake) -> Self {
        let (sender, finished) = mpsc::channel();
        Self { busy: Vec::new(), last_id: 0, sender, finished, desktop, wake }
    }

    pub fn busy(&self) -> Option<&Busy> {
        self.busy.last()
    }

    pub fn is_idle(&self) -> bool {
        self.busy.is_empty()
    }

    pub fn is_in_a_file_dialog(&self) -> bool {
        self.busy.iter().any(|busy| busy.wait == Wait::FileDialog)
    }

    /// Calls off the jobs that the user waits for, where that is allowed. Their events are ignored.
    pub fn cancel(&mut self) {
        for busy in self.busy.extract_if(.., |busy| busy.wait == Wait::Cancellable) {
            busy.progress.cancel();
        }
    }

    /// The event of the next job that has finished and is still wanted.
    pub fn next_event(&mut self) -> Option<Event> {
        let finished = self.finished.try_iter().find(|job| !job.progress.is_cancelled())?;
        self.busy.retain(|busy| busy.id != finished.id);
        Some(finished.event)
    }

    pub(super) fn wake(&self) -> Wake {
        self.wake.clone()
    }

    pub(super) fn wait_for(
        &mut self,
        label: String,
        wait: Wait,
        work: impl FnOnce(&Progress) -> Event + Send + 'static,
    ) {
        let progress = self.spawn(None, work);
        self.busy.push(Busy { id: self.last_id, label, wait, progress });
    }

    pub(super) fn start(
        &mut self,
        on_panic: Option<Event>,
        work: impl FnOnce(&Progress) -> Event + Send + 'static,
    ) -> JobHandle {
        JobHandle(self.spawn(on_panic, work))
    }

    /// For work that goes on and reports many events. The function says whether they are still wanted.
    pub(super) fn open_a_channel(
        &mut self,
    ) -> (JobHandle, impl Fn(Option<Event>) -> bool + Send + use<>) {
        self.last_id += 1;
        let (id, progress, sender, wake) =
            (self.last_id, Progress::default(), self.sender.clone(), self.wake());
        let handle = JobHandle(progress.clone());
        (handle, move |event: Option<Event>| {
            let is_heard = event.is_none_or(|event| {
                sender
                    .send(Finished { id, progress: progress.clone(), event })
                    .map(|()| wake())
                    .is_ok()
            });
            is_heard && !progress.is_cancelled()
        })
    }

    /// For events that must arrive even if their owner has gone.
    pub(super) fn sender(&self) -> impl Fn(Event) + Send + Sync + use<> {
        let (sender, wake) = (self.sender.clone(), self.wake());
        move |event| {
            if sender.send(Finished { id: 0, progress: Progress::default(), event }).is_ok() {
                wake();
            }
        }
    }

    pub(super) fn start_detached(&mut self, work: impl FnOnce() -> Event + Send + 'static) {
        self.spawn(None, |_| work());
    }

    fn spawn(
        &mut self,
        on_panic: Option<Event>,
        work: impl FnOnce(&Progress) -> Event + Send + 'static,
    ) -> Progress {
        self.last_id += 1;
        let (id, progress) = (self.last_id, Progress::default());
        let (sender, wake, shared) = (self.sender.clone(), self.wake(), progress.clone());
        let locale = Locale::current();
        self.desktop.spawn(Box::new(move || {
            let work = || {
                #[cfg(test)]
                if PANICS.take() {
                    panic::resume_unwind(Box::new("as the test wants"));
                }
                locale.speak(|| work(&shared))
            };
            // A job that never reported back would block saving for good.
            let event = panic::catch_unwind(AssertUnwindSafe(work))
                .unwrap_or_else(|_| Event::Panicked(on_panic.map(Box::new)));
            if sender.send(Finished { id, progress: shared, event }).is_ok() {
                wake();
            }
        }));
        progress
    }
}
