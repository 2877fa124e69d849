//! Steps through a game.

use scorebook_chess::game::NodeId;

use crate::core::commands::StepCommand;
use crate::core::editor::Editor;

pub fn allows(command: StepCommand, editor: &Editor) -> bool {
    match command {
        StepCommand::Start | StepCommand::Back => editor.cursor() != NodeId::ROOT,
        StepCommand::Forward | StepCommand::End => editor.next_move().is_some(),
        StepCommand::MainLine => editor.main_line_fork().is_some(),
        StepCommand::GoTo(id) => editor.game().contains(id),
        StepCommand::GoToPending(_) => false,
    }
}

pub fn step(command: StepCommand, editor: &mut Editor) {
    match command {
        StepCommand::Start => editor.go_to(NodeId::ROOT),
        StepCommand::Back => editor.back(),
        StepCommand::Forward => editor.forward(),
        StepCommand::End => editor.go_to_end(),
        StepCommand::MainLine => editor.go_to(editor.main_line_fork().unwrap_or(editor.cursor())),
        StepCommand::GoTo(id) => editor.go_to(id),
        StepCommand::GoToPending(_) => {}
    }
}
