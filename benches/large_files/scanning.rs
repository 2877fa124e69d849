//! The time and memory that `scorebook scan` takes for a 12-megapixel photo of 40 moves.

use std::io;
use std::path::Path;
use std::process::{Command, Stdio};

use image::imageops::FilterType;

use super::{PROGRAM, measure_process};

pub fn measure(folder: &Path) -> io::Result<()> {
    let (drawn, photo) = (image::open("tests/cases/sheets/forty.jpg"), folder.join("photo.jpg"));
    let enlarged =
        drawn.map(|drawn| drawn.resize_exact(3000, 4000, FilterType::CatmullRom).into_rgb8());
    enlarged.and_then(|enlarged| enlarged.save(&photo)).map_err(io::Error::other)?;
    for _ in 0..3 {
        measure_process(
            "12 megapixels, 40 moves",
            Command::new(PROGRAM).arg("scan").arg(&photo).stdout(Stdio::null()),
        )?;
    }
    Ok(())
}
