//! The time and memory that `scorebook print` takes, from its start to its end.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use super::{PROGRAM, report};

pub fn measure(folder: &Path, sample: &[u8]) -> io::Result<()> {
    let text = String::from_utf8_lossy(sample);
    for (count, label) in [(1, "1 game"), (1000, "1,000 games")] {
        let games: String = text
            .split("[Event ")
            .skip(1)
            .cycle()
            .take(count)
            .flat_map(|game| ["[Event ", game])
            .collect();
        let (file, pdf) = (folder.join("round.pgn"), folder.join("round.pdf"));
        fs::write(&file, games)?;
        let start = Instant::now();
        let mut printer = Command::new(PROGRAM)
            .args(["print", "--paper", "a4", "-o"])
            .arg(&pdf)
            .arg(&file)
            .stderr(Stdio::null())
            .spawn()?;
        let mut peak = None;
        while printer.try_wait()?.is_none() {
            peak = peak_kilobytes(printer.id()).or(peak);
            thread::sleep(Duration::from_millis(1));
        }
        let memory = peak.map(|kilobytes| format!(", {} MB", kilobytes / 1000)).unwrap_or_default();
        report(label, &format!("{:.2?}{memory}", start.elapsed()));
    }
    Ok(())
}

/// Only Linux tells.
fn peak_kilobytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()
}
