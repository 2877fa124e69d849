//! `scorebook print`

use super::arguments::Print;
use super::{Failure, Outcome, input, report, write_output};
use crate::print;

pub fn run(job: &Print) -> Result<Outcome, Failure> {
    input::refuse_to_replace(&job.selection, &job.output)?;
    let mut games = Vec::new();
    let summary = input::each_game(&job.selection, |game| games.push(game))?;
    let pdf = print::scoresheets(&games, job.writing.spelling())
        .map_err(|error| Failure(error.to_string()))?;
    if let Some(warning) = pdf.warning() {
        report(format_args!("scorebook: note: {warning}"));
    }
    write_output(Some(&job.output), &pdf.bytes)?;
    Ok(summary.outcome)
}
