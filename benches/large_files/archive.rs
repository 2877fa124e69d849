//! A club's archive: the table, the Position tab, and changes to every game.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant, SystemTime};
use std::{env, fs, io, thread};

use scorebook::ui::Headless;

use super::window::{measure_frames, report_peak_memory, wait_while};
use super::{PROGRAM, games, measure_process, report};

pub fn measure(folder: &Path, count: u64) -> io::Result<()> {
    // A tenth of the second file's games are in the first.
    let [one, other] = ["one.pgn", "other.pgn"].map(|name| folder.join(name));
    games::write_archive(&one, 0..count)?;
    games::write_archive(&other, count - count / 10..2 * count - count / 10)?;
    for task in ["position", "table", "rename", "add"] {
        Command::new(env::current_exe()?)
            .args(["--archive", task])
            .args([&one, &other])
            .status()?;
    }
    let mut merge = Command::new(PROGRAM);
    merge.arg("merge").args([&one, &other]).arg("-o").arg(folder.join("merged.pgn"));
    measure_process("scorebook merge", &mut merge)
}

pub fn measure_task(task: &str, file: &Path, other: &Path) -> io::Result<()> {
    let home = tempfile::tempdir()?;
    let mut window = Headless::start(home.path(), Some(file));
    // The check that follows the listing is still running, as it would be for a quick user.
    wait_while(&mut window, Headless::is_listing);
    match task {
        "position" => explore(&mut window),
        "table" => scroll(&mut window),
        "rename" => change(&mut window, home.path(), "event renamed", |window| {
            window.rename_event("Club Games", "Club Championship")
        }),
        _ => change(&mut window, home.path(), "other file added", |window| {
            window.add_games_of(other)
        }),
    }
    report_peak_memory();
    Ok(())
}

fn timed(window: &mut Headless, action: impl FnOnce(&mut Headless)) -> Duration {
    let start = Instant::now();
    action(window);
    window.frame();
    while window.is_working() {
        thread::sleep(Duration::from_millis(4));
        window.frame();
    }
    start.elapsed()
}

fn explore(window: &mut Headless) {
    window.run("Start");
    window.run("Forward");
    let first = timed(window, |window| window.press("2", true));
    report(
        &format!("position in {} games", window.games_with_the_position()),
        &format!("{first:.0?}"),
    );
    let steps = (0..20).map(|_| timed(window, |window| window.run("Forward")));
    report("the slowest of the next 20", &format!("{:.0?}", steps.max().unwrap_or_default()));
}

fn scroll(window: &mut Headless) {
    let time = timed(window, |window| window.run("Games and Standings"));
    report("faults, players and standings", &format!("{time:.2?}"));
    wait_while(window, Headless::is_checking);
    measure_frames(window, "frame, table scrolled", |window, _| window.scroll(2_000.0));
    measure_frames(window, "frame, next row", |window, _| window.press("Down", false));
}

fn change(window: &mut Headless, home: &Path, what: &str, action: impl FnOnce(&mut Headless)) {
    let start = Instant::now();
    let time = timed(window, action);
    wait_for_the_draft(window, home, SystemTime::now() - Duration::from_millis(20));
    report(what, &format!("{time:.2?}, in the draft after {:.2?}", start.elapsed()));
    window.run("Start");
    thread::sleep(Duration::from_secs(1));
    let (start, now) = (Instant::now(), SystemTime::now());
    window.type_text("h4 ");
    wait_for_the_draft(window, home, now);
    report("the next move in the draft", &format!("{:.0?}", start.elapsed()));
}

/// Until a draft with unsaved games has been written later than this.
fn wait_for_the_draft(window: &mut Headless, home: &Path, after: SystemTime) {
    let is_new = |folder: io::Result<fs::DirEntry>| -> io::Result<bool> {
        let record = folder?.path().join("draft.toml");
        Ok(record.metadata()?.modified()? > after
            && fs::read_to_string(record)?.contains("unsaved = true"))
    };
    let drafts = || fs::read_dir(home.join("drafts")).into_iter().flatten();
    while !drafts().any(|folder| is_new(folder).unwrap_or(false)) {
        window.frame();
        thread::sleep(Duration::from_millis(2));
    }
}
