//! `scorebook standings`

use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::Args;
use scorebook_chess::pgn::{Column, Digest, ListedTags, RawGame, TagTable};
use scorebook_text::folded;
use scorebook_tournament::{ListedGame, Standings, events_in};

use super::arguments::ReadOptions;
use super::input::Input;
use super::output::with_output;
use super::{Failure, Outcome, count_of_games, report};

#[derive(Args)]
pub struct Arguments {
    /// A PGN file or an archive, or - for standard input
    file: PathBuf,
    /// Only the event with this name or, if none has it, the events with this text in their name
    #[arg(long, value_name = "TEXT")]
    event: Option<String>,
    #[command(flatten)]
    reading: ReadOptions,
}

pub fn run(job: &Arguments) -> Result<Outcome, Failure> {
    let (input, name) = (Input::of(&job.file, &job.reading), job.file.display());
    let mut tables = Vec::new();
    let listed = |_, game: RawGame<'_>| {
        Ok((ListedTags(game.listed_tags().0.map(|value| value.into_owned().into())), Vec::new()))
    };
    let summary = input.each_game(listed, |games| {
        tables.push((TagTable::of(&games), games.len()));
        Ok(ControlFlow::Continue(()))
    })?;
    let mut games = Vec::new();
    for (table, count) in &tables {
        games.extend((0..*count).map(|row| ListedGame { table, row, digest: Digest::default() }));
    }
    if let Some(text) = &job.event {
        let (wanted, event) =
            (folded(text.trim()), |game: &ListedGame<'_>| folded(game.get(Column::Event)));
        let is_whole = games.iter().any(|game| event(game) == wanted);
        games.retain(
            |game| if is_whole { event(game) == wanted } else { event(game).contains(&wanted) },
        );
        if games.is_empty() {
            return Err(Failure(format!("{name} has no event with “{text}” in its name")));
        }
    }
    if let events @ 2.. = events_in(&games).len() {
        report(format_args!(
            "{name}: note: {events} events are counted together; --event takes one"
        ));
    }
    let standings = Standings::of(&games);
    if standings.unfinished > 0 {
        let games = count_of_games(standings.unfinished);
        report(format_args!("{name}: note: the standings leave out {games} without a result"));
    }
    report_repeats(&standings);
    let text = standings.as_rows_for_scripts();
    with_output(None, |output| output.write(text.as_bytes()).map(|_| summary.outcome()))
}

/// The window leaves copies out, but finding them here would take playing through every game.
pub fn report_repeats(standings: &Standings) {
    if let repeats @ 1.. = standings.repeated_pairings() {
        report(format_args!(
            "scorebook: note: the standings count {} with the round and the players of another; scorebook merge takes copies out",
            count_of_games(repeats)
        ));
    }
}
