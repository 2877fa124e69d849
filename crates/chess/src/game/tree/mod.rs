//! The move tree: an arena of nodes with stable ids, whose first child is the main line.

pub mod builder;
mod changes;
pub mod continuation;
pub mod correct;
pub mod edit;
pub mod limits;
mod links;
pub mod passages;
mod repertoire;

use std::iter;
use std::ops::Index;
use std::sync::Arc;

use shakmaty::{Chess, Position};
use smallvec::SmallVec;

use self::links::Link;
use super::{Comment, DIAGRAM_SIGN, Pending, Tags};
use crate::notation::{self, Nag, Ply, Situation, Spelling, Wings};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    pub const ROOT: Self = Self(0);

    fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Start,
    Played(Ply),
    /// Always a leaf, and the first child only when it is the only one.
    Pending(Pending),
}

#[derive(Clone, Debug)]
pub struct Node {
    pub parent: Option<NodeId>,
    pub children: SmallVec<[NodeId; 4]>,
    pub step: Step,
    /// After the step. Pending moves leave the position as it was.
    pub position: Chess,
    wings: Wings,
    pub before: Comment,
    pub after: Comment,
    pub nags: Vec<Nag>,
}

impl Node {
    fn new(parent: Option<NodeId>, step: Step, position: Chess, wings: Wings) -> Self {
        Self {
            parent,
            children: SmallVec::new(),
            step,
            position,
            wings,
            before: Comment::default(),
            after: Comment::default(),
            nags: Vec::new(),
        }
    }

    pub fn situation(&self) -> Situation<'_> {
        Situation { position: &self.position, wings: self.wings }
    }

    pub fn ply(&self) -> Option<Ply> {
        match self.step {
            Step::Played(ply) => Some(ply),
            Step::Start | Step::Pending(_) => None,
        }
    }

    pub fn pending(&self) -> Option<&Pending> {
        match &self.step {
            Step::Pending(pending) => Some(pending),
            Step::Start | Step::Played(_) => None,
        }
    }

    pub fn is_annotated(&self) -> bool {
        !(self.before.is_empty() && self.after.is_empty() && self.nags.is_empty())
    }

    /// ChessBase marks a diagram in the comment.
    pub fn wants_a_diagram(&self) -> bool {
        self.nags.contains(&Nag::DIAGRAM) || self.after.as_str().contains(DIAGRAM_SIGN)
    }

    /// Whether the user has said anything about it. A clock may have added its time unasked.
    pub fn has_remarks(&self) -> bool {
        !(self.before.is_empty() && self.after.is_only_a_clock() && self.nags.is_empty())
    }

    fn says_the_same(&self, other: &Self) -> bool {
        (&self.step, &self.before, &self.after, &self.nags)
            == (&other.step, &other.before, &other.after, &other.nags)
    }
}

/// Cheap to clone: a copy shares every node that it does not change.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) tags: Tags,
    nodes: Vec<Arc<Node>>,
    links: Vec<Link>,
    /// Until a node is deleted, every id is in the tree.
    has_deleted: bool,
}

/// One stop on the way through a game in the order in which it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    Node(NodeId),
    OpenVariation,
    CloseVariation,
}

impl Game {
    pub(super) fn with_start(tags: Tags, start: Situation<'_>) -> Self {
        let nodes =
            vec![Arc::new(Node::new(None, Step::Start, start.position.clone(), start.wings))];
        Self { tags, nodes, links: vec![Link::default()], has_deleted: false }
    }

    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    pub fn start(&self) -> &Chess {
        &self[NodeId::ROOT].position
    }

    /// False for a node that was deleted, or that hangs from one.
    pub fn contains(&self, id: NodeId) -> bool {
        id.index() < self.nodes.len()
            && (!self.has_deleted || self.ancestry(id).last() == Some(NodeId::ROOT))
    }

    /// The moves that can follow a node, main line first.
    pub fn continuations(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        let children = self[id].children.iter().copied();
        children.filter(|&child| self[child].ply().is_some())
    }

    /// From the root to a node, and on to the end of its line.
    pub fn line_through(&self, id: NodeId) -> Vec<NodeId> {
        let mut line = Vec::from_iter(self.ancestry(id));
        line.reverse();
        line.extend(self.line_after(id));
        line.retain(|&id| self[id].pending().is_none());
        line
    }

    pub fn line_end(&self, id: NodeId) -> NodeId {
        self.line_after(id).last().unwrap_or(id)
    }

