//! `scorebook merge`

use std::fmt::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::Args;
use scorebook_chess::pgn::{RawGame, Reading};
use scorebook_store::{Document, GameText, Progress, ReadError, ScratchFile};
use scorebook_tournament::Duplicate;

use super::arguments::ReadOptions;
use super::input::{Input, written};
use super::output::{Output, refuse_to_replace, replaces, with_output_of_games};
use super::{Failure, Outcome, count_of_games, report};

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
    // The inputs are read in there, so that a change to the output meanwhile is noticed.
    let (outcome, told) = with_output_of_games(job.output.as_deref(), |output| merge(job, output))?;
    report(told);
    Ok(outcome)
}

/// Also returns what there is to say once the games are written.
fn merge(job: &Arguments, output: &mut Output<'_>) -> Result<(Outcome, String), Failure> {
    let (mut scratch, mut origins) = (ScratchFile::default(), Vec::new());
    let outcome = gather(job, &mut scratch, &mut origins)?;
    let (mut all, progress) = (Document::untitled(), Progress::default());
    all.add_scratch_file(scratch)?;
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
    for some in ids.chunks(AT_A_TIME) {
        let text = some.iter().map(|&id| Ok(merged.text_of(id)? + "\n\n"));
        if output.write_games(&text.collect::<Result<String, ReadError>>()?, some.len())?.is_break()
        {
            break;
        }
    }
    let (read, written) = (count_of_games(origins.len()), ids.len());
    Ok((
        outcome,
        format!("{told}scorebook: {read} read, {} merged, {written} written", copies.len()),
    ))
}

/// Notes for each game the number of its file and its line there.
fn gather(
    job: &Arguments,
    scratch: &mut ScratchFile,
    origins: &mut Vec<(usize, u32)>,
) -> Result<Outcome, Failure> {
    let (language, mut worst) = (job.reading.input_language, Outcome::Clean);
    let is_in_place = job.files.iter().any(|path| replaces(path, job.output.as_deref()));
    let text = |_, game: RawGame<'_>| {
        // What only Scorebook can read is written as standard PGN. The rest stays as it is.
        let (text, remarks) = if game.is_standard(language) {
            (game.text()?, Vec::new())
        } else {
            let Reading { game: read, mut remarks } = game.read(language)?;
            (written(&read, game, is_in_place, &mut remarks), remarks)
        };
        Ok(((GameText::new(&text)?, game.extent.line), remarks))
    };
    for (number, path) in job.files.iter().enumerate() {
        let summary = Input::of(path, &job.reading).each_game(text, |games| {
            for (game, line) in games {
                scratch.push(&game)?;
                origins.push((number, line));
            }
            Ok(ControlFlow::Continue(()))
        })?;
        summary.report_prose_in(path);
        if is_in_place && !job.output.as_ref().is_some_and(|it| summary.is_all_of(it)) {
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
