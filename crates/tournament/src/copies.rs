//! Finds the games that are in a list more than once.

use std::cmp::Reverse;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use rayon::prelude::*;
use scorebook_chess::game::{Game, GameResult, Tags};
use scorebook_chess::pgn::Column;
use shakmaty::Color;

use super::ListedGame;
use super::names::{Names, may_be_one_event, may_be_one_player, neighbours};

/// Other players can well make the same moves for fewer half-moves than this.
const TELLING_PLIES: u16 = 20;

/// Games are given by their place in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duplicate {
    pub copy: usize,
    /// The fuller game, or the earlier of two that are as full.
    pub of: usize,
    pub doubt: Option<CopyDoubt>,
}

/// Why two games are not merged without asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CopyDoubt {
    OtherResult,
    PendingMoves,
    OtherOccasion,
    OtherPlayers,
}

impl CopyDoubt {
    pub fn in_words(self) -> &'static str {
        match self {
            Self::OtherResult => tr!("The results differ."),
            Self::PendingMoves => tr!("The shorter game has moves that could not be played."),
            Self::OtherOccasion => tr!("They may have been played on different occasions."),
            Self::OtherPlayers => tr!("The moves are the same, but the players are not."),
        }
    }
}

/// Each game is the copy of at most one other. With `first_new`, only a game before that place and
/// one from there on can be copies. `read` gives the whole game at a place.
pub fn find_copies(
    entries: &[ListedGame<'_>],
    first_new: Option<usize>,
    read: impl Fn(usize) -> Option<Arc<Game>> + Sync,
) -> Vec<Duplicate> {
    let sides = [Color::White, Color::Black];
    let judge = Judge {
        entries,
        players: Names::of(entries.iter().flat_map(|entry| sides.map(|side| entry.player(side)))),
        events: Names::of(entries.iter().map(|entry| entry.get(Column::Event))),
    };
    let mut found = judge.candidates(first_new);
    found.sort_unstable_by_key(|pair| {
        (Reverse(judge.fullness(pair.copy)), pair.doubt, Reverse(judge.fullness(pair.of)))
    });
    found.dedup();
    let goes_on = |pair: &Duplicate| {
        entries[pair.copy].digest.moves == entries[pair.of].digest.moves
            || read(pair.of).zip(read(pair.copy)).is_some_and(|(of, copy)| of.starts_with(&copy))
    };
    let best = found.par_chunk_by(|a, b| a.copy == b.copy);
    let found: Vec<Duplicate> = best.filter_map(|all| all.iter().copied().find(goes_on)).collect();

    // The fuller come first, so the game that each is merged into is known by then.
    let mut merged_into = Vec::from_iter(0..entries.len());
    let mut result_from = merged_into.clone();
    let settle = |mut pair: Duplicate| {
        pair.of = merged_into[pair.of];
        let with_result = entries[result_from[pair.of]];
        if !results_agree(entries[pair.copy], with_result) {
            pair.doubt = pair.doubt.or(Some(CopyDoubt::OtherResult));
        }
        if pair.doubt.is_none() {
            merged_into[pair.copy] = pair.of;
            if with_result.result() == Some(GameResult::Open) {
                result_from[pair.of] = pair.copy;
            }
        }
        pair
    };
    let mut found = Vec::from_iter(found.into_iter().map(settle));
    found.sort_unstable_by_key(|pair| (pair.of, pair.copy));
    found
}

/// The games that count: all but those that are copies beyond doubt.
pub fn without_copies<'a>(entries: &[ListedGame<'a>], copies: &[Duplicate]) -> Vec<ListedGame<'a>> {
    let mut games = Vec::from_iter(entries.iter().copied().map(Some));
    for pair in copies.iter().filter(|pair| pair.doubt.is_none()) {
        // The shorter copy may be the only one with the result.
        let is_open = |at: usize| entries[at].result() == Some(GameResult::Open);
        let copy = games[pair.copy].take();
        if is_open(pair.of) && !is_open(pair.copy) {
            games[pair.of] = copy;
        }
    }
    games.into_iter().flatten().collect()
}

struct Judge<'a> {
    entries: &'a [ListedGame<'a>],
    /// White and Black of each game in turn.
    players: Names<'a>,
    events: Names<'a>,
}

