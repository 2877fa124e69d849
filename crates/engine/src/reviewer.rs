//! An engine that judges one position after the other. Every call blocks.

use std::path::Path;
use std::time::Duration;

use shakmaty::Position;

use super::child::EndOnDrop;
use super::process::{Process, TIMEOUT};
use super::{EngineError, Line, Question};

/// In moves.
const LONGEST_BOOK: u32 = 25;

pub struct Reviewer {
    process: Process,
    _engine: EndOnDrop,
}

impl Reviewer {
    /// For each position of a game.
    pub const TIME: Duration = Duration::from_millis(300);

    pub fn start(program: &Path) -> Result<Self, EngineError> {
        let (mut process, engine) = Process::spawn(program, TIMEOUT)
            .map_err(|error| EngineError::NotStarted(scorebook_text::cause(&error)))?;
        process.greet()?;
        Ok(Self { process, _engine: engine })
    }

    /// A move from the engine's book comes without a line.
    pub fn best_line(
        &mut self,
        question: &Question,
        time: Duration,
    ) -> Result<Option<Line>, EngineError> {
        if let Some(line) = Line::at_the_end(&question.position) {
            return Ok(Some(line));
        }
        match self.process.think(question, 1, time, |_| true)?.pop() {
            None if question.position.fullmoves().get() > LONGEST_BOOK => {
                Err(EngineError::NoEvaluation)
            }
            best => Ok(best),
        }
    }
}
