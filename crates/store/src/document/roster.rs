//! The players of a document, for completing their names.

use std::collections::HashMap;

use scorebook_chess::pgn::Column;
use scorebook_text::folded;
use shakmaty::Color;

use crate::{Document, GameId};

/// How many of a player's games are looked through for a rating, a title, an id or a club.
const LATEST_GAMES: usize = 5;

pub struct Player {
    pub name: String,
    folded: String,
    /// The last in the file comes first.
    games: Vec<(GameId, Color)>,
}

/// In alphabetical order.
#[derive(Default)]
pub struct Roster(Vec<Player>);

impl Roster {
    /// Those with a name that has each typed word at the start of one of its own. Surnames first.
    pub fn like(&self, typed: &str, most: usize) -> Vec<&Player> {
        let typed = folded(typed.trim());
        let is_gap = |c: char| !c.is_alphanumeric();
        let words: Vec<&str> = typed.split(is_gap).filter(|word| !word.is_empty()).collect();
        let fits = |player: &&Player| {
            !words.is_empty()
                && words
                    .iter()
                    .all(|word| player.folded.split(is_gap).any(|own| own.starts_with(word)))
        };
        let first = self.0.partition_point(|player| player.folded < typed);
        self.0[first..].iter().chain(&self.0[..first]).filter(fits).take(most).collect()
    }

    pub fn named(&self, name: &str) -> Option<&Player> {
        self.0.iter().find(|player| player.name == name.trim())
    }
}

impl Document {
    /// The players of every game but one.
    pub fn roster(&self, except: GameId) -> Roster {
        let catalogue = self.catalogue();
        let mut games: HashMap<&str, Vec<(GameId, Color)>> = HashMap::new();
        let mut note = |name, id, side| {
            let known = games.entry(name).or_default();
            known.extend((known.len() < LATEST_GAMES && id != except).then_some((id, side)));
        };
        for place in (0..catalogue.count()).rev() {
            for side in Color::ALL {
                note(catalogue.entry(place).player(side), catalogue.id(place), side);
            }
        }
        let known = games.into_iter().filter(|(name, games)| !name.is_empty() && !games.is_empty());
        let mut players: Vec<Player> = known
            .map(|(name, games)| Player { name: name.into(), folded: folded(name), games })
            .collect();
        players.sort_by(|a, b| (&a.folded, &a.name).cmp(&(&b.folded, &b.name)));
        Roster(players)
    }

    /// The latest that a player's games have in a column, such as [`Column::rating`].
    pub fn detail_of(&self, player: &Player, column: fn(Color) -> Column) -> Option<String> {
        let in_game = |&(id, side)| self.listed_tags(id).get(column(side).tag()).map(String::from);
        player.games.iter().find_map(in_game)
    }
}
