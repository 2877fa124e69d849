//! The one door to the state. Every command and every finished job comes through here, is checked
//! against its rules, and is followed by the same bookkeeping.

use std::sync::Arc;

use crate::core::commands::{Command, InFront, Prepare, Rules, ScanCommand, ViewCommand, Views};
use crate::core::desktop::Desktop;
use crate::core::editor::Opened;
use crate::core::effects::{Context, Effects, Event, Notice, Request, Wait, Wake};
use crate::core::storage::Bookmark;
use crate::core::views::View;
use crate::core::workspace::{Before, Workspace};
use crate::features::files::{Files, Start};
use crate::features::live::LiveSession;
use crate::features::preferences::Preferences;
use crate::features::side_board::SideBoard;
use crate::{App, Dialog, ReferenceFile, ReferenceStage, Reviews, Tab};

/// How often a progress bar is drawn anew.
const PROGRESS_SECONDS: f64 = 0.1;

impl App {
    pub fn new(start: Start, desktop: Arc<dyn Desktop>, wake: Wake) -> Self {
        let Start {
            settings,
            system_locale,
            folders,
            opened,
            held_drafts,
            prompt,
            greeting,
            first_command,
        } = start;
        let Opened { editor, bookmark, draft, warning } = opened;
        let (preferences, mut effects) =
            (Preferences::new(settings, system_locale), Effects::new(folders, desktop, wake));
        let cx = &mut Context::new(&preferences.settings, &mut effects);
        let (files, workspace) =
            (Files::new(draft, held_drafts, cx), Workspace::new(editor, &bookmark, cx));
        if let Some(prompt) = prompt {
            cx.ask(prompt);
        }
        if let Some(greeting) = greeting {
            cx.tell(greeting);
        }
        if let Some(command) = first_command {
            cx.then(command);
        }
        let mut app = Self {
            workspace,
            view: View::default(),
            dialog: None,
            files,
            reviews: Reviews::default(),
            reference: ReferenceFile::default(),
            preferences,
            effects,
        };
        app.settle_in(bookmark, warning, true);
        app.run_follow_ups();
        app.refresh(&app.workspace.before());
        app
    }

    /// Carries out a command of the user's, if it can be given now.
    pub fn run(&mut self, command: impl Into<Command>) {
        let command = command.into();
        let in_front = match self.effects.messages.prompt() {
            _ if self.effects.jobs.is_in_a_file_dialog() => InFront::FileDialog,
            Some(_) => InFront::Prompt,
            None => InFront::Nothing,
        };
        if command.rules().in_front >= in_front && !self.files.may_close() {
            self.take_turn(|app| app.dispatch(command));
        }
    }

    /// Whether a command could be carried out, once nothing is open in front of the window.
    pub fn can(&self, command: &Command) -> bool {
        self.admit(command.clone()).is_some()
    }

    /// Takes in what other threads have finished, and lets time pass. `now` is in seconds.
    /// Returns the seconds after which it must be called again without any input.
    pub fn tick(&mut self, now: f64) -> Option<f64> {
        while let Some(event) = self.effects.jobs.next_event().filter(|_| !self.files.may_close()) {
            self.take_turn(|app| app.receive(event));
        }
        let (before, is_covered) = (self.workspace.before(), self.is_covered());
        let Self { workspace, view, files, preferences, effects, .. } = self;
        if let (View::Board(board), true) = (&mut *view, is_covered) {
            board.stop_autoplay();
        }
        let cx = &mut Context::new(&preferences.settings, effects);
        let shown =
            workspace.side_board.as_mut().map_or(&mut workspace.editor, SideBoard::editor_mut);
        let waits = [
            files.tick(cx),
            view.tick(now, shown, &workspace.clocks, cx),
            workspace.clocks.tick(&workspace.editor, cx),
            workspace.live.as_mut().and_then(|board| board.tick(cx.now())),
            workspace
                .broadcast
                .as_mut()
                .and_then(|broadcast| broadcast.refresh(&workspace.editor, cx)),
        ];
        // More games are listed as they are found.
        let is_indexing = workspace.list.index_job.is_some();
        if is_indexing {
            workspace.list.refresh(&workspace.editor, cx);
        }
        if workspace.has_moved_since(&before) {
            self.autosave();
        }
        if !self.effects.follow_ups.is_empty() {
            self.take_turn(|_| {});
        }
        let shows_progress = self.busy().is_some_and(|busy| busy.wait != Wait::FileDialog);
        let is_searching = self.workspace.list.is_sorting()
            || self.board().is_some_and(|board| board.explorer.progress().is_some())
            || matches!(self.reference.stage, ReferenceStage::Opening(_))
            || self.dialog.as_ref().is_some_and(Dialog::is_working);
        let progress = (is_indexing || is_searching || shows_progress).then_some(PROGRESS_SECONDS);
        waits.into_iter().chain([progress]).flatten().reduce(f64::min)
    }

