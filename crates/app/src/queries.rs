//! Short ways for the window to read the state. None of them changes it.

use std::sync::Arc;

use scorebook_chess::game::{ClockTime, Clocks, Evaluation, Gap, NodeId};
use scorebook_engine::Review;
use shakmaty::Color;

use super::App;
use crate::core::editor::Editor;
use crate::core::effects::{Busy, Notice, Prompt};
use crate::core::storage::{MoveLayout, Settings};
use crate::core::views::View;
use crate::features::board::BoardView;
use crate::features::engine::Engine;
use crate::features::game_list::Rows;
use crate::features::games_view::GamesView;
use crate::features::input::{Input, Preview, RecordingState};
use crate::features::live::LiveSession;
use crate::features::mistakes::MistakesView;
use crate::features::practice::PracticeView;
use crate::features::reading::ReadingState;
use crate::features::recording::RecordingView;
use crate::features::scans::Scans;
use crate::features::sheet::SheetView;
use crate::features::side_board::SideBoard;

impl App {
    pub fn editor(&self) -> &Editor {
        &self.workspace.editor
    }

    /// See [`crate::core::workspace::Workspace::shown`].
    pub fn shown(&self) -> &Editor {
        self.workspace.shown()
    }

    pub fn side_board(&self) -> Option<&SideBoard> {
        self.workspace.side_board.as_ref()
    }

    /// For the game that is shown.
    pub fn input(&self) -> &Input {
        self.side_board().map_or(&self.workspace.input, |side| &side.input)
    }

    /// For the game that is shown.
    pub fn reading(&self) -> &ReadingState {
        self.side_board().map_or(&self.workspace.reading, |side| &side.reading)
    }

    /// Whether the Position tab has the reference's moves, and not those of the open file.
    pub fn shows_the_reference(&self) -> bool {
        let has_no_choice = !self.rows().are_shown() || self.side_board().is_some();
        self.settings().reference.is_some() && (has_no_choice || !self.reference.is_set_aside)
    }

    /// Whether the user is only looking at games.
    pub(crate) fn is_at_rest(&self) -> bool {
        matches!(self.view, View::Board(_) | View::Games(_))
            && !self.is_covered()
            && self.workspace.is_at_rest()
            && !self.notices().iter().filter_map(|it| it.offer.as_ref()).any(|it| it.restores)
    }

