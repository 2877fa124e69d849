//! `scorebook convert`

use super::arguments::{Convert, Format};
use super::output::{refuse_to_replace, with_output};
use super::{Failure, Outcome, report};
use crate::notation::Spelling;
use crate::pgn::{self, RawGame};
use crate::publish;

pub fn run(job: &Convert) -> Result<Outcome, Failure> {
    let (input, spelling) = (job.selection.input(), job.writing.spelling());
    if job.to == Format::Pgn && spelling != Spelling::default() {
        report(
            "scorebook: note: PGN is always in English short algebraic; add --to text for another",
        );
    }
    let written = |number: usize, raw: RawGame<'_>| {
        let reading = raw.read(input.reading.input_language)?;
        let text = match job.to {
            Format::Pgn => pgn::write(&reading.game) + "\n",
            Format::Text if number == 1 || input.only.is_some() => {
                publish::move_list(&reading.game, spelling)
            }
            Format::Text => format!("\n{}", publish::move_list(&reading.game, spelling)),
        };
        Ok((text, reading.remarks))
    };
    with_output(job.output.as_deref(), |output| {
        let summary = input.each_game(written, |texts| output.write(texts.concat().as_bytes()))?;
        summary.report_prose_in(input.path);
        if job.to != Format::Pgn
            || input.only.is_some()
            || summary.left_out > 0
            || summary.prose_line.is_some()
        {
            refuse_to_replace(input.path, job.output.as_deref())?;
        }
        Ok(summary.outcome())
    })
}
