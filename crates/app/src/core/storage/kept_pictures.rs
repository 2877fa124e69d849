//! Copies of the pictures that are being worked on. An original may be moved, or be on a card that is taken out.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use image::RgbaImage;
use scorebook_store::{PictureError, PictureSource, file_name, replace_file, write_atomically};
use scorebook_vision::{DecodeError, MOST_PIXELS, on_white};

use super::{Draft, Folders};

/// A copy that no draft names may still be in some window's undo history.
const KEPT_FOR: Duration = Duration::from_hours(30 * 24);

/// Returns the path of the copy, which has the same name.
pub fn keep_picture(path: &Path, folders: &Folders) -> io::Result<PathBuf> {
    if path.starts_with(&folders.pictures) {
        return Ok(path.into());
    }
    let (mut original, copy) = (File::open(path)?, new_folder(folders)?.join(file_name(path)));
    replace_file(&copy, |file| io::copy(&mut original, file))?;
    Ok(copy)
}

pub fn keep_pasted(pixels: &RgbaImage, folders: &Folders) -> Result<PictureSource, PictureError> {
    if u64::from(pixels.width()) * u64::from(pixels.height()) > MOST_PIXELS {
        return Err(DecodeError::TooLarge.into());
    }
    let name = jiff::Zoned::now().strftime("Pasted %Y-%m-%d %H.%M.%S.png").to_string();
    let (path, picture) = (new_folder(folders)?.join(name), on_white(pixels.clone().into()));
    replace_file(&path, |file| picture.write_to(file, image::ImageFormat::Png))
        .map_err(DecodeError::from)?;
    Ok(PictureSource { path, page: None })
}

/// For a photo that has come without a name. It is kept only if it can be read.
pub fn keep_received(
    photo: &[u8],
    ending: &str,
    folders: &Folders,
) -> io::Result<Vec<PictureSource>> {
    let name = jiff::Zoned::now().strftime("Phone %Y-%m-%d %H.%M.%S").to_string();
    let folder = new_folder(folders)?;
    let path = folder.join(format!("{name}.{ending}"));
    write_atomically(&path, photo)?;
    PictureSource::all_in(&path).or_else(|_| {
        fs::remove_dir_all(folder)?;
        Err(io::ErrorKind::InvalidData.into())
    })
}

/// Deletes the old copies that no draft names.
pub fn clear_out_pictures(folders: &Folders) {
    let is_old = |entry: &fs::DirEntry| {
        let age = entry.metadata().and_then(|found| found.modified()).map(|time| time.elapsed());
        matches!(age, Ok(Ok(age)) if age > KEPT_FOR)
    };
    let mut old =
        fs::read_dir(&folders.pictures).into_iter().flatten().flatten().filter(is_old).peekable();
    let Some(Ok(records)) = old.peek().map(|_| Draft::all_texts(&folders.drafts)) else { return };
    for entry in old.filter(|entry| !records.contains(&file_name(&entry.path()))) {
        // One that stays only takes room.
        fs::remove_dir_all(entry.path()).ok();
    }
}

fn new_folder(folders: &Folders) -> io::Result<PathBuf> {
    fs::create_dir_all(&folders.pictures)?;
    Ok(tempfile::Builder::new().prefix("").rand_bytes(12).tempdir_in(&folders.pictures)?.keep())
}
