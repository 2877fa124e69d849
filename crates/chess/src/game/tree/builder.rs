//! Grows a tree from moves, comments and brackets in the order in which they are written.

use std::mem;

use super::limits::{MAX_DEPTH, MAX_PLIES};
use crate::game::{Comment, Game, Limit, NodeId, Pending, Step, Tags, UNKNOWN_MOVE, Written};
use crate::notation::{self, Dialect, Exact, Language, Nag, Ply, Refusal, Situation};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BuildError {
    /// The move and the rest of its line become pending.
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("{}", tr!("“)” closes no variation"))]
    StrayBracket,
    /// The game cannot be built.
    #[error(transparent)]
    Limit(#[from] Limit),
}

pub struct Builder {
    game: Game,
    line: Line,
    outer_lines: Vec<Line>,
    plies: usize,
    dialect: Dialect,
    holds_to_exact_moves: bool,
    has_fixed_sides: bool,
}

/// The main line or a variation, while it is being read.
struct Line {
    at: NodeId,
    /// The rank that the line's first move will take, until that move has come.
    first_rank: Option<usize>,
    /// After a bracket, a comment belongs to the move that follows.
    after_bracket: bool,
    lead_in: Comment,
    early_nags: Vec<Nag>,
    stalled: Option<Stalled>,
}

/// What has been written since a move that did not play.
#[derive(Default)]
struct Stalled {
    items: Vec<Written>,
    depth: usize,
    language: Language,
    has_fixed_sides: bool,
}

impl Line {
    fn starting_at(at: NodeId, rank: usize) -> Self {
        Self {
            at,
            first_rank: Some(rank),
            after_bracket: false,
            lead_in: Comment::default(),
            early_nags: Vec::new(),
            stalled: None,
        }
    }
}

