//! Choosing a file, and saving or exporting to it.

use std::path::{Path, PathBuf};

use super::leaving::Next;
use super::message::sentence;
use super::{App, Choice, Command, FileKind, FileRequest, Notice, Prompt};
use crate::game::Tags;
use crate::store::{self, Overwrite, SaveError, Saved, file_name, same_file};

/// What a file is being chosen for.
#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Open,
    /// With what the user was about to do when asked to save.
    Save(Option<Next>),
    ExportGame,
    ExportPdf,
}

impl Purpose {
    fn kind(&self) -> FileKind {
        if *self == Self::ExportPdf { FileKind::Pdf } else { FileKind::Pgn }
    }

    fn title(&self) -> &'static str {
        match self {
            Self::Open => "Open",
            Self::Save(_) => "Save As",
            Self::ExportGame => "Export This Game",
            Self::ExportPdf => "Export PDF",
        }
    }
}

impl App {
    pub(super) fn save(&mut self, next: Option<Next>) {
        match self.editor.document().path() {
            Some(path) => self.write(Purpose::Save(next), path.into(), Overwrite::OnlyOurs),
            None => self.choose_file(Purpose::Save(next)),
        }
    }

    pub(super) fn choose_file(&mut self, purpose: Purpose) {
        let name = match (&purpose, self.editor.document().path()) {
            (Purpose::Open, _) => None,
            (Purpose::Save(_), Some(path)) => Some(file_name(path)),
            _ => Some(suggested_name(self.editor.game().tags(), purpose.kind())),
        };
        // A dialog that starts in a missing folder fails as if it were cancelled.
        let folder =
            self.settings.last_folder().filter(|folder| folder.is_dir()).map(Path::to_owned);
        let request = FileRequest { title: purpose.title(), kind: purpose.kind(), folder, name };
        let wait = self.desktop.choose_file(&request);
        self.jobs.start("Choosing a file…".into(), true, wait, move |app, choice| match choice {
            Choice::Path(path) => app.use_path(purpose, &path, true),
            Choice::Cancelled => {}
            Choice::NoDialog => app.ask_for_path(purpose, request),
        });
    }

    fn ask_for_path(&mut self, purpose: Purpose, request: FileRequest) {
        let text = "No file dialog could be opened; on Linux that takes a desktop portal or zenity. \
            Type the file’s path instead.";
        let folder = request.folder.or_else(std::env::home_dir).unwrap_or_default();
        let start = folder.join(request.name.unwrap_or_default()).to_string_lossy().into_owned();
        let prompt =
            Prompt { asks_for_path: Some((purpose, start)), ..Prompt::new(request.title, text) };
        self.prompt = Some(prompt.or_cancel());
    }

    pub(super) fn use_typed_path(&mut self, purpose: Purpose, typed: &str) {
        let typed = typed.trim();
        let path = match typed.strip_prefix("~/").zip(std::env::home_dir()) {
            Some((rest, home)) => home.join(rest),
            None => typed.into(),
        };
        self.use_path(purpose, &path, false);
    }

    fn use_path(&mut self, purpose: Purpose, chosen: &Path, replacing_confirmed: bool) {
        if purpose == Purpose::Open {
            return self.ask_before(Next::Open(chosen.into()));
        }
        let path = with_extension(chosen, purpose.kind());
        let name = file_name(&path);
        let is_open = self.editor.document().path().is_some_and(|open| same_file(open, &path));
        let another = Command::Choose(purpose.clone());
        if is_open && !matches!(purpose, Purpose::Save(_)) {
            let prompt = Prompt::new(
                format!("{name} is the open file"),
                "Exporting over it would lose its games.",
            );
            self.prompt = Some(prompt.answer("Choose Another…", another).or_cancel());
        } else if path.is_file() && !(replacing_confirmed && path == chosen) {
            let prompt = Prompt::new(
                format!("Replace {name}?"),
                "A file of that name exists. All that is in it would be lost.",
            );
            let replace = Command::Write(purpose, path, Overwrite::OnlyOurs);
            self.prompt = Some(
                prompt.answer("Choose Another…", another).answer("Replace", replace).or_cancel(),
            );
        } else {
            self.write(purpose, path, Overwrite::OnlyOurs);
        }
    }