    pub fn rows(&self) -> Rows<'_> {
        self.workspace.rows()
    }

    pub fn settings(&self) -> &Settings {
        &self.preferences.settings
    }

    pub fn board(&self) -> Option<&BoardView> {
        if let View::Board(board) = &self.view { Some(board) } else { None }
    }

    pub fn games(&self) -> Option<&GamesView> {
        if let View::Games(games) = &self.view { Some(games) } else { None }
    }

    pub fn engine(&self) -> Option<&Engine> {
        self.board()?.engine.as_ref()
    }

    pub fn recording(&self) -> Option<&RecordingView> {
        if let View::Recording(recording) = &self.view { Some(recording) } else { None }
    }

    pub fn sheet(&self) -> Option<&SheetView> {
        if let View::Sheet(sheet) = &self.view { Some(sheet) } else { None }
    }

    /// While the sheet view checks a picture.
    pub fn scans(&self) -> Option<&Scans> {
        matches!(self.view, View::Scan).then_some(&self.workspace.scans)
    }

    pub fn is_in_the_sheet_view(&self) -> bool {
        matches!(self.view, View::Sheet(_) | View::Scan)
    }

    /// The text in the field that takes moves.
    pub fn typed(&self) -> &str {
        self.scans().map_or(self.input().typed(), |scans| &scans.kept.typed)
    }

    pub fn practice(&self) -> Option<&PracticeView> {
        if let View::Practice(practice) = &self.view { Some(practice) } else { None }
    }

    pub fn mistakes(&self) -> Option<&MistakesView> {
        if let View::Mistakes(mistakes) = &self.view { Some(mistakes) } else { None }
    }

    pub fn is_practising(&self) -> bool {
        matches!(self.view, View::Practice(_) | View::Mistakes(_))
    }

    /// Of the game on the board. The recording view gives no hints.
    pub fn review(&self) -> Option<&Review> {
        let is_hidden = self.recording().is_some() || self.workspace.clocks.are_running();
        self.reviews
            .current()
            .filter(|_| !is_hidden && !self.side_board().is_some_and(SideBoard::is_visiting))
    }

    /// Of the position on the board, from the engine or else from the review.
    pub fn evaluation(&self) -> Option<Evaluation> {
        let editor = self.shown();
        let reviewed = || self.review()?.evaluations().find(|&(_, id, _)| id == editor.cursor());
        self.engine().and_then(|engine| engine.evaluation(editor)).or_else(|| Some(reviewed()?.2))
    }

    /// The oldest first.
    pub fn notices(&self) -> &[Notice] {
        self.effects.messages.notices()
    }

    /// A question that must be answered first.
    pub fn prompt(&self) -> Option<&Prompt> {
        self.effects.messages.prompt()
    }

    pub fn busy(&self) -> Option<&Busy> {
        self.effects.jobs.busy()
    }

    pub fn is_in_a_file_dialog(&self) -> bool {
        self.effects.jobs.is_in_a_file_dialog()
    }

    /// Whether a dialog of any kind or a prompt is in front of the view.
    pub fn is_covered(&self) -> bool {
        self.dialog.is_some() || self.prompt().is_some() || self.is_in_a_file_dialog()
    }

    /// Milliseconds since 1970.
    pub fn now(&self) -> i64 {
        self.effects.desktop.now()
    }

    /// What the first move in the box comes to.
    pub fn preview(&self) -> Preview {
        self.input().preview(self.shown(), self.settings().language)
    }

    pub fn correction_prompt(&self) -> Option<String> {
        let behind_a_gap = || {
            self.gap().filter(|_| self.board().is_some()).map(|_| {
                tr!("Go on with the moves after the unknown one. Escape lets you play it instead.")
                    .into()
            })
        };
        self.input().correction_prompt(self.settings().brief_spelling()).or_else(behind_a_gap)
    }

    /// `None` in the other views.
    pub fn recording_state(&self) -> Option<RecordingState> {
        self.input().recording_state(self.editor())
    }

    /// The clocks, if they are the current game's.
    pub fn own_clocks(&self) -> Option<&Clocks> {
        self.workspace.clocks.of(self.editor())
    }

    /// The electronic board or the camera, if it writes to the current game.
    pub fn own_live_session(&self) -> Option<&LiveSession> {
        let is_own = |live: &&LiveSession| live.session.id == self.editor().id();
        self.workspace.live.as_ref().filter(is_own).filter(|_| self.side_board().is_none())
    }

    /// While moves are being entered behind an unknown one.
    pub fn gap(&self) -> Option<Arc<Gap>> {
        self.input().gap(self.editor())
    }

    pub fn time_left(&self, side: Color) -> Option<ClockTime> {
        self.workspace.clocks.time_left(self.editor(), side, self.now())
    }

    /// The time to show beside a player, and whether it is running.
    pub fn shown_time(&self, side: Color) -> Option<(ClockTime, bool)> {
        let (game, cursor) = (self.shown().game(), self.shown().cursor());
        if self.side_board().is_some() {
            return Some((game.last_clock(cursor, side)?, false));
        }
        if let Some(time) =
            self.own_live_session().and_then(|board| board.session.board()?.time_of(side))
        {
            return Some(time);
        }
        let is_live = || self.recording().is_some() || cursor == game.line_end(NodeId::ROOT);
        match self.own_clocks().filter(|clocks| clocks.are_running() || is_live()) {
            Some(clocks) => {
                Some((clocks.left(side, self.now()), clocks.are_running() && clocks.turn() == side))
            }
            None => Some((game.last_clock(cursor, side)?, false)),
        }
    }

    /// Whether the buttons for recording a game are wanted.
    pub fn is_game_being_recorded(&self) -> bool {
        self.side_board().is_none()
            && (self.workspace.reading.is_being_recorded() || self.own_clocks().is_some())
    }

    pub fn move_layout(&self) -> MoveLayout {
        self.reading().layout(self.settings().move_layout)
    }

    pub fn saving_status(&self) -> String {
        self.files.status(&self.workspace)
    }

    pub fn title(&self) -> String {
        let mark = if self.workspace.has_unsaved_work() { "• " } else { "" };
        let title = format!("{mark}{} – Scorebook", self.editor().document_name());
        // The title shows even while the window is minimised.
        match self.workspace.live.as_ref().is_some_and(LiveSession::is_filming) {
            true => format!("{} {title}", tr!("The camera is on.")),
            false => title,
        }
    }
}
