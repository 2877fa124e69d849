//! Measures Scorebook on 100 MB and 1 GB of games. docs/performance.md explains the figures.
//!
//! `SCOREBOOK_BENCH_PGN` may name a file of real games to repeat. Without it, random ones are made.

mod archive;
mod camera;
mod database;
mod games;
mod publishing;
mod reference;
mod scanning;
mod tournament;
mod window;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

const PROGRAM: &str = env!("CARGO_BIN_EXE_scorebook");

fn main() -> std::io::Result<()> {
    // Each window runs in a process of its own, so that its memory can be told apart.
    let arguments: Vec<String> = env::args().collect();
    if let [_, part, rest @ ..] = arguments.as_slice()
        && part == "--window"
    {
        return window::measure_file(rest.first().map(Path::new));
    }
    if let [_, part, task, file, other] = arguments.as_slice()
        && part == "--archive"
    {
        return archive::measure_task(task, Path::new(file), Path::new(other));
    }
    let folder = tempfile::tempdir()?;
    let sample = env::var_os("SCOREBOOK_BENCH_PGN")
        .map_or_else(|| Ok(games::random_file().into_bytes()), fs::read)?;
    let named = Vec::from_iter(arguments[1..].iter().filter(|argument| !argument.starts_with('-')));
    let is_wanted = |part: &str| named.is_empty() || named.iter().any(|name| *name == part);
    if is_wanted("scanning") {
        println!("Reading a photo");
        scanning::measure(folder.path())?;
    }
    if is_wanted("camera") {
        println!("A film in 720p");
        camera::measure(folder.path())?;
    }
    if is_wanted("publishing") {
        println!("Printing and sharing");
        publishing::measure(folder.path(), &sample)?;
    }
    if is_wanted("tournament") {
        println!("A Swiss of 2,000 players and 11 rounds");
        tournament::measure(folder.path())?;
    }
    if is_wanted("long-game") {
        println!("A game of 2,000 annotated moves");
        window::measure_long_game(folder.path())?;
        window::measure_pasting()?;
    }
    for (part, count) in [("archive", 100_000), ("large-archive", 1_000_000)] {
        if is_wanted(part) {
            println!("An archive of {count} games");
            archive::measure(folder.path(), count)?;
        }
    }
    for count in [100_000, 400_000].into_iter().filter(|_| is_wanted("database")) {
        println!("A ChessBase database of {count} games");
        database::measure(folder.path(), &sample, count)?;
    }
    if is_wanted("reference") {
        println!("A reference of a million games");
        reference::measure(folder.path(), &sample)?;
    }
    if !is_wanted("large-files") {
        return Ok(());
    }
    let in_a_window =
        |file: Option<&Path>| Command::new(env::current_exe()?).arg("--window").args(file).status();
    println!("An empty window");
    in_a_window(None)?;
    for megabytes in [100, 1000] {
        let path = folder.path().join("games.pgn");
        let bytes = games::repeat_into(&path, &sample, megabytes * 1_000_000)?;
        println!("{} MB", bytes / 1_000_000);
        measure_subcommands(&path, megabytes == 100);
        in_a_window(Some(&path))?;
    }
    Ok(())
}

fn measure_subcommands(file: &Path, beside_pgn_extract: bool) {
    let peers =
        ["pgn-extract", "/usr/games/pgn-extract"].into_iter().filter(|_| beside_pgn_extract);
    let peer = peers.into_iter().find_map(|program| timed(program, &["-s", "-r"], file));
    if let Some(time) = peer {
        report("pgn-extract -s -r", &format!("{time:.2?}"));
    }
    for subcommand in ["list", "check"] {
        let mut times: Vec<Duration> =
            (0..3).filter_map(|_| timed(PROGRAM, &[subcommand], file)).collect();
        times.sort();
        let Some(&median) = times.get(1) else { continue };
        let ratio =
            peer.map(|peer| format!(", {:.1} times as fast", peer.div_duration_f64(median)));
        report(subcommand, &format!("{median:.2?}{}", ratio.unwrap_or_default()));
    }
}

fn timed(program: &str, arguments: &[&str], file: &Path) -> Option<Duration> {
    let start = Instant::now();
    Command::new(program)
        .args(arguments)
        .arg(file)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status()
        .ok()?;
    Some(start.elapsed())
}

/// Reports the time from its start to its end, and its peak memory.
fn measure_process(what: &str, command: &mut Command) -> std::io::Result<()> {
    let (start, mut peak) = (Instant::now(), None);
    let mut process = command.stderr(Stdio::null()).spawn()?;
    while process.try_wait()?.is_none() {
        peak = peak_kilobytes(process.id()).or(peak);
        std::thread::sleep(Duration::from_millis(1));
    }
    let memory = peak.map(|kilobytes| format!(", {} MB", kilobytes / 1000)).unwrap_or_default();
    report(what, &format!("{:.2?}{memory}", start.elapsed()));
    Ok(())
}

/// Only Linux tells.
fn peak_kilobytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()
}

fn report(what: &str, figure: &str) {
    println!("  {what:<34}{figure}");
}
