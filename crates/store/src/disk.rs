//! Writing a file so that it is either whole or untouched, and talking about files.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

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
    write_and_swap(&dangling().unwrap_or_else(|| resolved(path)), write)
}

#[cfg(unix)]
fn write_and_swap<T, E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut File) -> Result<T, E>,
) -> Result<T, E> {
    let mut file = atomic_write_file::AtomicWriteFile::options().read(true).open(path)?;
    let written = write(file.as_file_mut())?;
    file.commit()?;
    Ok(written)
}

#[cfg(windows)]
fn write_and_swap<T, E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut File) -> Result<T, E>,
) -> Result<T, E> {
    let mut new = tempfile::Builder::new()
        .make_in(path.parent().unwrap_or(path), |name| File::create_new(name))?;
    let written = write(new.as_file_mut())?;
    new.as_file().sync_all()?;
    let new = new.into_temp_path();
    // Only NTFS renames over a file that is open, as a large document is. The others let it step aside.
    if let Err(refusal) = fs::rename(&new, path) {
        let aside = new.with_extension("old");
        fs::rename(path, &aside).map_err(|_| refusal)?;
        fs::rename(&new, path).inspect_err(|_| _ = fs::rename(&aside, path))?;
        // It goes when its last reader closes it.
        _ = fs::remove_file(aside);
    }
    Ok(written)
}

pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_file(path, |file| file.write_all(bytes))
}

/// Changes whenever a file is written, and is read without opening that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileStamp(u64, Option<SystemTime>);

impl FileStamp {
    pub fn of(path: &Path) -> io::Result<Self> {
        fs::metadata(path).map(|found| Self(found.len(), found.modified().ok()))
    }
}

/// The absolute path with its links followed, as far as they can be.
pub fn resolved(path: &Path) -> PathBuf {
    let whole = fs::canonicalize(path).or_else(|_| std::path::absolute(path));
    as_users_write_it(whole.as_deref().unwrap_or(path))
}

/// Windows answers with `\\?\C:\…` and `\\?\UNC\server\…`, which its own dialogs do not take.
pub fn as_users_write_it(path: &Path) -> PathBuf {
    match path.to_str().and_then(|text| text.strip_prefix(r"\\?\")) {
        Some(rest) if let Some(share) = rest.strip_prefix(r"UNC\") => format!(r"\\{share}").into(),
        Some(rest) if rest.get(1..3) == Some(r":\") => rest.into(),
        _ => path.into(),
    }
}

pub fn same_file(one: &Path, other: &Path) -> bool {
    resolved(one) == resolved(other)
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_loses_its_prefix_where_it_has_another_form() {
        for (given, plain) in [
            (r"\\?\C:\Club\a.pgn", r"C:\Club\a.pgn"),
            (r"\\?\UNC\server\chess\a.pgn", r"\\server\chess\a.pgn"),
            (r"\\?\Volume{1}\a.pgn", r"\\?\Volume{1}\a.pgn"),
            ("/home/a.pgn", "/home/a.pgn"),
        ] {
            assert_eq!(as_users_write_it(Path::new(given)).to_str(), Some(plain));
        }
    }
}
