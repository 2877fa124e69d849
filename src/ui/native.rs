//! The desktop's own file dialogs and PDF viewer.

use std::io;
use std::path::Path;
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rfd::{AsyncFileDialog, FileHandle};

use crate::app::{Choice, Desktop, FileKind, FileRequest};

/// Nobody sees a dialog and cancels it sooner than this.
const QUICKEST_CANCEL: Duration = Duration::from_millis(250);

/// rfd answers a failure like a Cancel, and tells only the log.
static LAST_RESORT_FAILED: AtomicBool = AtomicBool::new(false);

pub struct Native;

impl Native {
    pub fn new() -> Self {
        if log::set_logger(&Self).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        Self
    }
}

impl Desktop for Native {
    fn choose_file(&self, request: &FileRequest) -> Box<dyn FnOnce() -> Choice + Send> {
        let mut dialog = AsyncFileDialog::new().set_title(request.title);
        dialog = match request.kind {
            FileKind::Pgn => dialog.add_filter("Chess games (PGN)", &["pgn", "PGN"]),
            FileKind::Pdf => dialog.add_filter("PDF documents", &["pdf"]),
        };
        if let Some(folder) = &request.folder {
            dialog = dialog.set_directory(folder);
        }
        LAST_RESORT_FAILED.store(false, Ordering::Relaxed);
        let asked = Instant::now();
        let answer: Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>> = match &request.name {
            Some(name) => Box::pin(dialog.set_file_name(name).save_file()),
            None => Box::pin(dialog.add_filter("All files", &["*"]).pick_file()),
        };
        Box::new(move || match pollster::block_on(answer) {
            Some(file) => Choice::Path(file.path().into()),
            None if LAST_RESORT_FAILED.load(Ordering::Relaxed)
                || asked.elapsed() < QUICKEST_CANCEL =>
            {
                Choice::NoDialog
            }
            None => Choice::Cancelled,
        })
    }

    fn view(&self, path: &Path) -> io::Result<()> {
        open::that(path)
    }
}

impl log::Log for Native {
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
