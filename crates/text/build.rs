//! Lists the catalogues of `assets/po/` for `locale.rs`, so that a new language needs no code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const FOLDER: &str = "../../assets/po";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let files = fs::read_dir(env::current_dir()?.join(FOLDER))?.map(|entry| Ok(entry?.path()));
    let mut files = files.collect::<io::Result<Vec<PathBuf>>>()?;
    files.retain(|file| file.extension().is_some_and(|ending| ending == "po"));
    files.sort();
    let entry = |file: &PathBuf| {
        format!("({:?}, include_str!({file:?})),", file.file_stem().unwrap_or_default())
    };
    let list = format!("&[{}]", String::from_iter(files.iter().map(entry)));
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("catalogues.rs"), list)
}