    /// What the window has been asked to do since the last call.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.effects.requests)
    }

    /// One command or event with all that follows from it. Notices from before it may pass.
    fn take_turn(&mut self, start: impl FnOnce(&mut Self)) {
        let (before, scans) = (self.workspace.before(), self.workspace.scans.progress());
        self.effects.messages.begin_turn();
        start(self);
        self.run_follow_ups();
        let has_moved =
            self.workspace.has_moved_since(&before) || scans != self.workspace.scans.progress();
        if has_moved || self.workspace.is_edited_since(&before) {
            let is_void = |notice: &&Notice| {
                notice.offer.as_ref().is_some_and(|offer| !self.can(&offer.command))
            };
            let void =
                Vec::from_iter(self.notices().iter().filter(is_void).map(|notice| notice.id));
            self.effects.messages.let_pass(has_moved, &void);
        }
    }

    fn run_follow_ups(&mut self) {
        while let Some(command) = self.effects.follow_ups.pop_front() {
            self.dispatch(command);
        }
    }

    fn dispatch(&mut self, command: Command) {
        let Some((command, rules)) = self.admit(command) else { return };
        if rules.in_front == InFront::Nothing {
            self.dialog = None;
        }
        // Committing may change the game so that the command no longer fits.
        if self.prepare(rules.prepare) && self.is_possible(&command) {
            let before = self.workspace.before();
            let opened = self.route(command);
            self.finish(&before, opened);
        }
    }

    fn receive(&mut self, event: Event) {
        if self.prepare(event.prepare(self.workspace.input.is_unfinished())) {
            let before = self.workspace.before();
            let opened = self.route_event(event);
            self.finish(&before, opened);
        }
    }

    /// What a command comes to in the current view, if its rules and its feature allow it.
    fn admit(&self, command: Command) -> Option<(Command, Rules)> {
        if let Some(own) = self.for_the_scans(&command) {
            return self.admit(own.into());
        }
        let rules = command.rules();
        let fits_the_view = match (&rules.views, &self.view) {
            (Views::WithBoardOr(in_sheet), View::Sheet(_) | View::Scan) => {
                return self.admit(in_sheet.clone().into());
            }
            (Views::All, _) => true,
            (Views::WithGame, _) => !self.is_practising(),
            (Views::WithBoard | Views::WithBoardOr(_), view) => {
                matches!(view, View::Board(_) | View::Recording(_))
            }
            (Views::WithMenus, view) => !matches!(view, View::Recording(_)),
            (Views::Board, view) => matches!(view, View::Board(_)),
            (Views::Games, view) => matches!(view, View::Games(_)),
            (Views::Recording, view) => matches!(view, View::Recording(_)),
            (Views::Sheet, view) => matches!(view, View::Sheet(_)),
            (Views::Scan, view) => matches!(view, View::Scan),
            (Views::Practice, _) => self.is_practising(),
        };
        let must_wait = rules.needs_idle && !self.effects.jobs.is_idle();
        (fits_the_view && !must_wait && self.is_possible(&command)).then_some((command, rules))
    }

    /// What a command stands for while pictures are being read.
    pub fn for_the_scans(&self, command: &Command) -> Option<ScanCommand> {
        let in_their_view = self.scans().and_then(|scans| scans.in_place_of(command));
        let in_turn = || {
            self.workspace
                .scans
                .own_turn(command, self.editor())
                .filter(|_| !self.input().is_unfinished())
        };
        in_their_view.or_else(in_turn)
    }

    /// Commits unfinished input. If that cannot be done, the user is told and nothing else happens.
    fn prepare(&mut self, prepare: Prepare) -> bool {
        if prepare == Prepare::Nothing {
            return true;
        }
        // Cancelling a dialog takes back all edits since it opened, so none but its own may be made.
        self.dialog = None;
        let (before, was_unfinished) =
            (self.workspace.before(), self.workspace.input.is_unfinished());
        let Self { workspace, view, preferences, effects, .. } = self;
        let cx = &mut Context::new(&preferences.settings, effects);
        let outcome = view
            .prepare(prepare, &mut workspace.editor, &mut workspace.input, cx)
            .and_then(|()| workspace.prepare(prepare, cx));
        let is_done = cx.report(outcome);
        if was_unfinished || workspace.is_edited_since(&before) {
            self.refresh(&before);
        }
        is_done
    }

    fn finish(&mut self, before: &Before, opened: Option<Opened>) {
        let Some(Opened { editor, bookmark, warning, .. }) = opened else {
            return self.refresh(before);
        };
        self.effects.messages.clear();
        self.dialog = None;
        let cx = &mut Context::new(&self.preferences.settings, &mut self.effects);
        self.reviews.leave_the_game(cx);
        self.workspace = Workspace::new(editor, &bookmark, cx);
        self.settle_in(bookmark, warning, false);
        self.refresh(&self.workspace.before());
    }

    /// Brings the view and the files in step with a workspace that is new.
    fn settle_in(&mut self, bookmark: Bookmark, warning: Option<String>, is_the_first: bool) {
        let Self { workspace, view, files, preferences, effects, .. } = self;
        let cx = &mut Context::new(&preferences.settings, effects);
        if let Some(warning) = warning {
            cx.tell(Notice::warning(warning));
        }
        view.adopt(bookmark, workspace, cx);
        files.adopt(is_the_first, &workspace.editor, cx);
    }

    /// Lets each feature catch up with a change, and writes the draft.
    fn refresh(&mut self, before: &Before) {
        let (is_at_rest, shows_the_reference) = (self.is_at_rest(), self.shows_the_reference());
        let Self { workspace, view, dialog, files, reviews, reference, preferences, effects } =
            self;
        let cx = &mut Context::new(&preferences.settings, effects);
        if !matches!(dialog, Some(Dialog::Camera(_))) {
            LiveSession::stop_aiming(&mut workspace.live);
        }
        view.refresh(before, workspace, cx);
        if let View::Board(board) = view {
            board.refresh_the_explorer(workspace, shows_the_reference, cx);
        }
        workspace.refresh(before, cx);
        let is_being_played = workspace.clocks.are_running() || matches!(view, View::Recording(_));
        reviews.refresh(&workspace.editor, is_being_played, cx);
        files.refresh(workspace, is_at_rest, cx);
        if matches!(view, View::Board(board) if board.tab == Tab::Position) {
            reference.refresh(workspace.shown(), cx);
        }
        if let View::Mistakes(mistakes) = view {
            cx.withdraw_offers_of(ViewCommand::PractiseMistakes);
            mistakes.refresh(&workspace.editor, reviews.completed, cx);
        }
        if let Some(dialog) = dialog {
            dialog.refresh(workspace, cx);
        }
        self.autosave();
    }

    fn autosave(&mut self) {
        let (sheet, recording) = self.view.kept();
        let snapshot = self.workspace.snapshot(sheet, recording);
        self.files.autosave(snapshot, &Context::new(&self.preferences.settings, &mut self.effects));
    }
}