    pub(super) fn write(&mut self, purpose: Purpose, path: PathBuf, overwrite: Overwrite) {
        let (label, target) = (format!("Saving {}…", file_name(&path)), path.clone());
        match purpose {
            Purpose::Open => {}
            Purpose::Save(next) => {
                let document = self.editor.document().clone();
                let work = move || document.save(&target, overwrite);
                self.jobs
                    .start(label, false, work, move |app, outcome| app.saved(outcome, path, next));
            }
            Purpose::ExportGame => {
                let game = self.editor.game().clone();
                let work = move || -> Result<(), SaveError> {
                    Ok(store::write_atomically(&target, store::checked_text(&game)?.as_bytes())?)
                };
                self.jobs.start(label, false, work, move |app, outcome| {
                    app.exported(
                        purpose,
                        &path,
                        outcome.map(|()| None).map_err(|error| error.to_string()),
                    );
                });
            }
            Purpose::ExportPdf => {
                let work = self.pdf_writer(target);
                self.jobs.start(label, false, work, move |app, outcome| {
                    app.exported(purpose, &path, outcome)
                });
            }
        }
    }

    fn saved(&mut self, outcome: Result<Saved, SaveError>, path: PathBuf, next: Option<Next>) {
        match outcome {
            Ok(saved) => {
                self.editor.mark_saved(saved);
                self.remember_open_file();
                if let Some(next) = next {
                    self.ask_before(next);
                }
            }
            Err(SaveError::ChangedOnDisk) => {
                let text = "Another program or window has written to it since you opened it. \
                    Overwriting it would lose those changes.";
                let prompt = Prompt::new(format!("{} has changed", file_name(&path)), text)
                    .answer("Save As…", Command::Choose(Purpose::Save(next.clone())))
                    .answer(
                        "Overwrite",
                        Command::Write(Purpose::Save(next), path, Overwrite::Anything),
                    );
                self.prompt = Some(prompt.or_cancel());
            }
            Err(error) => self.writing_failed(Purpose::Save(next), &path, &error.to_string()),
        }
    }

    /// Success may come with a warning.
    fn exported(&mut self, purpose: Purpose, path: &Path, outcome: Result<Option<String>, String>) {
        match outcome {
            Ok(warning) => {
                self.settings.remember_folder_of(path);
                let name = file_name(path);
                self.notice = Some(match warning {
                    Some(warning) => Notice::warning(format!("Exported to {name}, but {warning}.")),
                    None => Notice::passing(format!("Exported to {name}.")),
                });
            }
            Err(cause) => self.writing_failed(purpose, path, &cause),
        }
    }

    fn writing_failed(&mut self, purpose: Purpose, path: &Path, cause: &str) {
        let text =
            format!("{} Nothing was changed, and your moves are still here.", sentence(cause));
        let prompt = Prompt::new(format!("{} could not be saved", file_name(path)), text);
        self.prompt = Some(prompt.answer("Save Elsewhere…", Command::Choose(purpose)).or_cancel());
    }

    pub(super) fn remember_open_file(&mut self) {
        if let Some(path) = self.editor.document().path() {
            self.settings.remember_file(path);
        }
    }
}

/// Not every dialog adds the extension, and the dot in "A vs. B" starts none.
fn with_extension(path: &Path, kind: FileKind) -> PathBuf {
    let has =
        |wanted| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted));
    if has(kind.extension()) || (kind == FileKind::Pgn && has("txt")) || path.is_dir() {
        return path.into();
    }
    path.with_added_extension(kind.extension())
}

/// The players and the date, with nothing in them that a file system would take for a path.
pub(super) fn suggested_name(tags: &Tags, kind: FileKind) -> String {
    let harmless = |c: char| if c.is_alphanumeric() || matches!(c, '-' | ',') { c } else { ' ' };
    let players = tags.pairing().map(|pairing| pairing.replace('–', "-"));
    let date = tags.get("Date").map(|date| date.replace(".??", "").replace('.', "-"));
    let parts = [players.unwrap_or_else(|| "Game".into()), date.unwrap_or_default()];
    let stem: String = parts.join(" ").chars().map(harmless).take(60).collect();
    let stem = Vec::from_iter(stem.split_whitespace()).join(" ");
    let stem = stem.trim_matches(['-', ' ']);
    format!("{}.{}", if stem.is_empty() { "Game" } else { stem }, kind.extension())
}
