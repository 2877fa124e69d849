//! A board that takes the place of the game's for a while: to try moves, or to look at a game from elsewhere.
//!
//! It has editors of its own, so the user's game and the place in it stay as they are.

pub mod commands;
mod playing;

use std::sync::Arc;

use scorebook_chess::game::{Game, NamedLine, NodeId};
use scorebook_chess::pgn;
use scorebook_store::GameId;

use self::playing::try_moves;
use crate::core::commands::{FileCommand, Next, SideCommand, StepCommand};
use crate::core::editor::Editor;
use crate::core::effects::{Context, Notice, Prompt};
use crate::core::storage::KeptTry;
use crate::features::input::Input;
use crate::features::reading::ReadingState;

pub struct SideBoard {
    pub input: Input,
    pub reading: ReadingState,
    /// The user's game as it was at the start.
    origin: (GameId, Arc<Game>),
    /// A copy of it, with the moves that were tried.
    tried: Editor,
    /// It lies on top of the copy.
    visited: Option<Editor>,
    /// Whether a visit returns to the copy, and not to the game.
    is_trying: bool,
    /// Whether the user has played any, and not only clicked those of a comment or the reference.
    has_own_moves: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TriedMoves {
    origin: (GameId, Arc<Game>),
    game: Arc<Game>,
    cursor: NodeId,
}

impl SideBoard {
    fn over(editor: &Editor, reading: &ReadingState, is_trying: bool) -> Self {
        Self {
            input: Input::default(),
            reading: reading.clone(),
            origin: (editor.id(), editor.game().clone()),
            tried: Editor::of_a_copy(editor.game().clone(), editor.cursor()),
            visited: None,
            is_trying,
            has_own_moves: false,
        }
    }

    /// Unless the game has changed too much since.
    pub(crate) fn restored(kept: &KeptTry, editor: &Editor) -> Option<Self> {
        // A board or a camera may have played on.
        let fits = |it: &Game| it.starts_with(editor.game()) || editor.game().starts_with(it);
        let tried = pgn::read_text(&kept.pgn).ok().filter(fits)?;
        let mut game = Game::clone(editor.game());
        game.graft(NodeId::ROOT, &tried);
        let cursor = game.find_position(&tried[tried.node_at(&kept.path)].position)?;
        let mut side = Self::over(editor, &ReadingState::of(editor.game()), true);
        side.input.set_typed(&kept.typed);
        Some(Self { tried: Editor::of_a_copy(game.into(), cursor), has_own_moves: true, ..side })
    }

    pub(crate) fn kept(&self) -> Option<KeptTry> {
        let (game, typed) = (self.tried.game(), self.typed_moves().into());
        let kept =
            || KeptTry { pgn: pgn::write(game), path: game.path_to(self.tried.cursor()), typed };
        self.holds_work().then(kept)
    }

    /// Whether the user would miss anything if it were gone.
    pub(crate) fn holds_work(&self) -> bool {
        (self.has_own_moves && self.tried_moves().is_some()) || !self.typed_moves().is_empty()
    }

    fn typed_moves(&self) -> &str {
        if self.is_visiting() { "" } else { self.input.typed() }
    }

    /// For when the document is about to be left.
    pub(crate) fn prompt_before(next: Next) -> Prompt {
        let text = tr!("They are not in the game yet. Keeping them adds them as a variation.");
        Prompt::new(tr!("Keep the moves that you tried?"), text)
            .answer(tr!("Keep the moves"), SideCommand::End { keep: true, then: next.clone() })
            .answer(tr!("Discard"), SideCommand::End { keep: false, then: next })
    }

    pub fn editor(&self) -> &Editor {
        self.visited.as_ref().unwrap_or(&self.tried)
    }

    pub(crate) fn editor_mut(&mut self) -> &mut Editor {
        self.visited.as_mut().unwrap_or(&mut self.tried)
    }

    pub fn is_visiting(&self) -> bool {
        self.visited.is_some()
    }

    pub(crate) fn belongs_to(&self, editor: &Editor) -> bool {
        self.origin.0 == editor.id()
    }

    pub(crate) fn allows_own(side: Option<&Self>, command: &SideCommand, editor: &Editor) -> bool {
        match command {
            SideCommand::SwitchTrying | SideCommand::Visit(..) => true,
            SideCommand::Follow(line) => {
                side.map_or(editor, Self::editor).game().contains(line.from)
            }
            SideCommand::Return | SideCommand::End { .. } => side.is_some(),
            SideCommand::Keep => side.is_some_and(|it| {
                it.is_visiting() || it.tried_moves().is_some() || it.holds_work()
            }),
            SideCommand::KeepAfterAll(moves) => {
                side.is_none() && editor.document().place_of(moves.origin.0).is_some()
            }
        }
    }

