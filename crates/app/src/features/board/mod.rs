//! The board view: its tabs, stepping through a game by itself, and the engine.

pub mod commands;

use scorebook_chess::game::NodeId;
use scorebook_engine::Review;

use crate::core::commands::{BoardCommand, FieldKind, FileCommand, FilePurpose, Tab};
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
        if let Some(engine) = &mut self.engine {
            engine.drop_review();
        }
    }

    pub(crate) fn allows(&self, command: &BoardCommand, editor: &Editor) -> bool {
        use BoardCommand as B;
        let review = self.engine.as_ref().and_then(Engine::review);
        match command {
            B::ShowTab(_) | B::SwitchEngine | B::ChooseEngine | B::UseEngine(_) => true,
            B::Autoplay | B::Review => editor.game().continuations(NodeId::ROOT).next().is_some(),
            B::AddLine(rank) => {
                self.engine.as_ref().is_some_and(|engine| engine.has_line(*rank, editor))
            }
            B::AddBetterLines(only) => review.is_some_and(|review| {
                review.is_complete() && !review.missing_lines(*only).is_empty()
            }),
            B::DropReview => review.is_some(),
            B::ApplyReview => review.is_some_and(Review::is_complete),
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
            (B::SwitchEngine | B::UseEngine(_) | B::Review, _) if clocks.are_running() => {
                cx.tell(Notice::refusal(tr!("The engine stays off while clocks run.")))
            }
            (B::SwitchEngine, None) => self.engine = Engine::start(None, cx),
            (B::ChooseEngine, _) => cx.then(FileCommand::Choose(FilePurpose::Engine)),
            (B::UseEngine(program), _) => {
                // A bare name would be looked for on the PATH, and TOML holds only Unicode.
                let program =
                    std::path::absolute(program).ok().filter(|path| path.to_str().is_some());
                self.engine = Engine::start(program, cx);
            }
            (B::Review, engine) => {
                *engine = engine.take().or_else(|| Engine::start(None, cx));
                if let Some(engine) = engine {
                    input.close_editor(editor);
                    engine.start_review(editor);
                    self.tab = Tab::Engine;
                }
            }
            (B::AddLine(rank), Some(engine)) => _ = cx.report(engine.add_line(rank, editor)),
            (B::DropReview, Some(engine)) => engine.drop_review(),
            (B::ApplyReview, Some(engine)) => {
                if cx.report(engine.apply_review(editor)) {
                    cx.tell(Notice::passing(tr!("The marks and evaluations are in the game now.")));
                }
            }
            (B::AddBetterLines(only), Some(engine)) => {
                _ = cx.report(engine.add_better_lines(only, editor))
            }
            (B::AddLine(_) | B::AddBetterLines(_) | B::DropReview | B::ApplyReview, None) => {}
        }
    }

    pub(crate) fn refresh(&mut self, has_moved: bool, workspace: &Workspace, cx: &mut Context<'_>) {
        // Text that is being typed belongs to its position.
        if (has_moved && self.autoplay != Autoplay::Starting) || workspace.input.is_open() {
            self.stop_autoplay();
        }
        // A comment is edited where it stands.
        if workspace.input.field().kind() == FieldKind::Comment {
            self.tab = Tab::Moves;
        }
        if self.tab == Tab::Position && workspace.rows().are_shown() {
            self.explorer.refresh(workspace, cx);
        } else {
            self.explorer = Explorer::default();
        }
        self.refresh_the_engine(&workspace.editor, &workspace.clocks, cx);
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
