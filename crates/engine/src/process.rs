//! One engine process, spoken to in UCI. Every call blocks, and each has a time limit.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::ChildStdin;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use scorebook_chess::notation::excerpt;
use shakmaty::Position;

use super::child::EndOnDrop;
use super::error::EngineError;
use super::uci::{Line, Question};

pub const TIMEOUT: Duration = Duration::from_secs(10);
const LONGEST_MESSAGE: u64 = 16_384;
const POLL: Duration = Duration::from_millis(20);

pub struct Process {
    input: Arc<ChildStdin>,
    output: Receiver<String>,
    options: Vec<String>,
    timeout: Duration,
}

impl Process {
    pub fn spawn(program: &Path, timeout: Duration) -> std::io::Result<(Self, EndOnDrop)> {
        let (child, stdout) = EndOnDrop::spawn(program)?;
        let input = child.input.clone();
        // A full channel holds up an engine that floods it.
        let (sender, output) = mpsc::sync_channel(256);
        thread::spawn(move || {
            let (mut reader, mut message) = (BufReader::new(stdout), Vec::new());
            while reader
                .by_ref()
                .take(LONGEST_MESSAGE)
                .read_until(b'\n', &mut message)
                .is_ok_and(|length| length > 0)
                && sender.send(String::from_utf8_lossy(&message).trim().to_owned()).is_ok()
            {
                message.clear();
            }
        });
        Ok((Self { input, output, options: Vec::new(), timeout }, child))
    }

    /// Returns the engine's name.
    pub fn greet(&mut self) -> Result<String, EngineError> {
        self.send("uci")?;
        let (mut name, deadline) = ("Engine".into(), Instant::now() + self.timeout);
        loop {
            let message = self.receive(deadline, EngineError::NotUci)?.unwrap_or_default();
            match *Vec::from_iter(message.split_whitespace()) {
                ["uciok"] => return Ok(name),
                ["id", "name", ref words @ ..] => name = excerpt(&words.join(" ")),
                ["option", "name", option, ..] if self.options.len() < 1000 => {
                    self.options.push(option.to_lowercase())
                }
                _ => {}
            }
        }
    }

    /// Thinks for a time, or until `goes_on` says no. That is shown the lines whenever they change.
    /// An engine that plays from its book all the same gives none.
    pub fn think(
        &mut self,
        question: &Question,
        count: usize,
        time: Duration,
        mut goes_on: impl FnMut(Option<&[Line]>) -> bool,
    ) -> Result<Vec<Line>, EngineError> {
        let is_chess960 = question.position.castles().mode().is_chess960();
        if !self.set_option("UCI_Chess960", is_chess960)? && is_chess960 {
            return Err(EngineError::NoChess960);
        }
        self.set_option("MultiPV", count)?;
        // A move from a book has no score.
        self.set_option("OwnBook", false)?;
        self.send("isready")?;
        let mut deadline = Instant::now() + self.timeout;
        while self.receive(deadline, EngineError::Silent)?.as_deref() != Some("readyok") {}
        self.send(&format!("{}\ngo movetime {}", question.command, time.as_millis()))?;
        deadline = Instant::now() + time + self.timeout;
        let (mut lines, mut is_stopping) = (Vec::<Line>::new(), false);
        loop {
            let message = self.receive(deadline, EngineError::Silent)?.unwrap_or_default();
            if let ["bestmove", best, ..] = *Vec::from_iter(message.split_whitespace()) {
                return match question.legal(best) {
                    _ if is_stopping => Ok(lines),
                    None => Err(EngineError::IllegalMove(best.to_string())),
                    Some(_) => Ok(lines),
                };
            }
            let news = question
                .line_in(&message)?
                .filter(|&(rank, _)| rank < count && rank <= lines.len());
            let has_changed = news
                .map(|(rank, line)| drop(lines.splice(rank..lines.len().min(rank + 1), [line])))
                .is_some();
            if !is_stopping && !goes_on(has_changed.then_some(&lines)) {
                self.send("stop")?;
                (is_stopping, deadline) = (true, Instant::now() + self.timeout);
            }
        }
    }

    /// Says whether the engine has it.
    fn set_option(
        &mut self,
        name: &str,
        value: impl std::fmt::Display,
    ) -> Result<bool, EngineError> {
        let has_it = self.options.contains(&name.to_lowercase());
        if has_it {
            self.send(&format!("setoption name {name} value {value}"))?;
        }
        Ok(has_it)
    }

    fn send(&mut self, command: &str) -> Result<(), EngineError> {
        (&*self.input)
            .write_all(format!("{command}\n").as_bytes())
            .map_err(|_| EngineError::Stopped)
    }

    /// `None` after a short silence.
    fn receive(
        &self,
        deadline: Instant,
        if_late: EngineError,
    ) -> Result<Option<String>, EngineError> {
        match self.output.recv_timeout(POLL) {
            Err(RecvTimeoutError::Disconnected) => Err(EngineError::Stopped),
            _ if Instant::now() > deadline => Err(if_late),
            message => Ok(message.ok()),
        }
    }
}
