//! Writes what a source observes into one game after another. The window and `scorebook record` both use it.

use std::sync::Arc;

use scorebook_chess::game::{Game, GameResult, Limit, NodeId};
use shakmaty::Move;

use crate::{Answer, Follower, Outcome, PortError, Signal, Source};

/// Where a session keeps its games.
pub trait Games {
    type Id: Copy;

    fn read(&self, id: Self::Id) -> Option<Arc<Game>>;

    fn write(&mut self, id: Self::Id, game: Game);

    fn add(&mut self, game: Game) -> Self::Id;

    /// A game without moves that is to be played on the same board after this one.
    fn paired_after(&self, id: Self::Id) -> Option<Self::Id>;
}

/// What the user is to be told.
#[derive(Debug, PartialEq)]
pub enum News {
    Moved,
    /// So many half-moves were made while the source was lost.
    Bridged(usize),
    Signalled(GameResult),
    /// The pieces stand for another game, which the session has gone on to.
    NextGame,
    /// No moves lead to where play has gone on, so the session has added a second part.
    Parted,
    NotRecorded(Limit),
}

/// All times are milliseconds.
pub struct Session<Id> {
    pub source: Source,
    /// `None` until the source has been tried.
    pub line: Option<Result<(), PortError>>,
    pub follower: Follower,
    pub id: Id,
    /// As the follower last saw it.
    pub game: Arc<Game>,
    /// The first part of a game that had to be parted, with the sequences that could join it to this one.
    pub parted: Option<(Id, Vec<Vec<Move>>)>,
}

impl<Id: Copy> Session<Id> {
    pub fn new(source: Source, id: Id, game: Arc<Game>, now: i64) -> Self {
        let mut follower = Follower::default();
        follower.start_on(&mut Game::clone(&game), now);
        Self { source, line: None, follower, id, game, parted: None }
    }

    /// The position that the pieces last fitted.
    pub fn node(&self) -> NodeId {
        self.follower.node(&self.game)
    }

    pub fn take(
        &mut self,
        signal: Signal,
        games: &mut impl Games<Id = Id>,
        now: i64,
    ) -> Option<News> {
        match signal {
            Signal::Lost(error) => {
                self.follower.lose_the_line();
                self.line = Some(Err(error));
                None
            }
            Signal::Report(report) => {
                self.line = Some(Ok(()));
                self.write(games, now, |follower, game| follower.take(report, game, now))
            }
        }
    }

    pub fn answer(
        &mut self,
        answer: Answer,
        games: &mut impl Games<Id = Id>,
        now: i64,
    ) -> Option<News> {
        self.write(games, now, |follower, game| follower.answer(answer, game, now))
    }

    /// Goes on to another game, which may have moves already.
    pub fn start_on(&mut self, id: Id, games: &mut impl Games<Id = Id>, now: i64) -> Option<News> {
        self.parted = None;
        self.go_to(id, games);
        self.write(games, now, |follower, game| follower.start_on(game, now))
    }

    /// Lets time pass. Returns the time after which it may have a question.
    pub fn tick(&mut self, now: i64) -> Option<i64> {
        self.follower.tick(&self.game, now)
    }

    /// Takes its game as someone else has left it.
    pub fn take_edits(&mut self, game: Arc<Game>, now: i64) {
        let state = |game: &Game| (game.tags().result(), game.last_fen());
        if !Arc::ptr_eq(&game, &self.game) && state(&game) != state(&self.game) {
            self.follower.look_again(&game, now);
        }
        self.game = game;
    }

    /// Makes one game of its two parts, with these moves between them. Returns the second, which is left over.
    pub fn join(
        &mut self,
        moves: &[Move],
        games: &mut impl Games<Id = Id>,
        now: i64,
    ) -> Option<Id> {
        let ((first, _), second) = (self.parted.take()?, self.id);
        let start = games.read(first).filter(|start| start.goes_on_in(&self.game))?;
        games.write(first, start.joined(moves, &self.game)?);
        self.go_to(first, games);
        self.follower.look_again(&self.game, now);
        Some(second)
    }

    fn write(
        &mut self,
        games: &mut impl Games<Id = Id>,
        now: i64,
        write: impl FnOnce(&mut Follower, &mut Game) -> Option<Outcome>,
    ) -> Option<News> {
        let mut game = Game::clone(&self.game);
        let outcome = write(&mut self.follower, &mut game);
        if game.differs_from(&self.game) {
            if let Err(limit) = game.check_limits() {
                return Some(News::NotRecorded(limit));
            }
            games.write(self.id, game);
            self.go_to(self.id, games);
        }
        Some(match outcome? {
            Outcome::Moved => News::Moved,
            Outcome::Bridged(count) => News::Bridged(count),
            Outcome::Signalled(result) => News::Signalled(result),
            Outcome::NextGame => {
                let blank = || Game::from_the_usual_start(self.game.tags().of_the_next_game());
                let next = games.paired_after(self.id).unwrap_or_else(|| games.add(blank()));
                self.start_on(next, games, now);
                News::NextGame
            }
            Outcome::GoesOnIn(second, sequences) => {
                self.parted = (!sequences.is_empty()).then_some((self.id, sequences));
                self.go_to(games.add(*second), games);
                News::Parted
            }
        })
    }

    fn go_to(&mut self, id: Id, games: &impl Games<Id = Id>) {
        self.id = id;
        if let Some(game) = games.read(id) {
            self.game = game;
        }
    }
}
