//! The standings of teams: two match points for a win and one for a draw, then board points.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use scorebook_chess::pgn::Column;
use shakmaty::Color;

use super::Points;
use crate::ListedGame;

#[derive(Debug, Default)]
pub struct TeamStanding {
    pub rank: usize,
    pub name: String,
    /// Those in which every game has a result.
    pub matches: usize,
    pub match_points: u32,
    pub board_points: Points,
}

#[derive(Default)]
struct Match {
    half_points: [u32; 2],
    is_open: bool,
}

/// Empty unless each team meets one other in a round, on several boards. Players of an open have clubs too.
pub fn team_standings(games: &[ListedGame<'_>]) -> Vec<TeamStanding> {
    let (mut matches, mut boards) = (BTreeMap::<_, Match>::new(), 0);
    for game in games {
        let mut sides =
            Color::ALL.map(|side| (game.get(Column::team(side)), game.half_points(side)));
        sides.sort_unstable();
        let teams = sides.map(|(team, _)| team);
        if !teams[0].is_empty() && teams[0] != teams[1] {
            let round = if game.round().is_empty() { game.day() } else { game.round() };
            let known = matches.entry((round, teams)).or_default();
            for (total, (_, points)) in known.half_points.iter_mut().zip(sides) {
                *total += points.unwrap_or(0);
                known.is_open |= points.is_none();
            }
            boards += 1;
        }
    }
    let appearances = matches.keys().flat_map(|&(round, teams)| teams.map(|team| (round, team)));
    let meets_one_team = HashSet::<_>::from_iter(appearances).len() == 2 * matches.len();
    if !meets_one_team || boards < 2 * matches.len() || 2 * boards < games.len() {
        return Vec::new();
    }
    let mut by_name = BTreeMap::<&str, TeamStanding>::new();
    for ((_, teams), Match { half_points, is_open }) in matches {
        for own in [0, 1] {
            let team = by_name.entry(teams[own]).or_default();
            team.board_points += Points::of_halves(half_points[own]);
            if !is_open {
                team.matches += 1;
                team.match_points +=
                    (half_points[own].cmp(&half_points[1 - own]) as i32 + 1) as u32;
            }
        }
    }
    let named = by_name.into_iter().map(|(name, team)| TeamStanding { name: name.into(), ..team });
    let (mut teams, merit) =
        (Vec::from_iter(named), |it: &TeamStanding| Reverse((it.match_points, it.board_points)));
    teams.sort_by_key(merit);
    for at in 0..teams.len() {
        teams[at].rank = 1 + teams.partition_point(|better| merit(better) < merit(&teams[at]));
    }
    teams
}
