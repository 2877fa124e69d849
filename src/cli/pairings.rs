//! `scorebook pairings`

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use scorebook_chess::game::{Game, Tags};
use scorebook_chess::pgn;
use scorebook_tournament::{DateOrder, Finding, FindingKind, Pairings};

use super::output::{refuse_to_replace, with_output_of_games};
use super::{Failure, Outcome, is_standard_stream, report};

#[derive(Args)]
pub struct Arguments {
    /// A spreadsheet, a text or a TRF report, or - for standard input
    list: PathBuf,
    /// The PGN file to write, instead of standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// How to read a date such as 03/04/2026, if no other date in the list shows it
    #[arg(long, value_name = "ORDER")]
    dates: Option<Dates>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Dates {
    DayFirst,
    MonthFirst,
}

pub fn run(job: &Arguments) -> Result<Outcome, Failure> {
    refuse_to_replace(&job.list, job.output.as_deref())?;
    let (games, outcome) = read(&job.list, job.dates.map(|dates| DateOrder::ALL[dates as usize]))?;
    let games = games.into_iter().map(Game::from_the_usual_start);
    let texts = Vec::from_iter(games.map(|game| pgn::write(&game)));
    with_output_of_games(job.output.as_deref(), |output| {
        output.write_games(&texts.join("\n"), texts.len()).map(|_| outcome)
    })
}

/// The games that are played at a board.
pub fn games_to_print(path: &Path) -> Result<Vec<Tags>, Failure> {
    let (games, _) = read(path, None)?;
    Ok(games.into_iter().filter(|tags| !tags.is_a_bye()).collect())
}

/// Reports all that the games lack.
fn read(path: &Path, dates: Option<DateOrder>) -> Result<(Vec<Tags>, Outcome), Failure> {
    let name = path.display();
    let list = match is_standard_stream(path) {
        true => Pairings::from_bytes(std::io::stdin(), path),
        false => Pairings::open(path),
    };
    let mut list = list.map_err(|cause| Failure(format!("cannot read {name}: {cause}")))?;
    list.date_order = dates;
    if list.colours.is_some() {
        report(format_args!(
            "{name}: note: the list does not show the colours, so the first player of each game has White"
        ));
    }
    let reading = list.read();
    let mut findings = Vec::from_iter(&reading.findings);
    findings.sort_by_key(|finding| (&finding.place.sheet, finding.place.line));
    for finding @ Finding { place, kind } in findings {
        let sheet = place.sheet.as_ref().map(|sheet| format!("[{sheet}]")).unwrap_or_default();
        let note = if finding.is_a_problem() { "" } else { "note: " };
        let fix = if let FindingKind::AmbiguousDate(_) = kind {
            " scorebook pairings --dates says which."
        } else {
            ""
        };
        report(format_args!("{name}{sheet}:{}:1: {note}{kind}{fix}", place.line.max(1)));
    }
    let has_problems = reading.findings.iter().any(Finding::is_a_problem);
    Ok((
        reading.games(&reading.titles),
        if has_problems { Outcome::Problems } else { Outcome::Clean },
    ))
}
