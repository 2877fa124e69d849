//! What a reader has to say about a game, and where.

use std::fmt;

use crate::game::{GameResult, NodeId};
use crate::pgn::Extent;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// Something could not be read as it stands.
    Problem,
    /// A problem that the user solves by naming the language of the moves.
    Question,
    /// Worth knowing, but the game is whole.
    Note,
}

/// What a remark is about, so that the window can show it there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Subject {
    #[default]
    Game,
    /// The move that follows a node.
    MoveAfter(NodeId),
    /// Moves that seem to be left out after a node.
    GapAfter(NodeId),
    /// A result that differs from the tag's.
    Result(GameResult),
    /// The game, which would not read back from export format.
    Unwritable,
}

impl Subject {
    /// Whether only the original text shows it.
    pub fn is_lost_in_writing(self) -> bool {
        matches!(self, Self::GapAfter(_) | Self::Result(_) | Self::Unwritable)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub subject: Subject,
    pub severity: Severity,
    pub line: usize,
    pub column: usize,
    pub message: String,
}

/// `LINE:COLUMN: message`, ready to follow a file name.
impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = if self.severity == Severity::Note { "note: " } else { "" };
        write!(f, "{}:{}: {label}{}", self.line, self.column, self.message)
    }
}

/// Remarks on one game, placed by their offset in its text.
#[derive(Default)]
pub struct Remarks {
    all: Vec<(usize, Severity, String, Subject)>,
    /// What the next ones are about.
    pub subject: Subject,
}

impl Remarks {
    pub fn problem(&mut self, offset: usize, message: impl fmt::Display) {
        self.add(offset, Severity::Problem, message);
    }

    pub fn question(&mut self, offset: usize, message: impl fmt::Display) {
        self.add(offset, Severity::Question, message);
    }

    pub fn note(&mut self, offset: usize, message: impl fmt::Display) {
        self.add(offset, Severity::Note, message);
    }

    /// Past a point, more of the same helps nobody.
    fn add(&mut self, offset: usize, severity: Severity, message: impl fmt::Display) {
        const MOST_OF_A_KIND: usize = 50;
        match self.all.iter().filter(|&&(_, other, ..)| other == severity).count() {
            ..MOST_OF_A_KIND => {
                self.all.push((offset, severity, message.to_string(), self.subject))
            }
            MOST_OF_A_KIND => self.all.push((
                offset,
                severity,
                tr!("there is more of the kind in this game").into(),
                self.subject,
            )),
            _ => {}
        }
    }

    pub fn has_problem(&self) -> bool {
        self.all.iter().any(|&(_, severity, ..)| severity != Severity::Note)
    }

    pub fn located(mut self, text: &str, extent: &Extent) -> Vec<Remark> {
        self.all.sort_by_key(|&(offset, ..)| offset);
        let (mut line, mut column, mut reached) =
            (extent.line as usize, extent.indent as usize + 1, 0);
        let locate = |(offset, severity, message, subject)| {
            let passed: &str = &text[reached..offset];
            line += count_line_ends(passed.as_bytes());
            column = match passed.rsplit_once(['\n', '\r']) {
                Some((_, last_line)) => 1 + last_line.chars().count(),
                None => column + passed.chars().count(),
            };
            reached = offset;
            Remark { subject, severity, line, column, message }
        };
        self.all.into_iter().map(locate).collect()
    }
}

/// Counts LF, CR LF and a lone CR as one each.
pub fn count_line_ends(bytes: &[u8]) -> usize {
    let lone_returns =
        memchr::memchr_iter(b'\r', bytes).filter(|&at| bytes.get(at + 1) != Some(&b'\n'));
    memchr::memchr_iter(b'\n', bytes).count() + lone_returns.count()
}
