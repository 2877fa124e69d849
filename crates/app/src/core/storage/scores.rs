//! The best score for each exercise, and how each practised mistake went.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use scorebook_practice::Attempt;
use serde::{Deserialize, Serialize};

use super::toml_file;

const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scores {
    version: u32,
    best: BTreeMap<String, u32>,
    mistakes: BTreeMap<String, Attempt>,
}

impl Default for Scores {
    fn default() -> Self {
        Self { version: VERSION, best: BTreeMap::new(), mistakes: BTreeMap::new() }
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

    pub fn last_attempt(&self, position: &str) -> Option<Attempt> {
        self.mistakes.get(position).copied()
    }

    pub fn record_attempt(&mut self, position: String, attempt: Attempt) {
        if self.last_attempt(&position).is_none_or(|last| last.at <= attempt.at) {
            self.mistakes.insert(position, attempt);
        }
    }

    /// Keeps any better score and any later attempt that another window has stored meanwhile.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        static ONE_AT_A_TIME: std::sync::Mutex<()> = std::sync::Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock();
        let (mut stored, _) = Self::load(path);
        self.best.iter().for_each(|(name, &score)| _ = stored.record(name, score));
        self.mistakes
            .iter()
            .for_each(|(key, &attempt)| stored.record_attempt(key.clone(), attempt));
        stored.version = stored.version.max(VERSION);
        // Writing would drop whatever a newer Scorebook added.
        if stored.version > VERSION { Ok(()) } else { toml_file::save(path, &stored) }
    }
}
