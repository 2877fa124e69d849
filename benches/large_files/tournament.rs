//! The time that it takes to read and to rank a Swiss of 2,000 players and 11 rounds.

use std::cmp::Reverse;
use std::fmt::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, io};

use super::{PROGRAM, measure_process};

const PLAYERS: usize = 2_000;
const ROUNDS: usize = 11;

pub fn measure(folder: &Path) -> io::Result<()> {
    let (games, (report, table)) = (folder.join("swiss.pgn"), swiss());
    for (name, text) in [("swiss.trf", report), ("swiss.csv", table)] {
        let list = folder.join(name);
        fs::write(&list, text)?;
        let output = fs::File::create(&games)?;
        measure_process(
            &format!("pairings {name}"),
            Command::new(PROGRAM).arg("pairings").arg(list).stdout(output),
        )?;
    }
    let mut standings = Command::new(PROGRAM);
    standings.arg("standings").arg(&games).args(["--tiebreaks", "DE,BH/C1,BH,SB,WIN"]);
    measure_process("standings", standings.stdout(Stdio::null()))
}

/// As a FIDE report and as a table. Neighbours in the standings meet, and one game in fifty is forfeited.
fn swiss() -> (String, String) {
    let mut dice = fastrand::Rng::with_seed(1);
    let mut word = || {
        String::from_iter(
            (0..7).map(|at| if at == 0 { dice.uppercase() } else { dice.lowercase() }),
        )
    };
    let names = Vec::from_iter((0..PLAYERS).map(|_| format!("{}, {}", word(), word())));
    let (mut halves, mut entries) = (vec![0_u8; PLAYERS], vec![String::new(); PLAYERS]);
    let mut table = String::from("Large Open\n");
    for round in 1..=ROUNDS {
        let mut order = Vec::from_iter(0..PLAYERS);
        dice.shuffle(&mut order);
        order.sort_by_key(|&player| Reverse(halves[player]));
        writeln!(table, "Round {round}\nBo.;White;Rtg;Result;Black;Rtg").ok();
        for (board, &[white, black]) in (1..).zip(order.as_chunks().0) {
            let (result, own, theirs, points) = match dice.u8(..50) {
                0 => ("+ - -", '+', '-', 2),
                1..20 => ("1 - 0", '1', '0', 2),
                20..34 => ("½ - ½", '=', '=', 1),
                _ => ("0 - 1", '0', '1', 0),
            };
            writeln!(table, "{board};{};1800;{result};{};1800", names[white], names[black]).ok();
            write!(entries[white], "  {:>4} w {own}", black + 1).ok();
            write!(entries[black], "  {:>4} b {theirs}", white + 1).ok();
            halves[white] += points;
            halves[black] += 2 - points;
        }
    }
    let line = |at: usize| {
        let points = f32::from(halves[at]) / 2.0;
        format!(
            "001 {:>4}      {:<33} 1800{:28}{points:>4.1}     {}\n",
            at + 1,
            names[at],
            "",
            entries[at]
        )
    };
    (format!("012 Large Open\n{}", String::from_iter((0..PLAYERS).map(line))), table)
}
