//! The readings that a search has found, sharing what they have in common.

use std::collections::HashSet;

use shakmaty::Move;

use super::slip::{Cost, Slip};

/// What a step makes of one sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Use {
    pub cell: Option<u16>,
    pub slip: Option<Slip>,
}

/// A move, or without one an entry that is passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub played: Option<Move>,
    pub uses: [Use; 2],
}

#[derive(Clone, Debug)]
pub struct Path {
    pub cost: Cost,
    pub steps: Vec<Step>,
}

impl Path {
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.steps.iter().filter_map(|step| step.played)
    }
}

struct Edge {
    from: u32,
    to: u32,
    /// Of the best way from the start over this edge.
    cost: Cost,
    step: Step,
}

/// Node 0 is the start. Every edge into a node is added before any out of it, the best first.
pub struct Lattice {
    edges: Vec<Edge>,
    /// For each node, its cost and its best edge.
    nodes: Vec<(Cost, Option<u32>)>,
    /// Where a reading may stop, and what it costs in all then.
    ends: Vec<(u32, Cost)>,
}

impl Lattice {
    pub fn new() -> Self {
        Self { edges: Vec::new(), nodes: vec![(0, None)], ends: Vec::new() }
    }

    /// Leads to a new node if none is given. Returns the node.
    pub fn link(&mut self, from: u32, to: Option<u32>, cost: Cost, step: Step) -> u32 {
        let to = to.unwrap_or_else(|| {
            self.nodes.push((cost, Some(self.edges.len() as u32)));
            self.nodes.len() as u32 - 1
        });
        self.edges.push(Edge { from, to, cost, step });
        to
    }

    pub fn may_end(&mut self, node: u32, total: Cost) {
        self.ends.push((node, total));
    }

    /// The best path, and then the best over each other edge within a margin, each another game.
    pub fn paths(&self, margin: Cost, most: usize) -> Vec<Path> {
        // For each node, the least that is still to pay, and the edge to take.
        let mut onward: Vec<(Cost, Option<u32>)> = vec![(Cost::MAX / 2, None); self.nodes.len()];
        for &(node, total) in &self.ends {
            onward[node as usize].0 = total - self.nodes[node as usize].0;
        }
        let mut through = Vec::new();
        for (index, edge) in self.edges.iter().enumerate().rev() {
            let total = edge.cost + onward[edge.to as usize].0;
            let to_pay = total - self.nodes[edge.from as usize].0;
            if to_pay < onward[edge.from as usize].0 {
                onward[edge.from as usize] = (to_pay, Some(index as u32));
            }
            through.extend((total < Cost::MAX / 4).then_some((total, index as u32)));
        }
        through.retain(|&(total, _)| total <= onward[0].0 + margin);
        through.sort_unstable();

        let edge = |index: &u32| &self.edges[*index as usize];
        let (mut paths, mut covered, mut games) = (Vec::new(), HashSet::new(), HashSet::new());
        if onward[0].1.is_none() {
            paths.push(Path { cost: onward[0].0, steps: Vec::new() });
        }
        for (cost, index) in through {
            if paths.len() == most {
                break;
            }
            if !covered.contains(&index) {
                let mut edges = Vec::from_iter(std::iter::successors(Some(index), |index| {
                    self.nodes[edge(index).from as usize].1
                }));
                edges.reverse();
                edges.extend(
                    std::iter::successors(Some(index), |index| onward[edge(index).to as usize].1)
                        .skip(1),
                );
                let path =
                    Path { cost, steps: edges.iter().map(|index| edge(index).step).collect() };
                covered.extend(edges);
                paths.extend(games.insert(Vec::from_iter(path.moves())).then_some(path));
            }
        }
        paths
    }
}
