//! Where Scorebook keeps its own files.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

#[derive(Clone, Debug)]
pub struct Folders {
    pub settings_file: PathBuf,
    pub scores_file: PathBuf,
    pub drafts: PathBuf,
    pub backups: PathBuf,
    pub reviews: PathBuf,
    /// Copies of the pictures that drafts name.
    pub pictures: PathBuf,
    /// PDFs on their way to the system's viewer.
    pub prints: PathBuf,
    /// The pages of the manual, for the system's browser.
    pub manual: PathBuf,
    pub reference_index: PathBuf,
    /// For the system's sound player.
    pub move_sound: PathBuf,
}

impl Folders {
    /// `None` if the system knows no home folder for the user.
    pub fn of_the_user() -> Option<Self> {
        let folders = ProjectDirs::from("", "", "Scorebook")?;
        Some(Self::within(folders.config_dir(), folders.data_local_dir(), folders.cache_dir()))
    }

    pub fn within(config: &Path, data: &Path, cache: &Path) -> Self {
        Self {
            settings_file: config.join("settings.toml"),
            scores_file: data.join("scores.toml"),
            drafts: data.join("drafts"),
            backups: data.join("backups"),
            reviews: data.join("reviews"),
            pictures: data.join("pictures"),
            prints: cache.join("prints"),
            manual: cache.join("manual"),
            reference_index: cache.join("reference.index"),
            move_sound: cache.join("move.wav"),
        }
    }
}
