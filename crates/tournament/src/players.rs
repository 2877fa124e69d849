//! Everyone who plays in a list of games, with their score.

use std::collections::HashMap;

use scorebook_chess::pgn::Column;
use scorebook_text::folded;
use shakmaty::{ByColor, Color};

use super::identities::Identities;
use super::names::Names;
use super::{ListedGame, Points};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Score {
    pub fn add(&mut self, half_points: u32) {
        *[&mut self.losses, &mut self.draws, &mut self.wins][half_points.min(2) as usize] += 1;
    }

    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// Of the points that were to be had.
    pub fn percent(self) -> Option<u32> {
        let (halves, games) = (u64::from(2 * self.wins + self.draws), u64::from(self.games()));
        (100 * halves + games).checked_div(2 * games).map(|percent| percent as u32)
    }

    pub fn points(self) -> Points {
        Points::of_halves(2 * self.wins + self.draws)
    }
}

#[derive(Clone, Debug, Default)]
pub struct PlayerRecord {
    /// The last game with a rating, or else the last, which gives the name and the other details.
    pub seat: Option<(usize, Color)>,
    /// Finished or not.
    pub games: u32,
    /// In games that were played, so without byes and forfeits.
    pub score: ByColor<Score>,
}

/// In alphabetical order, from the games at the places that count.
pub fn players_in(entries: &[ListedGame<'_>], counts: impl Fn(usize) -> bool) -> Vec<PlayerRecord> {
    let seats = || {
        let whole =
            entries.iter().enumerate().filter(|(at, entry)| counts(*at) && !entry.is_continued());
        whole.flat_map(|(at, entry)| entry.sides().map(move |side| (at, side)))
    };
    let names = Names::of(seats().map(|(at, side)| entries[at].player(side)));
    let (identities, mut places, mut players) =
        (Identities::of(entries), HashMap::new(), Vec::new());
    let is_rated = |(at, side): (usize, Color)| !entries[at].get(Column::rating(side)).is_empty();
    for ((at, side), &name) in seats().zip(&names.numbers) {
        // Namesakes are two. So are two spellings with one ID, since this list offers to join them.
        let place = *places.entry((name, identities.at(entries[at], side))).or_insert_with(|| {
            players.push(PlayerRecord::default());
            players.len() - 1
        });
        let (player, entry) = (&mut players[place], entries[at]);
        if is_rated((at, side)) || !player.seat.is_some_and(is_rated) {
            player.seat = Some((at, side));
        }
        player.games += 1;
        if let Some(points) =
            entry.half_points(side).filter(|_| !entry.is_forfeit() && !entry.is_a_bye())
        {
            player.score[side].add(points);
        }
    }
    players.sort_by_cached_key(|player| {
        player.seat.map(|(at, side)| folded(entries[at].player(side)))
    });
    players
}
