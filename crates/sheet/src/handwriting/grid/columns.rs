//! The ways in which a table's width may be shared out among White's and Black's moves.
//!
//! Rules alone do not tell a move from a time or a number. These are guesses, which reading puts to the test.

use super::MOST_BLOCKS;

/// The left and right edge of White's and of Black's column in each block, as shares of the table's width.
pub type Columns = Vec<(f32, f32)>;

/// The likeliest first. `pitch` is the height of a row.
pub fn guesses(dividers: &[f32], pitch: f32) -> Vec<Columns> {
    let (as_found, mended) = (between(dividers, pitch), between(&repeated(dividers, pitch), pitch));
    let mut all = Vec::from_iter(as_found.into_iter().zip(mended).flat_map(<[Columns; 2]>::from));
    for count in 1..=MOST_BLOCKS {
        let edge = |block: usize| block as f32 / count as f32;
        let blocks = Vec::from_iter((0..count).map(|block| (edge(block), edge(block + 1))));
        all.extend([pitch, 0.0].map(|number| halves(&blocks, number)));
    }
    let mut distinct: Vec<Columns> = Vec::new();
    for columns in all {
        let is_like = |other: &Columns| {
            other.len() == columns.len()
                && other
                    .iter()
                    .zip(&columns)
                    .all(|(a, b)| (a.0 - b.0).abs().max((a.1 - b.1).abs()) < pitch / 3.0)
        };
        if is_possible(&columns, pitch) && !distinct.iter().any(is_like) {
            distinct.push(columns);
        }
    }
    distinct
}

fn width(&(left, right): &(f32, f32)) -> f32 {
    right - left
}

/// Its blocks must be evenly spread over the whole table, or the moves in one would go unread.
fn is_possible(columns: &Columns, pitch: f32) -> bool {
    let (Some(first), Some(last), blocks) = (columns.first(), columns.last(), columns.len() / 2)
    else {
        return false;
    };
    let starts_in_its_part = |(block, pair): (usize, &[(f32, f32)])| {
        (-0.15..0.4).contains(&(pair[0].0 * blocks as f32 - block as f32))
    };
    columns.len().is_multiple_of(2)
        && blocks <= MOST_BLOCKS
        && columns.iter().all(|column| (1.2 * pitch..14.0 * pitch).contains(&width(column)))
        && columns.chunks(2).enumerate().all(starts_in_its_part)
        && 1.0 - last.1 < 1.4 * width(first)
}

/// The guesses that take the wider spans between dividers.
fn between(dividers: &[f32], pitch: f32) -> [Columns; 7] {
    let spans = Vec::from_iter(dividers.windows(2).map(|pair| (pair[0], pair[1])));
    let widest = spans.iter().map(width).fold(0.0, f32::max);
    let wide = |share: f32| {
        Vec::from_iter(spans.iter().copied().filter(|span| width(span) >= widest * share))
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
    let (plain, narrowed) = (wide(0.68), without_numbers(wide(0.68), pitch));
    let has_no_room_for_numbers =
        plain.get(2).is_some_and(|white| white.0 - plain[1].1 < pitch / 3.0);
    let (first, later) =
        if has_no_room_for_numbers { (narrowed, plain) } else { (plain, narrowed) };
    [
        first,
        wide(0.85),
        without_numbers(wide(0.55), 0.0),
        later,
        // Time columns may be as wide as those for moves.
        wide(0.55).into_iter().step_by(2).collect(),
        halves(&wide(0.68), 0.0),
        halves(&wide(0.68), pitch.min(widest / 5.0)),
    ]
}

/// Parts each block in two, after the width of a number.
fn halves(blocks: &[(f32, f32)], number: f32) -> Columns {
    let halved = |&(left, right): &(f32, f32)| {
        let middle = (left + number + right) / 2.0;
        [(left + number, middle), (middle, right)]
    };
    blocks.iter().flat_map(halved).collect()
}

/// Writing hides some dividers and fakes others. Blocks are alike, so this gives each those that recur.
fn repeated(dividers: &[f32], pitch: f32) -> Vec<f32> {
    let is_near = |a: f32, b: f32| (a - b).abs() < pitch / 4.0;
    let mut best = (0.0, dividers.to_vec());
    for count in 2..=MOST_BLOCKS {
        let widths = dividers.iter().flat_map(|&divider| [divider, 1.0 - divider]);
        for block in widths.filter(|block| (0.72..1.03).contains(&(block * count as f32))) {
            let copies = |offset: f32| {
                (0..count)
                    .map(move |index| offset + index as f32 * (1.0 - block) / (count - 1) as f32)
            };
            let seen = |offset: f32| {
                copies(offset)
                    .filter(|&copy| dividers.iter().any(|&divider| is_near(divider, copy)))
                    .count()
            };
            let mut offsets = vec![0.0, block];
            for offset in
                dividers.iter().flat_map(|&divider| copies(0.0).map(move |start| divider - start))
            {
                if (0.0..block).contains(&offset)
                    && 2 * seen(offset) >= count
                    && !offsets.iter().any(|&known| is_near(known, offset))
                {
                    offsets.push(offset);
                }
            }
            let score: f32 = offsets
                .iter()
                .map(|&offset| 1.5 * seen(offset) as f32 - 0.5 * count as f32 - 1.0)
                .sum();
            if score > best.0 {
                best = (score, offsets.into_iter().flat_map(copies).collect());
            }
        }
    }
    best.1.sort_by(f32::total_cmp);
    best.1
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
            (&[0, 47, 53, 76, 100], 0, &[(0, 23), (23, 47), (53, 76), (76, 100)]),
            (&[0, 25, 50, 75, 100], 0, &[(4, 25), (25, 50), (54, 75), (75, 100)]),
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
