//! What should be put right in a list of games before it is sent to anyone.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use rayon::prelude::*;
use scorebook_chess::game::GameResult;
use scorebook_chess::pgn::Column;
use shakmaty::Color;

use super::names::{Names, may_be_one_event, may_be_one_player};
use super::{Duplicate, ListedGame};

/// Whoever has so many games in one round gives a simultaneous display.
const SIMULTANEOUS_GAMES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Unplayable,
    ToCheck,
    AgainstThePosition,
    AgainstTheList,
    Copy,
    TwiceInARound,
    PlayerSpelling,
    EventSpelling,
    NoNames,
    NoResult,
    NoMoves,
}

impl Fault {
    /// The gravest first.
    pub const ALL: [Self; 11] = [
        Self::Unplayable,
        Self::ToCheck,
        Self::AgainstThePosition,
        Self::AgainstTheList,
        Self::Copy,
        Self::TwiceInARound,
        Self::PlayerSpelling,
        Self::EventSpelling,
        Self::NoNames,
        Self::NoResult,
        Self::NoMoves,
    ];

    pub fn in_words(self, games: usize) -> String {
        match self {
            Self::Unplayable => {
                tr!("{n} game has a problem in its moves."
                    | "{n} games have problems in their moves." % games)
            }
            Self::ToCheck => {
                tr!("{n} game has moves to check." | "{n} games have moves to check." % games)
            }
            Self::AgainstThePosition => tr!("{n} result contradicts the final position."
                | "{n} results contradict the final position." % games),
            Self::AgainstTheList => tr!("{n} result differs from the pairing list."
                | "{n} results differ from the pairing list." % games),
            Self::Copy => {
                tr!("{n} game looks like a copy." | "{n} games look like copies." % games)
            }
            Self::TwiceInARound => tr!("{n} game has a player who is in that round twice."
                | "{n} games have a player who is in that round twice." % games),
            Self::PlayerSpelling => {
                tr!("{n} game spells a player another way."
                    | "{n} games spell a player another way." % games)
            }
            Self::EventSpelling => {
                tr!("{n} game spells the event another way."
                    | "{n} games spell the event another way." % games)
            }
            Self::NoNames => {
                tr!("{n} game lacks a player’s name." | "{n} games lack a player’s name." % games)
            }
            Self::NoResult => tr!("{n} game has no result." | "{n} games have no result." % games),
            Self::NoMoves => tr!("{n} game has no moves." | "{n} games have no moves." % games),
        }
    }

    /// For those that a game has by itself, whatever else is in the list.
    pub fn is_in(self, entry: ListedGame<'_>) -> bool {
        let (digest, result) = (entry.digest, entry.get(Column::Result));
        let is_open = entry.result() == Some(GameResult::Open);
        match self {
            // The illegal move that ends a first part is there on purpose.
            Self::Unplayable => digest.has_problem && !entry.is_continued(),
            Self::ToCheck => digest.to_check > 0,
            Self::AgainstThePosition => digest.contradicts_result,
            Self::AgainstTheList => {
                !is_open && ![result, ""].contains(&entry.get(Column::PairingResult))
            }
            Self::NoNames => Color::ALL.iter().any(|&side| entry.player(side).is_empty()),
            Self::NoResult => is_open && !entry.is_continued(),
            Self::NoMoves => {
                digest.plies == 0 && !digest.has_problem && !entry.is_forfeit() && !entry.is_a_bye()
            }
            Self::Copy | Self::TwiceInARound | Self::PlayerSpelling | Self::EventSpelling => false,
        }
    }

    /// Whether it matters before the game has been played.
    pub fn is_about_the_pairing(self) -> bool {
        matches!(
            self,
            Self::Copy | Self::TwiceInARound | Self::PlayerSpelling | Self::EventSpelling
        )
    }

    fn bit(self) -> u16 {
        1 << self as u16
    }
}

/// What a name is the name of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameKind {
    Player,
    Event,
}

/// Two spellings that may be one name, each with the number of its games. The commoner is the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LookAlike {
    pub kind: NameKind,
    pub spellings: [(String, usize); 2],
}

/// The pairs of names that the user has said are not the same.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ToldApart(BTreeSet<[String; 2]>);

impl ToldApart {
    pub fn add(&mut self, one: &str, other: &str) {
        self.0.insert([one.min(other).into(), one.max(other).into()]);
    }

    fn has(&self, one: &str, other: &str) -> bool {
        !self.0.is_empty() && self.0.contains(&[one.min(other).into(), one.max(other).into()])
    }
}

#[derive(Debug, Default)]
pub struct Checkup {
    /// For each game, a bit for each fault.
    faults: Vec<u16>,
    /// The faults that were found, each with the number of its games.
    pub found: Vec<(Fault, usize)>,
    pub look_alikes: Vec<LookAlike>,
}

/// A player at a board: the number of the name, a hash of the round, and the place of the game.
type Seat = (u32, u64, usize);

