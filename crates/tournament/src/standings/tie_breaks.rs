//! The tie-breaks that each player has whoever is level with them, by FIDE's regulation C.07.

use shakmaty::Color;

use super::{Meeting, Points, Standing, Standings, TieBreak};

/// What one round adds to Buchholz.
struct Contribution {
    score: Points,
    /// What the player made in that round.
    points: Points,
    is_voluntarily_unplayed: bool,
}

impl Standings {
    pub(super) fn count_tie_breaks(&mut self) {
        let adjusted = Vec::from_iter(self.players.iter().map(|it| self.adjusted_score(it)));
        let all = Vec::from_iter(self.players.iter().map(|player| {
            let contributions = self.contributions(player, &adjusted);
            TieBreak::ALL.map(|tie_break| self.value(tie_break, player, &contributions))
        }));
        for (player, values) in self.players.iter_mut().zip(all) {
            player.tie_breaks = values;
        }
    }

    fn value(&self, tie_break: TieBreak, player: &Standing, all: &[Contribution]) -> Points {
        let count = |test: fn(&&Meeting) -> bool| {
            Points::of_count(player.meetings.iter().filter(test).count())
        };
        match tie_break {
            // It depends on who is level, so it is found while ranking.
            TieBreak::DirectEncounter => Points::default(),
            TieBreak::Buchholz => all.iter().map(|it| it.score).sum(),
            TieBreak::BuchholzCut1 => without_the_lowest(all).into_iter().sum(),
            TieBreak::BuchholzMedian1 => without_the_lowest(all).into_iter().rev().skip(1).sum(),
            TieBreak::SonnebornBerger => all.iter().map(|it| it.score.times(it.points)).sum(),
            TieBreak::Wins => count(|it| it.half_points == Some(2)),
            TieBreak::ProgressiveScore => self.progressive_score(player),
            TieBreak::GamesWithBlack => count(|it| it.side == Color::Black && it.is_played()),
        }
    }

    /// The rounds so far in which a player has no game and no bye.
    fn absences(&self, player: &Standing) -> usize {
        self.absences_from(0, player)
    }

    fn absences_from(&self, first: usize, player: &Standing) -> usize {
        let rounds = player.meetings.iter().filter_map(|meeting| meeting.round);
        let mut present =
            Vec::from_iter(rounds.filter(|it| (first..self.rounds_so_far).contains(it)));
        present.dedup();
        self.rounds_so_far.saturating_sub(first) - present.len()
    }

    /// For the opponents of someone who has withdrawn, each round since then is a draw.
    fn adjusted_score(&self, player: &Standing) -> Points {
        let last = player.meetings.iter().rev().find(|it| !it.is_voluntarily_unplayed());
        let first_away = last.and_then(|meeting| meeting.round).map_or(0, |round| round + 1);
        // A bye among those rounds gave half a point already, or is an absence that was written down.
        let is_an_empty_bye = |it: &&Meeting| {
            it.is_bye && it.half_points == Some(0) && it.round.is_some_and(|it| it >= first_away)
        };
        let away = self.absences_from(first_away, player)
            + player.meetings.iter().filter(is_an_empty_bye).count();
        let draws =
            self.scoring.draw.times(Points::of_count(if self.is_round_robin { 0 } else { away }));
        [player.points, draws].into_iter().sum()
    }

    fn contributions(&self, player: &Standing, adjusted: &[Points]) -> Vec<Contribution> {
        let rounds = if self.rounds_so_far > 0 { self.rounds_so_far } else { self.most_meetings };
        let half_of_all = self.scoring.draw.times(Points::of_count(rounds));
        let dummy = |opponent: Option<usize>| match opponent {
            _ if self.follows_the_older_rules => player.points,
            Some(opponent) => player.points.min(adjusted[opponent]),
            None => player.points.min(half_of_all),
        };
        let of_a_meeting = |meeting: &Meeting| {
            let is_played = meeting.is_played() || self.is_round_robin;
            let score = match meeting.opponent {
                _ if meeting.half_points.is_none() || (meeting.is_bye && is_played) => return None,
                opponent if is_played => opponent.map_or(Points::default(), |it| adjusted[it]),
                opponent => dummy(opponent),
            };
            let is_voluntarily_unplayed = !is_played && meeting.is_voluntarily_unplayed();
            Some(Contribution { score, points: meeting.points, is_voluntarily_unplayed })
        };
        let absences = (0..if self.is_round_robin { 0 } else { self.absences(player) }).map(|_| {
            Contribution {
                score: dummy(None),
                points: Points::default(),
                is_voluntarily_unplayed: true,
            }
        });
        player.meetings.iter().filter_map(of_a_meeting).chain(absences).collect()
    }

    /// A point counts once for its own round and once for each later one. Without rounds, the games' order counts.
    fn progressive_score(&self, player: &Standing) -> Points {
        let times_counted = |(place, meeting): (usize, &Meeting)| match meeting.round {
            Some(round) if self.rounds_so_far > 0 => self.rounds_so_far.saturating_sub(round),
            _ => self.most_meetings - place,
        };
        let all = player.meetings.iter().enumerate();
        all.map(|it| it.1.points.times(Points::of_count(times_counted(it)))).sum()
    }
}

/// The scores from low to high. A round that the player chose not to play is cut before any other.
fn without_the_lowest(all: &[Contribution]) -> Vec<Points> {
    let mut rest = Vec::from_iter(all);
    rest.sort_by_key(|it| (!it.is_voluntarily_unplayed, it.score));
    let mut scores = Vec::from_iter(rest.into_iter().skip(1).map(|it| it.score));
    scores.sort_unstable();
    scores
}
