//! The desktop's own file dialogs, viewers, clipboard, sound player and screen saver.

use std::io;
use std::path::Path;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use rfd::{AsyncFileDialog, FileHandle};
use scorebook_app::{Desktop, FileChoice, FileKind, FileRequest};
use scorebook_live::camera::{CameraError, Device};
use scorebook_live::{Signal, Source};
use scorebook_publish::RichText;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use winit::window::Window;

use super::{awake, sound, zenity};

/// Nobody sees a dialog and cancels it sooner than this.
const QUICKEST_CANCEL: Duration = Duration::from_millis(250);

/// rfd answers a failure like a Cancel, and tells only the log.
static LAST_RESORT_FAILED: AtomicBool = AtomicBool::new(false);

pub struct NativeDesktop {
    /// File dialogs belong to it, so that the desktop keeps them in front of it.
    window: Option<Arc<Window>>,
}

/// Listens to rfd's log.
struct DialogLog;

impl NativeDesktop {
    pub fn new(window: Option<Arc<Window>>) -> Self {
        if log::set_logger(&DialogLog).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        Self { window }
    }
}

impl Desktop for NativeDesktop {
    fn choose_file(&self, request: &FileRequest) -> Box<dyn FnOnce() -> FileChoice + Send> {
        let (filters, asked, takes_several) =
            (filters(request), Instant::now(), request.takes_several);
        if zenity::is_the_only_dialog() {
            let command = zenity::command(request, &filters);
            return Box::new(move || match zenity::answer(command, takes_several) {
                FileChoice::Cancelled if asked.elapsed() < QUICKEST_CANCEL => FileChoice::NoDialog,
                choice => choice,
            });
        }
        let mut dialog = AsyncFileDialog::new().set_title(request.title);
        for (name, extensions) in filters {
            dialog = dialog.add_filter(name, extensions);
        }
        if let Some(window) = &self.window {
            dialog = dialog.set_parent(window);
        }
        if let Some(folder) = &request.folder {
            dialog = dialog.set_directory(folder);
        }
        LAST_RESORT_FAILED.store(false, Ordering::Relaxed);
        let answer: Pin<Box<dyn Future<Output = Option<FileChoice>> + Send>> = match &request.name {
            Some(name) => Box::pin(one(dialog.set_file_name(name).save_file())),
            None if request.kind == FileKind::Folder => Box::pin(one(dialog.pick_folder())),
            None if takes_several => Box::pin(several(dialog.pick_files())),
            None => Box::pin(one(dialog.pick_file())),
        };
        Box::new(move || match pollster::block_on(answer) {
            Some(choice) => choice,
            None if LAST_RESORT_FAILED.load(Ordering::Relaxed)
                || asked.elapsed() < QUICKEST_CANCEL =>
            {
                FileChoice::NoDialog
            }
            None => FileChoice::Cancelled,
        })
    }

    fn play_sound(&self, path: &Path) -> io::Result<()> {
        sound::play(path)
    }

    fn stay_awake(&self, until: Receiver<()>) -> bool {
        awake::keep_awake(tr!("Recording a game")).is_some_and(|_wish| until.recv().is_err())
    }

    fn copy_rich_text(&self, RichText { html, plain }: &RichText) -> bool {
        // Under Wayland this would fill the clipboard of X11, which not every desktop passes on.
        let is_wayland = self.window.as_ref().is_some_and(|window| {
            window
                .display_handle()
                .is_ok_and(|it| matches!(it.as_raw(), RawDisplayHandle::Wayland(_)))
        });
        !is_wayland
            && arboard::Clipboard::new().and_then(|mut it| it.set_html(html, Some(plain))).is_ok()
    }

    fn serial_ports(&self) -> Vec<String> {
        scorebook_live::ports()
    }

    fn cameras(&self) -> Result<Vec<Device>, CameraError> {
        scorebook_live::camera::cameras()
    }

    fn local_networks(&self) -> Vec<scorebook_phone::Network> {
        scorebook_phone::local_networks()
    }