impl Builder {
    /// Starts from a game that has no moves yet.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            line: Line::starting_at(NodeId::ROOT, 0),
            outer_lines: Vec::new(),
            plies: 0,
            dialect: Dialect::default(),
            holds_to_exact_moves: false,
            has_fixed_sides: false,
        }
    }

    /// Builds a fragment for [`Game::graft`].
    pub fn starting_in(start: Situation<'_>) -> Self {
        Self::new(Game::with_start(Tags::default(), start))
    }

    /// How written moves are read from now on.
    pub fn set_dialect(&mut self, dialect: Dialect) {
        self.dialect = dialect;
    }

    /// For pending moves: one in the exact spelling stays pending rather than become another move.
    pub fn hold_to_exact_moves(&mut self) {
        self.holds_to_exact_moves = true;
    }

    /// Whether the moves that stay pending are known to belong to the sides whose turn it is.
    pub fn set_fixed_sides(&mut self, has_fixed_sides: bool) {
        self.has_fixed_sides = has_fixed_sides;
    }

    pub fn situation(&self) -> Situation<'_> {
        self.game[self.line.at].situation()
    }

    /// The node that the next move will follow.
    pub fn place(&self) -> NodeId {
        self.line.at
    }

    /// How many variations are open.
    pub fn depth(&self) -> usize {
        self.outer_lines.len() + self.line.stalled.as_ref().map_or(0, |stalled| stalled.depth)
    }

    pub fn is_stalled(&self) -> bool {
        self.line.stalled.is_some()
    }

    /// Leaves the rest of the current line pending, without saying which language it is in.
    pub fn stall(&mut self) {
        self.line.stalled.get_or_insert_default();
    }

    /// Leaves the rest of the current line pending behind an unknown move, since it is the other side's.
    pub fn stall_behind_a_gap(&mut self) {
        let items = vec![Written::Move(UNKNOWN_MOVE.into())];
        self.line.stalled = Some(Stalled {
            items,
            depth: 0,
            language: self.dialect.language,
            has_fixed_sides: true,
        });
    }

    /// The position so many half-moves back in the current line.
    pub fn earlier_situation(&self, plies: usize) -> Option<Situation<'_>> {
        Some(self.game[self.game.ancestry(self.line.at).nth(plies)?].situation())
    }

    /// The move that a comment would now follow.
    pub fn last_move(&self) -> Option<NodeId> {
        let Line { at, first_rank, after_bracket, stalled, .. } = &self.line;
        (first_rank.is_none() && !after_bracket && stalled.is_none()).then_some(*at)
    }

    pub fn push(&mut self, item: Written) -> Result<(), BuildError> {
        if item == Written::OpenVariation && self.depth() >= MAX_DEPTH {
            return Err(Limit::Depth.into());
        }
        if let Some(stalled) = &mut self.line.stalled {
            match item {
                Written::CloseVariation if stalled.depth == 0 => return self.close_variation(),
                Written::CloseVariation => stalled.depth -= 1,
                Written::OpenVariation => stalled.depth += 1,
                Written::Move(_) | Written::Nag(_) | Written::Comment(_) => {}
            }
            stalled.items.push(item);
            return Ok(());
        }
        match item {
            Written::Move(text) => self.read_move(text)?,
            Written::Nag(nag) if self.line.first_rank.is_some() => self.line.early_nags.push(nag),
            Written::Nag(nag) => self.game.node_mut(self.line.at).nags.push(nag),
            Written::Comment(text) if self.line.after_bracket => self.line.lead_in.append(&text),
            Written::Comment(text) => self.game.node_mut(self.line.at).after.append(&text),
            Written::OpenVariation => self.open_variation(),
            Written::CloseVariation => self.close_variation()?,
        }
        Ok(())
    }

    /// Plays a move that is legal in [`Self::situation`].
    pub fn play(&mut self, ply: Ply) -> Result<(), Limit> {
        self.count_one()?;
        self.line.at = self.extend_line(Step::Played(ply));
        if !self.line.early_nags.is_empty() {
            self.game.node_mut(self.line.at).nags = mem::take(&mut self.line.early_nags);
        }
        self.line.first_rank = None;
        self.line.after_bracket = false;
        Ok(())
    }

    /// Adds moves that were stored as pending, without trying to play them.
    pub fn push_pending(&mut self, pending: Pending) -> Result<(), Limit> {
        self.count_one()?;
        let earlier = self.game.pending_after(self.line.at).map(|(id, _)| id);
        match (&mut self.line.stalled, earlier.map(|id| &mut self.game.node_mut(id).step)) {
            (Some(stalled), _) => stalled.items.extend_from_slice(pending.items()),
            (None, Some(Step::Pending(earlier))) => earlier.extend(&pending),
            _ => _ = self.extend_line(Step::Pending(pending)),
        }
        Ok(())
    }

    /// Closes any variation that is still open.
    pub fn finish(mut self) -> Game {
        while self.close_variation().is_ok() {}
        let left_over = self.end_line();
        self.game.node_mut(self.line.at).after.append(&left_over);
        self.game.settle();
        self.game
    }

    fn count_one(&mut self) -> Result<(), Limit> {
        self.plies += 1;
        if self.plies > MAX_PLIES { Err(Limit::Plies) } else { Ok(()) }
    }

    fn read_move(&mut self, text: String) -> Result<(), BuildError> {
        if self.line.first_rank.is_none() && notation::is_afterword(&text) {
            return Ok(());
        }
        let exact = Exact::parse(&text).filter(|_| self.holds_to_exact_moves);
        if let Some(exact) = exact {
            let Some(ply) = exact.same_move(self.situation().position) else {
                self.stall_at(text);
                return Ok(());
            };
            return Ok(self.play(ply)?);
        }
        match notation::read(&text, self.situation(), self.dialect) {
            Ok(ply) => Ok(self.play(ply)?),
            Err(refusal) => {
                self.stall_at(text);
                Err(refusal.into())
            }
        }
    }

    /// Adds a move as text, without trying to play it.
    pub fn leave_pending(&mut self, text: String) {
        match &mut self.line.stalled {
            Some(stalled) => stalled.items.push(Written::Move(text)),
            None => self.stall_at(text),
        }
    }

    fn stall_at(&mut self, text: String) {
        let items = vec![Written::Move(text)];
        self.line.stalled = Some(Stalled {
            items,
            depth: 0,
            language: self.dialect.language,
            has_fixed_sides: false,
        });
    }

    fn extend_line(&mut self, step: Step) -> NodeId {
        let id = self.game.append(self.line.at, step);
        if let Some(rank) = self.line.first_rank {
            self.game.set_rank(id, rank);
        }
        if !self.line.lead_in.is_empty() {
            self.game.node_mut(id).before = mem::take(&mut self.line.lead_in);
        }
        id
    }

    fn open_variation(&mut self) {
        let fork = match self.game[self.line.at].parent {
            Some(parent) if self.line.first_rank.is_none() => parent,
            _ => self.line.at,
        };
        let variation = Line {
            after_bracket: true,
            lead_in: mem::take(&mut self.line.lead_in),
            ..Line::starting_at(fork, self.game[fork].children.len())
        };
        self.outer_lines.push(mem::replace(&mut self.line, variation));
    }

    fn close_variation(&mut self) -> Result<(), BuildError> {
        let outer = self.outer_lines.pop().ok_or(BuildError::StrayBracket)?;
        let left_over = self.end_line();
        let variation = mem::replace(&mut self.line, outer);
        self.line.after_bracket = true;
        match variation.first_rank {
            Some(_) => self.line.lead_in.append(&left_over),
            None => self.game.node_mut(variation.at).after.append(&left_over),
        }
        Ok(())
    }

    /// Returns the comments and marks that waited for a move which never came.
    fn end_line(&mut self) -> Comment {
        let stalled = self.line.stalled.take();
        let has_fixed_sides =
            self.has_fixed_sides || stalled.as_ref().is_some_and(|stalled| stalled.has_fixed_sides);
        if let Some(pending) =
            stalled.and_then(|stalled| Pending::new(stalled.items, stalled.language))
        {
            self.extend_line(Step::Pending(pending.with_fixed_sides(has_fixed_sides)));
        }
        let mut left_over = mem::take(&mut self.line.lead_in);
        left_over.append(&Comment::new(&Nag::suffix(&self.line.early_nags)));
        left_over
    }
}