    /// The pending moves in which the line ends, when they come right after this node.
    pub fn pending_after(&self, id: NodeId) -> Option<(NodeId, &Pending)> {
        let first = *self[id].children.first()?;
        Some((first, self[first].pending()?))
    }

    pub fn position_before(&self, id: NodeId) -> &Chess {
        &self[self[id].parent.unwrap_or(id)].position
    }

    pub fn situation_before(&self, id: NodeId) -> Situation<'_> {
        self[self[id].parent.unwrap_or(id)].situation()
    }

    /// The first move of the innermost variation that holds the node.
    pub fn variation_start(&self, id: NodeId) -> Option<NodeId> {
        self.ancestry(id).find(|&id| self.rank(id) > 0)
    }

    /// The last position of the main line on the way to a node, if that is in a variation.
    pub fn main_line_fork(&self, id: NodeId) -> Option<NodeId> {
        self[self.ancestry(id).filter(|&id| self.rank(id) > 0).last()?].parent
    }

    /// The move with its marks in plain text: `Nf3!?`.
    pub fn move_text(&self, id: NodeId, spelling: Spelling) -> Option<String> {
        let text = notation::write(self[id].ply()?, self.situation_before(id), spelling);
        let offer = self[id].after.offer_beside_the_move();
        Some(text + &Nag::suffix(&self[id].nags) + offer)
    }

    /// The move with its number: `7… Nbd7`.
    pub fn numbered(&self, id: NodeId, spelling: Spelling) -> Option<String> {
        Some(notation::numbered(self[id].ply()?, self.situation_before(id), spelling))
    }

    /// The rank of each move on the way to a node. Unlike an id, it survives writing and reading.
    pub fn path_to(&self, id: NodeId) -> Vec<usize> {
        let mut path: Vec<usize> = self.ancestry(id).map(|id| self.rank(id)).collect();
        path.pop();
        path.reverse();
        path
    }

    /// At the end of the main line.
    pub fn last_fen(&self) -> String {
        crate::game::fen_of(&self[self.line_end(NodeId::ROOT)].position)
    }

    /// Follows a path as far as the game has played moves on it.
    pub fn node_at(&self, path: &[usize]) -> NodeId {
        let mut at = NodeId::ROOT;
        for &rank in path {
            match self[at].children.get(rank) {
                Some(&child) if self[child].ply().is_some() => at = child,
                _ => break,
            }
        }
        at
    }

    /// Every node but the root: each move, then its alternatives, then the rest of its line.
    pub fn walk(&self) -> impl Iterator<Item = Visit> {
        self.walk_branches(&self[NodeId::ROOT].children)
    }

    /// The same for a move, its alternatives and all that follows them.
    pub(super) fn walk_branches<'a>(
        &'a self,
        branches: &'a [NodeId],
    ) -> impl Iterator<Item = Visit> {
        enum Task<'t> {
            Give(Visit),
            GoThrough(&'t [NodeId]),
        }
        let mut tasks = vec![Task::GoThrough(branches)];
        iter::from_fn(move || {
            loop {
                let branches = match tasks.pop()? {
                    Task::Give(visit) => return Some(visit),
                    Task::GoThrough(branches) => branches,
                };
                let Some((&main, alternatives)) = branches.split_first() else {
                    continue;
                };
                tasks.push(Task::GoThrough(&self[main].children));
                for &alternative in alternatives.iter().rev() {
                    tasks.extend([
                        Task::Give(Visit::CloseVariation),
                        Task::GoThrough(&self[alternative].children),
                        Task::Give(Visit::Node(alternative)),
                        Task::Give(Visit::OpenVariation),
                    ]);
                }
                return Some(Visit::Node(main));
            }
        })
    }

    /// Every node but the root, parents before their children.
    pub fn node_ids(&self) -> impl Iterator<Item = NodeId> {
        self.walk().filter_map(|visit| match visit {
            Visit::Node(id) => Some(id),
            Visit::OpenVariation | Visit::CloseVariation => None,
        })
    }

    /// Whether a node of an earlier copy of this game is still here, after the same moves.
    pub fn has_line_of(&self, earlier: &Self, id: NodeId) -> bool {
        let is_as_it_was = |id: NodeId| {
            (self[id].parent, &self[id].step) == (earlier[id].parent, &earlier[id].step)
        };
        // Most edits touch a node or two, and looking at those saves the walk.
        let mut touched = self.touched_since(earlier);
        self.contains(id)
            && (touched.all(is_as_it_was)
                || self.ancestry(id).all(|id| id.index() < earlier.nodes.len() && is_as_it_was(id)))
    }

    /// The nodes of an earlier copy of this game that an edit may have changed.
    pub fn touched_since(&self, earlier: &Self) -> impl Iterator<Item = NodeId> {
        let pairs = self.nodes.iter().zip(&earlier.nodes).enumerate();
        pairs
            .filter(|(_, (ours, theirs))| !Arc::ptr_eq(ours, theirs))
            .map(|(index, _)| NodeId(index as u32))
    }

    /// Whether anything was done to this copy of a game. Looks only at the nodes that were touched.
    pub fn differs_from(&self, earlier: &Self) -> bool {
        let differs = |(ours, theirs): (&Arc<Node>, &Arc<Node>)| {
            !Arc::ptr_eq(ours, theirs)
                && (ours.children != theirs.children || !ours.says_the_same(theirs))
        };
        self.tags != earlier.tags || self.nodes.iter().zip(&earlier.nodes).any(differs)
    }

    /// The nodes that pass a test, deleted ones too. Quicker than a walk.
    pub(super) fn ids_where(&self, test: impl Fn(&Node) -> bool) -> Vec<NodeId> {
        self.nodes
            .iter()
            .enumerate()
            .filter(|(_, node)| test(node))
            .map(|(index, _)| NodeId(index as u32))
            .collect()
    }

    pub fn first_pending(&self) -> Option<NodeId> {
        // The links are quicker to look through than the tree, and most games have none.
        self.links.iter().find(|link| link.is_pending)?;
        self.node_ids().find(|&id| self[id].pending().is_some())
    }

    /// The first node, in any line, with the same pieces and side to move.
    pub fn find_position(&self, wanted: &Chess) -> Option<NodeId> {
        iter::once(NodeId::ROOT)
            .chain(self.line_after(NodeId::ROOT))
            .chain(self.node_ids())
            .find(|&id| looks_the_same(&self[id].position, wanted))
    }

    pub fn has_moves(&self) -> bool {
        !self[NodeId::ROOT].children.is_empty()
    }

    /// No moves, no comment and no position of its own.
    pub fn is_empty(&self) -> bool {
        let root = &self[NodeId::ROOT];
        root.children.is_empty() && !root.is_annotated() && !self.is_set_up()
    }

    pub(super) fn node_mut(&mut self, id: NodeId) -> &mut Node {
        Arc::make_mut(&mut self.nodes[id.index()])
    }

    /// Adds a last child. A played step must be legal.
    pub(super) fn append(&mut self, parent: NodeId, step: Step) -> NodeId {
        let Situation { position, wings } = self[parent].situation();
        let (position, wings) = match step {
            Step::Played(ply) => (ply.after(position), wings.after(ply)),
            Step::Start | Step::Pending(_) => (position.clone(), wings),
        };
        let id = NodeId(self.nodes.len() as u32);
        self.links.push(Link { is_pending: matches!(step, Step::Pending(_)), ..Link::default() });
        self.nodes.push(Arc::new(Node::new(Some(parent), step, position, wings)));
        self.node_mut(parent).children.push(id);
        self.relink(parent);
        id
    }

    pub(super) fn detach(&mut self, id: NodeId) {
        self.has_deleted = true;
        if let Some(parent) = self.node_mut(id).parent.take() {
            self.node_mut(parent).children.retain(|child| *child != id);
            let link = &mut self.links[id.index()];
            (link.parent, link.rank) = (None, 0);
            self.relink(parent);
        }
    }

    pub(super) fn set_rank(&mut self, id: NodeId, rank: usize) {
        if let Some(parent) = self[id].parent {
            let siblings = &mut self.node_mut(parent).children;
            siblings.retain(|sibling| *sibling != id);
            siblings.insert(rank.min(siblings.len()), id);
            self.relink(parent);
        }
    }
}

pub fn looks_the_same(one: &Chess, other: &Chess) -> bool {
    one.turn() == other.turn() && one.board() == other.board()
}

impl Index<NodeId> for Game {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }
}

/// Games are equal when they say the same, whatever their ids.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        let mut theirs = other.walk();
        let alike = |ours| match (ours, theirs.next()) {
            (Visit::Node(a), Some(Visit::Node(b))) => self[a].says_the_same(&other[b]),
            (ours, theirs) => Some(ours) == theirs,
        };
        self.tags == other.tags
            && self[NodeId::ROOT].says_the_same(&other[NodeId::ROOT])
            && self.walk().all(alike)
            && theirs.next().is_none()
    }
}
