//! `scorebook pairings`

use std::path::{Path, PathBuf};

use clap::Args;
use scorebook_chess::game::{Game, Tags};
use scorebook_chess::pgn;
use scorebook_tournament::Pairings;

use super::output::{refuse_to_replace, with_output_of_games};
use super::{Failure, Outcome, is_standard_stream, report};

#[derive(Args)]
pub struct Arguments {
    /// A spreadsheet, a text or a TRF report, or - for standard input
    list: PathBuf,
    /// The PGN file to write, instead of standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

pub fn run(job: &Arguments) -> Result<Outcome, Failure> {
    refuse_to_replace(&job.list, job.output.as_deref())?;
    let (list, name) = (read(&job.list)?, job.list.display());
    let unread = list.unread();
    for sentence in &unread {
        report(format_args!("{name}: {sentence}"));
    }
    let games = list.games(list.titles()).into_iter().map(Game::from_the_usual_start);
    let texts = Vec::from_iter(games.map(|game| pgn::write(&game)));
    let outcome = if unread.is_empty() { Outcome::Clean } else { Outcome::Problems };
    with_output_of_games(job.output.as_deref(), |output| {
        output.write_games(&texts.join("\n"), texts.len()).map(|_| outcome)
    })
}

/// The games that are played at a board.
pub fn games_to_print(path: &Path) -> Result<Vec<Tags>, Failure> {
    let list = read(path)?;
    Ok(list.games(list.titles()).into_iter().filter(|tags| !tags.is_a_bye()).collect())
}

fn read(path: &Path) -> Result<Pairings, Failure> {
    let name = path.display();
    let list = match is_standard_stream(path) {
        true => Pairings::read(std::io::stdin(), path),
        false => Pairings::open(path),
    };
    let list = list.map_err(|cause| Failure(format!("cannot read {name}: {cause}")))?;
    if list.colours.is_some() {
        report(format_args!(
            "{name}: note: the list does not show the colours, so the first player of each game has White"
        ));
    }
    Ok(list)
}
