//! `scorebook check`

use std::ops::ControlFlow;

use scorebook_chess::pgn::RawGame;

use super::arguments::Check;
use super::input::{Input, Summary};
use super::output::with_output;
use super::{Failure, Outcome, count_of_games, report};

/// A file that cannot be read does not keep the others from being checked.
pub fn run(job: &Check) -> Result<Outcome, Failure> {
    let check = |_, game: RawGame<'_>| Ok(((), game.remarks(job.reading.input_language)?));
    let mut worst = Outcome::Clean;
    for path in &job.files {
        let input = Input::of(path, &job.reading);
        worst = worst.max(match input.each_game(check, |_| Ok(ControlFlow::Continue(()))) {
            Ok(summary) => {
                let line = format!("{}: {}\n", path.display(), result(&summary));
                with_output(None, |output| {
                    output.write(line.as_bytes()).map(|_| summary.outcome())
                })?
            }
            Err(Failure(message)) => {
                report(format_args!("scorebook: {message}"));
                Outcome::NotDone
            }
        });
    }
    Ok(worst)
}

fn result(summary: &Summary) -> String {
    let games = count_of_games(summary.games);
    match summary.with_problems {
        0 => format!("{games}, no problems"),
        count => format!("{games}, {count} with problems"),
    }
}