    pub(crate) fn update(
        side: &mut Option<Self>,
        command: SideCommand,
        (editor, reading): (&mut Editor, &ReadingState),
        cx: &mut Context<'_>,
    ) {
        use SideCommand as S;
        if let Some(own) = side {
            own.commit(cx);
        }
        match (command, side.as_mut()) {
            (S::SwitchTrying, None) => *side = Some(Self::over(editor, reading, true)),
            (S::Follow(line), None) if let Some(own) = node_of(&line, editor.game()) => {
                cx.then(StepCommand::GoTo(own))
            }
            (S::Follow(line), _) => {
                side.get_or_insert_with(|| Self::over(editor, reading, true)).follow(&line, cx)
            }
            (S::Visit(game, position), _) => {
                let own = side.get_or_insert_with(|| Self::over(editor, reading, false));
                own.reading = ReadingState::of(&game);
                let cursor = game.find_position(&position).unwrap_or(NodeId::ROOT);
                own.visited = Some(Editor::of_a_copy(game, cursor));
            }
            (S::SwitchTrying | S::Return, Some(own)) if own.is_visiting() && own.is_trying => {
                own.end_the_visit()
            }
            (S::SwitchTrying | S::Return, _) => Self::leave(side, cx),
            (S::Keep, Some(own)) => {
                let goes_on_trying = own.is_visiting() && own.is_trying;
                if own.take_the_visited_line(cx) && !goes_on_trying {
                    match own.tried_moves() {
                        Some(moves) if !moves.keep(editor, cx) => {}
                        _ => *side = None,
                    }
                }
            }
            (S::End { keep, then }, own) => {
                let moves = own.and_then(|own| own.tried_moves()).filter(|_| keep);
                if moves.is_none_or(|moves| moves.keep(editor, cx)) {
                    *side = None;
                    cx.then(FileCommand::Proceed(then));
                }
            }
            (S::KeepAfterAll(moves), _) => _ = moves.keep(editor, cx),
            (S::Keep, None) => {}
        }
    }

    /// The moves that were tried are offered back.
    pub(crate) fn leave(side: &mut Option<Self>, cx: &mut Context<'_>) {
        let Some(mut own) = side.take() else { return };
        own.commit(cx);
        if let Some(moves) = own.tried_moves() {
            let notice = Notice::passing(tr!("The moves that you tried are not in the game."));
            cx.tell(notice.offering_back(tr!("Keep the moves"), SideCommand::KeepAfterAll(moves)));
        }
    }

    fn tried_moves(&self) -> Option<TriedMoves> {
        let (game, cursor) = (self.tried.game().clone(), self.tried.cursor());
        game.differs_from(&self.origin.1).then(|| TriedMoves {
            origin: self.origin.clone(),
            game,
            cursor,
        })
    }

    fn follow(&mut self, line: &NamedLine, cx: &mut Context<'_>) {
        let before = self.editor().game().clone();
        let add = |game: &mut Game, _| {
            try_moves(game, line.from, &line.plies).get(line.count.checked_sub(1)?).copied()
        };
        cx.report(self.editor_mut().edit_and_move(tr_later!("Try Moves"), add));
        self.reading.refresh(&before, self.visited.as_ref().unwrap_or(&self.tried));
    }

    fn end_the_visit(&mut self) {
        (self.visited, self.input, self.reading) =
            (None, Input::default(), ReadingState::of(self.tried.game()));
    }

    /// Ends a visit with its moves up to the board, from the last position that the copy has too. Says whether it could.
    fn take_the_visited_line(&mut self, cx: &mut Context<'_>) -> bool {
        let Some(visited) = &self.visited else { return true };
        let (game, cursor) = (visited.game(), visited.cursor());
        let shared = |(count, id): (usize, NodeId)| {
            Some((count, self.tried.game().find_position(&game[id].position)?))
        };
        let Some((count @ 1.., fork)) = game.ancestry(cursor).enumerate().find_map(shared) else {
            cx.tell(Notice::refusal(tr!("Step to the last move that you want to keep first.")));
            return false;
        };
        let mut plies =
            Vec::from_iter(game.ancestry(cursor).take(count).filter_map(|id| game[id].ply()));
        plies.reverse();
        let outcome = self.tried.edit_and_move(tr_later!("Try Moves"), |own, _| {
            let last = try_moves(own, fork, &plies).pop()?;
            own.add_comment(last, &game.citation());
            Some(last)
        });
        if cx.report(outcome) {
            self.end_the_visit();
        }
        outcome.is_ok()
    }
}

impl TriedMoves {
    /// Says whether they are in the game now. A board or a camera may have played on meanwhile.
    fn keep(&self, editor: &mut Editor, cx: &mut Context<'_>) -> bool {
        let (id, earlier) = &self.origin;
        if editor.select_game(*id).is_err() || !editor.game().starts_with(earlier) {
            cx.tell(Notice::refusal(tr!("The moves were not kept, since the game has changed.")));
            return false;
        }
        let outcome = editor.edit_and_move(tr_later!("Try Moves"), |game, _| {
            *game = game.with_changes(earlier, &self.game);
            game.find_position(&self.game[self.cursor].position)
        });
        if cx.report(outcome) {
            cx.tell(Notice::passing(tr!("The moves are in the game now.")).offering_undo(editor));
        }
        outcome.is_ok()
    }
}

/// Where the named move is in the game, if it is.
fn node_of(line: &NamedLine, game: &Game) -> Option<NodeId> {
    line.plies.iter().take(line.count).try_fold(line.from, |at, &ply| game.child_with(at, ply))
}

#[cfg(test)]
mod tests;
