use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::Stdio;

use serialport::{SerialPort, TTYPort};

use super::run;

const OLD: &str = "[White \"Old\"]\n\n1.d4   d5 *\n";

/// Plays pawn moves for a recorder, each as its two squares counted from a8, and kills it when it has said `last_word`.
fn record(file: &Path, made_before: &[(u8, u8)], moves: &[(u8, u8)], last_word: &str) {
    let (mut board, far_end) = TTYPort::pair().unwrap();
    let port = far_end.name().unwrap();
    drop(far_end);
    let mut command = super::program(&file.with_file_name("home"));
    let mut recorder =
        command.args(["record", &port, "-o"]).arg(file).stderr(Stdio::piped()).spawn().unwrap();
    while board.read(&mut [0; 8]).is_err() {
        std::thread::yield_now();
    }
    let mut squares =
        [&[8, 9, 10, 12, 11, 10, 9, 8][..], &[7; 8], &[0; 32], &[1; 8], &[2, 3, 4, 6, 5, 4, 3, 2]]
            .concat();
    made_before.iter().for_each(|&(from, to)| squares.swap(from.into(), to.into()));
    board.write_all(&[&[0x86, 0, 67], &squares[..]].concat()).unwrap();
    for &(from, to) in moves {
        board
            .write_all(&[0x8E, 0, 5, from, 0, 0x8E, 0, 5, to, squares[usize::from(from)]])
            .unwrap();
    }
    assert!(
        BufReader::new(recorder.stderr.take().unwrap())
            .lines()
            .any(|line| line.unwrap() == last_word)
    );
    recorder.kill().and_then(|()| recorder.wait()).unwrap();
}

#[test]
fn games_are_added_behind_the_old_ones_and_go_on_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.pgn");
    fs::write(&file, OLD).unwrap();
    let [e4, e5, f4, d6] = [(52, 36), (12, 28), (53, 37), (11, 19)];
    record(&file, &[], &[e4, e5], "1… e5");
    record(&file, &[e4, e5, f4], &[d6], "2… d6");
    let text = fs::read_to_string(&file).unwrap();
    assert!(text.starts_with(OLD) && text.ends_with("\n\n1. e4 e5 2. f4 d6 *\n"), "{text}");
    assert_eq!(text.matches("[White ").count(), 2);
}

#[test]
fn a_port_that_is_not_there_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.pgn");
    let refused = run(&["record", "/nowhere/tty", "-o", file.to_str().unwrap()], "");
    assert!(refused.errors.contains("there is no port /nowhere/tty"), "{}", refused.errors);
    assert_eq!((refused.status, file.exists()), (2, false));
}
