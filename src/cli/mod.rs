//! The command line. The only module that writes to the terminal.

mod arguments;
mod convert;
mod input;
mod print;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

use self::arguments::{Arguments, Job};
use crate::{store, ui};

/// How a job that was done went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outcome {
    Clean,
    /// The input had problems, and the output is written all the same.
    Problems,
}

/// Why a job could not be done.
struct Failure(String);

pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match arguments.job {
        Some(Job::Convert(job)) => convert::run(&job),
        Some(Job::Print(job)) => print::run(&job),
        None => ui::run(arguments.file).map(|()| Outcome::Clean).map_err(Failure),
    };
    match outcome {
        Ok(Outcome::Clean) => ExitCode::SUCCESS,
        Ok(Outcome::Problems) => ExitCode::from(1),
        Err(Failure(message)) => {
            report(format_args!("scorebook: {message}"));
            ExitCode::from(2)
        }
    }
}

/// Unlike `eprintln!`, does not panic when nobody is listening.
fn report(message: impl Display) {
    writeln!(io::stderr(), "{message}").ok();
}

fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

fn write_output(path: Option<&Path>, bytes: &[u8]) -> Result<(), Failure> {
    let file = path.filter(|path| !is_standard_stream(path));
    let written = match file {
        Some(file) => store::write_atomically(file, bytes),
        None => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
    };
    match written {
        // A closed pipe means that the reader has all it wants.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            let name = file.map_or("the output".into(), Path::to_string_lossy);
            Err(Failure(format!("cannot write {name}: {}", store::cause(&error))))
        }
        _ => Ok(()),
    }
}
