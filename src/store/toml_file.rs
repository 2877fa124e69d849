//! Small files of Scorebook's own, which are never overwritten when they are damaged.

use std::path::Path;
use std::{fs, io};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::write_atomically;
use crate::text::cause;

/// Falls back on the defaults with a warning, which names the contents as `what`.
pub fn load<T: Default + DeserializeOwned>(path: &Path, what: &str) -> (T, Option<String>) {
    let bytes = match fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return (T::default(), None),
        Err(error) => {
            return (T::default(), Some(format!("The {what} cannot be read: {}.", cause(&error))));
        }
    };
    if let Ok(contents) = toml::from_slice(&bytes) {
        return (contents, None);
    }
    let aside = path.with_extension(format!("damaged-{}.toml", jiff::Timestamp::now().as_second()));
    let warning = match fs::rename(path, &aside) {
        Ok(()) => {
            format!("The {what} were damaged and are reset. The old file is {}.", aside.display())
        }
        Err(error) => format!("The {what} are damaged and cannot be set aside: {}.", cause(&error)),
    };
    (T::default(), Some(warning))
}

pub fn save(path: &Path, contents: &impl Serialize) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    write_atomically(path, toml::to_string(contents).map_err(io::Error::other)?.as_bytes())
}
