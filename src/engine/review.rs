//! The evaluation of each position of a game, and the marks that follow from it.

use std::collections::HashSet;
use std::sync::Arc;

use shakmaty::{Color, Move, Position};

use super::{Line, Question};
use crate::game::{Evaluation, Game, NodeId};
use crate::notation::{Nag, Ply};

/// How far a player's chances, from -1 to 1, fall with a blunder, a mistake and a dubious move.
const MARKS: [(f32, Nag); 3] = [(0.3, Nag::BLUNDER), (0.2, Nag::MISTAKE), (0.1, Nag::DUBIOUS)];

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
    /// The best line after each of those, as far as the engine has come.
    pub lines: Vec<Line>,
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

    /// Takes an edited game, and keeps the verdicts up to where its main line has changed.
    /// Says whether it has.
    pub fn follow(&mut self, game: &Arc<Game>) -> bool {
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
        self.lines[before].moves.first().copied().map(Ply::Move)
    }

    /// The better lines that the game does not have yet, each with the node that it follows.
    pub fn missing_lines(&self, only: Option<NodeId>) -> Vec<(NodeId, &[Move])> {
        let marked = HashSet::<NodeId>::from_iter(self.marks().map(|(id, _)| id));
        let forks = self.nodes.windows(2).zip(&self.lines);
        let wanted = forks
            .filter(|(pair, _)| marked.contains(&pair[1]) && only.is_none_or(|id| id == pair[1]));
        let is_missing = |&(fork, moves): &(NodeId, &[Move])| {
            moves
                .first()
                .is_some_and(|&first| self.game.child_with(fork, Ply::Move(first)).is_none())
        };
        wanted.map(|(pair, line)| (pair[0], line.moves.as_slice())).filter(is_missing).collect()
    }

    pub fn summary(&self, side: Color) -> Summary {
        /// Beyond ten pawns, more of a lead changes nothing.
        const DECIDED: i32 = 1_000;
        let is_theirs = |id| self.game.position_before(id).turn() == side;
        let count =
            |wanted| self.marks().filter(|&(id, nag)| nag == wanted && is_theirs(id)).count();
        let worth = |line: &Line| {
            side.fold_wb(1, -1)
                * match line.evaluation {
                    Evaluation::Centipawns(centipawns) => centipawns.clamp(-DECIDED, DECIDED),
                    Evaluation::Mate(winner, _) => winner.fold_wb(DECIDED, -DECIDED),
                }
        };
        let own =
            self.nodes[1..].iter().zip(self.lines.windows(2)).filter(|&(&id, _)| is_theirs(id));
        let own = own.filter(|(_, pair)| !pair.iter().any(Line::is_from_a_book));
        let losses =
            Vec::from_iter(own.map(|(_, pair)| (worth(&pair[0]) - worth(&pair[1])).max(0) as u32));
        Summary {
            blunders: count(Nag::BLUNDER),
            mistakes: count(Nag::MISTAKE),
            dubious_moves: count(Nag::DUBIOUS),
            average_loss: losses.iter().sum::<u32>() / losses.len().max(1) as u32,
        }
    }

    pub fn evaluations(&self) -> impl Iterator<Item = (NodeId, Evaluation)> {
        self.nodes.iter().zip(&self.lines).map(|(&id, line)| (id, line.evaluation))
    }

    /// The engine's own choice is never marked, whatever it sees a move later.
    pub fn marks(&self) -> impl Iterator<Item = (NodeId, Nag)> {
        self.nodes[1..].iter().zip(self.lines.windows(2)).filter_map(|(&id, pair)| {
            let loss = (pair[0].evaluation.chances() - pair[1].evaluation.chances())
                * self.game.position_before(id).turn().fold_wb(1.0, -1.0);
            let is_best = pair[0].moves.first().copied().map(Ply::Move) == self.game[id].ply();
            MARKS
                .into_iter()
                .find(|&(least, _)| {
                    loss >= least && !is_best && !pair.iter().any(Line::is_from_a_book)
                })
                .map(|(_, nag)| (id, nag))
        })
    }

    /// A mark that the user has given stays.
    pub fn write_into(&self, game: &mut Game) {
        for (&id, line) in
            self.nodes.iter().zip(&self.lines).filter(|(_, line)| !line.is_from_a_book())
        {
            game.set_evaluation(id, line.evaluation);
        }
        for (id, nag) in self.marks() {
            if !game[id].nags.iter().any(|&own| own.excludes(nag)) {
                game.mark(id, nag);
            }
        }
    }
}