impl Judge<'_> {
    /// Sorts the games in several ways that bring copies together, and compares neighbours.
    fn candidates(&self, first_new: Option<usize>) -> Vec<Duplicate> {
        let hash = |text: &str| BuildHasherDefault::<DefaultHasher>::default().hash_one(text);
        let sort_keys = |at: usize| {
            let (entry, players) = (self.entries[at], &self.players);
            let [white, black] = [0, 1].map(|side| players.numbers[2 * at + side]);
            let (opening, round) = (entry.digest.opening().unwrap_or(0).into(), entry.round());
            let when = hash(if round.is_empty() { entry.day() } else { round }) as u32;
            [
                (entry.digest.moves, [white, black]),
                (hash(players.key_at(2 * at)), [black, when]),
                (hash(players.key_at(2 * at + 1)), [white, when]),
                (when.into(), [opening, white]),
            ]
        };
        let (mut found, count) = (Vec::new(), self.entries.len());
        for way in 0..4 {
            let mut sorted: Vec<_> =
                (0..count).into_par_iter().map(|at| (sort_keys(at)[way], at)).collect();
            sorted.par_sort_unstable();
            found.par_extend((0..count).into_par_iter().flat_map_iter(|place| {
                let ((block, _), one) = sorted[place];
                sorted[neighbours(place, count)]
                    .iter()
                    .take_while(move |((other_block, _), _)| *other_block == block)
                    .filter(move |(_, other)| {
                        first_new.is_none_or(|new| (one < new) != (*other < new))
                    })
                    .filter_map(move |&(_, other)| self.compare(one, other))
            }));
        }
        found
    }

    fn fullness(&self, at: usize) -> (u16, bool, Reverse<usize>) {
        let digest = self.entries[at].digest;
        (digest.plies, digest.has_problem, Reverse(at))
    }

    /// It leaves open whether the moves of a shorter game are the start of the other's.
    fn compare(&self, one: usize, other: usize) -> Option<Duplicate> {
        let (copy, of) =
            if self.fullness(one) < self.fullness(other) { (one, other) } else { (other, one) };
        let (less, more) = (self.entries[copy], self.entries[of]);
        let has_the_same_moves = less.digest.moves == more.digest.moves;
        if !has_the_same_moves
            && less.digest.opening().is_some_and(|it| Some(it) != more.digest.opening())
        {
            return None;
        }
        // A repertoire has the main line of one of the games that it was made from.
        if (less.is_analysis() || more.is_analysis())
            && self.events.key_at(copy) != self.events.key_at(of)
        {
            return None;
        }
        let keys = |side: usize| [copy, of].map(|at| self.players.key_at(2 * at + side));
        let may_be_one_person = |side: usize, id: Column| {
            let [a, b] = keys(side);
            let ids = [less, more].map(|entry| entry.get(id).trim_start_matches('0'));
            // A bye has no opponent and no moves to bear a likeness out.
            agree(ids[0], ids[1]) != Some(false)
                && if less.is_a_bye() { a == b } else { may_be_one_player(a, b) }
        };
        if !(may_be_one_person(0, Column::WhiteFideId) && may_be_one_person(1, Column::BlackFideId))
        {
            let is_telling = has_the_same_moves && less.digest.plies >= TELLING_PLIES;
            return is_telling.then_some(Duplicate {
                copy,
                of,
                doubt: Some(CopyDoubt::OtherPlayers),
            });
        }

        let events = [copy, of].map(|at| self.events.key_at(at));
        let is_another_event = (!events.contains(&"") && !may_be_one_event(events[0], events[1]))
            || agree(less.year(), more.year()) == Some(false);
        // In a match, 3.1 and 3.2 are two games.
        let [ours, theirs] =
            [less, more].map(|entry| Tags::round_and_board(entry.get(Column::Round)));
        let round = ours.zip(theirs).map(|(a, b)| a == b).or(agree(less.round(), more.round()));
        let day = agree(less.day(), more.day());
        let is_named = [keys(0), keys(1)] != [["", ""]; 2];
        let is_of_one_time =
            is_named && (day == Some(true) || (round == Some(true) && !is_another_event));
        let has_moves = less.digest.plies > 0 || less.digest.has_problem;
        let doubt = match (has_the_same_moves && has_moves, round) {
            (true, _) => {
                let signs = [round == Some(false), day == Some(false), is_another_event, !is_named];
                let is_apart = signs.into_iter().filter(|&sign| sign).count() > 1;
                is_apart.then_some(CopyDoubt::OtherOccasion)
            }
            _ if !is_of_one_time => return None,
            (_, Some(false)) if !has_moves => return None,
            (_, Some(false)) => Some(CopyDoubt::OtherOccasion),
            _ => less.digest.has_problem.then_some(CopyDoubt::PendingMoves),
        };
        let doubt = doubt.or((!results_agree(less, more)).then_some(CopyDoubt::OtherResult));
        Some(Duplicate { copy, of, doubt })
    }
}

/// `None` unless both are known.
fn agree(one: &str, other: &str) -> Option<bool> {
    (!one.is_empty() && !other.is_empty()).then_some(one == other)
}

fn results_agree(one: ListedGame<'_>, other: ListedGame<'_>) -> bool {
    let is_open = |entry: ListedGame<'_>| entry.result() == Some(GameResult::Open);
    // A forfeit that meets a game with moves is one of two mistakes.
    let is_unplayed = |entry: ListedGame<'_>| entry.is_forfeit() && entry.digest.plies == 0;
    let clash = |a, b: ListedGame<'_>| is_unplayed(a) && b.digest.plies > 0;
    !clash(one, other)
        && !clash(other, one)
        && (is_open(one) || is_open(other) || one.get(Column::Result) == other.get(Column::Result))
}
