//! All that belongs to the open document. Opening another replaces it whole.

use std::sync::Arc;

use scorebook_chess::game::{Game, Limit, NodeId};
use scorebook_live::Signal;
use scorebook_publish::FrontMatter;
use scorebook_store::GameId;
use scorebook_tournament::ToldApart;

use crate::core::commands::{
    BulkCommand, CopyCommand, Correction, EditCommand, GamesCommand, InputCommand, LiveCommand,
    Prepare, StepCommand,
};
use crate::core::dialogs::DialogHost;
use crate::core::editor::Editor;
use crate::core::effects::{BulkEvent, Context, GamesEvent};
use crate::core::storage::{Bookmark, KeptRecording, KeptSheet, Snapshot};
use crate::features::board::orientation::OwnSide;
use crate::features::broadcast::Broadcast;
use crate::features::clocks::GameClocks;
use crate::features::game_list::{GameList, Rows};
use crate::features::games::Games;
use crate::features::input::{Input, Recorder};
use crate::features::live::{LiveSession, LiveWriter};
use crate::features::openings::Openings;
use crate::features::reading::ReadingState;
use crate::features::scans::Scans;
use crate::features::side_board::SideBoard;
use crate::features::{bulk, copying, editing, games, input};

pub struct Workspace {
    pub editor: Editor,
    pub input: Input,
    pub clocks: GameClocks,
    pub live: Option<LiveSession>,
    pub broadcast: Option<Broadcast>,
    pub list: GameList,
    pub openings: Openings,
    pub reading: ReadingState,
    pub scans: Scans,
    pub side_board: Option<SideBoard>,
    pub flipped: bool,
    pub(crate) own_side: OwnSide,
    pub told_apart: ToldApart,
    /// What was last typed for printing or sharing these games.
    pub front_matter: FrontMatter,
}

/// Where the cursor was before a command, and the game as it was then.
pub struct Before {
    id: GameId,
    cursor: NodeId,
    game: Arc<Game>,
}

impl Workspace {
    pub fn new(editor: Editor, bookmark: &Bookmark, cx: &mut Context<'_>) -> Self {
        Self {
            input: Input::restored(bookmark, &editor, cx.settings.language),
            clocks: GameClocks::restored(bookmark.clocks.clone(), editor.document()),
            live: LiveSession::restored(bookmark, &editor, cx),
            broadcast: bookmark.broadcast.clone().map(Broadcast::restored),
            list: GameList::new(&editor, cx),
            openings: Openings::default(),
            reading: ReadingState::of(editor.game()),
            scans: Scans::restored(bookmark.scans.clone().unwrap_or_default()),
            side_board: bookmark.tried.as_ref().and_then(|kept| SideBoard::restored(kept, &editor)),
            flipped: bookmark.flipped,
            own_side: OwnSide::default(),
            told_apart: ToldApart::default(),
            front_matter: FrontMatter::default(),
            editor,
        }
    }

    /// The game on the board, which is the user's unless the side board has taken its place.
    pub fn shown(&self) -> &Editor {
        self.side_board.as_ref().map_or(&self.editor, SideBoard::editor)
    }

    /// Whether nothing is under way that a fresh copy of the file would disturb.
    pub(crate) fn is_at_rest(&self) -> bool {
        let is_live = self.live.is_some()
            || self.broadcast.is_some()
            || self.clocks.kept(&self.editor).is_some();
        !(is_live
            || self.input.is_open()
            || self.side_board.is_some()
            || self.scans.kept.has_pictures())
    }

