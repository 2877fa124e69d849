//! `scorebook print`

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, ValueEnum};
use scorebook_chess::game::{Game, Tags};
use scorebook_publish::{Cleaning, Job, Options};
use scorebook_store::{FileClass, classify};

use super::arguments::{Front, Labels, ReadOptions, Writing};
use super::input::Input;
use super::output::{refuse_to_replace, with_output};
use super::pairings::games_to_print;
use super::standings::report_repeats;
use super::{Failure, Outcome, report};

#[derive(Args)]
pub struct Print {
    /// A PGN file, a list of pairings, or - for standard input; blank sheets need none
    #[arg(required_unless_present = "blank")]
    file: Option<PathBuf>,
    /// Take only this game, counting from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// The PDF to write, or - for standard output
    #[arg(short, long, value_name = "OUT.pdf")]
    output: PathBuf,
    /// What to make of the games
    #[arg(long, default_value = "scoresheet")]
    layout: LayoutArgument,
    /// The size of a page, instead of the locale's
    #[arg(long)]
    paper: Option<Paper>,
    /// Leave the moves out, and fill in only each game's header
    #[arg(long)]
    blank: bool,
    /// So many of each blank sheet
    #[arg(long, value_name = "N", default_value_t = 1, requires = "blank", value_parser = clap::value_parser!(u16).range(1..=i64::from(Options::MOST_COPIES)))]
    copies: u16,
    /// The columns and rows of a scoresheet
    #[arg(long, default_value = "3x20")]
    grid: Grid,
    /// Put two small scoresheets on each page, for cutting
    #[arg(long)]
    two_up: bool,
    /// Add columns for clock times
    #[arg(long)]
    clock_columns: bool,
    /// Leave out the final position
    #[arg(long)]
    no_diagram: bool,
    /// Leave out the QR code
    #[arg(long)]
    no_qr: bool,
    /// In a booklet or a bulletin, add a diagram after every N moves
    #[arg(long, value_name = "N")]
    diagram_every: Option<u16>,
    /// So many positions on each page of a worksheet
    #[arg(long, value_name = "N", default_value = "6")]
    per_page: PerPage,
    /// Leave the solutions out of a worksheet
    #[arg(long)]
    no_solutions: bool,
    /// Leave out what a scoresheet said and, in a booklet, byes and games without moves
    #[arg(long)]
    clean: bool,
    #[command(flatten)]
    front: Front,
    #[command(flatten)]
    writing: Writing,
    #[command(flatten)]
    labels: Labels,
    #[command(flatten)]
    reading: ReadOptions,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum LayoutArgument {
    Scoresheet,
    Booklet,
    Worksheet,
    Bulletin,
}

#[derive(Clone, Copy, ValueEnum)]
enum PerPage {
    #[value(name = "4")]
    Four,
    #[value(name = "6")]
    Six,
    #[value(name = "12")]
    Twelve,
}

#[derive(Clone, Copy, ValueEnum)]
enum Paper {
    A4,
    A5,
    Letter,
    HalfLetter,
}

#[derive(Clone, Copy, ValueEnum)]
enum Grid {
    #[value(name = "3x20")]
    ThreeColumns,
    #[value(name = "2x30")]
    TwoColumns,
    Large,
}

pub fn run(job: &Print) -> Result<Outcome, Failure> {
    if job.blank && job.layout != LayoutArgument::Scoresheet {
        return Err(Failure("only scoresheets can be blank".into()));
    }
    let (games, outcome) = match &job.file {
        Some(path) => job.games_in(path)?,
        None => (vec![Game::from_the_usual_start(Tags::default()).into()], Outcome::Clean),
    };
    let locale = job.labels.page_language;
    let mut pages = Job::new(games, job.options(), job.writing.spelling());
    if job.layout == LayoutArgument::Bulletin {
        pages = pages.with_their_own_standings();
    }
    pages.standings.iter().for_each(|event| report_repeats(&event.standings));
    pages.front = job.front.matter();
    let (bytes, flaws) = locale.speak(|| pages.pdf(&|_, _| true))?;
    if let Some(warning) = flaws.in_words() {
        report(format_args!("scorebook: note: {warning}"));
    }
    with_output(Some(&job.output), |output| output.write(&bytes).map(|_| outcome))
}

impl Print {
    fn games_in(&self, path: &Path) -> Result<(Vec<Arc<Game>>, Outcome), Failure> {
        refuse_to_replace(path, Some(&self.output))?;
        let only = self.game.map(usize::from);
        if classify(path) != FileClass::Pairings {
            return Input { only, ..Input::of(path, &self.reading) }
                .games_to_publish(Cleaning::AsItIs);
        }
        let wanted = (1..)
            .zip(games_to_print(path)?)
            .filter(|&(number, _)| only.is_none_or(|only| only == number));
        let games = Vec::from_iter(wanted.map(|(_, tags)| Game::from_the_usual_start(tags).into()));
        if games.is_empty() {
            Err(Failure(format!("{} holds no game to print", path.display())))
        } else {
            Ok((games, Outcome::Clean))
        }
    }

    fn options(&self) -> Options {
        let paper = self.paper.map(|paper| match paper {
            Paper::A4 => scorebook_publish::Paper::A4,
            Paper::A5 => scorebook_publish::Paper::A5,
            Paper::Letter => scorebook_publish::Paper::Letter,
            Paper::HalfLetter => scorebook_publish::Paper::HalfLetter,
        });
        Options {
            layout: match self.layout {
                LayoutArgument::Scoresheet => scorebook_publish::PageLayout::Scoresheet,
                LayoutArgument::Booklet => scorebook_publish::PageLayout::Booklet,
                LayoutArgument::Worksheet => scorebook_publish::PageLayout::Worksheet,
                LayoutArgument::Bulletin => scorebook_publish::PageLayout::Bulletin,
            },
            grid: match self.grid {
                Grid::ThreeColumns => scorebook_publish::Grid::ThreeColumns,
                Grid::TwoColumns => scorebook_publish::Grid::TwoColumns,
                Grid::Large => scorebook_publish::Grid::Large,
            },
            paper: paper.unwrap_or(Options::default().paper),
            blank: self.blank,
            copies: self.copies,
            two_up: self.two_up,
            clock_columns: self.clock_columns,
            final_position: !self.no_diagram,
            qr_code: !self.no_qr,
            diagram_every: self.diagram_every.unwrap_or(0),
            with_notes: !self.clean,
            exercises: match self.per_page {
                PerPage::Four => scorebook_publish::Exercises::Four,
                PerPage::Six => scorebook_publish::Exercises::Six,
                PerPage::Twelve => scorebook_publish::Exercises::Twelve,
            },
            solutions: !self.no_solutions,
            ..Options::default()
        }
    }
}
