//! The subcommands and their flags. Scripts depend on these.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::notation::Style;

const EXIT_STATUS: &str = "Exit status: 0 if there was no problem, 1 if the input had problems \
    (the output is still written), 2 if the job could not be done.";

/// Record chess games, step through them, save them as PGN and print scoresheets
#[derive(Parser)]
#[command(name = "scorebook", version, args_conflicts_with_subcommands = true, after_help = EXIT_STATUS)]
pub struct Arguments {
    /// A PGN file to open in the window
    pub file: Option<PathBuf>,
    #[command(subcommand)]
    pub job: Option<Job>,
}

#[derive(Subcommand)]
pub enum Job {
    /// Write games as export-format PGN or as a move list
    #[command(after_help = EXIT_STATUS)]
    Convert(Convert),
    /// Write games as filled scoresheets in a PDF
    #[command(after_help = EXIT_STATUS)]
    Print(Print),
}

#[derive(Args)]
pub struct Selection {
    /// A PGN file, or - for standard input
    pub file: PathBuf,
    /// Take only this game, counting from 1
    #[arg(long, value_name = "N")]
    pub game: Option<NonZeroUsize>,
}

#[derive(Args)]
pub struct Convert {
    #[command(flatten)]
    pub selection: Selection,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
    /// What to write
    #[arg(long, value_name = "FORMAT", default_value = "pgn")]
    pub to: Format,
    /// How a move list spells moves; PGN is always short
    #[arg(long, value_name = "STYLE", default_value = "short")]
    pub notation: Notation,
}

#[derive(Args)]
pub struct Print {
    #[command(flatten)]
    pub selection: Selection,
    /// The PDF to write, or - for standard output
    #[arg(short, long, value_name = "OUT.pdf")]
    pub output: PathBuf,
    /// How to spell the moves
    #[arg(long, value_name = "STYLE", default_value = "short")]
    pub notation: Notation,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Pgn,
    Text,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Notation {
    Short,
    Long,
}

impl From<Notation> for Style {
    fn from(notation: Notation) -> Self {
        match notation {
            Notation::Short => Self::Short,
            Notation::Long => Self::Long,
        }
    }
}
