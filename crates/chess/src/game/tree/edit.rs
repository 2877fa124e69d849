//! The edits to a game. Each leaves a tree that PGN can hold exactly.

use std::collections::{HashMap, HashSet};
use std::mem;

use shakmaty::Position;

use super::Node;
use crate::game::{
    Comment, Game, GameResult, NodeId, Pending, Shape, Step, TagChanges, Tags, looks_the_same,
};
use crate::notation::{Nag, Ply};

/// Which of a move's two comments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Before,
    After,
}

impl Game {
    /// Plays a move after a node and returns the move's node, or `None` if it is not legal.
    ///
    /// A move that is already there is reused. Any other starts a variation or extends the line.
    pub fn play(&mut self, at: NodeId, ply: Ply) -> Option<NodeId> {
        if self[at].pending().is_some() || !ply.is_legal(&self[at].position) {
            return None;
        }
        Some(self.child_with(at, ply).unwrap_or_else(|| {
            self.restructure(|game| {
                let waiting = game.pending_after(at).map(|(id, _)| id);
                let played = game.append(at, Step::Played(ply));
                if let Some(waiting) = waiting {
                    game.carry_pending(waiting, played);
                }
                played
            })
        }))
    }

    /// Puts another move in the place of one, and of all that follows it.
    pub fn replace(&mut self, old: NodeId, ply: Ply) -> Option<NodeId> {
        let parent = self[old].parent.filter(|&id| ply.is_legal(&self[id].position))?;
        Some(self.restructure(|game| {
            let rank = game.rank(old);
            game.detach(old);
            let played = game.append(parent, Step::Played(ply));
            game.set_rank(played, rank);
            played
        }))
    }

    /// Adds moves after a node, and returns the first one's node.
    ///
    /// Past the end of the game they would count as played, so there its last move is repeated as a variation.
    pub fn add_variation(
        &mut self,
        at: NodeId,
        plies: impl IntoIterator<Item = Ply>,
    ) -> Option<NodeId> {
        self.restructure(|game| {
            let (end, mut last, mut first) = (game.line_end(NodeId::ROOT), at, None);
            for ply in plies {
                if let Some(parent) = game[last].parent.filter(|_| last == end) {
                    last = game.append(parent, game[last].step.clone());
                }
                if !ply.is_legal(&game[last].position) || game.pending_after(last).is_some() {
                    break;
                }
                last = game
                    .child_with(last, ply)
                    .unwrap_or_else(|| game.append(last, Step::Played(ply)));
                first = first.or(Some(last));
            }
            first
        })
    }

    pub fn child_with(&self, at: NodeId, ply: Ply) -> Option<NodeId> {
        self.continuations(at).find(|&child| self[child].ply() == Some(ply))
    }

    /// Moves the variation that holds a node one place up.
    pub fn promote(&mut self, id: NodeId) {
        if let Some(start) = self.variation_start(id) {
            self.restructure(|game| game.set_rank(start, game.rank(start) - 1));
        }
    }

    pub fn make_main_line(&mut self, id: NodeId) {
        let line: Vec<NodeId> = self.ancestry(id).filter(|&id| self.rank(id) > 0).collect();
        self.restructure(|game| line.into_iter().for_each(|id| game.set_rank(id, 0)));
    }

    /// What follows the move stays, in a variation that repeats it. The start has no move to repeat.
    pub fn end_main_line_at(&mut self, id: NodeId) {
        let Some(parent) = self[id].parent.filter(|_| !self[id].children.is_empty()) else {
            return;
        };
        self.restructure(|game| {
            let twin = game.append(parent, game[id].step.clone());
            let old = game.node_mut(id);
            let remarks =
                (mem::take(&mut old.before), mem::take(&mut old.after), mem::take(&mut old.nags));
            let new = game.node_mut(twin);
            (new.before, new.after, new.nags) = remarks;
            game.set_rank(twin, 0);
        });
    }

    /// Deletes a move and all that follows it. Its alternatives stay.
    pub fn delete_from(&mut self, id: NodeId) {
        self.restructure(|game| game.detach(id));
    }

    /// Merges in the moves of a game that starts from this node's position.
    /// Returns where that game's main line ends.
    pub fn graft(&mut self, at: NodeId, other: &Self) -> NodeId {
        self.restructure(|game| game.merge(at, other))
    }

    /// Takes the comments, marks, variations and missing tags of a copy of this game.
    pub fn absorb(&mut self, copy: &Self) {
        self.merge(NodeId::ROOT, copy);
        self.settle();
        self.tags.fill_in_from(&copy.tags);
    }

