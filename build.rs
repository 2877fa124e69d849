//! Puts the catalogues of `po/` into the program and, on Windows, its icon.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    list_catalogues()?;
    println!("cargo::rerun-if-changed=dist/windows/icon.ico");
    #[cfg(windows)]
    if let Err(error) =
        winresource::WindowsResource::new().set_icon("dist/windows/icon.ico").compile()
    {
        println!("cargo::warning=the program gets no icon: {error}");
    }
    Ok(())
}

/// Writes the list that `src/text/locale.rs` includes, so that a new language needs no code.
fn list_catalogues() -> io::Result<()> {
    println!("cargo::rerun-if-changed=po");
    let files = fs::read_dir(env::current_dir()?.join("po"))?.map(|entry| Ok(entry?.path()));
    let mut files = files.collect::<io::Result<Vec<PathBuf>>>()?;
    files.retain(|file| file.extension().is_some_and(|ending| ending == "po"));
    files.sort();
    let entry = |file: &PathBuf| {
        format!("({:?}, include_str!({file:?})),", file.file_stem().unwrap_or_default())
    };
    let list = format!("&[{}]", String::from_iter(files.iter().map(entry)));
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("catalogues.rs"), list)
}
