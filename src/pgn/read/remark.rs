//! What a reader has to say about a game, and where.

use std::fmt;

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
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
pub struct Remarks(Vec<(usize, Severity, String)>);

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
        match self.0.iter().filter(|&&(_, other, _)| other == severity).count() {
            ..MOST_OF_A_KIND => self.0.push((offset, severity, message.to_string())),
            MOST_OF_A_KIND => {
                self.0.push((offset, severity, "there is more of the kind in this game".into()))
            }
            _ => {}
        }
    }

    pub fn has_problem(&self) -> bool {
        self.0.iter().any(|&(_, severity, _)| severity != Severity::Note)
    }

    pub fn located(mut self, text: &str, extent: &Extent) -> Vec<Remark> {
        self.0.sort_by_key(|&(offset, ..)| offset);
        let (mut line, mut column, mut reached) =
            (extent.line as usize, extent.indent as usize + 1, 0);
        let locate = |(offset, severity, message)| {
            let passed: &str = &text[reached..offset];
            line += count_line_ends(passed.as_bytes());
            column = match passed.rsplit_once(['\n', '\r']) {
                Some((_, last_line)) => 1 + last_line.chars().count(),
                None => column + passed.chars().count(),
            };
            reached = offset;
            Remark { severity, line, column, message }
        };
        self.0.into_iter().map(locate).collect()
    }
}

/// Counts LF, CR LF and a lone CR as one each.
pub fn count_line_ends(bytes: &[u8]) -> usize {
    let lone_returns =
        memchr::memchr_iter(b'\r', bytes).filter(|&at| bytes.get(at + 1) != Some(&b'\n'));
    memchr::memchr_iter(b'\n', bytes).count() + lone_returns.count()
}
