//! `scorebook standings`

use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::Args;
use scorebook_chess::pgn::{Column, RawGame};
use scorebook_store::{Document, GameText, Progress, ScratchFile};
use scorebook_text::folded;
use scorebook_tournament::{ListedGame, Standings, TieBreak, TieBreaks, events_in};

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
    /// The tie-breaks in their order, each with a column: DE, BH, BH/C1, BH/M1, SB, WIN, PS, BPG [default: BH,SB]
    #[arg(long, value_name = "CODE,...")]
    tiebreaks: Option<TieBreaks>,
    #[command(flatten)]
    reading: ReadOptions,
}

pub fn run(job: &Arguments) -> Result<Outcome, Failure> {
    let (input, name) = (Input::of(&job.file, &job.reading), job.file.display());
    let (wanted, mut scratch) =
        (folded(job.event.as_deref().unwrap_or_default().trim()), ScratchFile::default());
    let if_wanted = |_, game: RawGame<'_>| {
        let is_wanted = folded(game.listed_tags().get(Column::Event)).contains(&wanted);
        Ok((if is_wanted { Some(GameText::new(&game.text()?)?) } else { None }, Vec::new()))
    };
    let summary = input.each_game(if_wanted, |games| {
        games.iter().flatten().try_for_each(|game| scratch.push(game))?;
        Ok(ControlFlow::Continue(()))
    })?;
    let mut all = Document::untitled();
    let has_games = all.add_scratch_file(scratch)?.is_some();
    let catalogue = all.full_catalogue(&Progress::default())?;
    let mut games = catalogue.without_copies();
    if let copies @ 1.. = catalogue.count() - games.len() {
        report(format_args!(
            "{name}: note: the standings leave out copies of {}",
            count_of_games(copies)
        ));
    }
    // A document is never without a game, so it has a blank one if none was wanted.
    games.retain(|_| has_games);
    if let Some(text) = &job.event {
        let is_whole = |game: &ListedGame<'_>| folded(game.get(Column::Event)) == wanted;
        if games.iter().any(is_whole) {
            games.retain(is_whole);
        }
        if games.is_empty() {
            return Err(Failure(format!("{name} has no event with “{text}” in its name")));
        }
    }
    if let events @ 2.. = events_in(&games).len() {
        report(format_args!(
            "{name}: note: {events} events are counted together; --event takes one"
        ));
    }
    let usual = TieBreaks(vec![TieBreak::Buchholz, TieBreak::SonnebornBerger]);
    let mut standings = Standings::of(&games, job.tiebreaks.clone());
    // Scripts rely on the usual columns, and the ranks must fit the columns.
    if let (None, Some(stored)) = (&job.tiebreaks, TieBreaks::stored_in(&games)) {
        standings = Standings::of(&games, Some(TieBreaks::usual(standings.is_round_robin)));
        if stored != standings.order {
            report(format_args!(
                "{name}: note: the event has its own tie-breaks; --tiebreaks {stored} takes those"
            ));
        }
    }
    if standings.unfinished > 0 {
        let games = count_of_games(standings.unfinished);
        report(format_args!("{name}: note: the standings leave out {games} without a result"));
    }
    report_repeats(&standings);
    let text = standings.as_rows_for_scripts(&job.tiebreaks.as_ref().unwrap_or(&usual).0);
    with_output(None, |output| output.write(text.as_bytes()).map(|_| summary.outcome()))
}

/// Those are copies that differ, such as in their results.
pub fn report_repeats(standings: &Standings) {
    if let repeats @ 1.. = standings.repeated_pairings() {
        report(format_args!(
            "scorebook: note: the standings count {} with the round and the players of another; scorebook merge lists such pairs",
            count_of_games(repeats)
        ));
    }
}
