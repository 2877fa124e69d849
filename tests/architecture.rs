//! The rules of docs/architecture.md that the compiler does not know.

use std::fs;
use std::path::{Path, PathBuf};

const ORDER: [&str; 15] = [
    "text",
    "notation",
    "game",
    "pgn",
    "sheet",
    "handwriting",
    "tournament",
    "publish",
    "practice",
    "engine",
    "eboard",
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

/// The modules of a folder in the order in which its `mod.rs` names them.
fn declared_order(room: &str) -> Vec<String> {
    let code = fs::read_to_string(format!("src/{room}/mod.rs")).unwrap();
    let names = code.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'));
    names.filter(|&name| name != "tests").map(str::to_owned).collect()
}

#[test]
fn the_parts_of_app_and_ui_import_in_no_circle() {
    for room in ["app", "ui"] {
        let order = declared_order(room);
        for (index, part) in order.iter().enumerate() {
            let file = PathBuf::from(format!("src/{room}/{part}.rs"));
            let own_file = fs::read_to_string(&file).map(|code| vec![(file, code)]);
            for (path, code) in own_file.unwrap_or_else(|_| code_of(&format!("{room}/{part}"))) {
                let is_at_the_top =
                    path.components().count() == 3 || path.ends_with(format!("{part}/mod.rs"));
                let imports = |later: &&String| {
                    code.contains(&format!("crate::{room}::{later}"))
                        || (is_at_the_top && code.contains(&format!("super::{later}")))
                };
                assert_eq!(order[index + 1..].iter().find(imports), None, "{}", path.display());
            }
        }
    }
}

#[test]
fn app_has_methods_only_where_it_routes_and_is_read() {
    let with_methods = code_of("app").into_iter().filter(|(_, code)| code.contains("impl App"));
    let mut names =
        Vec::from_iter(with_methods.map(|(path, _)| path.file_stem().unwrap().to_owned()));
    names.sort();
    assert_eq!(names, ["dispatch", "queries", "routing"]);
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
        // The web page's check installs these, and git ignores them.
        "node_modules" => vec![],
        _ => visible_manifests(&entry.path()),
    };
    fs::read_dir(folder).into_iter().flatten().flatten().flat_map(found).collect()
}

#[test]
fn an_install_from_git_finds_one_package() {
    assert_eq!(visible_manifests(Path::new(".")), [Path::new("./Cargo.toml")]);
}
