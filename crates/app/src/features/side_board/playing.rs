//! What the commands for a board do while the side board has taken its place.

use scorebook_chess::game::{Game, NodeId};
use scorebook_chess::notation::Ply;

use super::SideBoard;
use crate::core::commands::{
    BoardCommand, Command, CopyCommand, EditCommand, GamesCommand, InputCommand, ListCommand,
    ReviewCommand, Views, WindowCommand,
};
use crate::core::effects::Context;
use crate::features::{copying, editing};

impl SideBoard {
    /// `None` for a command that is not about the board. One that would change the user's game is refused.
    pub(crate) fn allows(&self, command: &Command) -> Option<bool> {
        use InputCommand as I;
        let editor = self.editor();
        Some(match command {
            Command::Input(I::Type(_) | I::Submit | I::Cancel | I::Choose(_)) => true,
            Command::Input(I::Play(ply) | I::Pick(ply)) => ply.is_legal(editor.position()),
            Command::Step(step) => editing::stepping::allows(*step, editor),
            Command::Fold(fold) => self.reading.allows(*fold, editor.game()),
            Command::Edit(EditCommand::Undo) => editor.to_undo().is_some(),
            Command::Edit(EditCommand::Redo) => editor.to_redo().is_some(),
            Command::Copy(CopyCommand::Fen | CopyCommand::Pgn | CopyCommand::Text) => true,
            Command::Copy(CopyCommand::Line) => editor.cursor() != NodeId::ROOT,
            Command::Dialog(_) if matches!(command.rules().views, Views::All) => return None,
            Command::Input(_)
            | Command::Edit(_)
            | Command::Correct(_)
            | Command::Clock(_)
            | Command::Dialog(_)
            | Command::Board(BoardCommand::Autoplay)
            | Command::Games(GamesCommand::Paste(_))
            | Command::List(ListCommand::Explore(..))
            | Command::Review(
                ReviewCommand::CurrentGame
                | ReviewCommand::AddMarks
                | ReviewCommand::AddBetterLines(_),
            )
            | Command::Window(WindowCommand::FocusTime | WindowCommand::AskForPaste) => false,
            _ => return None,
        })
    }

    /// For a command that [`Self::allows`].
    pub(crate) fn carry_out(&mut self, command: Command, cx: &mut Context<'_>) {
        use InputCommand as I;
        let before = self.editor().game().clone();
        let Self { tried, visited, input, reading, .. } = self;
        let editor = visited.as_mut().unwrap_or(tried);
        let typed = input.typed().to_owned();
        let meant = input.preview(editor, cx.settings.language).meant;
        match command {
            Command::Input(I::Type(text)) if meant.is_some() && text == format!("{typed} ") => {
                cx.then(I::Submit)
            }
            Command::Input(I::Type(text)) => input.set_typed(text.trim_start()),
            Command::Input(I::Submit) => match meant {
                Some(ply) => cx.then(I::Play(ply)),
                None => input.refuse_typed(),
            },
            Command::Input(I::Choose(step)) if !typed.is_empty() => {
                input.choose_typed(step, editor, cx.settings.language)
            }
            Command::Copy(copy) => copying::copy_the_game(copy, editor, cx),
            command => {
                input.set_typed("");
                match command {
                    Command::Input(I::Play(ply) | I::Pick(ply)) => {
                        cx.report(editor.edit_and_move(tr_later!("Try Moves"), |game, at| {
                            try_moves(game, at, &[ply]).pop()
                        }));
                    }
                    Command::Input(I::Choose(step)) => editor.choose(step),
                    Command::Step(step) => editing::stepping::step(step, editor),
                    Command::Fold(fold) => reading.update(fold, editor),
                    Command::Edit(EditCommand::Undo) => editor.undo(),
                    Command::Edit(EditCommand::Redo) => editor.redo(),
                    _ => {}
                }
            }
        }
        reading.refresh(&before, editor);
    }
}

/// Adds what the game lacks of a line as a variation. Returns the node of each move.
pub fn try_moves(game: &mut Game, mut at: NodeId, plies: &[Ply]) -> Vec<NodeId> {
    let is_empty = !game.has_moves();
    let mut next = |&ply| {
        // After the last move of the game, a variation starts with a copy of that move.
        if let Some(parent) =
            game[at].parent.filter(|_| at == game.line_end(NodeId::ROOT) && !is_empty)
        {
            at =
                game.continuations(parent).filter(|&id| game[id].ply() == game[at].ply()).last()?;
        }
        at = if is_empty { game.play(at, ply)? } else { game.add_variation(at, [ply])? };
        Some(at)
    };
    plies.iter().map_while(&mut next).collect()
}
