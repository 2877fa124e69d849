//! Scorebook records chess games, steps through them, saves them as PGN and prints scoresheets.
//!
//! What it keeps stable for other programs is its command line, its stored formats and [`run`].

// Each module uses only those above it.
#[macro_use]
mod text;

mod notation;

mod game;

mod pgn;

mod sheet;

mod handwriting;

mod tournament;

mod publish;

mod practice;

mod engine;

mod eboard;

mod store;

mod app;

mod ui;

mod cli;

/// Runs Scorebook with the arguments of this process: a subcommand, or else the window.
///
/// The exit status is 0 if there was no problem, 1 if the input had problems, and 2 if the job
/// could not be done. Call it on the main thread.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     scorebook::run()
/// }
/// ```
pub fn run() -> std::process::ExitCode {
    cli::run()
}

/// For the benchmarks, the fuzzer, the packages and the programs in `training/`. Unstable: any release may change it.
#[doc(hidden)]
pub mod unstable {
    pub use crate::cli::command_line;
    pub use crate::handwriting::{Answer, Page, ScannedSheet};
    pub use crate::notation::{Language, Ply, Situation};
    pub use crate::pgn::cross_check as cross_check_readers;
    pub use crate::sheet::repair::{FEATURE_COUNT, Transcript, training_examples};
    pub use crate::store::PictureSource;
    pub use crate::tournament::Pairings;
    pub use crate::ui::Headless;
}
