//! Unknown moves that Scorebook has worked out from later ones. Taking a later one back opens the question again.

use scorebook_chess::game::{Game, Limit, NodeId, Patch, Pending, UNKNOWN_MOVE};
use scorebook_chess::notation::Ply;
use scorebook_store::GameId;

use super::Input;
use crate::core::editor::Editor;

#[derive(Default)]
pub(super) struct Deductions(Vec<Deduction>);

struct Deduction {
    game: GameId,
    /// The main line up to and including the move that was worked out.
    line: Vec<Ply>,
    /// How many half-moves the game had then.
    length: usize,
}

impl Deductions {
    /// Before the move is played.
    pub fn note(&mut self, ply: Ply, editor: &Editor) {
        let game = editor.game();
        let played = game.line_after(NodeId::ROOT).filter_map(|id| game[id].ply());
        let line = played.chain([ply]).collect();
        self.0.push(Deduction { game: editor.id(), line, length: length_of(game) });
    }
}

impl Input {
    #[cfg(test)]
    pub fn has_deductions(&self) -> bool {
        !self.deductions.0.is_empty()
    }

    /// After Take Back, and in the same undo step.
    pub(crate) fn reopen_deduced_moves(&mut self, editor: &mut Editor) -> Result<(), Limit> {
        let (id, length) = (editor.id(), length_of(editor.game()));
        let has_lost_its_ground = |it: &mut Deduction| it.game == id && it.length > length;
        let void = Vec::from_iter(self.deductions.0.extract_if(.., has_lost_its_ground));
        for Deduction { line, .. } in void.into_iter().rev() {
            let game = editor.game();
            let nodes = Vec::from_iter(game.line_after(NodeId::ROOT).take(line.len()));
            let is_there = nodes.iter().filter_map(|&node| game[node].ply()).eq(line);
            let Some((&node, step)) = nodes.last().filter(|_| is_there).zip(editor.last_step())
            else {
                continue;
            };
            let unknown = Patch::Text(Pending::of_one_move(UNKNOWN_MOVE));
            editor.edit_and_move(tr_later!("Take Back"), |game, _| {
                game.correct(node, 1, &unknown).map(|_| game.line_end(NodeId::ROOT))
            })?;
            editor.join_last_step_to(step);
            self.behind_a_gap_in = Some(id);
        }
        Ok(())
    }
}

/// The half-moves of the main line, with the pending ones.
fn length_of(game: &Game) -> usize {
    let pending = game.unplaced_moves().map_or(0, |(_, pending)| pending.moves().count());
    game.line_after(NodeId::ROOT).count() + pending
}
