//! Learns the weights of the move prior from games, and writes them to standard output:
//!
//! `cargo run --release --example train-move-prior GAMES.pgn... > weights.bin`

use std::error::Error;
use std::io::Write;

use scorebook_sheet::repair::{FEATURE_COUNT, training_examples};

const ROUNDS: usize = 4;
const STEP: f32 = 0.08;
/// Every so many positions, one is kept out of the learning to measure it.
const HELD_OUT: usize = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let mut examples = Vec::new();
    for path in std::env::args_os().skip(1) {
        examples.extend(training_examples(&std::fs::read(path)?));
    }
    let (mut weights, mut squares) = (vec![0.0_f32; FEATURE_COUNT], vec![1.0_f32; FEATURE_COUNT]);
    for _ in 0..ROUNDS {
        let (mut loss, mut measured) = (0.0, 0.0);
        // A large prime stride takes the positions out of the order of their games.
        for index in (0..examples.len()).map(|count| count * 1_000_003 % examples.len()) {
            let (moves, played) = &examples[index];
            let odds: Vec<f32> = moves
                .iter()
                .map(|features| {
                    features.iter().map(|&index| weights[usize::from(index)]).sum::<f32>().exp()
                })
                .collect();
            let total: f32 = odds.iter().sum();
            if index % HELD_OUT == 0 {
                (loss, measured) = (loss - (odds[*played] / total).ln(), measured + 1.0);
                continue;
            }
            for (number, features) in moves.iter().enumerate() {
                let slope = f32::from(number == *played) - odds[number] / total;
                for index in features.iter().map(|&index| usize::from(index)) {
                    squares[index] += slope * slope;
                    weights[index] += STEP * slope / squares[index].sqrt();
                }
            }
        }
        eprintln!("{} positions; a held-out move costs {:.3}", examples.len(), loss / measured);
    }
    let bytes: Vec<u8> =
        weights.iter().map(|weight| ((weight * 20.0).round() as i8).cast_unsigned()).collect();
    Ok(std::io::stdout().write_all(&bytes)?)
}
