//! The standings of an event: points and tie-breaks. They are unofficial.

mod points;
mod table;
mod teams;
mod to_publish;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

pub use points::Points;
use scorebook_chess::pgn::Column;
use scorebook_text::in_natural_order;
use shakmaty::Color;
pub use table::StandingsTable;
pub use to_publish::{EventStandings, standings_to_publish};

use self::teams::{TeamStanding, team_standings};
use super::ListedGame;

#[derive(Debug, Default)]
pub struct Standings {
    /// The best first.
    pub players: Vec<Standing>,
    /// Empty unless teams met teams.
    pub teams: Vec<TeamStanding>,
    /// In their order.
    pub rounds: Vec<String>,
    pub is_round_robin: bool,
    /// The last in which a game has a result.
    pub last_round: Option<String>,
    /// The games that do not count yet, since they have no result.
    pub unfinished: usize,
}

#[derive(Debug, Default)]
pub struct Standing {
    /// From 1. Players who are level on all counts share a rank.
    pub rank: usize,
    pub name: String,
    pub title: String,
    pub rating: String,
    pub points: Points,
    /// Those that were played to a result.
    pub games: usize,
    pub buchholz: Points,
    pub sonneborn_berger: Points,
    meetings: Vec<Meeting>,
}

#[derive(Clone, Copy, Debug)]
struct Meeting {
    round: Option<usize>,
    /// A place among the players. There is none for a bye, or where the name is missing.
    opponent: Option<usize>,
    side: Color,
    half_points: Option<u32>,
    is_bye: bool,
    is_forfeit: bool,
}

