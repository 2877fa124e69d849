//! Positions for the exercises: from the user's games, or from games made up on the spot.

use std::sync::Arc;

use fastrand::Rng;
use scorebook_chess::game::{Game, NodeId};
use scorebook_sheet::repair::natural_move;
use shakmaty::{CastlingMode, Chess, Color, FromSetup, Move, Position, Role, Setup, Square};

use super::topic::Topic;

const LONGEST_GAME: usize = 140;
/// The rarest topic turns up about once in ten games.
const MOST_GAMES: usize = 300;

pub struct Positions {
    pub rng: Rng,
    pub has_made_one_up: bool,
    /// Each position of the user's games, with the move that was played.
    own: Vec<(Chess, Move)>,
}

impl Positions {
    pub fn new(seed: u64, games: &[Arc<Game>]) -> Self {
        let moves = games.iter().flat_map(|game| {
            game.line_after(NodeId::ROOT).filter_map(|id| {
                Some((game.position_before(id).clone(), game[id].ply()?.as_move()?))
            })
        });
        Self { rng: Rng::with_seed(seed), has_made_one_up: false, own: moves.collect() }
    }

    pub fn with_move(&mut self, topic: Topic) -> Option<(Chess, Move)> {
        let fits = |position: &Chess, played: Move| Topic::of(played, position) == topic;
        let any_that_fits = |position: &Chess, rng: &mut Rng| {
            rng.choice(Vec::from_iter(
                position.legal_moves().into_iter().filter(|&played| fits(position, played)),
            ))
        };
        let own = self.take_own(fits).or_else(|| self.take_own(|_, _| true));
        self.has_made_one_up |= own.is_none();
        own.or_else(|| match topic {
            // Three of a kind never meet in a normal game.
            Topic::OriginByBoth => (0..100 * MOST_GAMES).find_map(|_| {
                let position = self.three_of_a_kind()?;
                any_that_fits(&position, &mut self.rng).map(|played| (position, played))
            }),
            _ => self.made_up(any_that_fits),
        })
    }

    /// With few enough to find them all, and none that promotes in four ways.
    pub fn with_captures(&mut self) -> Option<Chess> {
        let fits = |position: &Chess| {
            (2..=6).contains(&position.capture_moves().len())
                && !position.capture_moves().iter().any(|played| played.is_promotion())
        };
        let own = self.take_own(|position, _| fits(position)).map(|(position, _)| position);
        self.has_made_one_up |= own.is_none();
        own.or_else(|| Some(self.made_up(|position, _| fits(position).then_some(()))?.0))
    }

    /// Each is used once.
    fn take_own(&mut self, fits: impl Fn(&Chess, Move) -> bool) -> Option<(Chess, Move)> {
        let (count, start) = (self.own.len(), self.rng.usize(..self.own.len().max(1)));
        let index = (start..count)
            .chain(0..start)
            .find(|&index| fits(&self.own[index].0, self.own[index].1))?;
        Some(self.own.swap_remove(index))
    }

    fn made_up<T>(&mut self, find: impl Fn(&Chess, &mut Rng) -> Option<T>) -> Option<(Chess, T)> {
        for _ in 0..MOST_GAMES {
            let (mut position, mut recent, opening) =
                (Chess::new(), [None; 2], self.rng.usize(6..30));
            for ply in 0..LONGEST_GAME {
                if let Some(found) =
                    (ply >= opening).then(|| find(&position, &mut self.rng)).flatten()
                {
                    return Some((position, found));
                }
                let Some(played) = natural_move(&position, recent, self.rng.f32()) else { break };
                position.play_unchecked(played);
                recent = [Some(played), recent[0]];
            }
        }
        None
    }

    fn three_of_a_kind(&mut self) -> Option<Chess> {
        let (side, role) = (
            Color::from_white(self.rng.bool()),
            if self.rng.bool() { Role::Queen } else { Role::Knight },
        );
        let mut setup = Setup { turn: side, ..Setup::empty() };
        for piece in [role.of(side); 3].into_iter().chain([
            side.pawn(),
            (!side).pawn(),
            (!side).rook(),
            side.king(),
            (!side).king(),
        ]) {
            setup.board.set_piece_at(Square::new(self.rng.u32(..64)), piece);
        }
        Chess::from_setup(setup, CastlingMode::Standard).ok()
    }
}
