//! The photos that a game was read from. Its tag names them, and saving puts them into a folder beside the file.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use scorebook_chess::game::Tags;
use scorebook_store::{Document, PictureSource, StoredGame, file_name, replace_file};

use super::Folders;

const VERSION: &str = "1";

/// Writes `1 k3J9aB2xQ0pL.jpg x7Tq2LmA9bC4.pdf#3`. Each name is that of a kept picture's folder.
pub fn name_photos<'a>(
    tags: &mut Tags,
    pictures: impl Iterator<Item = &'a PictureSource>,
    folders: &Folders,
) {
    let word = |picture: &PictureSource| {
        let id = picture.path.parent()?.strip_prefix(&folders.pictures).ok()?.to_str()?;
        let ending = picture.path.extension().and_then(|it| it.to_str()).filter(|it| is_plain(it));
        let page = picture.page.map(|page| format!("#{}", page + 1)).unwrap_or_default();
        Some(format!("{id}.{}{page}", ending.unwrap_or("jpg")))
    };
    let words = Vec::from_iter(pictures.filter_map(word));
    if !words.is_empty() {
        tags.set(Tags::SHEET_PHOTOS, &format!("{VERSION} {}", words.join(" ")));
    }
}

pub fn photo_count(tags: &Tags) -> usize {
    named(tags).count()
}

/// Beside the file, or else among the kept pictures. One that is in neither place has the path where it should be.
pub fn photos_of(tags: &Tags, file: Option<&Path>, folders: &Folders) -> Vec<PictureSource> {
    let source = |(name, page): (&str, _)| {
        let beside = file.map(|file| folder_beside(file).join(name));
        let path =
            beside.clone().filter(|path| path.is_file()).or_else(|| kept_copy(name, folders));
        PictureSource { path: path.or(beside).unwrap_or(name.into()), page }
    };
    named(tags).map(source).collect()
}

/// Copies those of a document that is being saved to a path, unless they are there.
pub fn put_photos_beside(path: &Path, document: &Document, folders: &Folders) -> io::Result<()> {
    let (mut copies, folder) = (Vec::new(), folder_beside(path));
    for game in document.unsaved(None).games {
        if let StoredGame::Tree(game) = game {
            copies.extend(
                named(game.tags())
                    .filter_map(|(name, _)| Some((kept_copy(name, folders)?, name.to_owned()))),
            );
        }
    }
    let earlier = document.path().map(folder_beside).filter(|earlier| *earlier != folder);
    for file in earlier.and_then(|earlier| fs::read_dir(earlier).ok()).into_iter().flatten() {
        let original = file?.path();
        copies.extend(original.is_file().then(|| (original.clone(), file_name(&original))));
    }
    for (original, name) in copies.into_iter().filter(|(_, name)| !folder.join(name).exists()) {
        fs::create_dir_all(&folder)?;
        replace_file(&folder.join(name), |copy| io::copy(&mut File::open(original)?, copy))?;
    }
    Ok(())
}

/// `round.sheets` for `round.pgn`.
fn folder_beside(file: &Path) -> PathBuf {
    file.with_extension("sheets")
}

/// Each file's name, with its page. The tag may be a stranger's, so no name can lead into another folder.
fn named(tags: &Tags) -> impl Iterator<Item = (&str, Option<usize>)> {
    let value = tags.get(Tags::SHEET_PHOTOS).and_then(|value| value.split_once(' '));
    let words = value.filter(|(version, _)| *version == VERSION).map_or("", |(_, words)| words);
    words.split(' ').filter_map(|word| {
        let (name, page) = word.split_once('#').unwrap_or((word, ""));
        let page = page.parse::<usize>().ok().and_then(|page| page.checked_sub(1));
        name.split_once('.')
            .filter(|(id, ending)| is_plain(id) && is_plain(ending))
            .map(|_| (name, page))
    })
}

fn is_plain(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

fn kept_copy(name: &str, folders: &Folders) -> Option<PathBuf> {
    Some(fs::read_dir(folders.pictures.join(name.split_once('.')?.0)).ok()?.next()?.ok()?.path())
}