/// The events of a list with the number of their games, the one of the last game first.
pub fn events_in(entries: &[ListedGame<'_>]) -> Vec<(String, usize)> {
    let (mut events, mut places) = (Vec::<(String, usize)>::new(), HashMap::new());
    for event in entries.iter().rev().map(|entry| entry.get(Column::Event)) {
        let place = *places.entry(event).or_insert(events.len());
        events.extend((place == events.len()).then(|| (event.into(), 0)));
        events[place].1 += 1;
    }
    events
}

impl Standings {
    /// How many games have the round, the players and the colours of another, as a copy does.
    pub fn repeated_pairings(&self) -> usize {
        let repeats = |player: &Standing| {
            let as_white = player.meetings.iter().filter(|meeting| meeting.side == Color::White);
            let all =
                Vec::from_iter(as_white.filter_map(|meeting| meeting.round.zip(meeting.opponent)));
            all.len() - HashSet::<_>::from_iter(&all).len()
        };
        self.players.iter().map(repeats).sum()
    }

    /// Players are told apart by their names as they are spelled.
    pub fn of(entries: &[ListedGame<'_>]) -> Self {
        let games = Vec::from_iter(entries.iter().copied().filter(|entry| !entry.is_continued()));
        let rounds = HashSet::<&str>::from_iter(games.iter().map(|game| game.round()));
        let mut rounds = Vec::from_iter(rounds.into_iter().filter(|round| !round.is_empty()));
        rounds.sort_by_cached_key(|&round| (in_natural_order(round), round));
        let mut standings = Self {
            players: players_of(&games, &rounds),
            teams: team_standings(&games),
            rounds: rounds.into_iter().map(String::from).collect(),
            is_round_robin: false,
            last_round: None,
            unfinished: games
                .iter()
                .filter(|game| game.half_points(Color::White).is_none())
                .count(),
        };
        standings.is_round_robin = standings.have_most_met();
        standings.last_round = standings.last_decided_round().map(String::from);
        standings.break_ties();
        standings.rank();
        standings
    }

    fn how_unplayed_games_count(&self) -> &'static str {
        if self.is_round_robin {
            tr!(
                "A forfeit counts like a game that was played. A bye gives its points and nothing for the tie-breaks."
            )
        } else {
            tr!(
                "A bye or a forfeit gives its points. For the tie-breaks it counts as a game against someone with the player’s own score."
            )
        }
    }

    fn last_decided_round(&self) -> Option<&str> {
        let meetings = self.players.iter().flat_map(|player| &player.meetings);
        let decided = meetings.filter(|meeting| meeting.half_points.is_some() && !meeting.is_bye);
        Some(&self.rounds[decided.filter_map(|meeting| meeting.round).max()?])
    }

    /// Allows for a few games that are missing or still to come.
    fn have_most_met(&self) -> bool {
        let opponents = |player: &Standing| {
            HashSet::<usize>::from_iter(player.meetings.iter().filter_map(|it| it.opponent)).len()
        };
        let count = self.players.len();
        count > 1
            && 5 * self.players.iter().map(opponents).sum::<usize>() >= 4 * count * (count - 1)
    }

    fn break_ties(&mut self) {
        let points = Vec::from_iter(self.players.iter().map(|player| player.points));
        for player in &mut self.players {
            for meeting in &player.meetings {
                let is_unplayed = meeting.is_bye || meeting.is_forfeit;
                let theirs = match meeting.opponent {
                    _ if is_unplayed && !self.is_round_robin => player.points,
                    opponent => opponent.map_or(Points::default(), |opponent| points[opponent]),
                };
                if let Some(halves) = meeting.half_points {
                    player.buchholz += theirs;
                    player.sonneborn_berger += theirs.times_halves(halves);
                }
            }
        }
    }

    /// In a round robin everyone has met everyone, so Buchholz tells nobody apart.
    fn rank(&mut self) {
        let is_round_robin = self.is_round_robin;
        let merit = |player: &Standing| {
            let buchholz = if is_round_robin { Points::default() } else { player.buchholz };
            Reverse((player.points, buchholz, player.sonneborn_berger))
        };
        let mut sorted = Vec::from_iter(self.players.drain(..).enumerate());
        sorted.sort_by(|(_, a), (_, b)| (merit(a), &a.name).cmp(&(merit(b), &b.name)));
        let mut new_places = vec![0; sorted.len()];
        sorted.iter().enumerate().for_each(|(new, &(old, _))| new_places[old] = new);
        for (_, mut player) in sorted {
            let level = self.players.last().filter(|last| merit(last) == merit(&player));
            player.rank = level.map_or(self.players.len() + 1, |last| last.rank);
            for meeting in &mut player.meetings {
                meeting.opponent = meeting.opponent.map(|old| new_places[old]);
            }
            self.players.push(player);
        }
    }
}

fn players_of(games: &[ListedGame<'_>], rounds: &[&str]) -> Vec<Standing> {
    let rounds = HashMap::<&str, usize>::from_iter(rounds.iter().copied().zip(0..));
    let (mut players, mut places) = (Vec::<Standing>::new(), HashMap::new());
    for game in games {
        for name in game.sides().map(|side| game.player(side)) {
            places.entry(name).or_insert_with(|| {
                players.push(Standing { name: name.into(), ..Standing::default() });
                players.len() - 1
            });
        }
        for side in game.sides() {
            let player = &mut players[places[game.player(side)]];
            let meeting = Meeting {
                round: rounds.get(game.round()).copied(),
                opponent: places.get(game.player(!side)).copied(),
                side,
                half_points: game.half_points(side),
                is_bye: game.is_a_bye(),
                is_forfeit: game.is_forfeit(),
            };
            let details = [
                (&mut player.title, Column::title(side)),
                (&mut player.rating, Column::rating(side)),
            ];
            for (known, column) in details.into_iter().filter(|(known, _)| known.is_empty()) {
                *known = game.get(column).into();
            }
            player.points += Points::of_halves(meeting.half_points.unwrap_or(0));
            player.games += usize::from(
                meeting.half_points.is_some() && !meeting.is_bye && !meeting.is_forfeit,
            );
            player.meetings.push(meeting);
        }
    }
    players
}
