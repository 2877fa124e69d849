//! Scorebook records chess games, steps through them, saves them as PGN and prints scoresheets.
//!
//! What it keeps stable for other programs is its command line, its stored formats and [`run`].

#[macro_use]
extern crate scorebook_text;

// The benchmarks and the packages use these. Any release may change them.
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod ui;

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
