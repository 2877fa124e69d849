//! The choices that last between runs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::disk::resolved;
use super::{cause, write_atomically};
use crate::notation::{Habits, Language, Spelling, Style};
use crate::pgn::CodePage;
use crate::print::{DiagramOptions, Options};

const VERSION: u32 = 1;
const RECENT_FILES: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub notation: Style,
    pub language: Language,
    pub habits: Habits,
    pub theme: Theme,
    /// In the recording view.
    pub move_sound: bool,
    pub printing: Options,
    pub diagram: DiagramOptions,
    /// Width and height when not maximised.
    pub window_size: [u16; 2],
    pub maximized: bool,
    last_folder: Option<PathBuf>,
    recent_files: Vec<PathBuf>,
    /// The files for which the user has overridden the guess.
    encodings: BTreeMap<String, CodePage>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            notation: Style::default(),
            language: Language::default(),
            habits: Habits::default(),
            theme: Theme::default(),
            move_sound: false,
            printing: Options::default(),
            diagram: DiagramOptions::default(),
            window_size: [1180, 700],
            maximized: false,
            last_folder: None,
            recent_files: Vec::new(),
            encodings: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// Falls back on the defaults with a warning. A damaged file is set aside first.
    pub fn load(path: &Path) -> (Self, Option<String>) {
        let bytes = match fs::read(path) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return (Self::default(), None);
            }
            Err(error) => {
                return (
                    Self::default(),
                    Some(format!("The settings cannot be read: {}.", cause(&error))),
                );
            }
        };
        if let Ok(settings) = toml::from_slice(&bytes) {
            return (settings, None);
        }
        let aside =
            path.with_extension(format!("damaged-{}.toml", jiff::Timestamp::now().as_second()));
        let warning = match fs::rename(path, &aside) {
            Ok(()) => format!(
                "The settings were damaged and are reset. The old file is {}.",
                aside.display()
            ),
            Err(error) => {
                format!("The settings are damaged and cannot be set aside: {}.", cause(&error))
            }
        };
        (Self::default(), Some(warning))
    }

    pub fn save(&self, path: &Path) -> io::Result<()> {
        // Writing would drop whatever a newer Scorebook added.
        if self.version > VERSION {
            return Ok(());
        }
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        write_atomically(path, toml::to_string(self).map_err(io::Error::other)?.as_bytes())
    }

    pub fn spelling(&self) -> Spelling {
        Spelling { style: self.notation, language: self.language, habits: self.habits }
    }

    /// For a move inside a sentence or on a button, where words would not fit.
    pub fn brief_spelling(&self) -> Spelling {
        let style = if self.notation == Style::Words { Style::Short } else { self.notation };
        Spelling { style, ..self.spelling() }
    }

    pub fn set_spelling(&mut self, Spelling { style, language, habits }: Spelling) {
        (self.notation, self.language, self.habits) = (style, language, habits);
    }

    pub fn last_folder(&self) -> Option<&Path> {
        self.last_folder.as_deref()
    }

    pub fn recent_files(&self) -> &[PathBuf] {
        &self.recent_files
    }

    /// TOML holds only Unicode, so another path is not remembered.
    pub fn remember_folder_of(&mut self, file: &Path) {
        if let Some(folder) = file.parent().filter(|folder| folder.to_str().is_some()) {
            self.last_folder = Some(folder.into());
        }
    }

    pub fn encoding_of(&self, file: &Path) -> Option<CodePage> {
        self.encodings.get(resolved(file).to_str()?).copied()
    }

    pub fn remember_file(&mut self, file: &Path, encoding: Option<CodePage>) {
        self.encodings.extend(file.to_str().map(str::to_owned).zip(encoding));
        self.remember_folder_of(file);
        self.recent_files.retain(|other| other != file);
        if file.to_str().is_some() {
            self.recent_files.insert(0, file.into());
            self.recent_files.truncate(RECENT_FILES);
        }
    }
}
