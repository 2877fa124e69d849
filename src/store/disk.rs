//! Writing a file so that it is either whole or untouched, and talking about files.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// Replaces a file in one step, synced to the disk, unless `write` fails.
/// A link stays a link, and the permissions stay as they are.
pub fn replace_file<T, E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut File) -> Result<T, E>,
) -> Result<T, E> {
    match fs::metadata(path) {
        // A device or a pipe must not be replaced by a file.
        Ok(found) if !found.is_file() => {
            return write(&mut File::options().write(true).open(path)?);
        }
        // Renaming over it would succeed, and ignore what the flag is for.
        Ok(found) if found.permissions().readonly() => {
            return Err(io::Error::new(
                io::ErrorKind::PermissionDenied,
                tr_later!("the file is read-only"),
            )
            .into());
        }
        _ => {}
    }
    // A link to a file that is not there yet leads to where that file will be.
    let dangling =
        || Some(path.parent()?.join(fs::read_link(path).ok().filter(|_| !path.exists())?));
    let mut file =
        AtomicWriteFile::options().read(true).open(dangling().unwrap_or_else(|| resolved(path)))?;
    let written = write(file.as_file_mut())?;
    file.commit()?;
    Ok(written)
}

pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_file(path, |file| file.write_all(bytes))
}

/// The absolute path with its links followed, as far as they can be.
pub fn resolved(path: &Path) -> PathBuf {
    fs::canonicalize(path).or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.into())
}

pub fn same_file(one: &Path, other: &Path) -> bool {
    resolved(one) == resolved(other)
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
