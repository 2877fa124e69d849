//! The evaluation of each position of a game, and the marks that follow from it.

use std::collections::HashSet;
use std::sync::Arc;

use scorebook_chess::game::{Evaluation, Game, NodeId};
use scorebook_chess::notation::{Nag, Ply};
use shakmaty::zobrist::Zobrist64;
use shakmaty::{Color, EnPassantMode, Move, Position};

use super::{Line, Question};

/// How far a player's chances, from -1 to 1, fall with a blunder, a mistake and an inaccuracy.
const MARKS: [(f32, Nag); 3] = [(0.3, Nag::BLUNDER), (0.2, Nag::MISTAKE), (0.1, Nag::DUBIOUS)];

/// Beyond ten pawns, more of a lead changes nothing.
const DECIDED: i32 = 1_000;

/// How one player did.
#[derive(Debug, PartialEq, Eq)]
pub struct Summary {
    pub blunders: usize,
    pub mistakes: usize,
    pub inaccuracies: usize,
    /// What a move gave away on average, in hundredths of a pawn.
    pub average_loss: u32,
}

#[derive(Clone)]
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

    pub fn game(&self) -> &Arc<Game> {
        &self.game
    }

    /// The same for all games with one main line. Stored reviews are found by it, so it must not change.
    pub fn key(&self) -> u64 {
        const FNV_PRIME: u64 = 0x100_0000_01b3;
        self.nodes.iter().fold(0, |key, &id| {
            let position = self.game[id].position.zobrist_hash::<Zobrist64>(EnPassantMode::Legal);
            (key ^ position.0).wrapping_mul(FNV_PRIME)
        })
    }

    /// For the first position that the engine has yet to judge.
    pub fn next_question(&self) -> Option<Question> {
        self.nodes.get(self.lines.len()).map(|&id| Question::at(&self.game, id))
    }

    /// With the lines of another review, if that is of the same main line and has come further.
    pub fn or_further(self, other: &Self) -> Self {
        match other.lines.len() > self.lines.len() && other.key() == self.key() {
            true => Self { lines: other.lines.clone(), ..self },
            false => self,
        }
    }

    /// Each line as an engine reports it: `depth 18 score cp 31 pv e2e4 e7e5`. It is empty without moves.
    pub fn lines_as_text(&self) -> Vec<String> {
        let text = |(&id, line): (&NodeId, &Option<Line>)| {
            let line = line.as_ref().filter(|line| !line.moves.is_empty());
            line.map(|line| line.as_text(&self.game[id].position)).unwrap_or_default()
        };
        self.nodes.iter().zip(&self.lines).map(text).collect()
    }

    /// Goes on with such texts, up to the first that does not fit its position.
    pub fn read_lines(&mut self, texts: &[String]) {
        for text in texts {
            let Some(question) = self.next_question() else { return };
            self.lines.push(match question.line_in(&format!("info {text}")) {
                Ok(Some((_, line))) => Some(line),
                _ if text.is_empty() => Line::at_the_end(&question.position),
                _ => return,
            });
        }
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

    /// The best line in the place of a move of the main line.
    pub fn line_before(&self, id: NodeId) -> Option<&Line> {
        let after = self.nodes.iter().position(|&node| node == id)?;
        self.lines.get(after.checked_sub(1)?)?.as_ref()
    }

    /// The mark of a move, and what the engine would have played in its place.
    pub fn verdict_on(&self, id: NodeId) -> Option<(Nag, Ply)> {
        let (_, mark) = self.marks().find(|&(marked, _)| marked == id)?;
        Some((mark, Ply::Move(*self.line_before(id)?.moves.first()?)))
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
            inaccuracies: count(Nag::DUBIOUS),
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
            let is_best = before.moves.first().copied().map(Ply::Move) == self.game[id].ply();
            let mark = mark_for(before, after, self.game.position_before(id).turn());
            Some((id, mark.filter(|_| !is_best)?))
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

/// For a move of this side, from the best lines before and after it.
pub fn mark_for(before: &Line, after: &Line, side: Color) -> Option<Nag> {
    let loss = (before.evaluation.chances() - after.evaluation.chances()) * side.fold_wb(1.0, -1.0);
    // The chances hardly fall in a position that is bad already, yet nobody calls that an inaccuracy.
    let is_mated = matches!(after.evaluation, Evaluation::Mate(winner, _) if winner != side);
    let allows_mate = is_mated && worth(before, side) > -DECIDED;
    let fits = |&(least, mark): &(f32, Nag)| loss >= least || (allows_mate && mark == Nag::MISTAKE);
    MARKS.into_iter().find(fits).map(|(_, mark)| mark)
}

/// To one side, in hundredths of a pawn.
fn worth(line: &Line, side: Color) -> i32 {
    side.fold_wb(1, -1)
        * match line.evaluation {
            Evaluation::Centipawns(centipawns) => centipawns.clamp(-DECIDED, DECIDED),
            Evaluation::Mate(winner, _) => winner.fold_wb(DECIDED, -DECIDED),
        }
}
