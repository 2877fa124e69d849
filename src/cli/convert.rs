//! `scorebook convert`

use super::arguments::{Convert, Format};
use super::input::Input;
use super::output::{refuse_to_replace, with_output};
use super::standings::report_repeats;
use super::{Failure, Outcome, report, report_left_out};
use crate::notation::Spelling;
use crate::pgn::{self, RawGame, Severity};
use crate::publish::{self, Cleaning, FrontMatter, Job, LeftOut, Options};

pub fn run(job: &Convert) -> Result<Outcome, Failure> {
    let cleaning = match (job.clean, job.bare) {
        (_, true) => Cleaning::Bare,
        (true, false) => Cleaning::Clean,
        (false, false) => Cleaning::AsItIs,
    };
    match job.to {
        Format::Pgn | Format::Text => stream(job, job.selection.input(), cleaning),
        Format::Html | Format::Docx => document(job, job.selection.input(), cleaning),
    }
}

fn stream(job: &Convert, input: Input<'_>, cleaning: Cleaning) -> Result<Outcome, Failure> {
    let (spelling, is_pgn) = (job.writing.spelling(), job.to == Format::Pgn);
    if is_pgn && spelling != Spelling::default() {
        report(
            "scorebook: note: PGN is always in English short algebraic; add --to text for another",
        );
    }
    if job.diagram_every.is_some() || job.front.matter() != FrontMatter::default() {
        report(
            "scorebook: note: only --to html and --to docx have a title, an introduction and diagrams",
        );
    }
    let written = |_, raw: RawGame<'_>| {
        let mut reading = raw.read(input.reading.input_language)?;
        if cleaning == Cleaning::Bare && reading.game.first_pending().is_some() {
            // One of the notes would say that those moves are kept.
            reading.remarks.retain(|remark| remark.severity != Severity::Note);
        }
        let text = cleaning.apply(&reading.game).map(|game| {
            if is_pgn {
                pgn::write(&game) + "\n"
            } else {
                job.labels.page_language.speak(|| publish::move_list(&game, spelling))
            }
        });
        Ok(((text, cleaning.leaves_out_of(&reading.game)), reading.remarks))
    };
    with_output(job.output.as_deref(), |output| {
        let (mut left_out, mut gap) = (LeftOut::default(), "");
        let summary = input.each_game(written, |games| {
            let mut batch = String::new();
            for (text, missing) in games {
                left_out += missing;
                if let Some(text) = text {
                    batch.extend([gap, &text]);
                    gap = if is_pgn { "" } else { "\n" };
                }
            }
            output.write(batch.as_bytes())
        })?;
        summary.report_prose_in(input.path);
        report_left_out(left_out);
        let is_whole = is_pgn && cleaning == Cleaning::AsItIs && input.only.is_none();
        if !is_whole || !summary.is_all_of(input.path) {
            refuse_to_replace(input.path, job.output.as_deref())?;
        }
        Ok(summary.outcome())
    })
}

fn document(job: &Convert, input: Input<'_>, cleaning: Cleaning) -> Result<Outcome, Failure> {
    if job.to == Format::Docx && job.output.is_none() {
        return Err(Failure("a Word document needs a file; name it with -o".into()));
    }
    refuse_to_replace(input.path, job.output.as_deref())?;
    let (mut games, outcome) = input.games_to_publish()?;
    let mut left_out = LeftOut::default();
    for game in &mut games {
        // A game without moves stays in the standings and in the list of games.
        left_out += LeftOut { without_moves: 0, ..cleaning.leaves_out_of(game) };
        if cleaning == Cleaning::Bare {
            *game = game.main_line_only().into();
        }
    }
    let options = Options {
        with_notes: cleaning == Cleaning::AsItIs,
        diagram_every: job.diagram_every.unwrap_or(0),
        ..Options::default()
    };
    let mut document = Job::new(games, options, job.writing.spelling()).with_their_own_standings();
    document.front = job.front.matter();
    document.standings.iter().for_each(|event| report_repeats(&event.standings));
    let bytes = job.labels.page_language.speak(|| {
        if job.to == Format::Html {
            document.html(&|_, _| true).map(String::into_bytes)
        } else {
            document.docx(&|_, _| true)
        }
    })?;
    report_left_out(left_out);
    with_output(job.output.as_deref(), |output| output.write(&bytes).map(|_| outcome))
}
