//! Learns the weights of chess sense from games, and writes them to standard output:
//!
//! `cargo run --release --example learn-sense GAMES.pgn... > weights.bin`

use std::error::Error;
use std::io::Write;

use scorebook::unstable::{TRAIT_COUNT, moves_with_traits};

const ROUNDS: usize = 4;
const STEP: f32 = 0.08;
/// Every so many positions, one is kept out of the learning to measure it.
const HELD_OUT: usize = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let mut lessons = Vec::new();
    for path in std::env::args_os().skip(1) {
        lessons.extend(moves_with_traits(&std::fs::read(path)?));
    }
    let (mut weights, mut squares) = (vec![0.0_f32; TRAIT_COUNT], vec![1.0_f32; TRAIT_COUNT]);
    for _ in 0..ROUNDS {
        let (mut loss, mut measured) = (0.0, 0.0);
        // A large prime stride takes the positions out of the order of their games.
        for index in (0..lessons.len()).map(|count| count * 1_000_003 % lessons.len()) {
            let (moves, played) = &lessons[index];
            let odds: Vec<f32> = moves
                .iter()
                .map(|traits| {
                    traits.iter().map(|&index| weights[usize::from(index)]).sum::<f32>().exp()
                })
                .collect();
            let total: f32 = odds.iter().sum();
            if index % HELD_OUT == 0 {
                (loss, measured) = (loss - (odds[*played] / total).ln(), measured + 1.0);
                continue;
            }
            for (number, traits) in moves.iter().enumerate() {
                let slope = f32::from(number == *played) - odds[number] / total;
                for index in traits.iter().map(|&index| usize::from(index)) {
                    squares[index] += slope * slope;
                    weights[index] += STEP * slope / squares[index].sqrt();
                }
            }
        }
        eprintln!("{} positions; a held-out move costs {:.3}", lessons.len(), loss / measured);
    }
    let bytes: Vec<u8> =
        weights.iter().map(|weight| ((weight * 20.0).round() as i8).cast_unsigned()).collect();
    Ok(std::io::stdout().write_all(&bytes)?)
}
