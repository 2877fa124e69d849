//! Finds who plays in some games, and the mistakes that their reviews hold for one player.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::PathBuf;

use scorebook_chess::game::NodeId;
use scorebook_practice::Mistake;
use scorebook_store::{Document, GameId, Progress, ReadError};
use scorebook_tournament::{PlayerNames, name_key};
use shakmaty::Color;

use crate::core::storage::load_review;

/// More are no list to choose from. The players of the current game are always among them.
const MOST_LEARNERS: usize = 40;

/// Whose mistakes are practised.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Learner {
    Named(String),
    /// Whoever has this colour in the games that give no name for it.
    Unnamed(Color),
}

pub struct Gathered {
    /// Each with the number of their games, the most first. Empty if they were not asked for.
    pub learners: Vec<(Learner, usize)>,
    pub learner: Option<Learner>,
    pub reviewed: usize,
    pub unreviewed: Vec<GameId>,
    pub mistakes: Vec<(GameId, Mistake)>,
}

pub(super) struct Gathering {
    pub document: Document,
    pub ids: Vec<GameId>,
    pub current: GameId,
    /// Without one, it is the user or else the player with the most games.
    pub learner: Option<Learner>,
    pub own_name: String,
    pub folder: PathBuf,
}

impl Gathering {
    pub fn run(self, progress: &Progress) -> Result<Gathered, ReadError> {
        let catalogue = self.document.catalogue();
        let players = |id| {
            catalogue
                .place_of(id)
                .map(|place| Color::ALL.map(|side| catalogue.entry(place).player(side)))
        };
        let games = Vec::from_iter(self.ids.iter().filter_map(|&id| Some((id, players(id)?))));
        let learners = match self.learner {
            Some(_) => Vec::new(),
            None => self.learners(&games, players(self.current).unwrap_or_default()),
        };
        let learner = self.learner.clone().or_else(|| Some(learners.first()?.0.clone()));
        let names =
            PlayerNames::new(if let Some(Learner::Named(name)) = &learner { name } else { "" });
        let mut known = HashMap::new();
        let mut plays = |name, side| match &learner {
            Some(Learner::Unnamed(own)) => *own == side && name_key(name).is_empty(),
            _ => *known.entry(name).or_insert_with(|| names.has(name)),
        };
        let (mut reviewed, mut unreviewed, mut mistakes) = (0, Vec::new(), Vec::new());
        for (done, &(id, players)) in games.iter().enumerate() {
            progress.step(done, games.len())?;
            let Some((side, _)) =
                Color::ALL.into_iter().zip(players).find(|&(side, name)| plays(name, side))
            else {
                continue;
            };
            let game = match self.document.game(id) {
                Ok((game, _)) if game.continuations(NodeId::ROOT).next().is_some() => game,
                Ok(_) | Err(ReadError::Limit(_)) => continue,
                Err(error) => return Err(error),
            };
            let review = load_review(&game, &self.folder);
            if review.is_complete() {
                reviewed += 1;
                mistakes.extend(Mistake::all_in(&review, side).into_iter().map(|it| (id, it)));
            } else {
                unreviewed.push(id);
            }
        }
        Ok(Gathered { learners, learner, reviewed, unreviewed, mistakes })
    }

    /// The user comes first. Spellings of one name count together.
    fn learners(&self, games: &[(GameId, [&str; 2])], current: [&str; 2]) -> Vec<(Learner, usize)> {
        let mut spellings: HashMap<(&str, Color), usize> = HashMap::new();
        for (_, players) in games {
            players
                .iter()
                .zip(Color::ALL)
                .for_each(|(&name, side)| *spellings.entry((name, side)).or_default() += 1);
        }
        let mut spellings = Vec::from_iter(spellings);
        spellings
            .sort_unstable_by_key(|&((name, side), count)| (Reverse(count), name, side.is_black()));
        let own = PlayerNames::new(&self.own_name);
        let mut all: HashMap<_, (Learner, usize, bool)> = HashMap::new();
        for ((name, side), count) in spellings {
            let (key, learner) = match name_key(name) {
                key if key.is_empty() => ((key, Some(side)), Learner::Unnamed(side)),
                _ if own.has(name) => (Default::default(), Learner::Named(self.own_name.clone())),
                key => ((key, None), Learner::Named(name.into())),
            };
            let (_, games, is_current) = all.entry(key).or_insert((learner, 0, false));
            *games += count;
            *is_current |= current.contains(&name);
        }
        let mut all = Vec::from_iter(all);
        all.sort_unstable_by_key(|((key, side), (_, games, is_current))| {
            (
                !(key.is_empty() && side.is_none()),
                side.is_some(),
                Reverse(*games),
                !is_current,
                key.clone(),
                side.map(Color::is_black),
            )
        });
        let listed =
            all.into_iter().enumerate().filter(|(rank, (_, it))| *rank < MOST_LEARNERS || it.2);
        listed.map(|(_, (_, (learner, games, _)))| (learner, games)).collect()
    }
}
