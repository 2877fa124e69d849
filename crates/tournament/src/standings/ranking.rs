//! Puts the players in order: by points, and then by one tie-break after the other.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::{Points, Standings, TieBreak};

/// Players who are level so far, by their places in the list of players.
type Group = Vec<usize>;

/// An average of up to 16 games is a whole number of these parts.
const PARTS: u64 = 720_720;

impl Standings {
    pub(super) fn rank(&mut self) {
        let mut everyone = Vec::from_iter(0..self.players.len());
        everyone.sort_by_key(|&player| &self.players[player].name);
        let mut groups = split_by(everyone, |player| self.players[player].points);
        for tie_break in self.order.0.clone() {
            let split = |group| match tie_break {
                TieBreak::DirectEncounter => self.split_by_direct_encounter(group),
                _ => split_by(group, |player| self.players[player].tie_break(tie_break)),
            };
            groups = groups.into_iter().flat_map(split).collect();
        }
        let (mut new_places, mut count) = (vec![0; self.players.len()], 0);
        for group in groups {
            let rank = count + 1;
            for player in group {
                (self.players[player].rank, new_places[player]) = (rank, count);
                count += 1;
            }
        }
        for meeting in self.players.iter_mut().flat_map(|player| &mut player.meetings) {
            meeting.opponent = meeting.opponent.map(|old| new_places[old]);
        }
        let mut placed = Vec::from_iter(new_places.into_iter().zip(self.players.drain(..)));
        placed.sort_unstable_by_key(|(place, _)| *place);
        self.players = placed.into_iter().map(|(_, player)| player).collect();
    }

    /// Its value is the place that it gives a player within the group, or 0 if it tells nobody apart.
    fn split_by_direct_encounter(&mut self, group: Group) -> Vec<Group> {
        let (mut done, mut open) = (Vec::new(), vec![group]);
        while let Some(group) = open.pop() {
            match self.split_by_their_games(group) {
                parts if parts.len() > 1 => open.extend(parts.into_iter().rev()),
                whole => done.extend(whole),
            }
        }
        let mut place = 1;
        for group in done.iter().filter(|_| done.len() > 1) {
            for &player in group {
                self.players[player].tie_breaks[TieBreak::DirectEncounter as usize] =
                    Points::of_count(place);
            }
            place += group.len();
        }
        done
    }

    fn split_by_their_games(&self, group: Group) -> Vec<Group> {
        let members = HashSet::<usize>::from_iter(group.iter().copied());
        let ranges = HashMap::<_, _>::from_iter(
            group.iter().map(|&it| (it, self.score_among(it, &members))),
        );
        let sorted = split_by(group.clone(), |player| ranges[&player].0);
        if ranges.values().all(|(sure, possible)| sure == possible) {
            return sorted;
        }
        // Not all have met, so only someone goes ahead whom no missing game could catch.
        let best = &sorted[0];
        let is_out_of_reach =
            |&other: &usize| other == best[0] || ranges[&other].1 < ranges[&best[0]].0;
        if group.iter().all(is_out_of_reach) {
            vec![best.clone(), group.into_iter().filter(|&player| player != best[0]).collect()]
        } else {
            vec![group]
        }
    }

    /// What a player has made against the others, and would have with a win against each one not met.
    fn score_among(&self, player: usize, members: &HashSet<usize>) -> (u64, u64) {
        let mut met = HashMap::<usize, (u64, u64)>::new();
        for meeting in &self.players[player].meetings {
            let counts =
                meeting.is_played() || (self.is_round_robin && meeting.half_points.is_some());
            if let Some(opponent) =
                meeting.opponent.filter(|it| counts && *it != player && members.contains(it))
            {
                let (sum, games) = met.entry(opponent).or_default();
                (*sum, *games) = (*sum + meeting.points.quarters(), *games + 1);
            }
        }
        let sure = met.values().map(|(sum, games)| sum * PARTS / games).sum::<u64>();
        let not_met = (members.len() - 1 - met.len()) as u64;
        (sure, sure + not_met * self.scoring.win.quarters() * PARTS)
    }
}

/// The highest value first. Players with the same value keep their order.
fn split_by<T: Ord>(mut group: Group, value: impl Fn(usize) -> T) -> Vec<Group> {
    group.sort_by_key(|&player| Reverse(value(player)));
    group.chunk_by(|&a, &b| value(a) == value(b)).map(<[usize]>::to_vec).collect()
}
