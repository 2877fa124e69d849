//! Pairs columns up as White's and Black's.

use super::cells::Cell;
use super::columns::Column;
use crate::handwriting::stretch::best_stretch;

/// Between White's column and Black's there may be a number or a time, but no room for another move.
const FARTHEST_PARTNER: f32 = 1.85;

/// White's column and Black's, with the same rows.
#[derive(Clone, Debug)]
pub struct Block(pub [Column; 2]);

impl Block {
    pub fn rows(&self) -> isize {
        self.0[0].0.len() as isize
    }

    /// It may lie above the first or below the last.
    pub fn row(&self, row: isize) -> [Cell; 2] {
        self.0.each_ref().map(|column| column.row(row))
    }

    /// With the rows that either column has, unless they are too faint in both together.
    fn of(white: &Column, black: &Column, offset: isize) -> Self {
        let rows = 0.min(-offset)..(white.0.len() as isize).max(black.0.len() as isize - offset);
        let rows = Vec::from_iter(rows.map(|row| [white.row(row), black.row(row + offset)]));
        let seen = best_stretch(rows.iter().map(|[a, b]| a.certainty + b.certainty - 0.3), true);
        Self([0, 1].map(|side| Column(rows[seen.clone()].iter().map(|row| row[side]).collect())))
    }
}

/// `writing` says, from 0 to 1, how much the top of a column looks like moves.
pub fn blocks_of(mut columns: Vec<Column>, writing: impl Fn(&Column) -> f32) -> Vec<Block> {
    let scores = Vec::from_iter(columns.iter().map(&writing));
    // One without moves that is followed by one with them is for times, or is on the facing page.
    let last_written = scores.iter().rposition(|&score| score > 0.5).unwrap_or(0);
    let mut is_for_moves =
        scores.iter().enumerate().map(|(at, &score)| at > last_written || score > 0.2);
    columns.retain(|_| is_for_moves.next().unwrap_or(true));
    let beside = |column: &Column, side: f32| {
        Column(column.0.iter().map(|cell| cell.shifted(side, 0.0)).collect())
    };
    let (mut blocks, mut rest) = (Vec::<Block>::new(), &columns[..]);
    while let [own, later @ ..] = rest {
        let partner = later.first().and_then(|next| Some((next, own.way_to(next)?)));
        let (left, right) = (beside(own, -1.0), beside(own, 1.0));
        let has_room = blocks
            .last()
            .and_then(|last| last.0[1].way_to(&left))
            .is_none_or(|(right, _)| right > 0.8);
        rest = later;
        blocks.push(match partner {
            // White's column was missed, but its moves are there.
            _ if has_room && writing(&left) > 0.7 => Block::of(&left, own, 0),
            Some((next, (right, offset))) if right < FARTHEST_PARTNER => {
                rest = &later[1..];
                Block::of(own, next, offset)
            }
            _ => Block::of(own, &right, 0),
        });
    }
    blocks
}
