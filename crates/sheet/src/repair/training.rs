//! What the weights of the move prior are learned from.

use scorebook_chess::game::NodeId;
use scorebook_chess::pgn;
use shakmaty::{Move, Position};

use super::features::PositionFacts;

/// For each position of each game's main line: the features of every legal move, and which was played.
pub fn training_examples(games: &[u8]) -> Vec<(Vec<Vec<u16>>, usize)> {
    let mut examples = Vec::new();
    for game in
        pgn::read_all(games, None).unwrap_or_default().into_iter().map(|reading| reading.game)
    {
        let mut recent = [None; 2];
        for id in game.line_after(NodeId::ROOT) {
            let (position, played) =
                (game.position_before(id), game[id].ply().and_then(|ply| ply.as_move()));
            let (facts, legal) = (PositionFacts::of(position, recent), position.legal_moves());
            let features = |&candidate: &Move| {
                let mut features = Vec::new();
                facts.each_feature(candidate, facts.gives_check(candidate), |index| {
                    features.push(index as u16)
                });
                features
            };
            examples.extend(
                legal
                    .iter()
                    .position(|&candidate| Some(candidate) == played)
                    .map(|index| (legal.iter().map(features).collect(), index)),
            );
            recent = [played, recent[0]];
        }
    }
    examples
}
