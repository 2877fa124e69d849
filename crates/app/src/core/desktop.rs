//! What Scorebook asks of the desktop: file dialogs, viewers, rich text on the clipboard, sound, a lit screen, serial ports, cameras, threads and the time.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Receiver;

use scorebook_live::camera::{CameraError, Device};
use scorebook_live::{Signal, Source};
use scorebook_phone::Network;
use scorebook_publish::RichText;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Pgn,
    /// PGN, also in an archive or attached to a PDF.
    Games,
    GamesOrPictures,
    Pdf,
    Png,
    Svg,
    Gif,
    Html,
    Docx,
    Table,
    Photo,
    Film,
    Program,
    Folder,
}

impl FileKind {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Pgn | Self::Games | Self::GamesOrPictures => "pgn",
            Self::Pdf => "pdf",
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Gif => "gif",
            Self::Html => "html",
            Self::Docx => "docx",
            Self::Folder => "",
            Self::Table => "csv",
            Self::Film => "mp4",
            Self::Photo => "jpg",
            Self::Program => std::env::consts::EXE_EXTENSION,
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
    pub takes_several: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileChoice {
    /// The dialog has already asked before naming a file that exists.
    Path(PathBuf),
    /// For a request that takes several.
    Paths(Vec<PathBuf>),
    Cancelled,
    NoDialog,
}

pub trait Desktop: Send + Sync {
    /// Called on the window's thread. The function it returns waits for the answer on another.
    fn choose_file(&self, request: &FileRequest) -> Box<dyn FnOnce() -> FileChoice + Send>;

    /// May block for as long as the viewer is open.
    fn view(&self, path: &Path) -> io::Result<()>;

    /// Puts both forms on the clipboard. False if this desktop does not allow that.
    fn copy_rich_text(&self, text: &RichText) -> bool;

    /// Blocks until the WAV file has been played.
    fn play_sound(&self, path: &Path) -> io::Result<()>;

    /// Keeps the screen awake, and blocks, until the channel closes. False at once if it cannot.
    fn stay_awake(&self, until: Receiver<()>) -> bool;

    fn serial_ports(&self) -> Vec<String>;

    fn cameras(&self) -> Result<Vec<Device>, CameraError>;

    fn local_networks(&self) -> Vec<Network>;

    /// Returns at once. See [`Source::listen`] for how `deliver` is called.
    fn listen_to(&self, source: Source, deliver: Box<dyn FnMut(Option<Signal>) -> bool + Send>);

    /// Returns at once. `notify` is told again and again whether the file has changed, until it says no.
    fn watch(&self, path: &Path, notify: Box<dyn FnMut(bool) -> bool + Send>);

    /// Milliseconds since 1970.
    fn now(&self) -> i64;

    /// Runs a job off the window's thread.
    fn spawn(&self, job: Box<dyn FnOnce() + Send>) {
        std::thread::spawn(job);
    }
}