impl Checkup {
    pub fn of(entries: &[ListedGame<'_>], copies: &[Duplicate], told_apart: &ToldApart) -> Self {
        let own = |&entry: &ListedGame<'_>| {
            Fault::ALL.into_iter().filter(|fault| fault.is_in(entry)).map(Fault::bit).sum()
        };
        let mut checkup = Self { faults: entries.par_iter().map(own).collect(), ..Self::default() };
        copies.iter().for_each(|pair| checkup.faults[pair.copy] |= Fault::Copy.bit());
        let sides = [Color::White, Color::Black];
        let players =
            Names::of(entries.iter().flat_map(|entry| sides.map(|side| entry.player(side))));
        let seats = checkup.seats(entries, &players);
        checkup.find_double_bookings(entries, &seats);

        let seats_of = |name: usize| {
            let [start, end] =
                [name, name + 1].map(|n| seats.partition_point(|seat| (seat.0 as usize) < n));
            &seats[start..end]
        };
        let fide_id = |name: usize| {
            seats_of(name).iter().find_map(|&(.., at)| {
                let side = Color::from_white(players.numbers[2 * at] as usize == name);
                Some(entries[at].get(Column::fide_id(side))).filter(|id| !matches!(*id, "" | "0"))
            })
        };
        let mut pairs = players.pairs(may_be_one_player);
        let mut by_id =
            Vec::from_iter((0..players.keys.len()).filter_map(|name| Some((fide_id(name)?, name))));
        by_id.sort_unstable();
        pairs.extend(
            by_id.windows(2).filter(|two| two[0].0 == two[1].0).map(|two| (two[0].1, two[1].1)),
        );
        pairs.sort_unstable();
        pairs.dedup();
        pairs.retain(|&(one, other)| {
            let is_there =
                |seat: &Seat| seats_of(other).binary_search_by_key(&seat.1, |it| it.1).is_ok();
            fide_id(one).zip(fide_id(other)).is_none_or(|(a, b)| a == b)
                && !seats_of(one).iter().any(is_there)
        });
        checkup.note_look_alikes(NameKind::Player, &players, pairs, told_apart);
        let events = Names::of(entries.iter().map(|entry| entry.get(Column::Event)));
        checkup.note_look_alikes(
            NameKind::Event,
            &events,
            events.pairs(may_be_one_event),
            told_apart,
        );

        let counted = Fault::ALL.map(|fault| (fault, checkup.games_with(Some(fault)).count()));
        checkup.found = counted.into_iter().filter(|&(_, games)| games > 0).collect();
        checkup
    }

    pub fn has(&self, game: usize, fault: Fault) -> bool {
        self.faults.get(game).is_some_and(|faults| faults & fault.bit() != 0)
    }

    /// The places of the games with a fault, or with any.
    pub fn games_with(&self, fault: Option<Fault>) -> impl Iterator<Item = usize> {
        let bits = fault.map_or(u16::MAX, Fault::bit);
        (0..self.faults.len()).filter(move |&game| self.faults[game] & bits != 0)
    }

    /// A sentence for each fault, or `None` if all is well.
    pub fn in_words(&self) -> Option<String> {
        let sentences = self.found.iter().map(|&(fault, games)| fault.in_words(games));
        sentences.reduce(|all, next| all + " " + &next)
    }

    /// Sorted. A game of no known round is a round of its own, and a copy or a first part takes no seat.
    fn seats(&self, entries: &[ListedGame<'_>], players: &Names<'_>) -> Vec<Seat> {
        let mut seats = Vec::with_capacity(2 * entries.len());
        for (at, entry) in entries.iter().enumerate() {
            if self.has(at, Fault::Copy) || entry.is_continued() {
                continue;
            }
            let event = entry.get(Column::Event);
            let time = if event.is_empty() { entry.day() } else { entry.year() };
            let occasion = (event, time, entry.round(), entry.round().is_empty().then_some(at));
            let round = BuildHasherDefault::<DefaultHasher>::default().hash_one(occasion);
            let places = entry.sides().map(|side| 2 * at + usize::from(side.is_black()));
            let named = places.filter(|&place| !players.key_at(place).is_empty());
            seats.extend(named.map(|place| (players.numbers[place], round, at)));
        }
        seats.par_sort_unstable();
        seats
    }

    fn find_double_bookings(&mut self, entries: &[ListedGame<'_>], seats: &[Seat]) {
        let players = |at: usize| Color::ALL.map(|side| entries[at].player(side));
        // Two players may have several games in a round, with the colours reversed or numbered apart.
        let is_a_match = |one: usize, other: usize| {
            let [[a, b], theirs] = [one, other].map(players);
            let [round, their_round] = [one, other].map(|at| entries[at].get(Column::Round));
            one != other && (theirs == [b, a] || (theirs == [a, b] && round != their_round))
        };
        for round in seats.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
            if round.len() < SIMULTANEOUS_GAMES
                && !round.windows(2).all(|two| is_a_match(two[0].2, two[1].2))
            {
                round.iter().for_each(|&(.., at)| self.faults[at] |= Fault::TwiceInARound.bit());
            }
        }
    }

    /// The games with the rarer spelling get the fault.
    fn note_look_alikes(
        &mut self,
        kind: NameKind,
        names: &Names<'_>,
        pairs: Vec<(usize, usize)>,
        told_apart: &ToldApart,
    ) {
        let (mut games, mut is_rare) = (vec![0; names.keys.len()], vec![false; names.keys.len()]);
        names.numbers.iter().for_each(|&name| games[name as usize] += 1);
        for (one, other) in pairs {
            if !told_apart.has(names.spellings[one], names.spellings[other]) {
                let pair = if games[one] < games[other] { [other, one] } else { [one, other] };
                is_rare[pair[1]] = true;
                let spellings = pair.map(|name| (names.spellings[name].to_owned(), games[name]));
                self.look_alikes.push(LookAlike { kind, spellings });
            }
        }
        let (fault, names_per_game) = match kind {
            NameKind::Player => (Fault::PlayerSpelling, 2),
            NameKind::Event => (Fault::EventSpelling, 1),
        };
        for (place, _) in
            names.numbers.iter().enumerate().filter(|&(_, &name)| is_rare[name as usize])
        {
            self.faults[place / names_per_game] |= fault.bit();
        }
    }
}
