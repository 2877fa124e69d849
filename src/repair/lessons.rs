//! What the weights of chess sense are learned from.

use shakmaty::{Move, Position};

use super::traits::Survey;
use crate::game::NodeId;
use crate::pgn;

/// For each position of each game's main line: the traits of every legal move, and which was played.
pub fn moves_with_traits(games: &[u8]) -> Vec<(Vec<Vec<u16>>, usize)> {
    let mut lessons = Vec::new();
    for game in
        pgn::read_all(games, None).unwrap_or_default().into_iter().map(|reading| reading.game)
    {
        let mut recent = [None; 2];
        for id in game.line_after(NodeId::ROOT) {
            let (position, played) =
                (game.position_before(id), game[id].ply().and_then(|ply| ply.as_move()));
            let (survey, legal) = (Survey::of(position, recent), position.legal_moves());
            let traits = |&candidate: &Move| {
                let mut traits = Vec::new();
                survey.each_trait(candidate, survey.gives_check(candidate), |index| {
                    traits.push(index as u16)
                });
                traits
            };
            lessons.extend(
                legal
                    .iter()
                    .position(|&candidate| Some(candidate) == played)
                    .map(|index| (legal.iter().map(traits).collect(), index)),
            );
            recent = [played, recent[0]];
        }
    }
    lessons
}
