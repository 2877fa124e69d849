//! Choosing a file to open or to write.

use std::path::{Path, PathBuf};

use super::leaving::Next;
use super::{App, Choice, Command, FileKind, FileRequest, Prompt};
use crate::game::Tags;
use crate::store::{Consent, file_name, same_file};

/// What a file is being chosen for.
#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Open,
    ImportPairings,
    Photo,
    Engine,
    /// With what the user was about to do when asked to save.
    Save(Option<Next>),
    ExportGame,
    ExportSelection,
    /// To add the current game to a file that is not open.
    Append,
    Print(FileKind),
}

impl Purpose {
    fn kind(&self) -> FileKind {
        match self {
            Self::Print(kind) => *kind,
            Self::ImportPairings => FileKind::Table,
            Self::Photo => FileKind::Photo,
            Self::Engine => FileKind::Program,
            _ => FileKind::Pgn,
        }
    }

    fn title(&self) -> &'static str {
        match self {
            Self::Open => "Open",
            Self::ImportPairings => "Import Pairings",
            Self::Photo => "Photo of the Sheet",
            Self::Engine => "Choose a UCI Engine",
            Self::Save(_) => "Save As",
            Self::ExportGame => "Export This Game",
            Self::ExportSelection => "Export Selected Games",
            Self::Append => "Append This Game To",
            Self::Print(FileKind::Pdf) => "Save as PDF",
            Self::Print(_) => "Save Diagram",
        }
    }
}

impl App {
    pub(super) fn save(&mut self, next: Option<Next>) {
        match self.editor.document().path() {
            Some(path) => self.write(Purpose::Save(next), path.into(), Consent::default()),
            None => self.choose_file(Purpose::Save(next)),
        }
    }

    pub(super) fn choose_file(&mut self, purpose: Purpose) {
        let name = match (&purpose, self.editor.document().path()) {
            (
                Purpose::Open
                | Purpose::Engine
                | Purpose::Photo
                | Purpose::ImportPairings
                | Purpose::Append,
                _,
            ) => None,
            (Purpose::ExportSelection, _) if self.selected_count() > 1 => {
                Some("Selected games.pgn".into())
            }
            (&Purpose::Print(kind), _) => Some(self.printed_name(kind)),
            (Purpose::Save(_), Some(path)) => Some(file_name(path)),
            _ => Some(suggested_name(self.editor.game().tags(), purpose.kind())),
        };
        // A dialog that starts in a missing folder fails as if it were cancelled.
        let folder =
            self.settings.last_folder().filter(|folder| folder.is_dir()).map(Path::to_owned);
        let request = FileRequest { title: purpose.title(), kind: purpose.kind(), folder, name };
        let wait = self.desktop.choose_file(&request);
        self.jobs.start(
            "Choosing a file…".into(),
            true,
            |_| wait(),
            move |app, choice| match choice {
                Choice::Path(path) => app.use_path(purpose, &path, true),
                Choice::Cancelled => {}
                Choice::NoDialog => app.ask_for_path(purpose, request),
            },
        );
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
        match purpose {
            Purpose::Open => return self.ask_before(Next::Open(chosen.into())),
            Purpose::Engine => return self.use_engine(chosen.into()),
            Purpose::Photo => return self.open_photo(chosen.into()),
            Purpose::ImportPairings => return self.import_pairings(chosen.into()),
            _ => {}
        }
        let appends = purpose == Purpose::Append;
        let path = if appends { chosen.into() } else { with_extension(chosen, purpose.kind()) };
        let name = file_name(&path);
        let is_open = self.editor.document().path().is_some_and(|open| same_file(open, &path));
        let another = Command::Choose(purpose.clone());
        if is_open && !matches!(purpose, Purpose::Save(_)) {
            let prompt = Prompt::new(
                format!("{name} is the open file"),
                if appends {
                    "Duplicate Game adds a copy to it."
                } else {
                    "Exporting over it would lose its games."
                },
            );
            self.prompt = Some(prompt.answer("Choose Another…", another).or_cancel());
        } else if path.is_file() && !appends && !(replacing_confirmed && path == chosen) {
            let prompt = Prompt::new(
                format!("Replace {name}?"),
                "A file of that name exists. All that is in it would be lost.",
            );
            let replace = Command::Write(purpose, path, Consent::default());
            self.prompt = Some(
                prompt.answer("Choose Another…", another).answer("Replace", replace).or_cancel(),
            );
        } else {
            self.write(purpose, path, Consent::default());
        }
    }

    pub(super) fn remember_open_file(&mut self) {
        if let Some(path) = self.editor.document().path() {
            self.settings.remember_file(path, self.editor.document().source().chosen_code_page());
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