    fn listen_to(&self, source: Source, deliver: Box<dyn FnMut(Option<Signal>) -> bool + Send>) {
        std::thread::spawn(move || source.listen(deliver));
    }

    /// By asking, since a network drive tells nobody. A change counts once the writing has stopped.
    fn watch(&self, path: &Path, mut notify: Box<dyn FnMut(bool) -> bool + Send>) {
        let (path, mut last, mut told) = (path.to_owned(), None, None);
        std::thread::spawn(move || {
            loop {
                std::thread::sleep(std::time::Duration::from_millis(600));
                let now = scorebook_store::FileStamp::of(&path).ok();
                let is_news = std::mem::replace(&mut last, now) == now
                    && std::mem::replace(&mut told, now) != now;
                if !notify(is_news) {
                    break;
                }
            }
        });
    }

    fn now(&self) -> i64 {
        jiff::Timestamp::now().as_millisecond()
    }

    fn view(&self, path: &Path) -> io::Result<()> {
        open::that(path)
    }
}

async fn one(dialog: impl Future<Output = Option<FileHandle>>) -> Option<FileChoice> {
    Some(FileChoice::Path(dialog.await?.into()))
}

async fn several(dialog: impl Future<Output = Option<Vec<FileHandle>>>) -> Option<FileChoice> {
    Some(FileChoice::Paths(dialog.await?.into_iter().map(Into::into).collect()))
}

/// A PDF may hold either, and so stands between them. Some dialogs tell capitals apart.
static GAMES_AND_PICTURES: [&str; 27] = [
    "pgn", "PGN", "cbh", "CBH", "cbv", "CBV", "si4", "SI4", "zip", "gz", "zst", "pdf", "PDF",
    "jpg", "JPG", "jpeg", "JPEG", "png", "PNG", "heic", "HEIC", "heif", "webp", "tif", "TIF",
    "tiff", "TIFF",
];

/// The kinds of file that a dialog offers, each with its endings.
fn filters(request: &FileRequest) -> Vec<(&'static str, &'static [&'static str])> {
    let opens = request.name.is_none();
    let own: Option<(_, &[_])> = match request.kind {
        FileKind::GamesOrPictures => {
            Some((tr!("Chess games and pictures of sheets"), &GAMES_AND_PICTURES))
        }
        FileKind::Games => Some((tr!("Chess games"), &GAMES_AND_PICTURES[..13])),
        FileKind::Pgn => Some((tr!("Chess games (PGN)"), &["pgn", "PGN"])),
        FileKind::Pdf => Some((tr!("PDF documents"), &["pdf"])),
        FileKind::Photo => Some((tr!("Photos and scans"), &GAMES_AND_PICTURES[11..])),
        FileKind::Film => Some((
            tr!("Films"),
            &[
                "mp4", "MP4", "mov", "MOV", "m4v", "mkv", "webm", "avi", "AVI", "mts", "MTS",
                "wmv", "3gp", "mpg", "h264",
            ],
        )),
        FileKind::Png => Some((tr!("Pictures"), &["png"])),
        FileKind::Svg => Some((tr!("Pictures"), &["svg"])),
        FileKind::Gif => Some((tr!("Animations"), &["gif"])),
        FileKind::Html => Some((tr!("Web pages"), &["html"])),
        FileKind::Docx => Some((tr!("Word documents"), &["docx"])),
        FileKind::Table => {
            Some((tr!("Tables"), &["csv", "tsv", "txt", "trf", "xlsx", "xls", "ods"]))
        }
        FileKind::Program | FileKind::Folder => None,
    };
    // macOS takes * for an ending, and would grey out every file.
    let offers_all = opens && !cfg!(target_os = "macos");
    own.into_iter().chain(offers_all.then_some((tr!("All files"), &["*"][..]))).collect()
}

impl log::Log for DialogLog {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record<'_>) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            LAST_RESORT_FAILED.store(true, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}
