//! Undo and redo, by named snapshots.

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
    name: String,
    before: T,
    after: T,
}

impl<T: Clone> History<T> {
    pub fn new() -> Self {
        Self { done: Vec::new(), undone: Vec::new(), steps_recorded: 0, growing: false }
    }

    pub fn record(&mut self, name: String, before: T, after: T) {
        self.steps_recorded += 1;
        self.done.push(Step { id: StepId(self.steps_recorded), name, before, after });
        self.undone.clear();
        self.growing = false;
    }

    /// Records a key press in a field. All of them, up to [`Self::seal`], are one step.
    pub fn record_typing(&mut self, name: String, before: T, after: T) {
        match self.done.last_mut().filter(|step| self.growing && step.name == name) {
            Some(step) => step.after = after,
            None => self.record(name, before, after),
        }
        self.growing = true;
    }

    /// Adds to the last step. If there is none to add to, it records one with this name.
    pub fn amend(&mut self, name: &str, before: T, after: T) {
        match self.done.last_mut().filter(|_| self.undone.is_empty()) {
            Some(step) => step.after = after,
            None => self.record(name.into(), before, after),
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

    pub fn undo_name(&self) -> Option<&str> {
        self.done.last().map(|step| step.name.as_str())
    }

    pub fn redo_name(&self) -> Option<&str> {
        self.undone.last().map(|step| step.name.as_str())
    }
}
