//! Writes a subcommand's output, to standard output or to a file that is replaced in one step.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::Path;

use super::{Failure, is_standard_stream};
use crate::store::{replace_file, same_file};
use crate::text::cause;

pub struct Output<'a> {
    to: &'a mut dyn Write,
    name: String,
}

impl Output<'_> {
    /// Breaks when the pipe is closed: its reader has all that it wants.
    pub fn write(&mut self, bytes: &[u8]) -> Result<ControlFlow<()>, Failure> {
        match self.to.write_all(bytes).and_then(|()| self.to.flush()) {
            Ok(()) => Ok(ControlFlow::Continue(())),
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(ControlFlow::Break(())),
            Err(error) => Err(unwritable(&self.name, &error)),
        }
    }
}

/// If the job fails, a file stays as it was.
pub fn with_output<T>(
    path: Option<&Path>,
    job: impl FnOnce(&mut Output<'_>) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let Some(path) = path.filter(|path| !is_standard_stream(path)) else {
        return job(&mut Output { to: &mut io::stdout().lock(), name: "the output".into() });
    };
    let name = path.display().to_string();
    let mut failure = None;
    let written = replace_file(path, |file| {
        job(&mut Output { to: file, name: name.clone() }).map_err(|reason| {
            failure = Some(reason);
            io::Error::from(io::ErrorKind::Other)
        })
    });
    written.map_err(|error| failure.unwrap_or_else(|| unwritable(&name, &error)))
}

fn unwritable(name: &str, error: &io::Error) -> Failure {
    Failure(format!("cannot write {name}: {}", cause(error)))
}

/// For output that could not stand in for its input.
pub fn refuse_to_replace(input: &Path, output: Option<&Path>) -> Result<(), Failure> {
    match output.filter(|output| !is_standard_stream(output) && same_file(input, output)) {
        Some(output) => Err(Failure(format!(
            "writing over {} would lose some of it; name another file",
            output.display()
        ))),
        None => Ok(()),
    }
}
