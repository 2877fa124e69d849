//! The evaluation of each position of a game, and the marks that follow from it.

use std::collections::HashSet;
use std::sync::Arc;

use scorebook_chess::game::{Evaluation, Game, NodeId};
use scorebook_chess::notation::{Nag, Ply};
use shakmaty::{Color, Move, Position};

use super::{Line, Question};

/// How far a player's chances, from -1 to 1, fall with a blunder, a mistake and a dubious move.
const MARKS: [(f32, Nag); 3] = [(0.3, Nag::BLUNDER), (0.2, Nag::MISTAKE), (0.1, Nag::DUBIOUS)];

/// Beyond ten pawns, more of a lead changes nothing.
const DECIDED: i32 = 1_000;

/// How one player did.
#[derive(Debug, PartialEq, Eq)]
pub struct Summary {
    pub blunders: usize,
    pub mistakes: usize,
    pub dubious_moves: usize,
    /// What a move gave away on average, in hundredths of a pawn.
    pub average_loss: u32,
}

pub struct Review {
    game: Arc<Game>,
    /// The start, and each move of the main line.
    nodes: Vec<NodeId>,
    /// The best line after each of those, as far as the engine has come. A move from its book gives none.
    pub lines: Vec<Option<Line>>,
}

impl Review {
    pub fn new(game: Arc<Game>) -> Self {
        Self {
            nodes: [NodeId::ROOT].into_iter().chain(game.line_after(NodeId::ROOT)).collect(),
            game,
            lines: Vec::new(),
        }
    }

    /// For the positions that the engine has yet to judge.
    pub fn questions(&self) -> Vec<Question> {
        self.nodes.iter().skip(self.lines.len()).map(|&id| Question::at(&self.game, id)).collect()
    }

    pub fn progress(&self) -> f32 {
        self.lines.len() as f32 / self.nodes.len() as f32
    }

    pub fn is_complete(&self) -> bool {
        self.lines.len() >= self.nodes.len()
    }

    /// Takes an edited game, and keeps the evaluations up to where its main line has changed.
    /// Says whether it has.
    pub fn take_edited_game(&mut self, game: &Arc<Game>) -> bool {
        if Arc::ptr_eq(&self.game, game) {
            return false;
        }
        let old = std::mem::replace(self, Self::new(game.clone()));
        let is_the_same = |&(&was, &is): &(&NodeId, &NodeId)| {
            old.game[was].ply() == game[is].ply() && old.game.start() == game.start()
        };
        let kept = old.nodes.iter().zip(&self.nodes).take_while(is_the_same).count();
        self.lines = old.lines.into_iter().take(kept).collect();
        kept < old.nodes.len().max(self.nodes.len())
    }

    /// What the engine would have played in the place of a marked move.
    pub fn better_than(&self, id: NodeId) -> Option<Ply> {
        self.marks().find(|&(marked, _)| marked == id)?;
        let before = self.nodes.iter().position(|&node| node == id)? - 1;
        self.lines[before].as_ref()?.moves.first().copied().map(Ply::Move)
    }

    /// The better lines that the game does not have yet, each with the node that it follows.
    pub fn missing_lines(&self, only: Option<NodeId>) -> Vec<(NodeId, &[Move])> {
        let marked = HashSet::<NodeId>::from_iter(self.marks().map(|(id, _)| id));
        let forks = self.nodes.windows(2).zip(&self.lines);
        let wanted = forks
            .filter(|(pair, _)| marked.contains(&pair[1]) && only.is_none_or(|id| id == pair[1]));
        // The marks come with the first move alone.
        let is_missing = |&(fork, moves): &(NodeId, &[Move])| {
            let mut start = moves.iter().take(2);
            start.try_fold(fork, |at, &next| self.game.child_with(at, Ply::Move(next))).is_none()
        };
        wanted
            .filter_map(|(pair, line)| Some((pair[0], line.as_ref()?.moves.as_slice())))
            .filter(is_missing)
            .collect()
    }

    pub fn summary(&self, side: Color) -> Summary {
        let is_theirs = |id| self.game.position_before(id).turn() == side;
        let count =
            |wanted| self.marks().filter(|&(id, nag)| nag == wanted && is_theirs(id)).count();
        let own = self.judged_moves().filter(|&(id, ..)| is_theirs(id));
        let losses =
            Vec::from_iter(own.map(|(_, before, after)| {
                (worth(before, side) - worth(after, side)).max(0) as u32
            }));
        Summary {
            blunders: count(Nag::BLUNDER),
            mistakes: count(Nag::MISTAKE),
            dubious_moves: count(Nag::DUBIOUS),
            average_loss: losses.iter().sum::<u32>() / losses.len().max(1) as u32,
        }
    }

    /// Each with its node, and the number of half-moves up to there.
    pub fn evaluations(&self) -> impl Iterator<Item = (usize, NodeId, Evaluation)> {
        let judged = self.nodes.iter().zip(&self.lines).enumerate();
        judged.filter_map(|(index, (&id, line))| Some((index, id, line.as_ref()?.evaluation)))
    }

    /// Each move with the best lines before and after it.
    fn judged_moves(&self) -> impl Iterator<Item = (NodeId, &Line, &Line)> {
        let moves = self.nodes[1..].iter().zip(self.lines.windows(2));
        moves.filter_map(|(&id, pair)| Some((id, pair[0].as_ref()?, pair[1].as_ref()?)))
    }

    /// The engine's own choice is never marked, whatever it sees a move later.
    pub fn marks(&self) -> impl Iterator<Item = (NodeId, Nag)> {
        self.judged_moves().filter_map(|(id, before, after)| {
            let side = self.game.position_before(id).turn();
            let loss = before.evaluation.chances() - after.evaluation.chances();
            let loss = loss * side.fold_wb(1.0, -1.0);
            // The chances hardly fall in a position that is bad already, yet nobody calls that dubious.
            let is_mated =
                matches!(after.evaluation, Evaluation::Mate(winner, _) if winner != side);
            let allows_mate = is_mated && worth(before, side) > -DECIDED;
            let is_best = before.moves.first().copied().map(Ply::Move) == self.game[id].ply();
            MARKS
                .into_iter()
                .find(|&(least, nag)| {
                    (loss >= least || (allows_mate && nag == Nag::MISTAKE)) && !is_best
                })
                .map(|(_, nag)| (id, nag))
        })
    }

    /// Each marked move gets the better one as a variation. A mark that the user has given stays.
    pub fn write_into(&self, game: &mut Game) {
        for (_, id, evaluation) in self.evaluations() {
            game.set_evaluation(id, evaluation);
        }
        for (id, nag) in self.marks() {
            if !game[id].nags.iter().any(|&own| own.excludes(nag)) {
                game.mark(id, nag);
            }
        }
        for (fork, moves) in self.missing_lines(None) {
            if let Some(better) = game.add_variation(fork, [Ply::Move(moves[0])]) {
                game.mark(better, Nag::BETTER_IS);
            }
        }
    }
}

/// To one side, in hundredths of a pawn.
fn worth(line: &Line, side: Color) -> i32 {
    side.fold_wb(1, -1)
        * match line.evaluation {
            Evaluation::Centipawns(centipawns) => centipawns.clamp(-DECIDED, DECIDED),
            Evaluation::Mate(winner, _) => winner.fold_wb(DECIDED, -DECIDED),
        }
}
