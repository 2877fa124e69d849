//! `scorebook scan`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use scorebook_chess::game::{Game, NodeId, Tags};
use scorebook_chess::notation::{Language, listed, move_number};
use scorebook_chess::pgn;
use scorebook_sheet::handwriting::{MOST_PAGES, Page, ScannedSheet};
use scorebook_sheet::repair::Transcript;
use scorebook_store::PictureSource;

use super::output::{refuse_to_replace, with_output_of_games};
use super::{Failure, Outcome, report};

#[derive(Args)]
pub struct Arguments {
    /// The pages of one sheet in their order, as JPEG, PNG, HEIC, WebP, TIFF or scanned PDF
    #[arg(required = true, value_name = "PICTURE")]
    pictures: Vec<PathBuf>,
    /// A page of the other player's sheet; give it once for each page
    #[arg(long, value_name = "PICTURE")]
    other: Vec<PathBuf>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The language of the piece letters on the sheet (ISO 639-1), instead of the one that fits best
    #[arg(long, value_name = "CODE", value_parser = Language::from_code)]
    input_language: Option<Language>,
}

pub fn run(job: &Arguments) -> Result<Outcome, Failure> {
    job.pictures
        .iter()
        .chain(&job.other)
        .try_for_each(|path| refuse_to_replace(path, job.output.as_deref()))?;
    let mut is_clean = true;
    let (own, other) = (pages(&job.pictures, &mut is_clean)?, pages(&job.other, &mut is_clean)?);
    let mut game = Game::from_the_usual_start(Tags::default());
    let start = game[NodeId::ROOT].situation();
    let scanned = ScannedSheet::of(start, [&own, &other], job.input_language, Language::ENGLISH);
    let (sheet, name) = (&scanned.sheet, job.pictures[0].display());
    if job.input_language.is_none() && sheet.language != Language::ENGLISH {
        report(format_args!(
            "{name}: note: the moves are read with {} letters ({})",
            sheet.language.name(),
            sheet.language.sample()
        ));
    }

    let transcript = Transcript::of(start, sheet, &|| false);
    let number = |ply| move_number(transcript.situation(ply).position);
    for ply in transcript.doubts() {
        let texts = transcript.texts(ply, sheet);
        report(format_args!(
            "{name}: check {} {}: it may be {}",
            number(ply),
            texts[0],
            listed(&texts[1..])
        ));
        is_clean = false;
    }
    if transcript.is_no_game {
        report(format_args!(
            "{name}: the cells fit no game, so all stays pending; mark the grid in the window"
        ));
        is_clean = false;
    } else if transcript.read[0] < sheet.cells[0].len() {
        report(format_args!(
            "{name}: nothing could be read from {} on, so the rest stays pending",
            number(transcript.moves.len())
        ));
        is_clean = false;
    }
    if scanned.may_go_on {
        report(format_args!(
            "{name}: note: the last page is full, so the game may go on on another"
        ));
    }
    transcript
        .write_into(sheet, scanned.result, &mut game)
        .map_err(|limit| Failure(limit.to_string()))?;
    with_output_of_games(job.output.as_deref(), |output| {
        output
            .write_games(&(pgn::write(&game) + "\n"), 1)
            .map(|_| if is_clean { Outcome::Clean } else { Outcome::Problems })
    })
}

/// A later page without moves, such as the back of a sheet, is a problem and no failure.
fn pages(paths: &[PathBuf], is_clean: &mut bool) -> Result<Vec<Arc<Page>>, Failure> {
    let unreadable = |path: &Path, cause: &dyn std::fmt::Display| {
        Failure(format!("cannot read {}: {cause}", path.display()))
    };
    let mut sources = Vec::new();
    for path in paths {
        sources.extend(PictureSource::all_in(path).map_err(|error| unreadable(path, &error))?);
        if sources.len() > MOST_PAGES {
            return Err(unreadable(
                path,
                &format!(
                    "one sheet has at most {MOST_PAGES} pages, so open a whole round in the window"
                ),
            ));
        }
    }
    let mut pages = Vec::new();
    for source in sources {
        let page = Page::read(
            source.open().map_err(|error| unreadable(&source.path, &error))?,
            None,
            &|| false,
        );
        match page.fault() {
            Some(fault) if pages.is_empty() => return Err(unreadable(&source.path, &fault)),
            Some(fault) => {
                report(format_args!(
                    "{}: page {} is left out. {fault}",
                    source.path.display(),
                    pages.len() + 1
                ));
                *is_clean = false;
            }
            None => {}
        }
        pages.push(Arc::new(page));
    }
    Ok(pages)
}
