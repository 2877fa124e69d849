//! Moves that were written but cannot be played yet, and how they rejoin the game.

use super::{Builder, Comment, Game, NodeId, Step};
use crate::notation::{self, Nag, Origin, Refusal};

/// A piece of move text that has not met a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Written {
    Move(String),
    Nag(Nag),
    Comment(Comment),
    OpenVariation,
    CloseVariation,
}

/// The rest of a line as it was written. Never empty, and its brackets are balanced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pending(Vec<Written>);

/// What stands between pending moves and the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prospect {
    /// Why the first one does not play.
    pub refusal: Option<Refusal>,
    /// How many play as they stand.
    pub playable: usize,
    /// How many play once the first is taken out, as when the user has just corrected it.
    pub playable_without_first: usize,
}

impl Pending {
    pub fn new(items: impl IntoIterator<Item = Written>) -> Option<Self> {
        let mut depth = 0_usize;
        let mut balanced = Vec::new();
        for item in items {
            match &item {
                Written::OpenVariation => depth += 1,
                Written::CloseVariation if depth == 0 => continue,
                Written::CloseVariation => depth -= 1,
                Written::Comment(comment) if comment.is_empty() => continue,
                Written::Move(_) | Written::Nag(_) | Written::Comment(_) => {}
            }
            balanced.push(item);
        }
        balanced.resize(balanced.len() + depth, Written::CloseVariation);
        (!balanced.is_empty()).then_some(Self(balanced))
    }

    pub fn items(&self) -> &[Written] {
        &self.0
    }

    /// The moves of the line itself, without those of its variations.
    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.indexed_moves().map(|(_, text)| text)
    }

    fn indexed_moves(&self) -> impl Iterator<Item = (usize, &str)> {
        let mut depth = 0;
        self.0.iter().enumerate().filter_map(move |(index, item)| {
            match item {
                Written::OpenVariation => depth += 1,
                Written::CloseVariation => depth -= 1,
                Written::Move(text) if depth == 0 => return Some((index, text.as_str())),
                Written::Move(_) | Written::Nag(_) | Written::Comment(_) => {}
            }
            None
        })
    }

    fn with_first_move(&self, text: String) -> Self {
        let mut changed = self.clone();
        if let Some((index, _)) = self.indexed_moves().next() {
            changed.0[index] = Written::Move(text);
        }
        changed
    }

    /// Adds another line as an alternative to the first move.
    fn with_alternative(&self, lead_in: Comment, other: &Self) -> Option<Self> {
        let second = self.indexed_moves().nth(1);
        let (head, tail) = self.0.split_at(second.map_or(self.0.len(), |(index, _)| index));
        let opening = [Written::OpenVariation, Written::Comment(lead_in)];
        Self::new([head, &opening, &other.0, &[Written::CloseVariation], tail].concat())
    }
}

impl Game {
    /// Looks at a pending node and changes nothing.
    pub fn prospect(&self, id: NodeId) -> Prospect {
        let Some(pending) = self[id].pending() else {
            return Prospect::default();
        };
        let start = &self[id].position;
        let playable_from = |first| {
            let mut position = start.clone();
            let plays = |text: &&str| {
                let ply = notation::read(text, &position, Origin::Text);
                ply.map(|ply| position = ply.after(&position)).is_ok()
            };
            pending.moves().skip(first).take_while(plays).count()
        };
        let refusal = |first| notation::read(first, start, Origin::Text).err();
        let after_a_move = self[id].parent.is_some_and(|parent| self[parent].ply().is_some());
        Prospect {
            refusal: pending.moves().next().and_then(refusal),
            playable: playable_from(0),
            playable_without_first: if after_a_move { playable_from(1) } else { 0 },
        }
    }

    /// Gives a pending node new text, and plays as much of it as is legal.
    /// Returns the last move that joined the game, or else the move before the pending ones.
    pub fn rejoin(&mut self, id: NodeId, text: Option<&Pending>) -> NodeId {
        self.restructure(|game| game.replay(id, text))
    }

    /// Takes the move before the pending ones as the correction of the first of them,
    /// which hands over its comments and variations, and plays the rest as far as it is legal.
    pub fn rejoin_without_first(&mut self, id: NodeId) -> NodeId {
        let parent = self[id].parent.unwrap_or(NodeId::ROOT);
        self.restructure(|game| {
            game.hand_over(id, parent);
            game.line_end(parent)
        })
    }

    /// Keeps pending moves at the end of their line when a move is played ahead of them.
    ///
    /// They rejoin by themselves only if the move is one that their first could have meant.
    /// Otherwise it may be a correction or a move left out, and only the user knows which.
    pub(super) fn carry_pending(&mut self, id: NodeId, played: NodeId) {
        let first = self[id].pending().and_then(|pending| pending.moves().next());
        let meant = match first.map(|text| notation::read(text, &self[id].position, Origin::Text)) {
            Some(Ok(ply)) => vec![ply],
            Some(Err(refusal)) => refusal.candidates().to_vec(),
            None => Vec::new(),
        };
        if self[played].ply().is_some_and(|ply| meant.contains(&ply)) {
            self.hand_over(id, played);
        } else {
            self.detach(id);
            self.node_mut(played).before = self[id].before.clone();
            self.append(played, self[id].step.clone());
        }
    }

    /// Replays pending moves with a played move in the place of their first.
    fn hand_over(&mut self, id: NodeId, played: NodeId) {
        let (Some(pending), Some(ply), Some(parent)) =
            (self[id].pending(), self[played].ply(), self[played].parent)
        else {
            return;
        };
        let text = notation::write(ply, &self[parent].position, notation::Style::Short);
        let corrected = pending.with_first_move(text);
        let lead_in = self[id].before.clone();
        self.detach(id);
        self.node_mut(played).before.append(&lead_in);
        self.merge_written(parent, &corrected);
    }

    fn replay(&mut self, id: NodeId, text: Option<&Pending>) -> NodeId {
        let Some(parent) = self[id].parent.filter(|_| self[id].pending().is_some()) else {
            return id;
        };
        let (rank, lead_in) = (self.rank(id), self[id].before.clone());
        self.detach(id);
        let siblings = self[parent].children.len();
        let end = text.map_or(parent, |text| self.merge_written(parent, text));
        if let Some(&first) = self[parent].children.get(siblings) {
            self.set_rank(first, rank);
            self.node_mut(first).before.append(&lead_in);
        } else {
            self.node_mut(parent).after.append(&lead_in);
        }
        end
    }

    fn merge_written(&mut self, at: NodeId, text: &Pending) -> NodeId {
        let mut builder = Builder::from_position(self[at].position.clone());
        let over_a_limit = (text.items().iter())
            .any(|item| matches!(builder.push(item.clone()), Err(super::Fault::Limit(_))));
        if over_a_limit {
            self.append(at, Step::Pending(text.clone()));
            return at;
        }
        self.merge(at, &builder.finish())
    }

    /// A variation needs a move to be the alternative to, so pending moves cannot have one beside them.
    pub(super) fn put_pending_behind_moves(&mut self, parent: NodeId) {
        let Some((first, _)) = self.pending_after(parent) else {
            return;
        };
        let played = self.continuations(parent).next();
        if let Some(played) = played {
            return self.set_rank(played, 0);
        }
        while let Some(&other) = self[parent].children.get(1) {
            let lead_in = self[other].before.clone();
            let both = self[first].pending().zip(self[other].pending());
            if let Some(both) = both.and_then(|(main, other)| main.with_alternative(lead_in, other))
            {
                self.node_mut(first).step = Step::Pending(both);
            }
            self.detach(other);
        }
    }
}
