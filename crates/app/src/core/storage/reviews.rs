//! The reviews that an engine has made, one file for each main line.
//!
//! They are found by the moves alone, so a review stays with its game in any file or database.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use scorebook_chess::game::Game;
use scorebook_engine::Review;
use serde::{Deserialize, Serialize};

use super::toml_file;

const VERSION: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct KeptReview {
    version: u32,
    /// See [`Review::lines_as_text`].
    lines: Vec<String>,
}

/// As far as it has come, which may be nowhere. One that is damaged is made again.
pub fn load_review(game: &Arc<Game>, folder: &Path) -> Review {
    let mut review = Review::new(game.clone());
    let (kept, _) = toml_file::load::<KeptReview>(&file_of(&review, folder));
    if kept.version == VERSION {
        review.read_lines(&kept.lines);
    }
    review
}

pub fn save_review(review: &Review, folder: &Path) -> io::Result<()> {
    let file = file_of(review, folder);
    // Writing would drop whatever a newer Scorebook added.
    if toml_file::load::<KeptReview>(&file).0.version > VERSION {
        return Ok(());
    }
    toml_file::save(&file, &KeptReview { version: VERSION, lines: review.lines_as_text() })
}

pub fn delete_review(review: &Review, folder: &Path) -> io::Result<()> {
    match std::fs::remove_file(file_of(review, folder)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

fn file_of(review: &Review, folder: &Path) -> PathBuf {
    folder.join(format!("{:016x}.toml", review.key()))
}
