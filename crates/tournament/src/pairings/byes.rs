//! Finds the "opponents" that only stand for a bye, in whatever words.

use std::collections::{BTreeMap, HashMap};

use scorebook_chess::game::Tags;
use scorebook_text::folded;
use shakmaty::Color;

use super::Field;
use super::cells::{is_a_blank, is_no_opponent};
use super::row_game::RowGame;
use crate::table::Row;

/// No weak sign is enough by itself, since a real player may show it too.
const ENOUGH: u8 = 3;

/// A game with its row, and the number of the stretch of games that it stands in.
pub type Listed<'a> = (&'a Row, RowGame, usize);

/// Each name that may stand for a bye, with whether the signs are enough.
pub fn suspects(games: &[Listed<'_>], fields: &[Field]) -> BTreeMap<String, bool> {
    let mut by_name = BTreeMap::<&str, Vec<&Listed<'_>>>::new();
    for game in games {
        by_name.entry(game.1.tags.player(Color::Black).unwrap_or_default()).or_default().push(game);
    }
    for (_, game, _) in games {
        by_name.remove(game.tags.player(Color::White).unwrap_or_default());
    }
    by_name.retain(|name, own| {
        !is_no_opponent(name) && !own.iter().any(|(_, game, _)| has_a_life_of_their_own(game))
    });
    let usual = Usual::in_list(games, fields);
    let weighed = by_name.into_iter().map(|(name, own)| (name, usual.weigh(name, &own)));
    weighed
        .filter(|&(_, weight)| weight >= ENOUGH - 1)
        .map(|(name, weight)| (name.into(), weight >= ENOUGH))
        .collect()
}

/// Whether the second player has a rating, an ID or a title, or has won.
fn has_a_life_of_their_own(game: &RowGame) -> bool {
    let has_won = game.result.is_some_and(|it| it.value == "0-1" && !it.is_one_sided);
    has_won
        || [Tags::rating, Tags::fide_id, Tags::title]
            .iter()
            .any(|detail| detail(&game.tags, Color::Black).is_some())
}

/// What most rows of the list have.
struct Usual {
    has_details: bool,
    has_capitals: bool,
    has_full_names: bool,
    has_whole_results: bool,
    /// The columns with the players' numbers or points, which everyone has.
    figures: Vec<usize>,
    /// Whether a stretch of games has each player once, as a round has.
    has_each_player_once: bool,
}

fn round_of<'a>((_, game, stretch): &'a Listed<'_>) -> (usize, Option<&'a str>, Option<&'a str>) {
    (*stretch, game.tags.round(), game.tags.get("Date"))
}

impl Usual {
    fn in_list(games: &[Listed<'_>], fields: &[Field]) -> Self {
        let count =
            |test: &dyn Fn(&Listed<'_>) -> bool| games.iter().filter(|game| test(game)).count();
        // The first players are all real, so they show what a real player has.
        let first_has = |detail: fn(&Tags, Color) -> Option<&str>| {
            2 * count(&|it| detail(&it.1.tags, Color::White).is_some()) > games.len()
        };
        let is_a_figure = |cell: &str| {
            cell.trim_matches(['(', ')']).replace(['½', ',', '.'], "0").parse::<u32>().is_ok()
        };
        let is_for_figures = |&column: &usize| {
            let filled = count(&|it| !it.0.cell(column).is_empty());
            fields[column] == Field::Unused
                && 3 * filled >= games.len()
                && count(&|it| is_a_figure(it.0.cell(column))) == filled
        };
        // A winner's name or colour says nothing of how this list writes points.
        let result = fields.iter().position(|&field| field == Field::Result);
        let has_a_whole_score = |(row, game, _): &Listed<'_>| {
            game.result.is_some_and(|it| !it.is_one_sided)
                && !result.is_some_and(|column| row.cell(column).starts_with(char::is_alphabetic))
        };
        let mut seats = HashMap::<_, usize>::new();
        for game in games {
            *seats.entry((round_of(game), game.1.tags.player(Color::White))).or_default() += 1;
        }
        Self {
            has_details: first_has(Tags::rating) || first_has(Tags::fide_id),
            has_capitals: 5 * count(&|it| {
                it.1.tags.player(Color::White).is_some_and(|name| name.contains(char::is_uppercase))
            }) >= 4 * games.len(),
            has_full_names: count(&|it| {
                it.1.tags.player(Color::White).is_some_and(|name| name.contains(' '))
            }) == games.len(),
            has_whole_results: 2 * count(&has_a_whole_score) >= count(&|it| it.1.result.is_some()),
            figures: (0..fields.len()).filter(is_for_figures).collect(),
            has_each_player_once: 10 * seats.len() >= 9 * games.len()
                && games.iter().any(|it| {
                    it.1.tags.player(Color::Black) != games[0].1.tags.player(Color::Black)
                }),
        }
    }

    fn weigh(&self, name: &str, own: &[&Listed<'_>]) -> u8 {
        let all = |test: &dyn Fn(&Listed<'_>) -> bool| own.iter().all(|game| test(game));
        let has_only_a_point =
            self.has_whole_results && all(&|it| it.1.result.is_some_and(|it| it.is_one_sided));
        // People who write 1-0 often write only ½ for a draw.
        let has_only_draws = all(&|it| it.1.result.is_some_and(|it| it.value == "1/2-1/2"));
        let mut rounds = Vec::from_iter(own.iter().map(|game| round_of(game)));
        rounds.sort_unstable();
        let plain = folded(name);
        let has_the_word =
            !name.contains(',') && plain.split(|c: char| !c.is_alphabetic()).any(is_no_opponent);
        let ends_small = !name.contains(',')
            && name.rsplit(' ').next().is_some_and(|word| word.starts_with(char::is_lowercase));
        let is_no_name = name.starts_with(['(', '-', '*']) || ends_small;
        let lacks = |column: &usize| {
            all(&|it| {
                it.0.cell(*column).is_empty()
                    || (is_a_blank(it.0.cell(*column)) && !it.0.cell(*column).contains('0'))
            })
        };
        [
            (has_the_word, ENOUGH),
            (has_only_a_point, if has_only_draws { 1 } else { ENOUGH }),
            (self.has_each_player_once && rounds.windows(2).any(|pair| pair[0] == pair[1]), ENOUGH),
            (self.figures.iter().any(lacks), 2),
            (self.has_capitals && is_no_name, 2),
            (self.has_details, 1),
            (self.has_full_names && !name.contains([' ', ',']), 1),
        ]
        .into_iter()
        .filter_map(|(is_so, weight)| is_so.then_some(weight))
        .sum()
    }
}
