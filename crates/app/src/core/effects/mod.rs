//! What a feature can set going outside its own state: messages, jobs, further commands, and
//! requests to the window.

mod events;
mod jobs;
mod messages;

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;

use scorebook_chess::game::Limit;
use scorebook_chess::notation::Spelling;
use scorebook_live::Source;
use scorebook_publish::RichText;
use scorebook_store::Progress;
use scorebook_text::sentence;

pub use self::events::{Event, ViewEvent};
#[cfg(test)]
pub use self::jobs::PANICS;
pub use self::jobs::{Busy, JobHandle, Jobs, Wait, Wake};
pub use self::messages::{Messages, Notice, Prompt, Tone};
use crate::core::commands::{Command, WindowCommand};
use crate::core::desktop::Desktop;
use crate::core::storage::{Folders, Settings};
pub use crate::features::broadcast::events::BroadcastEvent;
pub use crate::features::bulk::events::{BulkChange, BulkEvent};
pub use crate::features::files::events::{FileEvent, Written, Wrote};
pub use crate::features::game_list::events::ListEvent;
pub use crate::features::games::events::{GamesEvent, PasteError};
use crate::features::publishing::Clip;
pub use crate::features::scans::events::{ListedFile, ScanEvent};

/// What the window is asked to do after a command.
#[derive(Debug, PartialEq)]
pub enum Request {
    CopyText(String),
    CopyPicture(image::RgbaImage),
    Run(WindowCommand),
}

/// Where effects collect. Features reach it only through a [`Context`].
pub struct Effects {
    pub messages: Messages,
    pub jobs: Jobs,
    pub follow_ups: VecDeque<Command>,
    pub requests: Vec<Request>,
    pub desktop: Arc<dyn Desktop>,
    folders: Folders,
}

impl Effects {
    pub fn new(folders: Folders, desktop: Arc<dyn Desktop>, wake: Wake) -> Self {
        Self {
            messages: Messages::default(),
            jobs: Jobs::new(desktop.clone(), wake),
            follow_ups: VecDeque::new(),
            requests: Vec::new(),
            desktop,
            folders,
        }
    }
}

/// What every feature is handed: the settings to read, and the ways to have an effect.
pub struct Context<'a> {
    pub settings: &'a Settings,
    effects: &'a mut Effects,
}

impl<'a> Context<'a> {
    pub fn new(settings: &'a Settings, effects: &'a mut Effects) -> Self {
        Self { settings, effects }
    }

    /// How a message spells a move.
    pub fn spelling(&self) -> Spelling {
        self.settings.brief_spelling()
    }

    pub fn desktop(&self) -> Arc<dyn Desktop> {
        self.effects.desktop.clone()
    }

    pub fn folders(&self) -> &Folders {
        &self.effects.folders
    }

    /// Milliseconds since 1970.
    pub fn now(&self) -> i64 {
        self.effects.desktop.now()
    }

    pub fn tell(&mut self, notice: Notice) {
        self.effects.messages.tell(notice);
    }

    /// For when what they warned of has been put right.
    pub fn withdraw_warnings(&mut self) {
        self.effects.messages.withdraw_warnings();
    }

    /// For when a notice's offer is no longer needed.
    pub fn withdraw_offers_of(&mut self, command: impl Into<Command>) {
        self.effects.messages.withdraw_offers_of(&command.into());
    }

    pub fn is_asking(&self) -> bool {
        self.effects.messages.prompt().is_some()
    }

    pub fn dismiss_prompts(&mut self) {
        self.effects.messages.dismiss_all_prompts();
    }

    pub fn ask(&mut self, prompt: Prompt) {
        self.effects.messages.ask(prompt);
    }

    /// Tells the user if an edit was refused, and says whether it was made.
    pub fn report(&mut self, outcome: Result<(), Limit>) -> bool {
        if let Err(limit) = &outcome {
            self.tell(Notice::refusal(tr!(
                "Nothing was changed. {reason}",
                reason = sentence(limit)
            )));
        }
        outcome.is_ok()
    }

    pub fn request(&mut self, request: Request) {
        self.effects.requests.push(request);
    }

    pub fn copy(&mut self, clip: Clip) {
        match clip {
            Clip::RichText(text) if self.effects.desktop.copy_rich_text(&text) => {}
            Clip::RichText(RichText { plain: text, .. }) | Clip::Text(text) => {
                self.request(Request::CopyText(text))
            }
            Clip::Picture(picture) => self.request(Request::CopyPicture(picture)),
        }
    }

    /// Gives a command after the current one, under the same rules as the user's.
    pub fn then(&mut self, command: impl Into<Command>) {
        self.effects.follow_ups.push_back(command.into());
    }

    pub fn is_idle(&self) -> bool {
        self.effects.jobs.is_idle()
    }

    /// Starts a job that the status line shows, and that other file work waits for.
    pub fn wait_for<E: Into<Event>>(
        &mut self,
        label: impl Into<String>,
        wait: Wait,
        work: impl FnOnce(&Progress) -> E + Send + 'static,
    ) {
        self.effects.jobs.wait_for(label.into(), wait, |progress| work(progress).into());
    }

    /// Starts a job in the background. Its event arrives only while the handle is held.
    /// If the job panics, `on_panic` arrives in its place. Only an owner that waits for nothing may give none.
    pub fn start<E: Into<Event>>(
        &mut self,
        on_panic: Option<E>,
        work: impl FnOnce(&Progress) -> E + Send + 'static,
    ) -> JobHandle {
        self.effects.jobs.start(on_panic.map(E::into), |progress| work(progress).into())
    }

    /// Starts a job in the background that nothing calls off.
    pub fn start_detached<E: Into<Event>>(&mut self, work: impl FnOnce() -> E + Send + 'static) {
        self.effects.jobs.start_detached(|| work().into());
    }

    /// The source's signals arrive as events for as long as the handle is held.
    pub fn listen_to(&mut self, source: Source) -> JobHandle {
        let ((handle, send), desktop) = (self.effects.jobs.open_a_channel(), self.desktop());
        // The time is taken here, since a hidden or busy window may look much later.
        let deliver =
            move |signal: Option<_>| send(signal.map(|signal| Event::Live(signal, desktop.now())));
        self.effects.desktop.listen_to(source, Box::new(deliver));
        handle
    }

    /// The event arrives whenever the file has been written, for as long as the handle is held.
    pub fn watch(&mut self, path: &Path, event: fn() -> FileEvent) -> JobHandle {
        let (handle, send) = self.effects.jobs.open_a_channel();
        let notify = move |has_changed: bool| send(has_changed.then(|| event().into()));
        self.effects.desktop.watch(path, Box::new(notify));
        handle
    }

    /// Lets another thread report events, which nothing calls off.
    pub fn sender(&self) -> impl Fn(Event) + Send + Sync + use<> {
        self.effects.jobs.sender()
    }

    pub fn cancel_jobs(&mut self) {
        self.effects.jobs.cancel();
    }

    pub fn wake(&self) -> Wake {
        self.effects.jobs.wake()
    }
}
