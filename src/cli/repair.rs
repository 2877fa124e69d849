//! `scorebook repair`

use std::io::Read;
use std::path::Path;

use scorebook_chess::game::{MAX_BYTES, NodeId};
use scorebook_chess::notation::Language;
use scorebook_chess::pgn::{self, Charset, Severity};
use scorebook_sheet::repair::{Suggestion, suggestions};
use scorebook_sheet::{Sheet, SheetFile};

use super::arguments::Repair;
use super::input::open;
use super::output::{refuse_to_replace, with_output_of_games};
use super::{Failure, Outcome, is_standard_stream, report};

pub fn run(job: &Repair) -> Result<Outcome, Failure> {
    let paths: Vec<&Path> =
        [&job.sheet].into_iter().chain(&job.other_sheet).map(|path| path.as_path()).collect();
    if paths.iter().filter(|path| is_standard_stream(path)).count() > 1 {
        return Err(Failure("only one sheet can come from standard input".into()));
    }
    paths.iter().try_for_each(|path| refuse_to_replace(path, job.output.as_deref()))?;
    let charset = job.reading.encoding.map(Charset::Chosen).unwrap_or_default();
    let files = paths.iter().map(|path| read(path, charset)).collect::<Result<Vec<_>, _>>()?;
    let tell = |sheet: usize, cell, severity, message| {
        files[sheet]
            .remark(cell, severity, message)
            .into_iter()
            .for_each(|remark| report(format_args!("{}:{remark}", paths[sheet].display())));
    };

    for (file, path) in files.iter().zip(&paths) {
        for remark in file.remarks() {
            report(format_args!("{}:{remark}", path.display()));
        }
    }
    let reads_cleanly =
        files.iter().flat_map(SheetFile::remarks).all(|remark| remark.severity == Severity::Note);

    let start = files[0].game()[NodeId::ROOT].situation();
    let cells =
        [0, 1].map(|sheet| files.get(sheet).map(|file| file.cells.clone()).unwrap_or_default());
    let mut sheet = Sheet { cells, language: job.reading.input_language.unwrap_or_default() };
    if job.reading.input_language.is_none() {
        sheet.detect_language(start, files[0].language().unwrap_or_default());
        if sheet.language != Language::ENGLISH {
            tell(
                0,
                0,
                Severity::Note,
                format!(
                    "the moves are read with {} letters ({})",
                    sheet.language.name(),
                    sheet.language.sample()
                ),
            );
        }
    }
    let mut found = suggestions(start, &sheet, &|| false);
    found.truncate(job.candidates.get());
    for (index, suggestion) in found.iter().enumerate() {
        let label = if index == 0 { String::new() } else { format!("candidate {}: ", index + 1) };
        for (sheet, cell, severity, message) in remarks(suggestion, &sheet, index == 0) {
            tell(sheet, cell, severity, format!("{label}{message}"));
        }
    }

    let is_clean = reads_cleanly
        && found.first().is_none_or(|best| best.changes.is_empty() && best.stop(&sheet).is_none());
    let sheets = if found.is_empty() {
        vec![sheet.clone()]
    } else {
        found.iter().map(|suggestion| suggestion.applied(&sheet)).collect()
    };
    let mut text = String::new();
    for sheet in &sheets {
        let mut game = files[0].game().clone();
        sheet.write_into(&mut game).map_err(|limit| Failure(limit.to_string()))?;
        scorebook_sheet::forget_spelling(&mut game);
        text += &(pgn::write(&game) + "\n");
    }
    with_output_of_games(job.output.as_deref(), |output| {
        output
            .write_games(&text, sheets.len())
            .map(|_| if is_clean { Outcome::Clean } else { Outcome::Problems })
    })
}

fn read(path: &Path, charset: Charset) -> Result<SheetFile, Failure> {
    let read = || {
        let mut bytes = Vec::new();
        let (reader, _) = open(path).map_err(|error| error.to_string())?;
        reader
            .take(MAX_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| scorebook_text::cause(&error))?;
        Some(SheetFile::read(&bytes, charset).map_err(|error| error.to_string())?)
            .filter(|file| !file.cells.is_empty())
            .ok_or("it holds no move".to_owned())
    };
    read().map_err(|cause| Failure(format!("cannot read {}: {cause}", path.display())))
}

/// Each with its sheet and its cell.
fn remarks(
    suggestion: &Suggestion,
    sheet: &Sheet,
    with_doubts: bool,
) -> Vec<(usize, usize, Severity, String)> {
    let changes = suggestion.changes.iter().map(|change| {
        (change.sheet, change.cell, Severity::Problem, suggestion.explanation(change, sheet))
    });
    let doubts = suggestion.doubts.iter().filter(|_| with_doubts).map(|doubt| {
        (0, doubt.picks[0].cell, Severity::Note, suggestion.doubt_in_words(doubt, sheet))
    });
    let stop = suggestion.stop(sheet).map(|stop| {
        (0, suggestion.read[0], Severity::Problem, format!("{stop}, so the rest stays pending"))
    });
    changes.chain(doubts).chain(stop).collect()
}
