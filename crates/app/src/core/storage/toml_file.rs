//! Small files of Scorebook's own, which are never overwritten when they are damaged.

use std::path::Path;
use std::{fs, io};

use scorebook_store::{file_name, write_atomically};
use scorebook_text::cause;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Falls back on the defaults with a warning.
pub fn load<T: Default + DeserializeOwned>(path: &Path) -> (T, Option<String>) {
    let bytes = match fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return (T::default(), None),
        Err(error) => {
            return (
                T::default(),
                Some(tr!(
                    "{file} cannot be read: {cause}.",
                    file = file_name(path),
                    cause = cause(&error)
                )),
            );
        }
    };
    if let Ok(contents) = toml::from_slice(&bytes) {
        return (contents, None);
    }
    let aside = path.with_extension(format!("damaged-{}.toml", jiff::Timestamp::now().as_second()));
    let warning = match fs::rename(path, &aside) {
        Ok(()) => {
            tr!(
                "{file} was damaged, so Scorebook has started it anew. The old file is {path}.",
                file = file_name(path),
                path = aside.display()
            )
        }
        Err(error) => tr!(
            "{file} is damaged and cannot be set aside: {cause}.",
            file = file_name(path),
            cause = cause(&error)
        ),
    };
    (T::default(), Some(warning))
}

pub fn save(path: &Path, contents: &impl Serialize) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    write_atomically(path, toml::to_string(contents).map_err(io::Error::other)?.as_bytes())
}
