//! The standings of an event: points and tie-breaks. They are unofficial.

mod points;
mod ranking;
mod rules;
mod table;
mod teams;
mod tie_breaks;
mod to_publish;

use std::collections::{HashMap, HashSet};

pub use points::Points;
pub use rules::{Scoring, TieBreak, TieBreaks};
use scorebook_chess::pgn::Column;
use scorebook_text::in_natural_order;
use shakmaty::{ByColor, Color};
pub use table::StandingsTable;
pub use to_publish::{EventStandings, standings_to_publish};

use self::teams::{TeamStanding, team_standings};
use crate::ListedGame;
use crate::identities::Identities;

/// With more, the games are a collection, and missing a round means nothing.
const MOST_ROUNDS: usize = 100;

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
    pub order: TieBreaks,
    scoring: Scoring,
    follows_the_older_rules: bool,
    /// Up to the last round with a result. It is 0 if the games do not show who has missed which round.
    rounds_so_far: usize,
    most_meetings: usize,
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
    tie_breaks: [Points; TieBreak::ALL.len()],
    /// In the order of the rounds.
    meetings: Vec<Meeting>,
}

#[derive(Clone, Copy, Debug)]
struct Meeting {
    round: Option<usize>,
    /// A place among the players. There is none for a bye, or where the name is missing.
    opponent: Option<usize>,
    side: Color,
    /// The result as PGN gives it, whatever the event's scoring.
    half_points: Option<u32>,
    points: Points,
    is_bye: bool,
    is_forfeit: bool,
}

impl Standing {
    pub fn tie_break(&self, tie_break: TieBreak) -> Points {
        self.tie_breaks[tie_break as usize]
    }
}

impl Meeting {
    fn is_played(&self) -> bool {
        self.half_points.is_some() && !self.is_bye && !self.is_forfeit
    }

    fn is_voluntarily_unplayed(&self) -> bool {
        !self.is_played() && self.half_points.is_some_and(|half_points| half_points < 2)
    }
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

    /// Without an `order`, ties are broken as the games' tags say, or else in the usual way.
    pub fn of(entries: &[ListedGame<'_>], order: Option<TieBreaks>) -> Self {
        let games = Vec::from_iter(entries.iter().copied().filter(|entry| !entry.is_continued()));
        let rounds = HashSet::<&str>::from_iter(games.iter().map(|game| game.round()));
        let mut rounds = Vec::from_iter(rounds.into_iter().filter(|round| !round.is_empty()));
        rounds.sort_by_cached_key(|&round| (in_natural_order(round), round));
        let scoring = Scoring::stored_in(&games);
        let players = players_of(&games, &rounds, scoring);
        let mut standings = Self {
            most_meetings: players.iter().map(|it| it.meetings.len()).max().unwrap_or(0),
            players,
            teams: team_standings(&games),
            rounds: rounds.into_iter().map(String::from).collect(),
            unfinished: games.iter().filter(|it| it.half_points(Color::White).is_none()).count(),
            scoring,
            follows_the_older_rules: rules::began_before_march_2026(&games),
            ..Self::default()
        };
        let last = standings.last_decided_round();
        standings.last_round = last.map(|round| standings.rounds[round].clone());
        if standings.rounds.len() <= MOST_ROUNDS && games.iter().all(|it| !it.round().is_empty()) {
            standings.rounds_so_far = last.map_or(0, |round| round + 1);
        }
        standings.is_round_robin = standings.looks_like_a_round_robin();
        standings.order = (order.or_else(|| TieBreaks::stored_in(&games)))
            .unwrap_or_else(|| TieBreaks::usual(standings.is_round_robin));
        standings.count_tie_breaks();
        standings.rank();
        standings
    }

    fn last_decided_round(&self) -> Option<usize> {
        let meetings = self.players.iter().flat_map(|player| &player.meetings);
        let decided = meetings.filter(|meeting| meeting.half_points.is_some() && !meeting.is_bye);
        decided.filter_map(|meeting| meeting.round).max()
    }

    /// Allows for a few games that are missing. In a small Swiss most have met too, but in too few rounds for all.
    fn looks_like_a_round_robin(&self) -> bool {
        let opponents = |player: &Standing| {
            HashSet::<usize>::from_iter(player.meetings.iter().filter_map(|it| it.opponent)).len()
        };
        let (count, met) = (self.players.len(), self.players.iter().map(opponents).sum::<usize>());
        count > 1
            && 5 * met >= 4 * count * (count - 1)
            && self.rounds.len().max(self.most_meetings) + 1 >= count
    }
}

fn players_of(games: &[ListedGame<'_>], rounds: &[&str], scoring: Scoring) -> Vec<Standing> {
    let rounds = HashMap::<&str, usize>::from_iter(rounds.iter().copied().zip(0..));
    let (mut players, mut places) = (Vec::<Standing>::new(), HashMap::new());
    let identities = Identities::of(games);
    for &game in games {
        let mut seats = ByColor::<Option<usize>>::default();
        for side in game.sides() {
            seats[side] = Some(*places.entry(identities.at(game, side)).or_insert_with(|| {
                players.push(Standing { name: game.player(side).into(), ..Standing::default() });
                players.len() - 1
            }));
        }
        for (side, place) in game.sides().filter_map(|side| Some((side, seats[side]?))) {
            let mut meeting = Meeting {
                round: rounds.get(game.round()).copied(),
                opponent: seats[!side],
                side,
                half_points: game.half_points(side),
                points: Points::default(),
                is_bye: game.is_a_bye(),
                is_forfeit: game.is_forfeit(),
            };
            meeting.points = scoring.points(meeting.half_points.unwrap_or(0), meeting.is_played());
            let player = &mut players[place];
            let details = [
                (&mut player.title, Column::title(side)),
                (&mut player.rating, Column::rating(side)),
            ];
            for (known, column) in details.into_iter().filter(|(known, _)| known.is_empty()) {
                *known = game.get(column).into();
            }
            player.points += meeting.points;
            player.games += usize::from(meeting.is_played());
            player.meetings.push(meeting);
        }
    }
    for player in &mut players {
        player.meetings.sort_by_key(|meeting| meeting.round);
    }
    players
}
