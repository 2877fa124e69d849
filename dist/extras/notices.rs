//! The licences of the crates and fonts that are built into the program.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use spdx::{Expression, ParseMode};

use super::Outcome;

/// Fonts and data keep their licences in folders of their own.
const DEEPEST: usize = 3;

pub fn of_all_crates() -> Outcome<String> {
    let tree = cargo(&[
        "tree",
        "--package",
        "scorebook",
        "--edges",
        "normal",
        "--prefix",
        "none",
        "--format",
        "{p}",
    ])?;
    let built_in: BTreeSet<String> =
        tree.lines().map(|line| Vec::from_iter(line.split(' ').take(2)).join(" ")).collect();
    let metadata: serde_json::Value = serde_json::from_str(&cargo(&[
        "metadata",
        "--format-version",
        "1",
        "--filter-platform",
        "host-tuple",
    ])?)?;
    let mut notices = String::from(
        "Scorebook contains the following software. The texts of the licences follow the list.\n\n\
        The names of openings: CC0-1.0, https://github.com/lichess-org/chess-openings\n",
    );
    let mut users_of: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for package in metadata["packages"].as_array().into_iter().flatten() {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        let is_our_own = package["source"].is_null();
        if built_in.contains(&name) && !is_our_own {
            let authors =
                package["authors"].as_array().into_iter().flatten().filter_map(|it| it.as_str());
            let facts = [field("license"), field("repository")].into_iter().chain(authors);
            notices += &format!(
                "{name}: {}\n",
                Vec::from_iter(facts.filter(|it| !it.is_empty())).join(", ")
            );
            for text in licence_texts(package).map_err(|error| format!("{name}: {error}"))? {
                users_of.entry(text.trim().replace('\r', "")).or_default().insert(name.clone());
            }
        }
    }
    for (text, users) in users_of {
        notices +=
            &format!("\n{}\nFor {}:\n\n{text}\n", "=".repeat(79), Vec::from_iter(users).join(", "));
    }
    Ok(notices)
}

/// A crate's own files or, if it ships none, the standard text of each licence that it names. Never empty.
fn licence_texts(package: &serde_json::Value) -> Outcome<Vec<String>> {
    let field = |name: &str| package[name].as_str().ok_or(format!("it states no {name}"));
    let folder = Path::new(field("manifest_path")?).parent().ok_or("it has no folder")?;
    let mut texts = Vec::new();
    for file in licence_files(folder, DEEPEST) {
        texts.push(String::from_utf8_lossy(&fs::read(file)?).into());
    }
    if texts.is_empty() {
        for named in Expression::parse_mode(field("license")?, ParseMode::LAX)?.requirements() {
            texts.push(
                named.req.license.id().ok_or("its licence has no standard text")?.text().into(),
            );
        }
    }
    Ok(texts)
}

fn licence_files(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let is_licence = |path: &Path| {
        let name = path.to_string_lossy()[folder.as_os_str().len()..].to_uppercase();
        let is_a_fonts = folder.ends_with("fonts") && name.ends_with(".TXT");
        !name.ends_with(".RS")
            && (is_a_fonts
                || ["LICEN", "COPYING", "COPYRIGHT", "NOTICE"]
                    .iter()
                    .any(|word| name.contains(word)))
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let found = |path: PathBuf| match path.is_dir() {
        true if depth > 1 && !path.ends_with("tests") => licence_files(&path, depth - 1),
        true => Vec::new(),
        false => Vec::from_iter(is_licence(&path).then_some(path)),
    };
    entries.flat_map(found).collect()
}

fn cargo(arguments: &[&str]) -> Outcome<String> {
    let output = Command::new(env!("CARGO")).args(arguments).arg("--locked").output()?;
    if output.status.success() {
        Ok(String::from_utf8(output.stdout)?)
    } else {
        Err(String::from_utf8_lossy(&output.stderr).into())
    }
}
