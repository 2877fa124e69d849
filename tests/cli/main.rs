//! The program as a script sees it.

mod copied_cases;
mod notation_cases;
mod pairing_cases;
mod pgn_cases;
#[cfg(unix)]
mod record;
mod scan;
mod sharing;
mod subcommands;
mod tournaments;

use assert_cmd::Command;

struct Run {
    status: i32,
    output: String,
    errors: String,
}

fn run(arguments: &[&str], input: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_scorebook"));
    for display in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(display);
    }
    let done = command.args(arguments).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Run {
        status: done.status.code().unwrap(),
        output: text(&done.stdout),
        errors: text(&done.stderr),
    }
}

/// The main line of each game of a PGN text, in UCI.
fn main_lines(pgn: &str) -> Vec<String> {
    let is_uci = |word: &&str| {
        matches!(
            word.as_bytes(),
            [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8', ..] | b"0000"
        )
    };
    let line_of = |number: usize| {
        let list = run(
            &["convert", "-", "--game", &number.to_string(), "--to", "text", "--notation", "uci"],
            pgn,
        )
        .output;
        let rows = list.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
        Vec::from_iter(rows.flat_map(|row| row.split([' ', '!', '?'])).filter(is_uci)).join(" ")
    };
    (1..=pgn.lines().filter(|line| line.starts_with("[Event ")).count()).map(line_of).collect()
}
