mod drafts;
mod formats;
mod pictures;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use scorebook_store::GameId::Original;
use scorebook_store::*;
use tempfile::TempDir;
use test_support::{file_with, game, large_text, move_text, repository_file};

use super::*;

fn open(path: &Path) -> Document {
    Document::open(path, None).unwrap()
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