    pub fn rows(&self) -> Rows<'_> {
        self.list.rows(&self.editor)
    }

    /// Whether the file lacks anything that the window shows, unfinished input included.
    pub fn differs_from_the_file(&self) -> bool {
        self.editor.document().has_unsaved_edits() || self.input.is_unfinished()
    }

    /// Whether closing it would lose anything of the user's.
    pub fn has_unsaved_work(&self) -> bool {
        self.has_unsaved_games() || self.scans.kept.has_answers()
    }

    /// The same for what saving would keep.
    pub fn has_unsaved_games(&self) -> bool {
        self.input.is_unfinished() || self.editor.has_unsaved_games()
    }

    /// What the draft must hold.
    pub(crate) fn snapshot(
        &self,
        sheet: Option<KeptSheet>,
        recording: Option<KeptRecording>,
    ) -> Snapshot {
        let (editor, mut document) = (&self.editor, self.editor.document().clone());
        let (typed, typed_in) = self.input.kept(editor);
        let mut path = editor.game().path_to(editor.cursor());
        if document.has_unsaved_edits() && !self.has_unsaved_games() {
            document.discard_unsaved_edits();
            path.clear();
        }
        let (flipped, clocks) = (self.flipped, self.clocks.kept(editor));
        let scans = self.scans.kept.has_pictures().then(|| self.scans.kept.clone());
        let eboard = self.live.as_ref().and_then(|live| live.kept_eboard(editor));
        let camera = self.live.as_ref().and_then(|live| live.kept_camera(editor));
        let broadcast = self.broadcast.as_ref().and_then(Broadcast::kept);
        let (behind_a_gap, correction) =
            (self.input.goes_on_behind_a_gap(editor), self.input.kept_correction());
        let bookmark = Bookmark {
            path,
            flipped,
            typed,
            typed_in,
            behind_a_gap,
            correction,
            recording,
            sheet,
            clocks,
            scans,
            eboard,
            camera,
            broadcast,
            tried: self.side_board.as_ref().and_then(SideBoard::kept),
        };
        Snapshot { document, current: editor.id(), bookmark }
    }

    /// Commits unfinished input as far as a command asks. It fails only in a game that is too large.
    pub(crate) fn prepare(&mut self, prepare: Prepare, cx: &mut Context<'_>) -> Result<(), Limit> {
        match prepare {
            Prepare::Nothing => Ok(()),
            Prepare::Field(kind) if self.input.field().kind() == kind => Ok(()),
            Prepare::Step => {
                self.recorder(cx).set_half_a_move_aside();
                self.recorder(cx).commit()
            }
            Prepare::Field(_) | Prepare::Commit | Prepare::Leave => self.recorder(cx).commit(),
        }
    }

    pub(crate) fn can_input(&self, command: &InputCommand) -> bool {
        self.input.allows(command, &self.editor)
    }

    pub(crate) fn input(&mut self, command: InputCommand, cx: &mut Context<'_>) {
        self.recorder(cx).update(command);
    }

    pub(crate) fn can_correct(&self, correction: &Correction) -> bool {
        input::allows_correction(correction, &self.input, &self.editor)
    }

    pub(crate) fn correct(&mut self, correction: Correction, cx: &mut Context<'_>) {
        self.recorder(cx).correct(correction);
    }

    pub(crate) fn can_edit(&self, command: &EditCommand) -> bool {
        editing::allows(command, &self.editor, &self.input, &self.openings)
    }

    pub(crate) fn edit(&mut self, command: EditCommand, cx: &mut Context<'_>) {
        editing::update(command, &mut self.editor, &mut self.input, &self.openings, cx);
    }

    pub(crate) fn can_step(&self, command: StepCommand) -> bool {
        let own = self.input.allows_step(command, &self.editor);
        own.unwrap_or_else(|| editing::stepping::allows(command, &self.editor))
    }

    pub(crate) fn step(&mut self, command: StepCommand) {
        if !self.input.take_step(command, &mut self.editor) {
            editing::stepping::step(command, &mut self.editor);
        }
    }

    pub(crate) fn can_change_games(&self, command: &GamesCommand) -> bool {
        games::allows(command, &self.editor, self.rows())
    }

    pub(crate) fn change_games(&mut self, command: GamesCommand, cx: &mut Context<'_>) {
        let adds_only_the_sample = command == GamesCommand::AddSample && !self.has_unsaved_games();
        if let GamesCommand::BreakOff(..) = command
            && !self.recorder(cx).hand_over_the_illegal_move()
        {
            return;
        }
        if let GamesCommand::Paste(_) = command {
            self.input.back_to_the_game(&mut self.editor);
        }
        self.games(cx).update(command);
        if adds_only_the_sample {
            self.editor.mark_as_only_the_sample();
        }
    }

    pub(crate) fn take_games_event(&mut self, event: GamesEvent, cx: &mut Context<'_>) {
        self.games(cx).handle(event);
    }

    pub(crate) fn can_change_in_bulk(&self, command: &BulkCommand) -> bool {
        bulk::allows(command, &self.editor, self.rows())
    }

    pub(crate) fn change_in_bulk(&mut self, command: BulkCommand, cx: &mut Context<'_>) {
        self.input.close_editor(&mut self.editor);
        bulk::start(command, &self.editor, self.rows(), cx);
    }

    pub(crate) fn take_bulk_event(&mut self, event: BulkEvent, cx: &mut Context<'_>) {
        self.input.close_editor(&mut self.editor);
        bulk::finish(event, self.input.is_unfinished(), &mut self.editor, &mut self.list, cx);
    }

    pub(crate) fn use_the_live_session(&mut self, command: LiveCommand, cx: &mut Context<'_>) {
        let Self { editor, list, live, input, .. } = self;
        LiveWriter { editor, list, may_go_along: !input.is_open(), cx }.update(live, command);
    }

    /// `is_on_the_board` says whether the window shows a game's board, with no dialog in front of it.
    pub(crate) fn take_signal(
        &mut self,
        signal: Signal,
        now: i64,
        is_on_the_board: bool,
        cx: &mut Context<'_>,
    ) {
        let Self { editor, list, live: Some(board), input, .. } = self else { return };
        LiveWriter { editor, list, may_go_along: is_on_the_board && !input.is_open(), cx }
            .take(board, signal, now);
    }

    pub(crate) fn copy(&self, command: CopyCommand, cx: &mut Context<'_>) {
        copying::update(command, &self.editor, self.rows(), cx);
    }

    pub(crate) fn dialog_host(&mut self, is_in_the_table: bool) -> DialogHost<'_> {
        let Self { editor, list, input, flipped, .. } = self;
        DialogHost { editor, list, input, flipped: *flipped, is_in_the_table }
    }

    pub(crate) fn before(&self) -> Before {
        let editor = &self.editor;
        Before { id: editor.id(), cursor: editor.cursor(), game: editor.game().clone() }
    }

    pub(crate) fn has_moved_since(&self, before: &Before) -> bool {
        (before.id, before.cursor) != (self.editor.id(), self.editor.cursor())
    }

    pub(crate) fn is_edited_since(&self, before: &Before) -> bool {
        !Arc::ptr_eq(&before.game, self.editor.game())
    }

    /// Brings all that depends on the game and the cursor up to date, after any command or event.
    pub(crate) fn refresh(&mut self, before: &Before, cx: &mut Context<'_>) {
        self.scans.refresh(&mut self.editor, cx);
        let Self { editor, list, live, input, .. } = self;
        LiveWriter { editor, list, may_go_along: !input.is_open(), cx }.refresh(live);
        if self.has_moved_since(before) || self.is_edited_since(before) {
            self.input.refresh(&mut self.editor);
            if before.id == self.editor.id() {
                self.reading.refresh(&before.game, &self.editor);
            } else {
                self.reading = ReadingState::of(self.editor.game());
            }
        }
        self.input.keep_to_the_end(&mut self.editor, cx);
        let behind_a_gap = self.input.goes_on_behind_a_gap(&self.editor);
        self.clocks.refresh(&self.editor, behind_a_gap, before.id, &before.game, cx.now());
        let Self { editor, broadcast, .. } = self;
        broadcast.as_mut().and_then(|broadcast| broadcast.refresh(editor, cx));
        self.list.refresh(&self.editor, cx);
        self.openings.refresh(&self.editor, cx);
    }

    fn recorder<'a, 'b>(&'a mut self, cx: &'a mut Context<'b>) -> Recorder<'a, 'b> {
        Recorder { input: &mut self.input, editor: &mut self.editor, clocks: &mut self.clocks, cx }
    }

    fn games<'a, 'b>(&'a mut self, cx: &'a mut Context<'b>) -> Games<'a, 'b> {
        Games { editor: &mut self.editor, list: &mut self.list, clocks: &mut self.clocks, cx }
    }
}
