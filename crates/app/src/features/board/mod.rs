//! The board view: its tabs, stepping through a game by itself, and the engine.

pub mod commands;
pub mod orientation;

use std::path::PathBuf;

use scorebook_chess::game::NodeId;

use crate::core::commands::{BoardCommand, FieldKind, Tab};
use crate::core::editor::Editor;
use crate::core::effects::{Context, Notice};
use crate::core::workspace::Workspace;
use crate::features::clocks::GameClocks;
use crate::features::engine::Engine;
use crate::features::explorer::Explorer;
use crate::features::input::Input;

const SECONDS_PER_MOVE: f64 = 1.2;

#[derive(Default)]
pub struct BoardView {
    pub tab: Tab,
    /// While it is on.
    pub engine: Option<Engine>,
    pub explorer: Explorer,
    autoplay: Autoplay,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Autoplay {
    #[default]
    Off,
    Starting,
    NextMoveAt(f64),
}

impl BoardView {
    pub fn is_autoplaying(&self) -> bool {
        self.autoplay != Autoplay::Off
    }

    pub(crate) fn stop_autoplay(&mut self) {
        self.autoplay = Autoplay::Off;
    }

    /// For when another document is opened. The engine stays on.
    pub(crate) fn forget_the_game(&mut self) {
        self.stop_autoplay();
        self.explorer = Explorer::default();
    }

    pub(crate) fn allows(&self, command: &BoardCommand, editor: &Editor) -> bool {
        use BoardCommand as B;
        match command {
            B::ShowTab(_) | B::SwitchEngine => true,
            B::Autoplay => editor.game().continuations(NodeId::ROOT).next().is_some(),
            B::AddLine(rank) => {
                self.engine.as_ref().is_some_and(|engine| engine.has_line(*rank, editor))
            }
        }
    }

    pub(crate) fn update(
        &mut self,
        command: BoardCommand,
        editor: &mut Editor,
        input: &mut Input,
        clocks: &GameClocks,
        cx: &mut Context<'_>,
    ) {
        use BoardCommand as B;
        match (command, &mut self.engine) {
            (B::ShowTab(tab), _) => {
                input.close_editor(editor);
                self.tab = tab;
            }
            (B::Autoplay, _) if self.autoplay != Autoplay::Off => self.stop_autoplay(),
            (B::Autoplay, _) => {
                input.close_editor(editor);
                if editor.next_move().is_none() {
                    editor.go_to(NodeId::ROOT);
                }
                self.autoplay = Autoplay::Starting;
            }
            (B::SwitchEngine, Some(_)) => self.engine = None,
            (B::SwitchEngine, None) => self.start_the_engine(None, clocks, cx),
            (B::AddLine(rank), Some(engine)) => _ = cx.report(engine.add_line(rank, editor)),
            (B::AddLine(_), None) => {}
        }
    }

    pub(crate) fn start_the_engine(
        &mut self,
        chosen: Option<PathBuf>,
        clocks: &GameClocks,
        cx: &mut Context<'_>,
    ) {
        match clocks.are_running() {
            true => cx.tell(Notice::refusal(tr!("The engine stays off while clocks run."))),
            false => self.engine = Engine::start(chosen, cx),
        }
    }

    pub(crate) fn refresh(&mut self, has_moved: bool, workspace: &Workspace, cx: &mut Context<'_>) {
        // Text that is being typed belongs to its position.
        if (has_moved && self.autoplay != Autoplay::Starting)
            || workspace.input.is_open()
            || workspace.side_board.is_some()
        {
            self.stop_autoplay();
        }
        // A comment is edited where it stands.
        if workspace.input.field().kind() == FieldKind::Comment {
            self.tab = Tab::Moves;
        }
        self.refresh_the_engine(workspace.shown(), &workspace.clocks, cx);
    }

    /// Searching a large file takes long, so that is done only while its moves are in sight.
    pub(crate) fn refresh_the_explorer(
        &mut self,
        workspace: &Workspace,
        is_hidden: bool,
        cx: &mut Context<'_>,
    ) {
        if self.tab == Tab::Position && workspace.rows().are_shown() && !is_hidden {
            self.explorer.refresh(workspace, cx);
        } else {
            self.explorer = Explorer::default();
        }
    }

    /// Makes the move that is due. `now` is in seconds; so is the answer, the wait for the next.
    pub(crate) fn tick(
        &mut self,
        now: f64,
        editor: &mut Editor,
        clocks: &GameClocks,
        cx: &mut Context<'_>,
    ) -> Option<f64> {
        let wait = match self.autoplay {
            Autoplay::Off => None,
            Autoplay::NextMoveAt(due) if now < due => Some(due - now),
            Autoplay::Starting | Autoplay::NextMoveAt(_) => {
                editor.forward();
                let goes_on = editor.next_move().is_some();
                self.autoplay = if goes_on {
                    Autoplay::NextMoveAt(now + SECONDS_PER_MOVE)
                } else {
                    Autoplay::Off
                };
                goes_on.then_some(SECONDS_PER_MOVE)
            }
        };
        self.refresh_the_engine(editor, clocks, cx);
        wait
    }

    fn refresh_the_engine(&mut self, editor: &Editor, clocks: &GameClocks, cx: &mut Context<'_>) {
        self.engine.take_if(|engine| clocks.are_running() || !engine.refresh(editor, cx));
    }
}
