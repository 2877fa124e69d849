//! `scorebook merge`

use std::fmt::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::Args;

use super::arguments::ReadOptions;
use super::input::Input;
use super::output::{refuse_to_replace, with_output};
use super::{Failure, Outcome, count_of_games, report};
use crate::pgn::{self, RawGame};
use crate::store::{Document, GameText, Progress, ReadError, Shelf};
use crate::tournament::Duplicate;

/// How many games are written at a time.
const AT_A_TIME: usize = 1024;

#[derive(Args)]
pub struct Arguments {
    /// PGN files or archives, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write to this file instead of standard output; it may be one of the others
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadOptions,
}

pub fn run(job: &Arguments) -> Result<Outcome, Failure> {
    let (mut shelf, mut origins) = (Shelf::default(), Vec::new());
    let outcome = gather(job, &mut shelf, &mut origins)?;
    let (mut all, progress) = (Document::untitled(), Progress::default());
    all.add_shelf(shelf)?;
    let catalogue = all.full_catalogue(&progress)?;
    let (mut copies, mut told) = (catalogue.copies(None), String::new());
    let origin =
        |place: usize| format!("{}:{}", job.files[origins[place].0].display(), origins[place].1);
    for &Duplicate { copy, of, doubt } in &copies {
        let (copy, of) = (origin(copy), origin(of));
        match doubt.map(|doubt| doubt.in_words()) {
            None => writeln!(told, "{copy}:1: note: merged with its copy at {of}"),
            Some(why) => writeln!(told, "{copy}:1: note: kept apart from the game at {of}. {why}"),
        }
        .ok();
    }
    copies.retain(|pair| pair.doubt.is_none());
    let (merged, _) = catalogue.merged(&copies, &progress)?;
    let ids = Vec::from_iter(merged.ids().take(origins.len()));
    with_output(job.output.as_deref(), |output| {
        for some in ids.chunks(AT_A_TIME) {
            let text = some.iter().map(|&id| Ok(merged.text_of(id)? + "\n\n"));
            if output.write(text.collect::<Result<String, ReadError>>()?.as_bytes())?.is_break() {
                break;
            }
        }
        Ok(())
    })?;
    let (read, written) = (count_of_games(origins.len()), ids.len());
    report(format_args!(
        "{told}scorebook: {read} read, {} merged, {written} written",
        copies.len()
    ));
    Ok(outcome)
}

/// Notes for each game the number of its file and its line there.
fn gather(
    job: &Arguments,
    shelf: &mut Shelf,
    origins: &mut Vec<(usize, u32)>,
) -> Result<Outcome, Failure> {
    let (language, mut worst) = (job.reading.input_language, Outcome::Clean);
    let text = |_, game: RawGame<'_>| {
        // What only Scorebook can read is written as standard PGN. The rest stays as it is.
        let (text, remarks) = if game.is_standard(language) {
            (game.text()?, Vec::new())
        } else {
            game.read(language).map(|reading| (pgn::write(&reading.game), reading.remarks))?
        };
        Ok(((GameText::new(&text)?, game.extent.line), remarks))
    };
    for (number, path) in job.files.iter().enumerate() {
        let summary = Input::of_any_file(path, &job.reading).each_game(text, |games| {
            for (game, line) in games {
                shelf.push(&game)?;
                origins.push((number, line));
            }
            Ok(ControlFlow::Continue(()))
        })?;
        summary.report_prose_in(path);
        if !summary.is_all_of(path) {
            refuse_to_replace(path, job.output.as_deref())?;
        }
        worst = worst.max(summary.outcome());
    }
    Ok(worst)
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self(format!("cannot merge the games: {error}"))
    }
}
