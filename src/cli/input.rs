//! Reads the games that a subcommand works on, and reports their problems.

use std::io;
use std::path::Path;

use super::arguments::Selection;
use super::{Failure, Outcome, is_standard_stream, report};
use crate::game::Game;
use crate::pgn::Severity;
use crate::store::{Source, same_file};

pub struct Summary {
    pub outcome: Outcome,
    /// Whether every game of the file was handed on.
    pub complete: bool,
}

pub fn each_game(selection: &Selection, mut take: impl FnMut(Game)) -> Result<Summary, Failure> {
    let name = selection.file.display();
    let source = if is_standard_stream(&selection.file) {
        Source::read_from(io::stdin().lock())
    } else {
        Source::open(&selection.file)
    };
    let source = source.map_err(|error| Failure(format!("cannot read {name}: {error}")))?;
    let count = source.game_count();
    let chosen = match selection.game.map(usize::from) {
        _ if count == 0 => return Err(Failure(format!("{name} holds no game"))),
        Some(number) if number > count => {
            return Err(Failure(format!(
                "there is no game {number}: the last one in {name} is game {count}"
            )));
        }
        Some(number) => number - 1..number,
        None => 0..count,
    };
    let (mut outcome, mut taken) = (Outcome::Clean, 0);
    for index in chosen {
        match source.read(index, selection.input_language) {
            Ok(reading) => {
                for remark in &reading.remarks {
                    let advice = if remark.severity == Severity::Question {
                        " Say which with --input-language."
                    } else {
                        ""
                    };
                    report(format_args!("{name}:{remark}{advice}"));
                    if remark.severity != Severity::Note {
                        outcome = Outcome::Problems;
                    }
                }
                take(reading.game);
                taken += 1;
            }
            Err(limit) => {
                let start = &source.extents()[index];
                report(format_args!(
                    "{name}:{}:{}: {limit}, so it is left out",
                    start.line,
                    start.indent + 1
                ));
                outcome = Outcome::Problems;
            }
        }
    }
    if taken == 0 {
        return Err(Failure(format!("no game of {name} could be read")));
    }
    Ok(Summary { outcome, complete: taken == count })
}

/// For output that could not stand in for its input.
pub fn refuse_to_replace(selection: &Selection, output: &Path) -> Result<(), Failure> {
    if !is_standard_stream(output) && same_file(&selection.file, output) {
        return Err(Failure(format!(
            "writing over {} would lose its games; name another file",
            output.display()
        )));
    }
    Ok(())
}