    /// Whether it has nothing but a date, so that another game may take its place.
    pub fn is_blank(&self) -> bool {
        let says_nothing =
            |(name, _)| matches!(name, "Date" | "Result") || self.tags.get(name).is_none();
        self.is_empty()
            && self.tags.result() == Some(GameResult::Open)
            && self.tags.iter().all(says_nothing)
    }

    /// Whether the main line of another game is the start of this one's, or all of it.
    pub fn starts_with(&self, other: &Self) -> bool {
        let mut ours = self.line_after(NodeId::ROOT);
        let is_next = |id| ours.next().is_some_and(|own| self[own].step == other[id].step);
        looks_the_same(self.start(), other.start())
            && self.start().castles().castling_rights() == other.start().castles().castling_rights()
            && other.line_after(NodeId::ROOT).all(is_next)
    }

    /// See [`Comment::without_commentary`]. Marks, variations and pending moves stay.
    pub fn strip_comments(&mut self) {
        for id in self.ids_where(|node| !(node.before.is_empty() && node.after.is_empty())) {
            let node = self.node_mut(id);
            (node.before, node.after) = (Comment::default(), node.after.without_commentary());
        }
    }

    /// See [`Comment::without_notes`]. The result that a list of pairings gave goes as well.
    pub fn without_notes(&self) -> Self {
        let mut clean = self.with_comments(|_, comment| comment.without_notes());
        clean.tags.remove(Tags::PAIRING_RESULT);
        clean.tags.remove(Tags::SHEET_PHOTOS);
        clean
    }

    /// With each comment rewritten, also those among pending moves.
    pub fn with_comments(&self, rewrite: impl Fn(NodeId, &Comment) -> Comment) -> Self {
        let mut game = self.clone();
        for id in self.ids_where(|node| node.is_annotated() || node.pending().is_some()) {
            let node = game.node_mut(id);
            (node.before, node.after) = (rewrite(id, &node.before), rewrite(id, &node.after));
            match node.pending().map(|it| it.with_comments(|comment| rewrite(id, comment))) {
                Some(Some(pending)) => node.step = Step::Pending(pending),
                Some(None) => game.delete_from(id),
                None => {}
            }
        }
        game
    }

    pub fn comment(&self, id: NodeId, slot: Slot) -> &Comment {
        match slot {
            Slot::Before => &self[id].before,
            Slot::After => &self[id].after,
        }
    }

    /// Where a comment is kept. One before a move mostly has no place there, and follows the move before.
    pub fn comment_place(&self, id: NodeId, slot: Slot) -> (NodeId, Slot) {
        match slot {
            Slot::Before if !self.can_lead_in(id) => (self[id].parent.unwrap_or(id), Slot::After),
            Slot::Before | Slot::After => (id, slot),
        }
    }

    /// Changes the words of a comment and keeps its clock time, arrows and other commands.
    pub fn set_comment(&mut self, id: NodeId, slot: Slot, prose: &str) {
        let comment = self.comment(id, slot).with_prose(prose);
        match slot {
            Slot::After if self[id].pending().is_none() => self.node_mut(id).after = comment,
            Slot::Before if self.can_lead_in(id) => self.node_mut(id).before = comment,
            Slot::Before | Slot::After => {}
        }
    }

    pub fn add_comment(&mut self, id: NodeId, comment: &Comment) {
        self.node_mut(id).after.append(comment);
    }

    /// Gives a `[%name value]` command in a move's comment a new value. An empty value removes it.
    pub fn set_command(&mut self, id: NodeId, name: &str, value: &str) {
        self.node_mut(id).after.set_command(name, value);
    }

    /// Takes the moves of a game with the same start. The tags and the comment on the game stay.
    pub fn replace_moves(&mut self, mut other: Self) {
        other.tags = self.tags.clone();
        other.node_mut(NodeId::ROOT).after = self[NodeId::ROOT].after.clone();
        self.restructure(|game| *game = other);
    }

    /// Adds moves after a node without trying to play them. If its line ends in others, they go behind those.
    pub fn add_pending(&mut self, at: NodeId, pending: Pending) {
        match self.pending_after(at).map(|(id, waiting)| (id, waiting.followed_by(&pending))) {
            Some((id, all)) => self.node_mut(id).step = Step::Pending(all),
            None => _ = self.restructure(|game| game.append(at, Step::Pending(pending))),
        }
    }

    /// Gives a move a mark, in the place of any that contradicts it.
    pub fn mark(&mut self, id: NodeId, nag: Nag) {
        if self[id].ply().is_some() && !self[id].nags.contains(&nag) {
            let nags = &mut self.node_mut(id).nags;
            nags.retain(|&other| !nag.excludes(other));
            nags.push(nag);
            nags.sort();
        }
    }

