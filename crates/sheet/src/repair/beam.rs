//! Goes through the entries in order, and keeps the likeliest positions after each.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use rayon::prelude::*;
use scorebook_chess::notation::{Ply, Situation, Wings};
use shakmaty::zobrist::Zobrist64;
use shakmaty::{Chess, EnPassantMode, Move, Position};

use super::entry::Entry;
use super::lattice::{Lattice, Step};
use super::move_prior::rated_moves;
use super::slip::Cost;
use super::steps::{Place, Stepper};

/// Leaving the rest of a sheet unread costs this once, and then what an arbitrary text would for each entry.
const GIVING_UP: Cost = 130;
const UNREAD_ENTRY: Cost = 56;
/// No reading comes back from so far behind the best.
const HOPELESS: Cost = 300;

pub struct Beam<'a> {
    pub sheets: [&'a [Entry]; 2],
    pub width: usize,
    /// For each count of entries read, the cost above which a reading is dropped.
    pub ceilings: Option<&'a [Cost]>,
    /// How much of its usual weight the move prior has.
    pub prior_percent: Cost,
    pub is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

pub struct State {
    pub position: Chess,
    pub wings: Wings,
    pub place: Place,
    pub cost: Cost,
    pub recent: [Option<Move>; 2],
}

struct Candidate {
    cost: Cost,
    from: u32,
    place: Place,
    step: Step,
}

/// The cheapest candidates that have been offered.
struct Shortlist {
    candidates: Vec<Candidate>,
    room: usize,
    ceiling: Cost,
}

impl Shortlist {
    fn offer(&mut self, candidate: Candidate) {
        if candidate.cost <= self.ceiling {
            self.ceiling = self.ceiling.min(candidate.cost + HOPELESS);
            self.candidates.push(candidate);
            if self.candidates.len() >= 2 * self.room {
                self.cut();
            }
        }
    }

    fn cut(&mut self) {
        if self.candidates.len() > self.room {
            self.ceiling = self.ceiling.min(
                self.candidates
                    .select_nth_unstable_by_key(self.room, |candidate| candidate.cost)
                    .1
                    .cost,
            );
            self.candidates.truncate(self.room);
        }
    }

    fn take(&mut self) -> Vec<Candidate> {
        self.cut();
        let mut best = std::mem::take(&mut self.candidates);
        best.retain(|candidate| candidate.cost <= self.ceiling);
        best.sort_by_key(|candidate| candidate.cost);
        best
    }
}

/// The states of the nodes that can still be stepped from.
struct Front {
    states: VecDeque<State>,
    first_node: u32,
    lattice: Lattice,
}

impl Front {
    /// Makes a node for each position and place. Returns the new nodes' range among the states.
    fn admit(&mut self, candidates: Vec<Candidate>) -> Range<usize> {
        let arrive = |candidate: &Candidate| {
            let before = &self.states[(candidate.from - self.first_node) as usize];
            let (position, wings, recent) = match candidate.step.played.map(Ply::Move) {
                Some(ply) => (
                    ply.after(&before.position),
                    before.wings.after(ply),
                    [ply.as_move(), before.recent[0]],
                ),
                None => (before.position.clone(), before.wings, before.recent),
            };
            let key = (position.zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0, candidate.place);
            (key, State { position, wings, recent, place: candidate.place, cost: candidate.cost })
        };
        let arrivals: Vec<_> = candidates.par_iter().with_min_len(128).map(arrive).collect();
        let (first, mut known) = (self.states.len(), HashMap::with_capacity(candidates.len()));
        for (candidate, (key, state)) in candidates.into_iter().zip(arrivals) {
            let twin = known.get(&key).copied();
            let node = self.lattice.link(candidate.from, twin, candidate.cost, candidate.step);
            if twin.is_none() {
                known.insert(key, node);
                self.states.push_back(state);
            }
        }
        first..self.states.len()
    }
}

impl Beam<'_> {
    pub fn search(&self, start: Situation<'_>) -> Lattice {
        let last_layer = self.sheets[0].len() + self.sheets[1].len();
        let shortlist = |layer: usize| Shortlist {
            candidates: Vec::new(),
            room: self.width,
            ceiling: self.ceilings.map_or(Cost::MAX / 8, |ceilings| ceilings[layer]),
        };
        let mut layers: Vec<Shortlist> = (0..=last_layer).map(shortlist).collect();
        let first = State {
            position: start.position.clone(),
            wings: start.wings,
            place: Place::default(),
            cost: 0,
            recent: [None; 2],
        };
        let mut front =
            Front { states: VecDeque::from([first]), first_node: 0, lattice: Lattice::new() };
        let mut first_nodes = Vec::new();
        for layer in (0..=last_layer).take_while(|_| !(self.is_cancelled)()) {
            // A step reads at most one entry of each sheet.
            if let Some(&keep_from) =
                layer.checked_sub(2).and_then(|earlier| first_nodes.get(earlier))
            {
                front.states.drain(..(keep_from - front.first_node) as usize);
                front.first_node = keep_from;
            }
            let mut batch = if layer == 0 { 0..1 } else { front.admit(layers[layer].take()) };
            first_nodes.push(front.first_node + batch.start as u32);
            layers[layer].room = self.width / 3;
            // Moves that are on no sheet stay in the layer, so it takes a few rounds.
            while !batch.is_empty() {
                for (from, state) in
                    (front.first_node + batch.start as u32..).zip(front.states.range(batch.clone()))
                {
                    if layer == last_layer
                        || (from == first_nodes[layer] && state.place.is_settled())
                    {
                        front
                            .lattice
                            .may_end(from, state.cost + self.cost_of_stopping(state.place));
                    }
                }
                self.step_from(&front, batch, &mut layers[layer..]);
                batch = front.admit(layers[layer].take());
            }
        }
        front.lattice
    }

    /// `layers` starts with that of the states. The best go first, so that the ceilings soon come down.
    fn step_from(&self, front: &Front, mut batch: Range<usize>, layers: &mut [Shortlist]) {
        let stepper = Stepper { sheets: self.sheets };
        let mut portion = 16;
        while !batch.is_empty() {
            let ceilings = [0, 1, 2].map(|read| {
                layers
                    .get(read)
                    .filter(|_| read < 2 || !self.sheets[1].is_empty())
                    .map_or(0, |list| list.ceiling)
            });
            let step = |mut found: Vec<Candidate>, index: usize| {
                let (state, from) = (&front.states[index], front.first_node + index as u32);
                if ceilings.iter().any(|&ceiling| state.cost <= ceiling) {
                    let mut choices = rated_moves(&state.position, state.recent);
                    for choice in &mut choices {
                        choice.cost = choice.cost * self.prior_percent / 100;
                    }
                    stepper.each_step(
                        state,
                        &choices,
                        ceilings.map(|ceiling| ceiling - state.cost),
                        &mut |cost, place, step| {
                            found.push(Candidate { cost: state.cost + cost, from, place, step })
                        },
                    );
                }
                found
            };
            let end = batch.end.min(batch.start + portion);
            let found: Vec<Vec<Candidate>> =
                (batch.start..end).into_par_iter().with_min_len(32).fold(Vec::new, step).collect();
            let read_before = front.states[batch.start].place.entries_read();
            found.into_iter().flatten().for_each(|candidate| {
                layers[candidate.place.entries_read() - read_before].offer(candidate)
            });
            layers.iter_mut().take(3).for_each(Shortlist::cut);
            (batch.start, portion) = (end, portion * 4);
        }
    }

    fn cost_of_stopping(&self, place: Place) -> Cost {
        let unread = self.sheets.iter().zip(place.next()).flat_map(|(sheet, next)| &sheet[next..]);
        unread
            .map(|entry| if entry.is_illegible { 0 } else { UNREAD_ENTRY })
            .reduce(|a, b| a + b)
            .map_or(0, |cost| cost + GIVING_UP)
    }
}
