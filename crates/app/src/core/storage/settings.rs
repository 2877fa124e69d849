//! The choices that last between runs.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use scorebook_chess::notation::{Habits, Language, Spelling, Style};
use scorebook_chess::pgn::CodePage;
use scorebook_practice::Setup;
use scorebook_publish::{DiagramOptions, Options, ShareOptions};
use scorebook_sheet::handwriting::GridLayout;
use scorebook_store::{as_users_write_it, resolved};
use scorebook_text::Locale;
use serde::{Deserialize, Serialize};

use super::{LastPlace, toml_file};

const VERSION: u32 = 5;
const RECENT_FILES: usize = 8;
const LAST_PLACES: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BoardColours {
    #[default]
    Brown,
    Green,
    Blue,
    Grey,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct BoardLook {
    pub colours: BoardColours,
    pub without_animation: bool,
    /// Whether the square under the pointer shows its names.
    pub names_squares: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MoveLayout {
    Columns,
    Book,
}

/// Where the user has dragged the dividers, as widths in points. Without one, the window decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Panes {
    pub game_list: Option<u16>,
    pub notation: Option<u16>,
    pub photo: Option<u16>,
    pub sheet_board: Option<u16>,
    pub preview: Option<u16>,
    pub is_game_list_folded: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub notation: Style,
    /// Of the piece letters.
    pub language: Language,
    /// The code of the language that the window speaks. Without one, it speaks the system's.
    pub window_language: Option<String>,
    pub habits: Habits,
    /// See [`scorebook_tournament::PlayerNames`].
    pub own_name: String,
    /// Without a choice, an annotated game is a book and any other has columns.
    pub move_layout: Option<MoveLayout>,
    pub panes: Panes,
    pub theme: Theme,
    pub board: BoardLook,
    /// In percent.
    pub zoom: u16,
    /// The user's choice, instead of the Stockfish that is installed.
    pub engine: Option<PathBuf>,
    /// The file whose moves stand beside every game.
    pub reference: Option<PathBuf>,
    pub practice: Setup,
    /// In the recording view.
    pub move_sound: bool,
    /// Of the electronic board that was last used.
    pub board_port: String,
    pub printing: Options,
    pub diagram: DiagramOptions,
    pub sharing: ShareOptions,
    /// The grid that the user last marked on a picture.
    pub sheet_layout: Option<GridLayout>,
    /// Width and height when not maximised.
    pub window_size: [u16; 2],
    pub maximized: bool,
    last_folder: Option<PathBuf>,
    recent_files: Vec<PathBuf>,
    /// The latest first.
    last_places: Vec<LastPlace>,
    /// The files for which the user has overridden the guess.
    encodings: BTreeMap<String, CodePage>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            notation: Style::default(),
            language: Language::default(),
            window_language: None,
            habits: Habits::default(),
            own_name: String::new(),
            move_layout: None,
            panes: Panes::default(),
            theme: Theme::default(),
            board: BoardLook::default(),
            zoom: 100,
            engine: None,
            reference: None,
            practice: Setup::default(),
            move_sound: false,
            board_port: String::new(),
            printing: Options::default(),
            diagram: DiagramOptions::default(),
            sharing: ShareOptions::default(),
            sheet_layout: None,
            window_size: [1180, 700],
            maximized: false,
            last_folder: None,
            recent_files: Vec::new(),
            last_places: Vec::new(),
            encodings: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub fn load(path: &Path) -> (Self, Option<String>) {
        let (mut settings, warning): (Self, _) = toml_file::load(path);
        // Version 1 kept paths on Windows as the system gave them.
        for path in settings.recent_files.iter_mut().chain(&mut settings.last_folder) {
            *path = as_users_write_it(path);
        }
        let plain = |path: &str| as_users_write_it(Path::new(path)).to_string_lossy().into_owned();
        settings.encodings =
            settings.encodings.iter().map(|(path, &page)| (plain(path), page)).collect();
        // Each version has only added fields.
        (Self { version: settings.version.max(VERSION), ..settings }, warning)
    }

    /// Writes only what differs from an `earlier` state, since another window may have changed the rest.
    pub fn save(&self, earlier: &Self, path: &Path) -> io::Result<()> {
        let (stored, _) = if path.exists() { Self::load(path) } else { (self.clone(), None) };
        // Writing would drop whatever a newer Scorebook added.
        if stored.version > VERSION {
            return Ok(());
        }
        let table = |settings| toml::Table::try_from(settings).map_err(io::Error::other);
        let (mut all, old, new) = (table(&stored)?, table(earlier)?, table(self)?);
        all.retain(|key, _| new.contains_key(key) || !old.contains_key(key));
        all.extend(new.into_iter().filter(|(key, value)| old.get(key) != Some(value)));
        toml_file::save(path, &all)
    }

    /// The system's has the say on how dates are written, unless another language was chosen.
    pub fn locale(&self, system: Locale) -> Locale {
        let chosen = self.window_language.as_deref().and_then(|code| Locale::from_code(code).ok());
        chosen.filter(|chosen| chosen.code() != system.code()).unwrap_or(system)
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

    pub fn last_place_in(&self, file: &Path) -> Option<&LastPlace> {
        let file = resolved(file);
        self.last_places.iter().find(|place| place.file == file)
    }

    pub fn remember_place(&mut self, place: LastPlace) {
        self.last_places.retain(|other| other.file != place.file);
        if place.file.to_str().is_some() && !place.is_the_start() {
            self.last_places.insert(0, place);
            self.last_places.truncate(LAST_PLACES);
        }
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