    pub fn set_marks(&mut self, id: NodeId, nags: &[Nag]) {
        self.node_mut(id).nags = nags.to_vec();
    }

    pub fn toggle_mark(&mut self, id: NodeId, nag: Nag) {
        if self[id].nags.contains(&nag) {
            self.node_mut(id).nags.retain(|&other| other != nag);
        } else {
            self.mark(id, nag);
        }
    }

    /// Draws a shape, recolours it, or erases it if it is there already.
    pub fn toggle_shape(&mut self, id: NodeId, shape: Shape) {
        if self[id].pending().is_none() {
            shape.toggle_in(&mut self.node_mut(id).after);
        }
    }

    /// Takes new tags, except those that say where the game starts: the moves depend on them.
    pub fn set_tags(&mut self, mut tags: Tags) {
        for name in Tags::OF_THE_START {
            match self.tags.raw(name) {
                Some(value) => tags.set(name, value),
                None => tags.remove(name),
            }
        }
        self.tags = tags;
    }

    pub fn change_tags(&mut self, changes: &TagChanges) {
        let mut tags = self.tags.clone();
        tags.apply(changes);
        self.set_tags(tags);
    }

    /// Without marks, variations and pending moves. `comment` gives what stays of the comment after a move.
    pub fn main_line_with(&self, comment: impl Fn(&Comment) -> Comment) -> Self {
        let mut line = Self::with_start(self.tags.clone(), self[NodeId::ROOT].situation());
        let mut at = NodeId::ROOT;
        for id in self.line_after(NodeId::ROOT) {
            at = line.append(at, self[id].step.clone());
            line.node_mut(at).after = comment(&self[id].after);
        }
        line
    }

    pub fn main_line_only(&self) -> Self {
        self.main_line_with(|_| Comment::default())
    }

    /// The result that mate or stalemate at the end of the main line dictates.
    pub fn forced_result(&self) -> Option<GameResult> {
        GameResult::forced_in(&self[self.line_end(NodeId::ROOT)].position)
    }

    /// Runs a change to the tree's shape, then brings the result in step with the last position.
    pub(in crate::game) fn restructure<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let forced_before = self.automatic_result();
        let outcome = change(self);
        self.settle();
        match self.automatic_result() {
            unchanged if unchanged == forced_before => {}
            // The moves that led to the result are still there.
            None if self.pending_after(self.line_end(NodeId::ROOT)).is_some() => {}
            Some(forced) => self.set_result(forced),
            None if self.tags.result() == forced_before => self.set_result(GameResult::Open),
            None => {}
        }
        outcome
    }

    pub(in crate::game) fn merge(&mut self, at: NodeId, other: &Self) -> NodeId {
        let mut twins = HashMap::from([(NodeId::ROOT, at)]);
        // A variation that repeats the main move stays apart, or its moves would become the game.
        let mut taken = HashSet::new();
        self.node_mut(at).after.absorb(&other[NodeId::ROOT].after);
        for id in other.node_ids() {
            let source = &other[id];
            let parent = twins[&source.parent.unwrap_or(NodeId::ROOT)];
            let existing = self.free_child_like(parent, other, id, &taken);
            let twin = existing.unwrap_or_else(|| self.append(parent, source.step.clone()));
            self.absorb_remarks(twin, source);
            twins.insert(id, twin);
            taken.insert(twin);
        }
        twins[&other.line_end(NodeId::ROOT)]
    }

    pub(super) fn absorb_remarks(&mut self, id: NodeId, source: &Node) {
        let node = self.node_mut(id);
        node.before.absorb(&source.before);
        node.after.absorb(&source.after);
        for nag in &source.nags {
            if !node.nags.contains(nag) {
                node.nags.push(*nag);
            }
        }
    }

    /// Rearranges what PGN could not tell apart, so that the tree reads back as it was written.
    pub(in crate::game) fn settle(&mut self) {
        for id in self.ids_where(|node| node.children.len() > 1) {
            self.put_pending_behind_moves(id);
        }
        for id in self.ids_where(|node| !node.before.is_empty()) {
            if let Some(parent) = self[id].parent
                && !self.can_lead_in(id)
            {
                let comment = mem::take(&mut self.node_mut(id).before);
                self.node_mut(parent).after.append(&comment);
            }
        }
    }

    /// A comment counts as standing before a move only after a bracket, opening or closing.
    fn can_lead_in(&self, id: NodeId) -> bool {
        let Some(parent) = self[id].parent else {
            return false;
        };
        let interrupted = |grandparent: NodeId| self[grandparent].children.len() > 1;
        self.rank(id) > 0
            || (self.rank(parent) == 0 && self[parent].parent.is_some_and(interrupted))
    }
}
