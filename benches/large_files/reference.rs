//! A reference file of a million games.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, io};

use scorebook_chess::game::NodeId;
use scorebook_chess::pgn::{Charset, Indexer};
use scorebook_store::{Progress, Reference};

use super::{games, peak_kilobytes, report};

const GAMES: u64 = 1_000_000;
/// So many games are stepped through, move by move.
const TRIED: usize = 20;

/// The games are those of a sample, over and over.
pub fn measure(folder: &Path, sample: &[u8]) -> io::Result<()> {
    let batches = Indexer::new(sample, Charset::default());
    let count = batches.map(|batch| Ok(batch?.extents.len() as u64)).sum::<io::Result<u64>>()?;
    let (file, index) = (folder.join("reference.pgn"), folder.join("reference.index"));
    games::repeat_into(&file, sample, sample.len() * GAMES.div_ceil(count) as usize)?;
    let open = |what| {
        let start = Instant::now();
        let reference = Reference::open(&file, None, &index, &Progress::default());
        report(what, &format!("{:.2?}", start.elapsed()));
        reference.map_err(io::Error::other)
    };
    open("building the index")?;
    let reference = open("opening it again")?;
    report("games", &reference.game_count().to_string());
    report("size of the index", &format!("{} MB", fs::metadata(&index)?.len() / 1_000_000));
    let (mut answers, mut departures) = (Vec::new(), Vec::new());
    for number in (0..count as usize).step_by((count as usize / TRIED).max(1)) {
        let game = reference.game(number).map_err(io::Error::other)?;
        let line = Vec::from_iter(
            game.line_through(NodeId::ROOT).into_iter().map(|id| &game[id].position),
        );
        for &position in &line {
            let start = Instant::now();
            reference.look_up(position.clone()).map_err(io::Error::other)?;
            answers.push(start.elapsed());
        }
        let start = Instant::now();
        reference.last_shared(line);
        departures.push(start.elapsed());
    }
    report_spread("an answer", answers);
    report_spread("where a game left", departures);
    if let Some(kilobytes) = peak_kilobytes(std::process::id()) {
        report("peak memory", &format!("{} MB", kilobytes / 1000));
    }
    Ok(())
}

fn report_spread(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    report(what, &format!("median {median:.1?}, slowest of {} {slowest:.1?}", times.len()));
}
