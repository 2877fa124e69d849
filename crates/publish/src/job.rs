//! Some games with all the choices for publishing them. Each format adds its own method.

use std::sync::Arc;

use rayon::prelude::*;
use scorebook_chess::game::Game;
use scorebook_chess::notation::Spelling;
use scorebook_chess::pgn::{self, Digest, ListedTags, TagTable};
use scorebook_text::Locale;
use scorebook_tournament::{
    EventStandings, ListedGame, find_copies, standings_to_publish, without_copies,
};

use super::cleaning::is_worth_sending;
use super::outline::Outline;
use super::{Options, Shown, hidden_copy};

/// So many games are set at a time, which keeps a long job's memory small.
const BATCH_GAMES: usize = 16;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PublishError {
    #[error("{}", tr!("a worksheet needs games that start from a position, or moves that are marked for a diagram"))]
    NoPositions,
    #[error("{}", tr!("a link cannot hold a null move, so link the position instead"))]
    NullMoveInALink,
    #[error("{}", tr!("the game is too long for a link, so link the position instead"))]
    LinkTooLong,
    #[error("{}", tr!("it was called off"))]
    Cancelled,
    #[error("{}", tr!("a picture could not be drawn"))]
    NoPicture,
    #[error("{}", tr!("the file could not be made: {name}", name = _0))]
    Encoding(String),
}

impl PublishError {
    pub(super) fn of_encoding(error: impl ToString) -> Self {
        Self::Encoding(error.to_string())
    }
}

/// Is told how many steps of how many are done, and says whether the job goes on.
pub type OnProgress<'a> = &'a dyn Fn(usize, usize) -> bool;

pub(super) fn step(
    on_progress: OnProgress<'_>,
    done: usize,
    count: usize,
) -> Result<(), PublishError> {
    on_progress(done, count).then_some(()).ok_or(PublishError::Cancelled)
}

/// What the user writes to stand before the games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FrontMatter {
    pub title: String,
    /// Each line is a paragraph.
    pub introduction: String,
}

impl FrontMatter {
    pub(super) fn own_title(&self) -> Option<&str> {
        Some(self.title.trim()).filter(|title| !title.is_empty())
    }

    pub(super) fn paragraphs(&self) -> impl Iterator<Item = &str> {
        self.introduction.lines().map(str::trim).filter(|line| !line.is_empty())
    }
}

pub struct Job {
    pub(super) games: Vec<Arc<Game>>,
    pub options: Options,
    pub spelling: Spelling,
    pub front: FrontMatter,
    pub standings: Vec<EventStandings>,
}

impl Job {
    pub const MOST_GAMES: usize = 5_000;

    /// It has no title and no standings yet.
    pub fn new(mut games: Vec<Arc<Game>>, options: Options, spelling: Spelling) -> Self {
        if !options.with_notes {
            games.par_iter_mut().for_each(|game| *game = game.without_notes().into());
        }
        Self { games, options, spelling, front: FrontMatter::default(), standings: Vec::new() }
    }

    /// For games that are all there is of their events.
    pub fn with_their_own_standings(self) -> Self {
        let table = TagTable::of(&Vec::from_iter(
            self.games.iter().map(|game| ListedTags::of(game.tags())),
        ));
        let listed = |row| ListedGame { table: &table, row, digest: Digest::of(&self.games[row]) };
        let games = Vec::from_iter((0..self.games.len()).map(listed));
        let copies = find_copies(&games, None, |place| Some(self.games[place].clone()));
        Self { standings: standings_to_publish(&games, &without_copies(&games, &copies)), ..self }
    }

    /// The user's, or else the players of the one game or the event of all.
    pub fn title(&self) -> String {
        self.front.own_title().map_or_else(|| self.title_from_the_games(), String::from)
    }

    pub(super) fn title_from_the_games(&self) -> String {
        let found = match &self.games[..] {
            [game] => game.tags().pairing(),
            _ => self.shared_event().map(String::from),
        };
        let plain = if self.games.len() == 1 { tr!("Game") } else { tr!("Games") };
        found.unwrap_or_else(|| plain.into())
    }

    /// One game has a heading of its own, and gets a title only from the user.
    pub(super) fn shown_title(&self) -> Option<String> {
        (self.games.len() > 1 || self.front.own_title().is_some()).then(|| self.title())
    }

    pub(super) fn shared_event(&self) -> Option<&str> {
        let event = self.games.first()?.tags().get("Event");
        event.filter(|_| self.games.iter().all(|game| game.tags().get("Event") == event))
    }

    /// Those that have something to read or, if none has, all.
    pub(super) fn games_to_set(&self) -> Vec<&Game> {
        let all = self.games.iter().map(|game| &**game);
        let games = Vec::from_iter(all.clone().filter(|game| is_worth_sending(game)));
        if games.is_empty() { all.collect() } else { games }
    }

    pub(super) fn outline<'a>(&self, game: &'a Game) -> Outline<'a> {
        Outline::of(game, self.spelling, Some(self.options.diagram_every))
    }

    /// `set` gets each of [`Self::games_to_set`] with its index, on any thread. `take` gets the results in order.
    pub(super) fn set_each<T: Send>(
        &self,
        on_progress: OnProgress<'_>,
        set: impl Fn(usize, &Game) -> T + Sync,
        mut take: impl FnMut(T) -> Result<(), PublishError>,
    ) -> Result<(), PublishError> {
        let games = Vec::from_iter(self.games_to_set().into_iter().enumerate());
        for batch in games.chunks(BATCH_GAMES) {
            step(on_progress, batch[0].0, games.len())?;
            let locale = Locale::current();
            let done: Vec<T> =
                batch.par_iter().map(|&(index, game)| locale.speak(|| set(index, game))).collect();
            done.into_iter().try_for_each(&mut take)?;
        }
        Ok(())
    }

    pub(super) fn hidden_pgn(games: &[&Game], shown: Shown) -> String {
        games.par_iter().map(|game| pgn::write(&hidden_copy(game, shown)) + "\n").collect()
    }
}
