mod archives;
mod backups;
mod checkup;
mod databases;
mod merging;
mod reference;
mod saving;
mod searching;
mod standings;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tempfile::TempDir;
use test_support::{file_with, game, large_text, move_text, pgn_of};

use super::GameId::Original;
use super::*;

fn open(path: &Path) -> Document {
    Document::open(path, None).unwrap()
}

fn document_of(text: &str) -> Document {
    open(&file_with(text.as_bytes()).1)
}

fn survey_of(text: &str) -> Survey {
    document_of(text).survey(&Default::default(), &Progress::default()).unwrap()
}

fn try_save(document: &Document, path: &Path) -> Result<Saved, SaveError> {
    document.save(path, Consent::default(), &Backups::default(), &Progress::default())
}

fn save(document: &mut Document, path: &Path) {
    document.mark_saved(try_save(document, path).unwrap());
}

fn all_moves(document: &Document) -> Vec<String> {
    (0..)
        .map_while(|place| document.id_at(place))
        .map(|id| move_text(&document.game(id).unwrap().0))
        .collect()
}

fn edited(path: &Path, number: usize, text: &str) -> Document {
    let mut document = open(path);
    document.replace(Original(number), Arc::new(game(text)));
    document
}
