//! Sample games and files for the tests of the other crates.

#[cfg(unix)]
mod engine;
mod files;
mod games;

use proptest::test_runner::{Config, RngSeed};

#[cfg(unix)]
pub use self::engine::{is_running, stand_in};
pub use self::files::{file_with, large_text, pgn_of, repository_file};
pub use self::games::{
    game, language, move_text, moves_of, pieces_after, position, square_changes,
};

/// The same cases on every run, and no files left behind.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1851), failure_persistence: None, ..Config::default() }
}
