//! The scoresheet of the current game, to a file or to the system's viewer.

use std::fs;
use std::path::PathBuf;

use super::files::{Purpose, suggested_name};
use super::message::sentence;
use super::{App, Command, FileKind, Notice, Prompt};
use crate::print;
use crate::store::{cause, write_atomically};

impl App {
    /// The work of writing the PDF. It gives a warning, if any, or the cause of its failure.
    pub(super) fn pdf_writer(
        &self,
        path: PathBuf,
    ) -> impl FnOnce() -> Result<Option<String>, String> + use<> {
        let (game, spelling) = (self.editor.game().clone(), self.settings.spelling());
        move || {
            let pdf = print::scoresheets([&*game], spelling).map_err(|error| error.to_string())?;
            write_atomically(&path, &pdf.bytes).map_err(|error| cause(&error))?;
            Ok(pdf.warning())
        }
    }

    pub(super) fn print(&mut self) {
        let folder = self.folders.prints.clone();
        let path = folder.join(suggested_name(self.editor.game().tags(), FileKind::Pdf));
        let write = self.pdf_writer(path.clone());
        let work = move |_: &_| {
            fs::create_dir_all(folder).map_err(|error| cause(&error)).and_then(|()| write())
        };
        self.jobs.start("Making the scoresheet…".into(), true, work, move |app, outcome| {
            match outcome {
                Ok(warning) => app.view(path, warning),
                Err(cause) => {
                    let prompt = Prompt::new("The scoresheet could not be made", sentence(cause));
                    app.prompt = Some(
                        prompt
                            .answer("Export PDF…", Command::Choose(Purpose::ExportPdf))
                            .or_cancel(),
                    );
                }
            }
        });
    }

    fn view(&mut self, path: PathBuf, warning: Option<String>) {
        self.notice = Some(match warning {
            Some(warning) => Notice::warning(sentence(warning)),
            None => {
                Notice::passing("The scoresheet opens in your PDF viewer. Print it from there.")
            }
        });
        let (desktop, shown) = (self.desktop.clone(), path.clone());
        self.jobs.start_aside(
            move || desktop.view(&shown),
            move |app, outcome| {
                if outcome.is_err() {
                    let text = format!(
                        "No PDF viewer could be opened. The scoresheet is in {}",
                        path.display()
                    );
                    app.notice =
                        Some(Notice::warning(text).offering("Export PDF…", Command::ExportPdf));
                }
            },
        );
    }
}
