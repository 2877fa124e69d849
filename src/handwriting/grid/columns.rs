//! The ways in which a table's width may be shared out among White's and Black's moves.
//!
//! Rules alone do not tell a move from a time or a number. These are guesses, which reading puts to the test.

use super::MOST_BLOCKS;

/// The left and right edge of White's and of Black's column in each block, as shares of the table's width.
pub type Columns = Vec<(f32, f32)>;

/// The likeliest first. `pitch` is the height of a row.
pub fn guesses(dividers: &[f32], pitch: f32) -> Vec<Columns> {
    let width = |&(left, right): &(f32, f32)| right - left;
    let spans = Vec::from_iter(dividers.windows(2).map(|pair| (pair[0], pair[1])));
    let widest = spans.iter().map(width).fold(0.0, f32::max);
    let wide = |share: f32| {
        Vec::from_iter(spans.iter().copied().filter(|span| width(span) >= widest * share))
    };
    let halves = |blocks: &[(f32, f32)], number: f32| {
        let halved = |&(left, right): &(f32, f32)| {
            let middle = (left + number + right) / 2.0;
            [(left + number, middle), (middle, right)]
        };
        Vec::from_iter(blocks.iter().flat_map(halved))
    };
    // A number may share White's cell, which is then often the wider one.
    let without_numbers = |columns: Columns, least: f32| {
        let narrowed = |pair: &[(f32, f32)]| match *pair {
            [white, black] if width(&white) > width(&black) + pitch / 2.0 || least > 0.0 => {
                vec![
                    (white.0 + (width(&white) - width(&black)).clamp(least, 1.3 * pitch), white.1),
                    black,
                ]
            }
            _ => pair.into(),
        };
        Vec::from_iter(columns.chunks(2).flat_map(narrowed))
    };
    let mut all = vec![
        wide(0.68),
        wide(0.85),
        without_numbers(wide(0.55), 0.0),
        without_numbers(wide(0.68), 0.9 * pitch),
        // Time columns may be as wide as those for moves.
        wide(0.55).into_iter().step_by(2).collect(),
        halves(&wide(0.68), 0.0),
        halves(&wide(0.68), pitch),
    ];
    for count in 1..=MOST_BLOCKS {
        let edge = |block: usize| block as f32 / count as f32;
        let blocks = Vec::from_iter((0..count).map(|block| (edge(block), edge(block + 1))));
        all.extend([halves(&blocks, pitch), halves(&blocks, 1.6 * pitch)]);
    }
    let mut distinct: Vec<Columns> = Vec::new();
    for columns in all {
        let is_possible = columns.len() % 2 == 0
            && (1..=MOST_BLOCKS).contains(&(columns.len() / 2))
            && columns.iter().all(|column| (1.4 * pitch..14.0 * pitch).contains(&width(column)));
        let is_like = |other: &Columns| {
            other.len() == columns.len()
                && other
                    .iter()
                    .zip(&columns)
                    .all(|(a, b)| (a.0 - b.0).abs().max((a.1 - b.1).abs()) < pitch / 3.0)
        };
        if is_possible && !distinct.iter().any(is_like) {
            distinct.push(columns);
        }
    }
    distinct
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_columns_for_moves_are_among_the_first_guesses() {
        for (dividers, rank, want) in [
            (&[0, 6, 28, 50, 56, 78, 100][..], 0, &[(6, 28), (28, 50), (56, 78), (78, 100)][..]),
            (&[0, 10, 40, 55, 85, 100], 0, &[(10, 40), (55, 85)]),
            (&[0, 6, 50, 56, 100], 1, &[(6, 28), (28, 50), (56, 78), (78, 100)]),
            (&[0, 100], 0, &[(4, 52), (52, 100)]),
        ] {
            let dividers = Vec::from_iter(dividers.iter().map(|&percent| percent as f32 / 100.0));
            let in_percent = |&(left, right): &(f32, f32)| {
                ((left * 100.0).round() as i32, (right * 100.0).round() as i32)
            };
            let all = Vec::from_iter(
                guesses(&dividers, 0.04)
                    .iter()
                    .map(|columns| Vec::from_iter(columns.iter().map(in_percent))),
            );
            assert!(
                all.iter().take(rank + 2).any(|columns| columns == want),
                "{dividers:?}: {all:?}"
            );
        }
    }
}
