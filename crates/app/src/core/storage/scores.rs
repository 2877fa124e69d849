//! The best score for each exercise.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::toml_file;

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scores {
    version: u32,
    best: BTreeMap<String, u32>,
}

impl Default for Scores {
    fn default() -> Self {
        Self { version: VERSION, best: BTreeMap::new() }
    }
}

impl Scores {
    pub fn load(path: &Path) -> (Self, Option<String>) {
        toml_file::load(path)
    }

    pub fn best(&self, name: &str) -> u32 {
        self.best.get(name).copied().unwrap_or(0)
    }

    /// Says whether it is a new best.
    pub fn record(&mut self, name: &str, score: u32) -> bool {
        score > self.best(name) && self.best.insert(name.into(), score) != Some(score)
    }

    /// Keeps any better score that another window has stored meanwhile.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        static ONE_AT_A_TIME: std::sync::Mutex<()> = std::sync::Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock();
        let (mut stored, _) = Self::load(path);
        self.best.iter().for_each(|(name, &score)| _ = stored.record(name, score));
        // Writing would drop whatever a newer Scorebook added.
        if stored.version > VERSION { Ok(()) } else { toml_file::save(path, &stored) }
    }
}
