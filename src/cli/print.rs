//! `scorebook print`

use std::ops::ControlFlow;

use super::arguments::Print;
use super::output::{refuse_to_replace, with_output};
use super::{Failure, Outcome, report};
use crate::pgn::RawGame;
use crate::print;

pub fn run(job: &Print) -> Result<Outcome, Failure> {
    let input = job.selection.input();
    refuse_to_replace(input.path, Some(&job.output))?;
    let mut games = Vec::new();
    let read = |_, raw: RawGame<'_>| {
        raw.read(input.reading.input_language).map(|reading| (reading.game, reading.remarks))
    };
    let summary = input.each_game(read, |more| {
        games.extend(more);
        Ok(ControlFlow::Continue(()))
    })?;
    if games.is_empty() {
        return Err(Failure(format!("{} holds no game to print", input.path.display())));
    }
    let pdf = print::scoresheets(&games, job.writing.spelling())
        .map_err(|error| Failure(error.to_string()))?;
    if let Some(warning) = pdf.warning() {
        report(format_args!("scorebook: note: {warning}"));
    }
    with_output(Some(&job.output), |output| output.write(&pdf.bytes).map(|_| summary.outcome()))
}
