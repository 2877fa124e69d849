//! Finds the games that reach a position, and the moves that were played from it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use scorebook_chess::notation::Ply;
use scorebook_chess::pgn::Reached;
use scorebook_tournament::Score;
use shakmaty::{Chess, Color};

use crate::document::catalogue::Part;
use crate::{Catalogue, GameId, Progress, ReadError};

/// What the main lines of some games do in a position.
#[derive(Clone, Debug, Default)]
pub struct Explored {
    pub position: Chess,
    /// Those that end in it included.
    pub games: usize,
    /// The commonest first.
    pub moves: Vec<Continuation>,
}

#[derive(Clone, Copy, Debug)]
pub struct Continuation {
    pub ply: Ply,
    pub games: usize,
    /// White's, in the games that have a result.
    pub score: Score,
    /// The first game with it.
    pub example: GameId,
}

impl Catalogue {
    /// Those of the places whose game reaches the position in any line, and how.
    /// The first search plays through every game, on all cores.
    pub fn reaching(
        &self,
        places: Vec<usize>,
        position: &Chess,
        progress: &Progress,
    ) -> Result<Vec<(usize, Reached)>, ReadError> {
        let by_part = self.for_each_part(progress, |Part { batch, source }| {
            let lines = source.as_ref().map(|source| source.lines_of(batch)).transpose()?;
            Ok(lines
                .or(batch.lines.get())
                .map(|lines| lines.reaching(position))
                .unwrap_or_default())
        })?;
        let reached = |place: usize| {
            let row = self.rows[place];
            Some((place, by_part[row.part as usize][row.row as usize]?))
        };
        Ok(places.into_iter().filter_map(reached).collect())
    }

    pub fn explore(
        &self,
        places: Vec<usize>,
        position: Chess,
        progress: &Progress,
    ) -> Result<Explored, ReadError> {
        let (mut games, mut by_move) = (0, BTreeMap::new());
        for (place, reached) in self.reaching(places, &position, progress)? {
            let Reached::InTheMainLine(next) = reached else { continue };
            games += 1;
            let Some(next) = next else { continue };
            let (count, score, _) = by_move.entry(next).or_insert((0, Score::default(), place));
            *count += 1;
            if let Some(half_points) = self.entry(place).half_points(Color::White) {
                score.add(half_points);
            }
        }
        // Positions that look the same may differ in castling and en passant.
        let legal = by_move.into_iter().filter_map(|(code, (games, score, place))| {
            Some(Continuation {
                ply: code.ply_in(&position)?,
                games,
                score,
                example: self.id(place),
            })
        });
        let mut moves = Vec::from_iter(legal);
        moves.sort_by_key(|next| (Reverse(next.games), next.example));
        Ok(Explored { position, games, moves })
    }
}
