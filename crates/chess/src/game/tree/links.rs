//! The shape of the move tree, kept apart from its nodes.
//!
//! Every edit is followed by several walks along the game. These few bytes for each node lie side by
//! side, so such a walk does not have to fetch thousands of nodes from all over memory.

use std::iter;

use super::{Game, NodeId};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Link {
    pub parent: Option<NodeId>,
    /// The first child, if it is a played move.
    pub next: Option<NodeId>,
    pub rank: u32,
    pub is_pending: bool,
}

impl Game {
    /// The node, its parent, and so on up to the root.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(id), |&id| self.links[id.index()].parent)
    }

    /// The played moves that follow a node along its main line.
    pub fn line_after(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(id), |&id| self.links[id.index()].next).skip(1)
    }

    /// The node's place among its siblings; 0 continues the parent's line.
    pub fn rank(&self, id: NodeId) -> usize {
        self.links[id.index()].rank as usize
    }

    /// To be called whenever the children of a node have changed.
    pub(super) fn relink(&mut self, parent: NodeId) {
        let next = self.continuations(parent).next();
        self.links[parent.index()].next = next;
        for (rank, child) in (0..).zip(&self.nodes[parent.index()].children) {
            let link = &mut self.links[child.index()];
            (link.parent, link.rank) = (Some(parent), rank);
        }
    }
}
