//! Move numbers as evidence.

use proptest::prelude::*;
use shakmaty::{Chess, Position, san::SanPlus};
use test_support::seeded;

use super::{move_text, readings};
use crate::pgn::{Severity, cross_check};

fn problems(text: &str) -> Vec<String> {
    let remarks = readings(text).into_iter().flat_map(|reading| reading.remarks);
    remarks
        .filter(|remark| remark.severity != Severity::Note)
        .map(|remark| remark.message)
        .collect()
}

#[test]
fn a_stray_number_means_nothing() {
    for text in [
        "1. e4 e5 1. Nf3 Nc6 1. Bb5 a6",
        "1. e4 e5 2. Nf3 Nc6 (1... d6) 3. Bb5",
        "1. e4 e5 7. Nf3 Nc6 3. Bb5 a6",
        "1. e4 e5 2. Nf3 Nc6 3. Bb5 (3. Bc4)\n2... a6",
        "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n\n41. e4 Ke7 42. e5",
    ] {
        assert_eq!(problems(text), [""; 0], "{text}");
    }
}

#[test]
fn a_number_that_shows_a_fault_is_a_problem() {
    for (text, moves, problem) in [
        ("7. e4 e5 8. Nf3", "1. e4 e5 2. Nf3 *", "the move numbers jump to 7 where move 1 is due"),
        (
            "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. c3 5. O-O d6",
            "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. c3 { Rest of the score: 4... ? O-O d6 } *",
            "Black’s move 4 is missing: by its number, O-O is White’s",
        ),
    ] {
        assert_eq!(
            (move_text(&readings(text)[0].game), problems(text)),
            (moves.into(), vec![problem.into()])
        );
    }
}

#[test]
fn words_in_the_place_of_a_numbered_move_are_a_problem() {
    assert_eq!(problems("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. kurze Rochade").len(), 1);
    assert_eq!(problems("1. e4 e5 2. Nf3 Nc6 with a good game"), [""; 0]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_dropped_half_move_is_reported_unless_it_is_in_the_last_row(
        picks in prop::collection::vec(any::<usize>(), 3..60),
        dropped: prop::sample::Index,
        separator in prop::sample::select(vec![" ", "\n"]),
    ) {
        let (mut position, mut moves) = (Chess::new(), Vec::new());
        for pick in picks {
            let legal = position.legal_moves();
            let Some(&played) = legal.get(pick % legal.len().max(1)) else { break };
            moves.push(SanPlus::from_move_and_play_unchecked(&mut position, played).to_string());
        }
        let dropped = dropped.index((moves.len() - 1) / 2 * 2);
        moves[dropped].clear();
        let rows = (1..).zip(moves.chunks(2)).map(|(number, row)| format!("{number}. {}", row.join(" ")));
        let text = format!("[Event \"a\"]\n\n{} *", Vec::from_iter(rows).join(separator));
        prop_assert!(!problems(&text).is_empty(), "{text}");
        // The fast path of `check` must not pass it either.
        cross_check(text.as_bytes());
    }
}
