//! `scorebook convert`

use super::arguments::{Convert, Format};
use super::{Failure, Outcome, input, report, write_output};
use crate::notation::Spelling;
use crate::{pgn, print};

pub fn run(job: &Convert) -> Result<Outcome, Failure> {
    if job.to == Format::Pgn && job.writing.spelling() != Spelling::default() {
        report(
            "scorebook: note: PGN is always in English short algebraic; add --to text for another",
        );
    }
    let mut text = String::new();
    let summary = input::each_game(&job.selection, |game| match job.to {
        Format::Pgn => text.extend([&pgn::write(&game), "\n"]),
        Format::Text => {
            let parting = if text.is_empty() { "" } else { "\n" };
            text.extend([parting, &print::move_list(&game, job.writing.spelling())]);
        }
    })?;
    if let Some(output) =
        job.output.as_deref().filter(|_| job.to != Format::Pgn || !summary.complete)
    {
        input::refuse_to_replace(&job.selection, output)?;
    }
    write_output(job.output.as_deref(), text.as_bytes())?;
    Ok(summary.outcome)
}
