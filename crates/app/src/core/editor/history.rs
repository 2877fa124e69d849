//! Undo and redo, by named snapshots.

use scorebook_text::translated;

/// What a step did. The kinds that code asks about have a case of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StepKind {
    /// With the move as the user spells it.
    Move(String),
    TypingAComment,
    TypingDetails,
    AcceptingASheet,
    FillingInAMove,
    /// With its name in English.
    Other(&'static str),
}

impl StepKind {
    /// What follows the word Undo.
    pub fn label(&self) -> &str {
        match self {
            Self::Move(text) => text,
            Self::TypingAComment => tr!("Comment"),
            Self::TypingDetails => tr!("Game Details"),
            Self::AcceptingASheet => tr!("Read Sheet"),
            Self::FillingInAMove => tr!("Filling In the Unknown Move"),
            Self::Other(english) => translated(english),
        }
    }
}

impl From<&'static str> for StepKind {
    fn from(english: &'static str) -> Self {
        Self::Other(english)
    }
}

/// Names one step of a history for as long as that history lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepId(u64);

pub struct History<T> {
    done: Vec<Step<T>>,
    undone: Vec<Step<T>>,
    steps_recorded: u64,
    /// Whether the last step came from a field that is still open, and so takes in more typing.
    growing: bool,
}

struct Step<T> {
    id: StepId,
    kind: StepKind,
    before: T,
    after: T,
}

impl<T: Clone> History<T> {
    pub fn new() -> Self {
        Self { done: Vec::new(), undone: Vec::new(), steps_recorded: 0, growing: false }
    }

    pub fn record(&mut self, kind: StepKind, before: T, after: T) {
        self.steps_recorded += 1;
        self.done.push(Step { id: StepId(self.steps_recorded), kind, before, after });
        self.undone.clear();
        self.growing = false;
    }

    /// Records a key press in a field. All of them, up to [`Self::seal`], are one step.
    pub fn record_typing(&mut self, kind: StepKind, before: T, after: T) {
        match self.done.last_mut().filter(|step| self.growing && step.kind == kind) {
            Some(step) => step.after = after,
            None => self.record(kind, before, after),
        }
        self.growing = true;
    }

    /// Adds to the last step. If there is none to add to, it records one of this kind.
    pub fn amend(&mut self, kind: StepKind, before: T, after: T) {
        match self.done.last_mut().filter(|_| self.undone.is_empty()) {
            Some(step) => step.after = after,
            None => self.record(kind, before, after),
        }
    }

    /// Makes one step of the last two, if the earlier of them is the given one.
    pub fn join_last_to(&mut self, earlier: StepId) {
        if let [.., first, second] = self.done.as_mut_slice()
            && first.id == earlier
        {
            second.before = first.before.clone();
            self.done.swap_remove(self.done.len() - 2);
        }
    }

    /// Ends a run of typing.
    pub fn seal(&mut self) {
        self.growing = false;
    }

    pub fn last_step(&self) -> Option<StepId> {
        self.done.last().map(|step| step.id)
    }

    /// How many steps can be undone.
    pub fn depth(&self) -> usize {
        self.done.len()
    }

    /// From before and after the last step.
    pub fn last_snapshots(&self) -> Option<(&T, &T)> {
        self.done.last().map(|step| (&step.before, &step.after))
    }

    pub fn set_last_snapshots(&mut self, [before, after]: [T; 2]) {
        if let Some(step) = self.done.last_mut() {
            (step.before, step.after) = (before, after);
        }
    }

    pub fn forget_undone(&mut self) {
        self.undone.clear();
    }

    /// Returns the snapshot that it leads from, and the one that it leads to.
    pub fn undo(&mut self) -> Option<(T, T)> {
        self.growing = false;
        self.undone.push(self.done.pop()?);
        self.undone.last().map(|step| (step.after.clone(), step.before.clone()))
    }

    pub fn redo(&mut self) -> Option<(T, T)> {
        self.done.push(self.undone.pop()?);
        self.done.last().map(|step| (step.before.clone(), step.after.clone()))
    }

    pub fn to_undo(&self) -> Option<&StepKind> {
        self.done.last().map(|step| &step.kind)
    }

    pub fn to_redo(&self) -> Option<&StepKind> {
        self.undone.last().map(|step| &step.kind)
    }
}
