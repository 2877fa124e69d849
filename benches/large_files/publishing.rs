//! The time, memory and size of each format that is printed or shared, from the program's start to its end.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

use super::{PROGRAM, measure_process, report};

const DOCUMENTS: [(&str, &str); 6] = [
    ("sheets.pdf", "print --paper a4"),
    ("bulletin.pdf", "print --paper a4 --layout bulletin --diagram-every 20"),
    ("clean.pgn", "convert --clean"),
    ("page.html", "convert --to html"),
    ("plain.docx", "convert --to docx"),
    ("diagrams.docx", "convert --to docx --diagram-every 20"),
];

pub fn measure(folder: &Path, sample: &[u8]) -> io::Result<()> {
    let text = String::from_utf8_lossy(sample);
    let of_one = [DOCUMENTS[0], ("game.gif", "diagram")];
    for (count, formats) in [(1, &of_one[..]), (100, &DOCUMENTS), (1000, &DOCUMENTS)] {
        let games = text.split("[Event ").skip(1).cycle().take(count);
        let file = folder.join("round.pgn");
        fs::write(&file, String::from_iter(games.flat_map(|game| ["[Event ", game])))?;
        for (name, arguments) in formats {
            let output = folder.join(name);
            measure_process(
                &format!("{name} of {count}"),
                Command::new(PROGRAM).args(arguments.split(' ')).arg("-o").arg(&output).arg(&file),
            )?;
            report("", &format!("{} KB on disk", fs::metadata(output)?.len() / 1000));
        }
    }
    Ok(())
}
