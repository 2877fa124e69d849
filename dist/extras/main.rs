//! Writes what a package holds besides the program into a folder: `cargo run --example extras FOLDER`.

mod notices;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use clap_complete::Shell;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::Tree;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name the folder to write to")?);
    let made = |name| fs::create_dir_all(folder.join(name)).map(|()| folder.join(name));
    let mut command = scorebook::cli::command_line().disable_help_subcommand(true);
    clap_mangen::generate_to(command.clone(), made("man")?)?;
    for shell in [Shell::Bash, Shell::Fish, Shell::Zsh, Shell::PowerShell] {
        clap_complete::generate_to(shell, &mut command, "scorebook", made("completions")?)?;
    }
    icons(&made("icons")?)?;
    Ok(fs::write(folder.join("THIRD-PARTY.txt"), notices::of_all_crates()?)?)
}

fn icons(folder: &Path) -> Outcome {
    let drawing = Tree::from_str(include_str!("../../assets/icon.svg"), &Default::default())?;
    for side in [16, 32, 48, 64, 128, 256, 512] {
        let (mut pixmap, scale) = (
            Pixmap::new(side, side).ok_or("the icon has no size")?,
            side as f32 / drawing.size().width(),
        );
        resvg::render(&drawing, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        image::save_buffer(
            folder.join(format!("{side}.png")),
            &pixmap.take_demultiplied(),
            side,
            side,
            image::ColorType::Rgba8,
        )?;
    }
    Ok(())
}
