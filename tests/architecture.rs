//! The rules of docs/architecture.md that the compiler does not know.

use std::fs;
use std::path::{Path, PathBuf};

const ORDER: [&str; 13] = [
    "text",
    "notation",
    "game",
    "pgn",
    "sheet",
    "tournament",
    "publish",
    "practice",
    "engine",
    "store",
    "app",
    "ui",
    "cli",
];

/// Each file under a folder with its code, tests left out.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match fs::read_to_string(&path) {
        Ok(text) => {
            vec![(path, text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned())]
        }
        Err(_) => sources(&path),
    };
    paths
        .filter(|path| !path.file_stem().unwrap().to_string_lossy().ends_with("tests"))
        .flat_map(read)
        .collect()
}

fn code_of(module: &str) -> Vec<(PathBuf, String)> {
    sources(&Path::new("src").join(module))
}

#[test]
fn a_module_uses_only_those_before_it() {
    assert_eq!(
        fs::read_dir("src").unwrap().flatten().filter(|entry| entry.path().is_dir()).count(),
        ORDER.len()
    );
    for (index, module) in ORDER.iter().enumerate() {
        for (path, code) in code_of(module) {
            for path_after_crate in code.split("crate::").skip(1) {
                let named = path_after_crate
                    .split(if path_after_crate.starts_with('{') { '}' } else { ':' })
                    .next()
                    .unwrap();
                let first_words =
                    named.split([',', '{']).filter_map(|name| name.trim().split([':', ';']).next());
                let later =
                    Vec::from_iter(first_words.filter(|name| ORDER[index + 1..].contains(name)));
                assert_eq!(later, [""; 0], "{}", path.display());
            }
        }
    }
}

#[test]
fn only_ui_knows_egui_and_only_cli_writes_to_the_terminal() {
    for (owner, signs) in
        [("ui", ["egui::", "eframe::", "rfd::"]), ("cli", ["println!", "io::stdout", "io::stderr"])]
    {
        for (path, code) in ORDER.into_iter().filter(|&module| module != owner).flat_map(code_of) {
            assert_eq!(signs.iter().find(|&sign| code.contains(sign)), None, "{}", path.display());
        }
    }
}

#[test]
fn each_dependency_is_used() {
    let manifest: toml::Table = fs::read_to_string("Cargo.toml").unwrap().parse().unwrap();
    let code: String = sources(Path::new("src")).into_iter().map(|(_, code)| code).collect();
    let unused = manifest["dependencies"]
        .as_table()
        .unwrap()
        .keys()
        .filter(|name| !code.contains(&format!("{}::", name.replace('-', "_"))));
    assert_eq!(unused.collect::<Vec<_>>(), [""; 0]);
}

/// The manifests that cargo's search of a repository finds. It skips hidden folders and `target`.
fn visible_manifests(folder: &Path) -> Vec<PathBuf> {
    let found = |entry: fs::DirEntry| match &*entry.file_name().to_string_lossy() {
        "Cargo.toml" => vec![entry.path()],
        name if name.starts_with('.') || name == "target" => vec![],
        _ => visible_manifests(&entry.path()),
    };
    fs::read_dir(folder).into_iter().flatten().flatten().flat_map(found).collect()
}

#[test]
fn an_install_from_git_finds_one_package() {
    assert_eq!(visible_manifests(Path::new(".")), [Path::new("./Cargo.toml")]);
}
