//! What the commands for a board do while the side board has taken its place.

use scorebook_chess::game::{Game, NodeId};
use scorebook_chess::notation::Ply;
use scorebook_chess::pgn::pending_from_text;

use super::SideBoard;
use crate::core::commands::{
    BoardCommand, Command, CopyCommand, EditCommand, GamesCommand, InputCommand, ListCommand,
    ReviewCommand, Views, WindowCommand,
};
use crate::core::effects::{Context, Notice};
use crate::features::{copying, editing};

impl SideBoard {
    /// `None` for a command that is not about the board. One that would change the user's game is refused.
    pub(crate) fn allows(&self, command: &Command) -> Option<bool> {
        use InputCommand as I;
        let (editor, has_text) = (self.editor(), !self.input.typed().is_empty());
        Some(match command {
            Command::Input(
                I::Type(_) | I::Submit | I::Cancel | I::Choose(_) | I::EditCurrentComment,
            ) => true,
            Command::Input(I::Play(ply) | I::Pick(ply)) => ply.is_legal(editor.position()),
            Command::Step(step) => editing::stepping::allows(*step, editor),
            Command::Fold(fold) => self.reading.allows(*fold, editor.game()),
            Command::Edit(EditCommand::Undo) => editor.to_undo().is_some() || has_text,
            Command::Edit(EditCommand::Redo) => editor.to_redo().is_some() && !has_text,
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
        let (before, typed) = (self.editor().game().clone(), self.input.typed().to_owned());
        // Before an Undo too, so that Redo brings the text back.
        if matches!(command, Command::Step(_) | Command::Fold(_) | Command::Edit(_)) {
            self.commit(cx);
        }
        let Self { tried, visited, input, reading, .. } = self;
        let editor = visited.as_mut().unwrap_or(tried);
        match command {
            Command::Input(I::Type(text)) => {
                // The chosen move is forgotten with any new text.
                let chosen = (text == format!("{typed} "))
                    .then(|| input.preview(editor, cx.settings.language).meant);
                input.set_typed(text.trim_start());
                let is_another =
                    |ply: &Ply| input.preview(editor, cx.settings.language).meant != Some(*ply);
                if let Some(ply) = chosen.flatten().filter(is_another) {
                    cx.then(I::Pick(ply));
                } else if text
                    .strip_prefix(&typed)
                    .is_some_and(|it| it.contains(char::is_whitespace))
                {
                    self.play_typed(false, cx);
                }
            }
            Command::Input(I::Submit) => {
                self.play_typed(true, cx);
                self.input.refuse_typed();
            }
            Command::Input(I::Play(ply) | I::Pick(ply)) => {
                input.drop_first_move();
                self.play(ply, cx);
                self.play_typed(false, cx);
            }
            Command::Input(I::Choose(step)) if typed.is_empty() => editor.choose(step),
            Command::Input(I::Choose(step)) => {
                input.choose_typed(step, editor, cx.settings.language)
            }
            Command::Input(I::EditCurrentComment) => cx.tell(Notice::refusal(tr!(
                "To write a comment, first keep the moves or return to the game."
            ))),
            Command::Input(I::Cancel) => input.set_typed(""),
            Command::Edit(EditCommand::Undo) => editor.undo(),
            Command::Edit(EditCommand::Redo) => editor.redo(),
            Command::Step(step) => editing::stepping::step(step, editor),
            Command::Fold(fold) if reading.allows(fold, editor.game()) => {
                reading.update(fold, editor)
            }
            Command::Copy(copy) => copying::copy_the_game(copy, editor, cx),
            _ => {}
        }
        self.reading.refresh(&before, self.visited.as_ref().unwrap_or(&self.tried));
    }

    /// Empties the move box: what is legal is played, and the rest becomes pending moves.
    pub(super) fn commit(&mut self, cx: &mut Context<'_>) {
        self.play_typed(true, cx);
        if let Some(rest) = pending_from_text(self.input.typed(), cx.settings.language) {
            self.has_own_moves |= !self.is_visiting();
            cx.report(self.editor_mut().edit(tr_later!("Try Moves"), |game, at| {
                game.add_pending(at, rest);
            }));
        }
        self.input.set_typed("");
    }

    fn play_typed(&mut self, is_whole: bool, cx: &mut Context<'_>) {
        let language = cx.settings.language;
        while let Some(ply) = self.input.take_first_move(
            is_whole,
            self.visited.as_ref().unwrap_or(&self.tried),
            language,
        ) && self.play(ply, cx)
        {}
    }

    fn play(&mut self, ply: Ply, cx: &mut Context<'_>) -> bool {
        self.has_own_moves |= !self.is_visiting();
        let add = |game: &mut Game, at| try_moves(game, at, &[ply]).pop();
        cx.report(self.editor_mut().edit_and_move(tr_later!("Try Moves"), add))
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
