//! What Scorebook asks of the desktop: file dialogs and a PDF viewer.

use std::io;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Pgn,
    Pdf,
}

impl FileKind {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Pgn => "pgn",
            Self::Pdf => "pdf",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileRequest {
    pub title: &'static str,
    pub kind: FileKind,
    pub folder: Option<PathBuf>,
    /// The name to suggest for a file to write; `None` when opening one.
    pub name: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The dialog has already asked before naming a file that exists.
    Path(PathBuf),
    Cancelled,
    NoDialog,
}

pub trait Desktop: Send + Sync {
    /// Called on the window's thread. The function it returns waits for the answer on another.
    fn choose_file(&self, request: &FileRequest) -> Box<dyn FnOnce() -> Choice + Send>;

    /// May block for as long as the viewer is open.
    fn view(&self, path: &Path) -> io::Result<()>;
}
