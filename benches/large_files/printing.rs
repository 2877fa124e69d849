//! The time and memory that `scorebook print` takes, from its start to its end.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

use super::{PROGRAM, measure_process};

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
        measure_process(
            label,
            Command::new(PROGRAM).args(["print", "--paper", "a4", "-o"]).arg(&pdf).arg(&file),
        )?;
    }
    Ok(())
}
